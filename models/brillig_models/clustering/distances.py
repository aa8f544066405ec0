"""Distances from each row of one matrix to each row of another."""

import numpy as np
from scipy.special import entr

from brillig_models.clustering.core import Distance, Matrix
from brillig_models.encoder.model import unit

_SKEW = 0.9


def cosine(points: Matrix, others: Matrix) -> Matrix:
    return 1 - unit(points.astype(np.float32)) @ unit(others.astype(np.float32)).T


def information_radius(points: Matrix, others: Matrix) -> Matrix:
    """D(p ‖ m) + D(q ‖ m), where m is the mean of the distributions p and q."""
    shared = np.column_stack([entr((points + other) / 2).sum(axis=1) for other in others])
    radius: Matrix = 2 * shared - entr(points).sum(axis=1)[:, None] - entr(others).sum(axis=1)
    return radius


def skew_divergence(points: Matrix, others: Matrix) -> Matrix:
    """D(p ‖ 0.9 q + 0.1 p): finite even where q lacks something that p has."""
    own = (1 - _SKEW) * points + np.finfo(float).tiny
    cross = [np.einsum("ij,ij->i", points, np.log(_SKEW * other + own)) for other in others]
    divergence: Matrix = -np.column_stack(cross) - entr(points).sum(axis=1)[:, None]
    return divergence


DISTANCES: dict[str, Distance] = {
    "radius": information_radius,
    "skew": skew_divergence,
    "cosine": cosine,
}
