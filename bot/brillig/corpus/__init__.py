"""The steps of `brillig corpus` that need the bot's file readers or its store."""
