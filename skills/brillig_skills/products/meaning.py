"""Finds a product that a visitor names in another language, or by another word."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

import numpy as np

if TYPE_CHECKING:
    from brillig_models.encoder import Encoder, VectorCache, Vectors
    from brillig_skills.products.catalogue import Catalogue, Places

MAX_PRODUCTS = 5000  # each name takes the encoder a few milliseconds, once
NEAR = 0.65
_AS_NEAR = 0.08


@dataclass(frozen=True)
class Meanings:
    encoder: Encoder
    vectors: Vectors

    @classmethod
    def of(cls, catalogue: Catalogue, cache: VectorCache | None) -> Meanings | None:
        if cache is None or not 0 < len(catalogue) <= MAX_PRODUCTS:
            return None
        return cls(cache.encoder, cache.encode([item.name.lower() for item in catalogue]))

    def near(self, name: str) -> Places:
        """The items that the name may mean, the likeliest first."""
        if not self.encoder.can_read(name):
            return np.zeros(0, np.int32)
        likeness = self.vectors @ self.encoder.encode([name.lower()])[0]
        places = np.flatnonzero(likeness >= max(NEAR, likeness.max() - _AS_NEAR))
        return places[np.argsort(-likeness[places], kind="stable")].astype(np.int32)
