"""Saving the owner's website into knowledge/."""
