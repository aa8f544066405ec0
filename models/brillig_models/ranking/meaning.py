"""Compares a query with many texts by what the encoder made of them."""

from collections.abc import Sequence
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from brillig_models.bm25 import Floats, Numbers, ranges
from brillig_models.encoder import Reading, VectorCache, Vectors

# Up to here every vector is compared exactly; beyond, signs pick the ones worth comparing.
_EXACT_ROWS = 4096
_RESCORED = 200
_SAMPLE = 2000
_ALIGNED = 0.7  # the cosine from which a token has found its like


def best(scores: Floats, count: int) -> Numbers:
    """The places of the highest scores, highest first."""
    if len(scores) <= _SAMPLE:
        return (-scores).argsort(kind="stable")[:count]
    # A sample gives a score that enough reach. Partitioning is slow among many equal scores.
    places = np.flatnonzero(scores >= np.sort(scores[:: len(scores) // _SAMPLE])[-count])
    return places[np.argsort(-scores[places], kind="stable")[:count]]


def _signs(vectors: Floats) -> NDArray[np.uint64]:
    bits = np.packbits(vectors > 0, axis=1)
    return np.pad(bits, ((0, 0), (0, -bits.shape[1] % 8))).view(np.uint64)


class Space(NamedTuple):
    """Vectors to search among."""

    vectors: Floats
    signs: NDArray[np.uint64]  # a column a vector

    @classmethod
    def of(cls, vectors: Floats) -> Self:
        precision = np.float32 if len(vectors) <= _EXACT_ROWS else np.float16
        return cls(vectors.astype(precision), np.ascontiguousarray(_signs(vectors).T))

    def at(self, rows: Numbers) -> Vectors:
        return self.vectors[rows].astype(np.float32, copy=False)

    def cosines(self, vector: Vectors) -> Vectors:
        """With every vector; in a large space, with the nearest, and zero for the rest."""
        if len(self.vectors) <= _EXACT_ROWS:
            return np.asarray(self.vectors @ vector, np.float32)
        agreement = np.zeros(len(self.vectors), np.int16)
        for stored, asked in zip(self.signs, ~_signs(vector[None])[0], strict=True):
            agreement += np.bitwise_count(stored ^ asked)
        near = best(agreement.astype(np.float32), _RESCORED)
        cosines = np.zeros(len(self.vectors), np.float32)
        cosines[near] = self.at(near) @ vector
        return cosines


class Tokens(NamedTuple):
    """The signs of the vector of every token of many texts."""

    signs: NDArray[np.uint8]
    starts: Numbers

    def align(self, reading: Reading, rows: Numbers) -> Vectors:
        """For each of these texts and each token of the query, the cosine of its best match.

        This finds synonyms and translations word by word, and shows which words have none.
        """
        starts, stops = self.starts[rows], self.starts[rows + 1]
        dimensions = reading.tokens.shape[1]
        bits = np.unpackbits(self.signs.take(ranges(starts, stops), 0), axis=1, count=dimensions)
        lengths = stops - starts
        highest = np.maximum.reduceat(
            reading.tokens @ bits.astype(np.float32).T, lengths.cumsum() - lengths, axis=1
        )
        # A vector's cosine with its own signs is about 0.8.
        scale = np.float32(1 / (0.8 * dimensions**0.5))
        cosines: Vectors = (2 * highest.T - reading.tokens.sum(axis=1)) * scale
        return cosines


def unaligned(cosines: Floats, reading: Reading) -> Floats:
    """For each row of `Tokens.align`, about how many of the query's tokens found no match."""
    shortfall = np.maximum(_ALIGNED - cosines, 0) @ reading.rarity
    amounts: Floats = np.log1p(shortfall * len(reading.rarity))
    return amounts


def read(vectors: VectorCache, texts: Sequence[str]) -> tuple[Floats, Tokens]:
    whole, signs = vectors.read(texts)
    width = -(-vectors.encoder.dimensions // 8)
    # A text that cannot be read gets one token that is like nothing.
    signs = [each or b"\x55" * width for each in signs]
    starts = np.cumsum([0, *(len(each) // width for each in signs)])
    return whole, Tokens(np.frombuffer(b"".join(signs), np.uint8).reshape(-1, width), starts)
