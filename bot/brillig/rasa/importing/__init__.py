"""Turns a Rasa project into a bot folder. Nothing of the project is run."""
