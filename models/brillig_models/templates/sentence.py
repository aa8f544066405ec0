"""A sentence as templates see it: folded, and with typed values replaced by marks."""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from typing import Any

from brillig_models import entities
from brillig_models.entities.found import Found
from brillig_models.money import find_prices
from brillig_models.numbers import find_numbers
from brillig_models.text.folding import fold

_Finder = Callable[["Sentence"], Sequence[Found[Any]]]
# Where two kinds claim the same characters, the earlier one has them.
_FINDERS: dict[str, _Finder] = {
    "price": lambda sentence: find_prices(sentence.text, sentence.language, sentence.currency),
    "email": lambda sentence: entities.find_emails(sentence.text),
    "phone": lambda sentence: entities.find_phones(sentence.text),
    "duration": lambda sentence: entities.find_durations(sentence.text, sentence.language),
    "date": lambda sentence: entities.find_dates(sentence.text, sentence.language),
    "measure": lambda sentence: entities.find_measures(sentence.text, sentence.language),
    "number": lambda sentence: find_numbers(sentence.text, sentence.language),
}
MARKS = {kind: chr(0xE000 + place) for place, kind in enumerate(_FINDERS, 1)}
"""The private-use character that stands for the first character of a value of each kind."""
FILL = "\ue000"
"""Stands for each further character."""


@lru_cache(maxsize=20_000)
def _fold_character(character: str) -> str:
    return " " if FILL <= character <= "\ue0ff" else fold(character)[:1] or " "


def fold_in_place(text: str) -> str:
    """Like `fold`, but each character keeps its place, so that a match points into the text."""
    return text.lower() if text.isascii() else "".join(map(_fold_character, text))


class Sentence:
    text: str
    language: str
    currency: str | None

    def __init__(self, text: str, language: str, currency: str | None) -> None:
        self.text = text
        self.language = language
        self.currency = currency
        self.folded = fold_in_place(text)
        self._values: dict[str, dict[int, Found[Any]]] = {}
        self._marked: dict[frozenset[str], str] = {}

    def values(self, kind: str) -> dict[int, Found[Any]]:
        """By where they start. A range of prices is one value."""
        if kind not in self._values:
            self._values[kind] = {one.start: one for one in _join_ranges(_FINDERS[kind](self))}
        return self._values[kind]

    def rule_out(self, kind: str) -> None:
        """Spares the search for a kind of value that is known to be absent."""
        self._values[kind] = {}

    def marked(self, kinds: frozenset[str]) -> str:
        if kinds not in self._marked:
            characters = list(self.folded)
            taken: set[int] = set()
            for kind in filter(kinds.__contains__, MARKS):
                for found in self.values(kind).values():
                    if taken.isdisjoint(span := range(found.start, found.end)):
                        taken.update(span)
                        characters[found.start : found.end] = MARKS[kind].ljust(len(span), FILL)
            self._marked[kinds] = "".join(characters)
        return self._marked[kinds]


def _join_ranges(values: Iterable[Found[Any]]) -> list[Found[Any]]:
    joined: list[Found[Any]] = []
    for found in values:
        if joined and getattr(found.value, "ends_range", False):
            joined[-1] = Found(joined[-1].value, joined[-1].start, found.end)
        else:
            joined.append(found)
    return joined
