"""Ways in and out: each translates to and from neutral messages, and holds no dialogue logic."""
