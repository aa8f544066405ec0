"""Tells whether a message asks for a person, by the wordings in the locale files."""

import re
from functools import cache, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

from brillig.phrases import Locale, read_locales
from brillig_models.text.folding import fold

if TYPE_CHECKING:
    from brillig.analysis import Analysis
    from brillig_models.encoder import VectorCache, Vectors

_LIKENESS = 0.69  # the cosine to the nearest example


def plainly_asks(text: str) -> bool:
    """Runs on every turn, so a search for a few words comes before the patterns."""
    if not any(map(text.lower().__contains__, _words("person"))):
        return False
    return _request_pattern().search(fold(text)) is not None


def read(analysis: "Analysis") -> tuple[bool, bool]:
    """Whether the message means asking for a person, and whether it is angry. Runs the encoder."""
    vectors = analysis.analyser.shared_vectors
    if vectors is not None and analysis.vector is not None:
        asking, other = ((each @ analysis.vector).max() for each in _example_vectors(vectors))
        if asking > max(_LIKENESS, other):
            return True, False
    return False, analysis.sentiment.angry


@cache
def _locales() -> dict[str, Locale]:
    return read_locales(Path(__file__).with_name("locales"))


@cache
def _words(kind: str) -> tuple[str, ...]:
    listed = (word for locale in _locales().values() for word in locale.words.get(kind, ()))
    return tuple(dict.fromkeys(listed))


@cache
def _request_pattern() -> re.Pattern[str]:
    return re.compile("|".join(_words("patterns")))


@lru_cache(maxsize=1)
def _example_vectors(vectors: "VectorCache") -> tuple["Vectors", "Vectors"]:
    return vectors.encode(_words("examples")), vectors.encode(_words("lookalikes"))
