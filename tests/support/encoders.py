"""The real encoder, loaded once for all tests."""

from functools import cache

from brillig.paths import cache_dir
from brillig_models.encoder import DEFAULT_ENCODER, VectorCache, load_encoder


@cache
def shared_vectors():
    return VectorCache(load_encoder(DEFAULT_ENCODER, cache_dir()), cache_dir() / "test-vectors")
