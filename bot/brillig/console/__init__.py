"""The owner's console, and the skill that hands a visitor over to it."""
