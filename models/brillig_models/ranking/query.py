"""A message, as the indexes see it."""

from collections.abc import Callable, Hashable
from functools import cached_property
from typing import TYPE_CHECKING, Any, TypeVar

from brillig_models.text import tokens

if TYPE_CHECKING:
    from brillig_models.bm25 import Bag
    from brillig_models.encoder import Encoder, Reading, Vectors

T = TypeVar("T")


class Query:
    """Holds what is worked out about a message, so that no index or pass works it out again."""

    def __init__(self, text: str, language: str = "und") -> None:
        self.text = text
        self.language = language
        self.reading: Reading | None = None
        self._remembered: dict[Hashable, Any] = {}

    @cached_property
    def terms(self) -> list[str]:
        return tokens.terms(self.text)

    @cached_property
    def bag(self) -> "Bag":
        from brillig_models.bm25 import Bag

        return Bag.of(self.terms)

    def sketch(self, encoder: "Encoder") -> "Vectors | None":
        """The quick stand-in for the vector; None where the encoder cannot read."""
        return self.remember(
            encoder, lambda: encoder.sketch(self.text) if encoder.can_read(self.text) else None
        )

    @property
    def vector(self) -> "Vectors | None":
        """None until `encode`, and so for ever without an encoder or where it cannot read."""
        return self.reading.vector if self.reading else None

    def encode(self, encoder: "Encoder") -> None:
        """Runs the encoder, if it can read the text."""
        if encoder.can_read(self.text):
            self.reading = encoder.read(self.text)

    def remember(self, key: Hashable, compute: Callable[[], T]) -> T:
        """The result of `compute`, which runs once for each key."""
        if key not in self._remembered:
            self._remembered[key] = compute()
        result: T = self._remembered[key]
        return result
