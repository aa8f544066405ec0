"""Finds the values of fields in documents, and the thing that each value describes."""
