"""Reading an owner's files into knowledge."""
