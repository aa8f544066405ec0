"""Finds a product that a visitor names in another language, or by another word."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

import numpy as np

from brillig_skills.products.names import head_of

if TYPE_CHECKING:
    from brillig_models.encoder import Encoder, VectorCache, Vectors
    from brillig_skills.products.catalogue import Catalogue
    from brillig_skills.products.question import Part

MAX_PRODUCTS = 2000  # each name takes the encoder a few milliseconds, once
_NEAR = 0.67
_AS_NEAR = 0.08
_RELATED = 0.8  # below this, "butter" is as near to "shipping" as "courier" is


@dataclass(frozen=True)
class Meanings:
    encoder: Encoder
    names: Vectors
    heads: Vectors  # "drill", of "Cordless drill 18 V"

    @classmethod
    def of(cls, catalogue: Catalogue, cache: VectorCache | None) -> Meanings | None:
        if cache is None or not 0 < len(catalogue) <= MAX_PRODUCTS:
            return None
        names = [item.name for item in catalogue]
        texts = [*map(str.lower, names), *map(head_of, names)]
        return cls(cache.encoder, *np.split(cache.encode(texts), 2))

    def suggest(self, part: Part, catalogue: Catalogue) -> None:
        """The encoder is too often wrong about single words to do more than suggest."""
        if not (part.said and self.encoder.can_read(part.said)):
            return
        (vector,) = self.encoder.encode([part.said.lower()])
        likeness = np.maximum(self.names @ vector, self.heads @ vector)
        places = np.flatnonzero(likeness >= max(_NEAR, likeness.max() - _AS_NEAR))
        if len(places):
            part.labels = catalogue.first_labels(places[np.argsort(-likeness[places])])
            part.count, part.doubt = len(places), "unsure"

    def are_related(self, one: str, other: str) -> bool:
        if not (other and self.encoder.can_read(one) and self.encoder.can_read(other)):
            return False
        first, second = self.encoder.encode([one.lower(), other.lower()])
        return bool(first @ second >= _RELATED)
