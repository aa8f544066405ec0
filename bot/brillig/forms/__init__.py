"""Fills an intent's typed parameters from the conversation."""
