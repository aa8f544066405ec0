"""Why something might answer a message."""

from collections.abc import Mapping
from typing import Literal, TypeAlias

from msgspec import Struct

Stage: TypeAlias = Literal["words", "sketch", "full"]
"""How much was known of the query: its terms, its sketch too, or all that the encoder says."""


class Evidence(Struct, frozen=True):
    """Measurements of one candidate, which the router turns into confidence."""

    kind: Literal["example", "passage", "entity"] = "example"
    """What the message was compared with: ways to ask, text that answers, or a named thing."""
    lexical: float = 0.0
    """Likeness of the words, 0 to 1. For an entity, the share of the message understood."""
    semantic: float | None = None
    """Cosine of the encoder's vectors, where there are any."""
    margin: float = 0.0
    """The lead in likeness over the skill's next best answer; negative behind the best."""
    entities: float = 0.0
    """How well the named thing matched, 0 to 1."""
    stage: Stage | None = None
    signals: Mapping[str, float] = {}
    """With `stage`, the finer measurements of Brillig's own indexes, whose margin is in log odds.
    Other skills give neither."""


class Match(Struct, frozen=True):
    index: int
    """The place of the group or passage in the list that was indexed."""
    evidence: Evidence
