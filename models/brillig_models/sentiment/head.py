"""Ridge regression from a sentence vector to the four kinds of message in examples.yml."""

import re
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Literal

import numpy as np
from numpy.typing import NDArray

from brillig_models.datafiles import load_yaml
from brillig_models.encoder import VectorCache, Vectors

# What each kind teaches: polarity, having a feeling at all, and anger.
_TARGETS = {
    "positive": (1, 1, 0),
    "negative": (-1, 1, 0),
    "angry": (-1, 1, 1),
    "neutral": (0, 0, 0),
}
_RIDGE = 2.0
_FEELING_IN_STATEMENT, _FEELING_IN_QUESTION = 0.55, 0.75
_ANGER = 0.38
_ANGRY_BELOW, _CURSING_BELOW = -0.45, 0.25  # polarities; praise may curse too
_SHOUTING = 0.1  # added to anger
_SHOUTED = re.compile(r"[!！][!！?？]|[?？][!！]|\b[A-Z]{3,} [A-Z]{2,} [A-Z]{2,}\b")


@dataclass(frozen=True)
class Mood:
    label: Literal["negative", "neutral", "positive"]
    polarity: float
    """From -1 to 1: which way the message leans, even when it is neutral."""
    angry: bool


class Sentiment:
    """Costs nothing until first asked. Then it encodes its examples, once for each encoder."""

    def __init__(self, cache: VectorCache | None) -> None:
        self._cache = cache

    def read(self, text: str, vector: Vectors | None = None) -> Mood:
        """Pass the text's `vector` if it is at hand. A text that no encoder reads is neutral,
        unless it curses."""
        curses = self._curses.search(text) is not None
        if self._cache is None or not self._cache.encoder.can_read(text):
            return Mood("negative", -1.0, True) if curses else Mood("neutral", 0.0, False)
        if vector is None:
            vector = self._cache.encoder.encode([text])[0]
        polarity, feeling, anger = (np.append(vector, 1) @ self._head).clip(-1, 1).tolist()
        anger += _SHOUTING * bool(_SHOUTED.search(text))
        angry = polarity < _CURSING_BELOW if curses else polarity < _ANGRY_BELOW and anger > _ANGER
        asks = text.rstrip().endswith(("?", "？", "؟"))
        if not angry and feeling < (_FEELING_IN_QUESTION if asks else _FEELING_IN_STATEMENT):
            return Mood("neutral", polarity, False)
        return Mood("negative" if angry or polarity < 0 else "positive", polarity, angry)

    @cached_property
    def _examples(self) -> dict[str, list[str]]:
        examples: dict[str, list[str]] = load_yaml(Path(__file__).with_name("examples.yml"))
        return examples

    @cached_property
    def _curses(self) -> re.Pattern[str]:
        return re.compile("|".join(self._examples["curses"]), re.IGNORECASE)

    @cached_property
    def _head(self) -> NDArray[np.float64]:
        """A column for each target; the last row is the intercept."""
        assert self._cache
        vectors = self._cache.encode([text for kind in _TARGETS for text in self._examples[kind]])
        targets = np.array([_TARGETS[kind] for kind in _TARGETS for _ in self._examples[kind]])
        readable = vectors.any(axis=1)
        vectors, targets = vectors[readable], targets[readable]
        mean = vectors.mean(axis=0)
        centred = vectors - mean
        gram = centred @ centred.T + _RIDGE * np.eye(len(vectors))
        weights = centred.T @ np.linalg.solve(gram, targets - targets.mean(axis=0))
        return np.vstack((weights, targets.mean(axis=0) - mean @ weights))
