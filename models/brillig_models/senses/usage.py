"""Vectors of a word as it is used in one place."""

from collections.abc import Sequence

import numpy as np

from brillig_models.encoder import Encoder, Vectors
from brillig_models.senses.lexicon import Occurrence

_CONTEXT_CHARACTERS = 100
_MARK = "\x1f"


def usage(found: Occurrence) -> str:
    """The text around a word, with the word marked."""
    start, end = found.span
    before = found.text[max(0, start - _CONTEXT_CHARACTERS) : start]
    pieces = before, found.text[start:end], found.text[end : end + _CONTEXT_CHARACTERS]
    return _MARK.join(map(unmarked, pieces))


def unmarked(text: str) -> str:
    """A text that is to be read as a whole."""
    return text.replace(_MARK, " ")


class UsageEncoder:
    """Gives a `usage`, or a text without a marked word, both its vectors in one row."""

    def __init__(self, encoder: Encoder) -> None:
        self._encoder = encoder
        self.name = f"{encoder.name}-words"

    @property
    def dimensions(self) -> int:
        return 2 * self._encoder.dimensions

    def can_read(self, text: str) -> bool:
        return self._encoder.can_read(text.replace(_MARK, ""))

    def encode(self, texts: Sequence[str]) -> Vectors:
        vectors = np.zeros((len(texts), 2, self._encoder.dimensions), np.float32)
        rows = [row for row, text in enumerate(texts) if self.can_read(text)]
        places = (_place_of_word(texts[row]) for row in rows)
        for row, layers in zip(rows, self._encoder.encode_words(places), strict=True):
            vectors[row] = layers
        return vectors.reshape(len(texts), self.dimensions)


def _place_of_word(text: str) -> tuple[str, int, int]:
    before, word, after = text.split(_MARK) if _MARK in text else ("", text, "")
    return before + word + after, len(before), len(before + word)
