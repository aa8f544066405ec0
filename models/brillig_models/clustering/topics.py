"""Grouping sentence vectors into topics, from three of them to many thousands."""

import numpy as np

from brillig_models.clustering.core import (
    OUTLIER,
    Clusters,
    Labels,
    Linkage,
    Matrix,
    agglomerate,
    centres,
    cut,
    descend,
    k_means,
    renumber,
)
from brillig_models.clustering.distances import cosine
from brillig_models.encoder.model import Vectors, unit

_SAMPLE = 4000  # the tree's cost is quadratic, so it is grown on a sample
_PASSES = 3  # what the sample's topics do not fit is sampled again
_BATCH = 2000
_NEIGHBOURS = 10
_CLOSENESS = 0.18  # a topic's similarity is this far from that of unrelated texts towards 1
_MAX_MERGE_COST = 4.0  # Ward's: large groups part at a smaller difference than small ones
_REWORDING = 0.8  # groups this similar never part
_CHANCE = 0.05  # among many texts, each has some that resemble it by chance


def cluster_vectors(
    vectors: Vectors, linkage: Linkage = "ward", groups: int | None = None, unrelated: float = 0.2
) -> Clusters:
    """Group unit vectors by cosine. A vector of zeros, or one like no other, gets no group.

    `unrelated` is the usual similarity of unrelated texts. It matters only for a few dozen vectors
    or less: with more, it is measured.
    """
    labels = np.full(len(vectors), OUTLIER)
    # Copies would outweigh everything near them, so only the first of each takes part.
    firsts: dict[int, int] = {}
    present = np.flatnonzero(vectors.any(axis=1)).tolist()
    originals = [firsts.setdefault(hash(vectors[row].tobytes()), row) for row in present]
    left = np.random.default_rng(0).permutation(np.array(list(firsts.values()), np.intp))

    bar = _similarity_of_a_topic(vectors[left[:_SAMPLE]], unrelated)
    for _ in range(_PASSES):
        if len(left) < 2:
            break
        sample, rest = left[:_SAMPLE], left[_SAMPLE:]
        found = _group(vectors[sample], bar, linkage, groups)
        means = centres(vectors[sample], found)
        numbered_from = labels.max() + 1
        labels[sample] = found + numbered_from
        for start in range(0, len(rest), _BATCH):
            batch = rest[start : start + _BATCH]
            nearest = cosine(vectors[batch], means).argmin(axis=1)
            fits = np.einsum("ij,ij->i", vectors[batch], means[nearest]) >= (-1 if groups else bar)
            labels[batch[fits]] = nearest[fits] + numbered_from
        left = rest[labels[rest] == OUTLIER]
    labels[left] = labels.max(initial=0) + 1 + np.arange(len(left))
    labels[present] = labels[originals]
    return _describe(vectors, labels, smallest=1 if groups else 2)


def _similarity_of_a_topic(vectors: Vectors, unrelated: float) -> float:
    """Questions to one bank are all somewhat alike, so a topic must be more alike than that."""
    count, total = len(vectors), vectors.sum(axis=0)
    measured = min(float(total @ total - count) / max(count * (count - 1), 1), unrelated + 0.2)
    background = (measured * count + unrelated * 20) / (count + 20)
    return background + (1 - background) * _CLOSENESS


def _group(vectors: Vectors, bar: float, linkage: Linkage, groups: int | None) -> Labels:
    points = _sharpen(vectors, bar)
    tree = agglomerate(cosine(points, points), linkage)
    if groups:
        return k_means(points, cut(tree, groups), cosine)
    plain, sizes = _halves(tree, vectors)
    sharp, _ = _halves(tree, points)
    cost = np.square(sharp[0] - sharp[1]).sum(axis=1) * sizes.prod(axis=0) / sizes.sum(axis=0)
    similarity = (plain[0] * plain[1]).sum(axis=1)
    accepted = similarity >= np.where(cost <= _MAX_MERGE_COST, bar, _REWORDING)
    labels = k_means(points, descend(tree, accepted), cosine)
    return _release_strays(vectors, labels, bar)


def _release_strays(vectors: Vectors, labels: Labels, bar: float) -> Labels:
    """K-means places everything. What is not much like the rest of its group gets its own."""
    sizes = np.bincount(labels)[labels]
    to_all = np.einsum("ij,ij->i", vectors, centres(vectors, labels)[labels])
    to_others = (to_all * sizes - 1) / np.maximum(sizes - 1, 1)
    strays = to_others < bar + _CHANCE * np.log(len(labels) / 3).clip(0) / (sizes - 1).clip(1)
    return renumber(np.where(strays, len(labels) + np.arange(len(labels)), labels))


def _sharpen(vectors: Vectors, bar: float) -> Vectors:
    """Take away what all have in common, and draw each towards its close neighbours."""
    points = unit(vectors - vectors.sum(axis=0) / (len(vectors) + 50))
    similarities = points @ points.T
    count = min(_NEIGHBOURS + 1, len(points))
    drawn = np.empty_like(points)
    for row, similarity in enumerate(similarities):
        nearest = np.argpartition(similarity, -count)[-count:]
        drawn[row] = np.maximum(similarity[nearest] - bar, 0) @ points[nearest]
    return unit(drawn)


def _halves(tree: Matrix, points: Vectors) -> tuple[Vectors, Matrix]:
    """The means and the sizes of the two groups that each merge joins."""
    children = tree[:, :2].astype(int)
    sums = np.concatenate((points, np.empty_like(points[1:])))
    for node, (first, second) in enumerate(children.tolist(), len(points)):
        sums[node] = sums[first] + sums[second]
    sizes = np.concatenate((np.ones(len(points)), tree[:, 3])).astype(np.float32)[children.T]
    return sums[children.T] / sizes[..., None], sizes


def _describe(vectors: Vectors, labels: Labels, smallest: int) -> Clusters:
    if not len(labels):
        return Clusters([], [])
    _, numbers, sizes = np.unique(labels, return_inverse=True, return_counts=True)
    means = centres(vectors, numbers)
    offsets = -np.einsum("ij,ij->i", vectors, means[numbers])
    return Clusters.of(np.where(sizes[numbers] < smallest, OUTLIER, labels), offsets)
