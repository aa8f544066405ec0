"""A message, as the indexes see it."""

from collections.abc import Callable, Hashable
from functools import cached_property
from typing import TYPE_CHECKING, Any, TypeVar

from brillig_models.text import tokens

if TYPE_CHECKING:
    from brillig_models.encoder import Encoder, Vectors

T = TypeVar("T")


class Query:
    """Holds what is worked out about a message, so that no index or pass works it out again."""

    def __init__(self, text: str, language: str = "und") -> None:
        self.text = text
        self.language = language
        self.vector: Vectors | None = None
        """None until the encoder has run, and for ever without one or where it cannot read."""
        self._remembered: dict[Hashable, Any] = {}

    @cached_property
    def terms(self) -> list[str]:
        return tokens.terms(self.text)

    def encode(self, encoder: "Encoder") -> None:
        """Runs the encoder, which must be able to read the text."""
        self.vector = encoder.encode([self.text])[0]

    def remember(self, key: Hashable, compute: Callable[[], T]) -> T:
        """The result of `compute`, which runs once for each key."""
        if key not in self._remembered:
            self._remembered[key] = compute()
        result: T = self._remembered[key]
        return result
