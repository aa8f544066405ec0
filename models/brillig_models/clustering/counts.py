"""Grouping the rows of a table of counts, such as verbs by their syntactic frames."""

import numpy as np

from brillig_models.clustering.core import (
    Clusters,
    Distance,
    Labels,
    Linkage,
    Matrix,
    agglomerate,
    centres,
    cut,
    k_means,
)
from brillig_models.clustering.distances import information_radius
from brillig_models.errors import BrilligError

MAX_ROWS = 5000
MAX_COMPARISONS = 5_000_000_000  # rows × rows × columns
_CUTS_TRIED = 120


def cluster_counts(
    counts: Matrix,
    distance: Distance = information_radius,
    linkage: Linkage = "ward",
    groups: int | None = None,
) -> Clusters:
    """Group rows by their proportions. No count is negative, and no row is all zeros.

    Without `groups`, the number is the one with the best mean silhouette.
    """
    rows, columns = counts.shape
    if rows > MAX_ROWS or rows * rows * columns > MAX_COMPARISONS:
        raise BrilligError(
            f"A table of {rows:,} rows and {columns:,} columns is too large: the limits are "
            f"{MAX_ROWS:,} rows, and {MAX_COMPARISONS:,} for rows × rows × columns."
        )
    if rows < 2:
        return Clusters([0] * rows, [0] * rows)
    points = counts / counts.sum(axis=1, keepdims=True)
    distances = distance(points, points)
    distances = np.maximum(distances + distances.T, 0) / 2  # skew divergence has a direction
    tree = agglomerate(distances, linkage)
    if groups is None:
        tried = np.unique(np.geomspace(2, max(2, rows - 1), _CUTS_TRIED).round().astype(int))
        groups = max(tried.tolist(), key=lambda k: _silhouette(distances, cut(tree, k)))
    labels = k_means(points, cut(tree, groups), distance)
    return Clusters.of(labels, distance(points, centres(points, labels))[np.arange(rows), labels])


def _silhouette(distances: Matrix, labels: Labels) -> float:
    """How much nearer the rows are to their own group than to the next, from -1 to 1."""
    rows = np.arange(len(labels))
    sizes = np.bincount(labels)[labels]
    to_groups = centres(distances, labels)
    own = to_groups[labels, rows] * sizes / np.maximum(sizes - 1, 1)
    to_groups[labels, rows] = np.inf
    other = to_groups.min(axis=0)
    return float(np.mean((sizes > 1) * (other - own) / np.maximum(own, other).clip(1e-9)))
