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
    return _MARK.join(piece.replace(_MARK, " ") for piece in pieces)


class UsageEncoder:
    """Gives a `usage` the vector of its text, followed by that of its word.

    A text without a marked word gets zeros for the second.
    """

    def __init__(self, encoder: Encoder) -> None:
        self._encoder = encoder
        self.name = f"{encoder.name}-usages"

    @property
    def dimensions(self) -> int:
        return 2 * self._encoder.dimensions

    def can_read(self, text: str) -> bool:
        return self._encoder.can_read(text.replace(_MARK, ""))

    def encode(self, texts: Sequence[str]) -> Vectors:
        vectors = np.zeros((len(texts), 2, self._encoder.dimensions), np.float32)
        for row, text in enumerate(texts):
            if not self.can_read(text):
                continue
            if _MARK in text:
                before, word, after = text.split(_MARK)
                start = len(before)
                vectors[row] = self._encoder.encode_word(
                    before + word + after, start, start + len(word)
                )
            else:
                vectors[row, 0] = self._encoder.encode([text])[0]
        return vectors.reshape(len(texts), self.dimensions)
