"""The multilingual sentence encoder: texts in, vectors out."""

from brillig_models.encoder.cache import VectorCache
from brillig_models.encoder.loading import DEFAULT_ENCODER, load_encoder
from brillig_models.encoder.model import Encoder, Vectors

__all__ = ["DEFAULT_ENCODER", "Encoder", "VectorCache", "Vectors", "load_encoder"]
