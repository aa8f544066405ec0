"""What skills propose, and what the router makes of it."""

from __future__ import annotations

from collections.abc import Awaitable, Callable, Container, Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Literal

if TYPE_CHECKING:
    from brillig.knowledge import Authority
    from brillig.messages import Response
    from brillig_models.ranking.evidence import Evidence


@dataclass(slots=True)
class Candidate:
    """One way to answer a turn. Both `word` and `act` decline by giving None."""

    key: str  # tells it from the skill's other candidates, and is the same in the next turn
    title: str  # names it on a "did you mean" button
    evidence: Evidence
    word: Callable[[], Response | None]  # the reply; also called for losers, so it changes nothing
    act: Callable[[], Awaitable[Response | None]] | None = None  # if chosen, runs in place of word
    remember: Mapping[str, Any] = field(default_factory=dict)  # if chosen, goes into turn.state
    near_miss: Literal["button", "quote", "hide"] = "button"  # how to offer it when unsure
    senses: Container[str] = ()  # of the text that matched, from Library.senses
    requires_sense: str | None = None  # dropped when the message has another sense of that word
    generic: bool = False  # gives way to any other candidate that was written for this message
    stands_for: Callable[[Ranked], bool] | None = None  # if generic: is that one, too?
    weighs_rivals: bool = False  # it depends on how the others rank, so the encoder always runs
    authority: Authority | None = None  # of the text that it quotes; settles disagreements


@dataclass
class Ranked:
    skill: str
    candidate: Candidate
    confidence: float
    is_worded: bool = False
    _wording: Response | None = None

    def word(self) -> Response | None:
        """The candidate's wording, worked out once. It may run a model."""
        if not self.is_worded:
            self._wording, self.is_worded = self.candidate.word(), True
        return self._wording
