"""The steps that every kind of clustering here shares."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Literal, Self

import numpy as np
from numpy.typing import NDArray
from scipy import sparse
from scipy.cluster import hierarchy
from scipy.spatial.distance import squareform

Matrix = NDArray[np.floating[Any]]
Labels = NDArray[np.intp]
Linkage = Literal["ward", "complete", "average", "single"]
Distance = Callable[[Matrix, Matrix], Matrix]
"""From each row of the first matrix to each row of the second."""

OUTLIER = -1
_MAX_ROUNDS = 20


@dataclass(frozen=True)
class Clusters:
    """Groups are numbered from 0, largest first."""

    labels: list[int | None]
    """Each item's group, or None for an item that fits none."""
    typical: list[int]
    """For each group, the position of the item nearest its centre."""

    @classmethod
    def of(cls, labels: Labels, offsets: Matrix) -> Self:
        """From labels in any numbering, and how far each item is from its group's centre."""
        nearest_first = np.argsort(offsets, kind="stable")
        nearest_first = nearest_first[labels[nearest_first] != OUTLIER]
        groups, first, sizes = np.unique(
            labels[nearest_first], return_index=True, return_counts=True
        )
        typical = nearest_first[first]
        order = np.lexsort((typical, -sizes))
        numbers = {group: number for number, group in enumerate(groups[order].tolist())}
        return cls([numbers.get(label) for label in labels.tolist()], typical[order].tolist())


def agglomerate(distances: Matrix, linkage: Linkage) -> Matrix:
    """SciPy's merge tree, from a square matrix of distances that grow like squared lengths."""
    pairs = np.maximum(squareform(distances, checks=False), 0)
    tree: Matrix = hierarchy.linkage(np.sqrt(pairs) if linkage == "ward" else pairs, linkage)
    return tree


def cut(tree: Matrix, groups: int) -> Labels:
    """Undo the last merges. Cutting by height instead would leave too few groups on a tie."""
    return descend(tree, np.arange(len(tree)) <= len(tree) - groups)


def descend(tree: Matrix, accepted: NDArray[np.bool_]) -> Labels:
    """Going down from the root, each first merge that is accepted makes a group."""
    leaves = len(tree) + 1
    labels = np.arange(2 * leaves - 1)
    for merge in reversed(range(len(tree))):
        node = leaves + merge
        if accepted[merge] or labels[node] != node:
            labels[tree[merge, :2].astype(int)] = labels[node]
    return renumber(labels[:leaves])


def k_means(points: Matrix, labels: Labels, distance: Distance) -> Labels:
    for _ in range(_MAX_ROUNDS):
        moved = renumber(distance(points, centres(points, labels)).argmin(axis=1))
        if np.array_equal(moved, labels):
            break
        labels = moved
    return labels


def centres(points: Matrix, labels: Labels) -> Matrix:
    """The mean of each group's points."""
    shares = (1 / np.bincount(labels)[labels]).astype(points.dtype)
    means: Matrix = sparse.csr_array((shares, (labels, np.arange(len(labels))))) @ points
    return means


def renumber(labels: Labels) -> Labels:
    return np.unique(labels, return_inverse=True)[1]
