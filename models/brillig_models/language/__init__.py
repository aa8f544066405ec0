"""Which language a message is in."""

from brillig_models.language.detector import LanguageDetector
from brillig_models.language.tags import UNDETERMINED, normalise_tag

__all__ = ["UNDETERMINED", "LanguageDetector", "normalise_tag"]
