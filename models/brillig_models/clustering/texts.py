"""Grouping texts into topics: by meaning where the encoder can read them, else by their words."""

from collections.abc import Sequence

import numpy as np
from scipy import sparse

from brillig_models.clustering.core import OUTLIER, Clusters, Linkage
from brillig_models.clustering.topics import cluster_vectors
from brillig_models.encoder import VectorCache, Vectors
from brillig_models.encoder.model import unit
from brillig_models.errors import BrilligError
from brillig_models.storage import digest
from brillig_models.text.tokens import terms

MAX_TEXTS = 100_000
MAX_ENCODED = 6000
_MAX_CHARACTERS = 300  # a question's topic shows in its start
_WORD_DIMENSIONS = 512
_LEAST_KNOWN = 0.25  # of a text's terms, by weight, for its vector to be estimated
_RIDGE = 0.3
_RIDGE_STEPS = 12


def cluster_texts(
    texts: Sequence[str],
    cache: VectorCache | None,
    linkage: Linkage = "ward",
    groups: int | None = None,
) -> Clusters:
    """Group texts into topics. Takes seconds for thousands: keep it off the event loop.

    Texts that the encoder cannot read are grouped among themselves, and `groups` leaves those out
    unless there are no others.
    """
    if len(texts) > MAX_TEXTS:
        raise BrilligError(
            f"{len(texts):,} texts are too many to group; the limit is {MAX_TEXTS:,}."
        )
    texts = [text[:_MAX_CHARACTERS].strip() for text in texts]
    readable = {text: bool(cache and cache.encoder.can_read(text)) for text in texts}
    labels = np.full(len(texts), OUTLIER)
    offsets = np.ones(len(texts))
    for by_meaning in (True, False):
        rows = np.flatnonzero([readable[text] == by_meaning for text in texts])
        if not len(rows):
            continue
        # In an order that neither depends on the input's nor favours any kind of text.
        distinct = sorted({texts[row] for row in rows}, key=digest)
        position = {text: row for row, text in enumerate(distinct)}
        vectors = _meanings(distinct, cache) if cache and by_meaning else _word_vectors(distinct)
        vectors = vectors[[position[texts[row]] for row in rows]]
        found = cluster_vectors(vectors, linkage, groups, unrelated=0.2 if by_meaning else 0.0)
        numbered_from = labels.max() + 1
        labels[rows] = [OUTLIER if n is None else n + numbered_from for n in found.labels]
        offsets[rows[found.typical]] = 0
        groups = None
    return Clusters.of(labels, offsets)


def _meanings(texts: list[str], cache: VectorCache) -> Vectors:
    """Encode the first texts, and learn from them what each term means to estimate the others'.

    An estimate costs a twentieth of what encoding does.
    """
    encoded = cache.encode(texts[:MAX_ENCODED])
    if len(texts) <= MAX_ENCODED:
        return encoded
    features = _tf_idf(texts)
    features = features[:, np.unique(features[:MAX_ENCODED].indices)]
    mean = encoded.mean(axis=0)
    meanings = _ridge(features[:MAX_ENCODED], encoded - mean)
    rest = features[MAX_ENCODED:]
    estimated = unit(rest @ meanings + mean)
    estimated[rest.power(2).sum(axis=1) < _LEAST_KNOWN] = 0
    return np.concatenate((encoded, estimated))


def _ridge(features: sparse.csr_array, targets: Vectors) -> Vectors:
    """Ridge regression by conjugate gradients. SciPy's solvers take one target at a time."""
    dual, residual, direction = np.zeros_like(targets), targets.copy(), targets.copy()
    error = float(np.vdot(residual, residual))
    for _ in range(_RIDGE_STEPS):
        image = features @ (features.T @ direction) + _RIDGE * direction
        step = error / max(float(np.vdot(direction, image)), 1e-12)
        dual += step * direction
        residual -= step * image
        error, previous = float(np.vdot(residual, residual)), error
        direction = residual + error / max(previous, 1e-12) * direction
    weights: Vectors = features.T @ dual
    return weights


def _word_vectors(texts: list[str]) -> Vectors:
    """TF-IDF vectors, shortened by a random projection, which keeps their cosines."""
    features = _tf_idf(texts)
    count, random = features.shape[1], np.random.default_rng(0)
    spread = 8  # a term touches several dimensions, so that no two terms coincide
    signs = random.choice(np.array([-1, 1], np.float32), count * spread)
    places = (np.arange(count).repeat(spread), random.integers(_WORD_DIMENSIONS, size=len(signs)))
    projection = sparse.csr_array((signs, places), (count, _WORD_DIMENSIONS))
    return unit((features @ projection).toarray())


def _tf_idf(texts: list[str]) -> sparse.csr_array:
    numbers: dict[str, int] = {}
    columns: list[int] = []
    ends = [0]
    for text in texts:
        columns += {numbers.setdefault(term, len(numbers)) for term in terms(text)}
        ends.append(len(columns))
    found_in = np.bincount(columns, minlength=len(numbers))
    # Among a handful of texts, a word that most of them have is their topic and no stop word.
    weights = np.log((len(texts) + 30) / (found_in + 2)).astype(np.float32)[columns]
    features = sparse.csr_array((weights, columns, ends), (len(texts), len(numbers)))
    features.data /= np.sqrt(features.power(2).sum(axis=1)).repeat(np.diff(ends))
    return features
