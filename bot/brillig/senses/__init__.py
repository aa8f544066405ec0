"""Word senses in a turn: read them, let them change the ranking, and ask when in doubt."""

from brillig.senses.reader import Sense, Senses
from brillig.senses.routing import Doubt, doubt, weigh

__all__ = ["Doubt", "Sense", "Senses", "doubt", "weigh"]
