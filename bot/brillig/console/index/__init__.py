"""A host's own copy of the event log, arranged for the console's pages. It can be rebuilt."""
