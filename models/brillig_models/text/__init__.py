"""Folding, tokens and sentences for every script, with no need to know the language."""
