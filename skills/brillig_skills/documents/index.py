"""The bot's passages, and the excerpts that are quoted from them."""

from collections.abc import Container, Iterator
from functools import lru_cache
from typing import NamedTuple

import regex

from brillig import Evidence, Library, Passage
from brillig_models.ranking import quotes
from brillig_models.ranking.passages import OVERRULES, PassageIndex, Text
from brillig_models.ranking.query import Query
from brillig_models.storage import digest

_PROPOSED = 5
# Log odds. A step of authority overrules a copy that disagrees; links only break ties.
_AUTHORITY_STEP = 2 * OVERRULES
_BEST_LINKED = OVERRULES / 5
_SENSES_KEPT = 10_000
_ITEM = regex.compile(r"(?m)^\s*(?:[-*•]|\d+[.)]) ")


class Excerpt(NamedTuple):
    number: int
    passage: Passage
    start: int
    stop: int

    @property
    def key(self) -> str:
        """Names the passage, and no other once the files have changed."""
        return f"{self.number}-{digest(self.passage.text)[:8]}"

    @property
    def text(self) -> str:
        return quotes.quote(self.passage.text, _lead_in(self.passage), self.start, self.stop)

    @property
    def is_cut_short(self) -> bool:
        return self.stop < len(self.passage.text.rstrip())


def _lead_in(passage: Passage) -> int:
    """The length of the words that introduce a list too long to be quoted whole."""
    if passage.kind != "list" or len(passage.text) <= quotes.LONGEST_QUOTE:
        return 0
    item = _ITEM.search(passage.text)
    length = len(passage.text[: item.start()].rstrip()) if item else 0
    return length if length <= quotes.LONGEST_LEAD_IN else 0


class DocumentIndex:
    def __init__(self, library: Library) -> None:
        self._library = library
        self._passages = library.passages
        origins = [passage.origin for passage in self._passages]
        highest = max((origin.authority for origin in origins), default=0)
        best_linked = max((origin.page_rank for origin in origins), default=0) or 1
        texts = [
            Text(
                passage.text,
                _heading(passage),
                _lead_in(passage),
                _AUTHORITY_STEP * (origin.authority - highest)
                + _BEST_LINKED * origin.page_rank / best_linked,
            )
            for passage, origin in zip(self._passages, origins, strict=True)
        ]
        self._index = PassageIndex(texts, library.vectors, library.cache, library.language_of)
        self.senses = lru_cache(_SENSES_KEPT)(self._senses)

    def search(self, query: Query) -> Iterator[tuple[Excerpt, Evidence]]:
        for found in self._index.search(query, _PROPOSED):
            passage = self._passages[found.index]
            yield Excerpt(found.index, passage, found.start, found.stop), found.evidence

    def following(self, key: str, after: int) -> Excerpt | None:
        """What comes after this place in the passage of this key, up to the end of its file."""
        digits = key.partition("-")[0]
        number = int(digits) if digits.isdecimal() and len(digits) < 10 else len(self._passages)
        passages = self._passages[number : number + 2]
        if not passages or Excerpt(number, passages[0], 0, 0).key != key:
            return None
        for step, passage in enumerate(passages):
            span = quotes.next_span(passage.text, _lead_in(passage), 0 if step else after)
            if span and passage.origin.file == passages[0].origin.file:
                return Excerpt(number + step, passage, *span)
        return None

    def _senses(self, passage: Passage) -> Container[str]:
        return self._library.senses([f"{_heading(passage)}\n{passage.text}"])


def _heading(passage: Passage) -> str:
    return ": ".join(passage.headings)
