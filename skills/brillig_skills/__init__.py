"""The built-in skills, each found through the same entry points as any plugin."""
