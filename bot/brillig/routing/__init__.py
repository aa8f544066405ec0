"""From a visitor's message to a committed reply."""
