"""How a message feels, from a light head on the encoder."""

from brillig_models.sentiment.head import Mood, Sentiment

__all__ = ["Mood", "Sentiment"]
