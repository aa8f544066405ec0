"""Finds the owner's own entries for small talk, which come before the shipped replies."""

from dataclasses import replace
from functools import cached_property

from brillig import Analysis, Entry, Library, Ranked
from brillig_models.ranking.confidence import ANSWER
from brillig_skills.smalltalk.recognising import ALL_BUT_SURE, POSSIBLE, Guess, Recogniser

_PHRASINGS = 10
# How likely a phrasing must be small talk of the same kind: little, if the entry would answer.
_FOR_AN_ANSWER, _FOR_A_NEAR_MISS = POSSIBLE, 0.98


class Rivals:
    def __init__(self, library: Library, recogniser: Recogniser) -> None:
        self._library, self._recogniser = library, recogniser
        self._guesses: dict[tuple[str, bool], Guess | None] = {}

    def is_own_version(self, rival: Ranked, kinds: list[str], analysis: Analysis) -> bool:
        """Whether the entry or intent was written for such a message."""
        entry = self._entries.get(rival.candidate.key)
        would_answer = rival.confidence >= ANSWER
        needed = _FOR_AN_ANSWER if would_answer else _FOR_A_NEAR_MISS
        for phrasing in entry.questions[:_PHRASINGS] if entry else [rival.candidate.title]:
            if (phrasing, would_answer) not in self._guesses:
                guess = self._guess(replace(analysis, text=phrasing), thorough=would_answer)
                self._guesses[phrasing, would_answer] = guess
            if not (guess := self._guesses[phrasing, would_answer]):
                continue
            if guess.kind in kinds and guess.chance >= needed:
                return True
            if would_answer and guess.chance >= ALL_BUT_SURE:
                return True
        return False

    def _guess(self, analysis: Analysis, *, thorough: bool) -> Guess | None:
        if kinds := self._recogniser.listed(analysis, ""):
            return Guess(kinds[0], 1.0, asks=False)
        if thorough or self._recogniser.is_plausible(analysis):
            return self._recogniser.guess(analysis, "", with_encoder=True, needed=POSSIBLE)
        return None

    @cached_property
    def _entries(self) -> dict[str, Entry]:
        return {entry.id: entry for entry in self._library.entries}
