"""Pairs as padded tensors, in batches of like length."""

import random
from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor

from brillig_models.corpus.files import Pair
from brillig_models.seq2seq.vocabulary import PADDING, START, Vocabulary

BATCH = 64
_SORTED_TOGETHER = BATCH * 50


class Batch(NamedTuple):
    source: Tensor
    positions: Tensor
    prefixes: Tensor
    labels: Tensor  # the token after each one of `prefixes`, padding left out


class _Ragged:
    """Lists of numbers in one flat array, which takes a tenth of the memory."""

    def __init__(self, rows: Iterable[list[int]]) -> None:
        lengths: list[int] = []

        def flattened() -> Iterable[int]:
            for row in rows:
                lengths.append(len(row))
                yield from row

        self._values = np.fromiter(flattened(), np.int32)
        self.lengths = np.array(lengths)
        self._starts = self.lengths.cumsum() - self.lengths

    def padded(self, rows: list[int]) -> NDArray[np.int64]:
        steps = np.arange(self.lengths[rows].max())
        values = self._values.take(self._starts[rows, None] + steps, mode="clip")
        return np.where(steps < self.lengths[rows, None], values, PADDING).astype(np.int64)


class Examples:
    def __init__(self, pairs: Sequence[Pair], vocabulary: Vocabulary) -> None:
        # A token and its position are packed into one number.
        sources = (vocabulary.source(p.question, p.previous, p.language) for p in pairs)
        self._sources = _Ragged(
            [token << 8 | position for token, position in zip(*source, strict=True)]
            for source in sources
        )
        self._targets = _Ragged(vocabulary.target(pair.answer) for pair in pairs)

    def plan(self, seed: str) -> list[list[int]]:
        """The rows of each batch of one pass."""
        chance = random.Random(seed)
        sizes = list(zip(self._targets.lengths // 4, self._sources.lengths, strict=True))
        rows = chance.sample(range(len(sizes)), len(sizes))
        batches = []
        for start in range(0, len(rows), _SORTED_TOGETHER):
            alike = sorted(rows[start : start + _SORTED_TOGETHER], key=sizes.__getitem__)
            batches += [alike[first : first + BATCH] for first in range(0, len(alike), BATCH)]
        chance.shuffle(batches)
        return batches

    def batch(self, rows: list[int], device: torch.device) -> Batch:
        sources, targets = self._sources.padded(rows), self._targets.padded(rows)
        prefixes = np.insert(targets[:, :-1], 0, START, axis=1) * (targets != PADDING)
        arrays = sources >> 8, sources & 255, prefixes, targets[targets != PADDING]
        return Batch(*(torch.from_numpy(array).to(device) for array in arrays))
