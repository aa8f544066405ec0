"""One module a command, each with a click `command`. Heavy imports stay inside functions."""
