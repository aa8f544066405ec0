"""Kernel ridge regression from phrasings to their groups.

Unlike a nearest neighbour, it learns which likenesses tell groups apart, and it needs no training
beyond one linear solve.
"""

import math
from collections.abc import Mapping
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from brillig_models.bm25 import Floats, Keys, Numbers, ranges
from brillig_models.encoder import Vectors, unit
from brillig_models.ranking.evidence import Stage
from brillig_models.ranking.meaning import Space

# At each stage, the share of each view in the likeness of two texts.
SHARES: dict[Stage, dict[Stage, float]] = {
    "words": {"words": 1.0},
    "sketch": {"words": 0.25, "sketch": 0.75},
    "full": {"words": 0.25, "sketch": 0.15, "full": 0.6},
}
# How much more a close neighbour counts than a far one.
_SHARPNESS: dict[Stage, float] = {"words": 0.3, "sketch": 1.0, "full": 1.5}
_RIDGE = 0.15
_SAME_AS_A_GROUP = 0.5
# Few texts say little about what a bot's texts have in common.
_CENTRE_DOUBT = 30
_SHOW_BREADTH = 4  # phrasings


def likeness(stage: Stage, cosines: Mapping[Stage, Floats]) -> Floats:
    """The kernel: 0 for unrelated texts and 1 for equal ones."""
    first, *others = (
        np.expm1(_SHARPNESS[view] * cosines[view]) * (share / math.expm1(_SHARPNESS[view]))
        for view, share in SHARES[stage].items()
    )
    total: Floats = sum(others, first)
    return total


def fit(stage: Stage, cosines: Mapping[Stage, Floats], labels: Numbers, groups: int) -> Floats:
    """A matrix that turns a query's likeness to these rows into a vote for each group.

    A row labelled past the last group is background, and votes for none.
    """
    gram = likeness(stage, cosines)
    own = labels < groups
    # Where the background says what a group says, the group is right.
    kept = own | (gram[:, own].max(axis=1, initial=0) < _SAME_AS_A_GROUP)
    np.fill_diagonal(gram, 1 + _RIDGE)
    targets = (labels[kept, None] == np.arange(groups)).astype(np.float32)
    solved = np.zeros((len(labels), groups), np.float32)
    solved[kept] = np.linalg.solve(gram[np.ix_(kept, kept)], targets)
    return solved


class TermVectors(NamedTuple):
    """The unit TF-IDF vector of each row."""

    starts: Numbers
    keys: Keys
    values: Floats

    def cosines_among(self, rows: Numbers) -> Floats:
        starts, stops = self.starts[rows], self.starts[rows + 1]
        places = ranges(starts, stops)
        _, terms, holders = np.unique(self.keys[places], return_inverse=True, return_counts=True)
        # Most terms are in one row only, and add to no cosine of two. They share a spare column.
        columns = np.cumsum(holders > 1) * (holders > 1)
        table = np.zeros((len(rows), columns.max(initial=0) + 1), np.float32)
        table[np.arange(len(rows)).repeat(stops - starts), columns[terms]] = self.values[places]
        table[:, 0] = 0
        cosines: Floats = table @ table.T
        np.fill_diagonal(cosines, 1)
        return cosines


class View(NamedTuple):
    """Vectors less what they all share, such as being about banking."""

    centre: Vectors
    originals: Floats
    vectors: Floats
    signs: NDArray[np.uint64]

    @classmethod
    def of(cls, vectors: Floats, phrasings: int) -> Self:
        """The first rows are phrasings, and only they decide the centre."""
        readable = np.asarray(vectors.any(axis=1))
        total = vectors[:phrasings].sum(axis=0, dtype=np.float32)
        centre = total / np.float32(readable[:phrasings].sum() + _CENTRE_DOUBT)
        centred = unit(vectors.astype(np.float32) - centre) * readable[:, None]
        return cls(centre, Space.of(vectors).vectors, *Space.of(centred))

    def at(self, rows: Numbers) -> Vectors:
        """These vectors as they were."""
        return self.originals.take(rows, axis=0).astype(np.float32, copy=False)

    def cosines(self, vector: Vectors) -> Floats:
        return Space(self.vectors, self.signs).cosines(unit(vector - self.centre))

    def cosines_with(self, rows: Numbers, vector: Vectors) -> Floats:
        return self.vectors[rows].astype(np.float32) @ unit(vector - self.centre)

    def cosines_among(self, rows: Numbers) -> Floats:
        vectors = self.vectors[rows].astype(np.float32)
        return vectors @ vectors.T

    def sum_lengths(self, starts: Numbers) -> Floats:
        """For each group, the length of the sum of its phrasings as they were."""
        sums = np.add.reduceat(self.originals[: starts[-1]], starts[:-1], dtype=np.float32)
        lengths: Floats = np.linalg.norm(sums, axis=1) + 1e-9
        return lengths

    def breadth(self, starts: Numbers) -> Floats:
        """How much more than usual the phrasings of each group differ from each other.

        A catch-all entry is asked for in ways that are close to none of its examples.
        """
        phrasings = self.vectors[: starts[-1]]
        sums = np.add.reduceat(phrasings, starts[:-1], dtype=np.float32)
        sizes = np.add.reduceat(phrasings.any(axis=1), starts[:-1], dtype=int)
        agreement = (np.einsum("ij,ij->i", sums, sums) - sizes) / np.maximum(sizes**2 - sizes, 1)
        telling = sizes >= _SHOW_BREADTH
        usual = np.median(agreement[telling]) if telling.any() else 0
        breadth: Floats = np.maximum(usual - agreement, 0) * telling
        return breadth
