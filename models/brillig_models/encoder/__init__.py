"""The multilingual sentence encoder: texts in, vectors out."""

from brillig_models.encoder.cache import VectorCache, VectorStore
from brillig_models.encoder.loading import DEFAULT_ENCODER, load_encoder
from brillig_models.encoder.model import Encoder, Reading, Vectors, unit

__all__ = [
    "DEFAULT_ENCODER",
    "Encoder",
    "Reading",
    "VectorCache",
    "VectorStore",
    "Vectors",
    "load_encoder",
    "unit",
]
