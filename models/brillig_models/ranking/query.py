"""A message, as the indexes see it."""

from collections.abc import Callable, Hashable, Iterable, Sequence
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
        # Others that are about to be searched for. An index may do their work along with this
        # one's, which takes less time, but no result may depend on them.
        self.company: Sequence[Query] = ()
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
        encode_each([self], encoder)

    def remember(self, key: Hashable, compute: Callable[[], T]) -> T:
        """The result of `compute`, which runs once for each key."""
        if key not in self._remembered:
            self._remembered[key] = compute()
        result: T = self._remembered[key]
        return result

    def remember_with(
        self, others: Iterable["Query"], key: Hashable, compute: Callable[[list["Query"]], list[T]]
    ) -> T:
        """As `remember`, where one call of `compute` serves the others too."""
        if key not in self._remembered:
            lacking = [
                each for each in dict.fromkeys([self, *others]) if key not in each._remembered
            ]
            for query, result in zip(lacking, compute(lacking), strict=True):
                query._remembered[key] = result
        own: T = self._remembered[key]
        return own


def encode_each(queries: Sequence[Query], encoder: "Encoder") -> None:
    """Runs the encoder on those that it can read and has not read."""
    unread = [query for query in queries if not query.reading and encoder.can_read(query.text)]
    for query, reading in zip(unread, encoder.read(query.text for query in unread), strict=True):
        query.reading = reading
