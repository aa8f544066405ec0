"""Runs Rasa bots and rasa_sdk actions as skills."""

from brillig.rasa.actions import ActionSettings
from brillig.rasa.bridge import Actions
from brillig.rasa.skill import RasaSkill

__all__ = ["ActionSettings", "Actions", "RasaSkill"]
