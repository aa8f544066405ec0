"""Finds the entries and passages that answer a message, and says how sure that is."""
