"""A text classifier on character n-grams. It tells languages apart, and spam from good messages.

Each class is a language model: a word is either one that the class has seen, or is spelt letter by
letter (interpolated Kneser-Ney). A score is therefore a true log probability, so a class learned
from one page competes fairly with one learned from a book, and classes can be trained apart.

Backing off is folded into the weights: a word's score is the plain sum over its n-grams, and
scoring a message is a handful of array operations.
"""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, fields
from math import log
from pathlib import Path
from typing import Self
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

ORDER = 4
_DISCOUNTS = (0.85, 1.4, 1.8)  # taken off an n-gram that was met once, twice, and more often
_LONGEST_RARE_NGRAM = 8  # bytes. Three Chinese characters met only once are not worth their room
_WORD_DISCOUNT = 0.7
_ALPHABET = 3000  # how many characters share the probability of one never seen
_STEP = 1 / 8  # weights are stored in one byte, as multiples of this
_SPELLING = np.array([0x9E3779B1, 0x85EBCA77, 0xC2B2AE3D, 0x27D4EB2F], np.uint32)
# A window of characters times this matrix gives the hash of each of the window's prefixes.
_PREFIX_HASHES = np.triu(np.tile(_SPELLING[:, None], ORDER))


@dataclass(frozen=True)
class NgramClassifier:
    keys: NDArray[np.uint32]  # hashes of n-grams and of whole words, sorted
    rows: NDArray[np.unsignedinteger]  # each key's row in `weights`; many keys share one
    weights: NDArray[np.int8]  # one column a class; row 0 is all zeros
    base: NDArray[np.float64]  # what each class charges for a character, and for a word

    @classmethod
    def train(cls, classes: Iterable[Mapping[str, int]]) -> Self:
        """Learn from the word counts of each class. Words hold no spaces; no class is empty."""
        models = [_fit(counts) for counts in classes]
        # The largest possible key ends the table, so that no search runs off it.
        keys = np.unique(np.concatenate([m[0] for m in models] + [np.array([-1]).astype("u4")]))
        table = np.zeros((len(keys) + 1, len(models)), np.int8)
        for column, (hashes, weights, _) in enumerate(models):
            steps = np.rint(weights / _STEP).clip(-127, 127)
            table[keys.searchsorted(hashes) + 1, column] = steps
        as_bytes = table.view(f"V{len(models)}").ravel()
        _, first, rows = np.unique(as_bytes, return_index=True, return_inverse=True)
        base = np.array([m[2] for m in models]).T.copy()
        return cls(keys, rows[1:].astype(np.min_scalar_type(len(first))), table[first], base)

    def score(self, words: Sequence[str]) -> NDArray[np.float64]:
        """The log probability of all of `words` together, in each class."""
        total: NDArray[np.float64] = self.score_each(words).sum(axis=0)
        return total

    def score_each(self, words: Sequence[str]) -> NDArray[np.float64]:
        """A row for each word, which does not depend on the others."""
        sizes = np.array([len(word) + 1 for word in words], np.intp)  # with the space before it
        firsts = sizes.cumsum() - sizes
        hashes = _hash_ngrams([f" {word}" for word in words], sizes)
        spelt = np.add.reduceat(self._weigh(hashes.ravel()), firsts * ORDER, dtype=np.int32)
        whole = self._weigh(np.array([crc32(word.encode()) for word in words], np.uint32))
        charges = sizes[:, None] * self.base[0] + self.base[1]
        scores: NDArray[np.float64] = (spelt + whole) * _STEP + charges
        return scores

    def _weigh(self, hashes: NDArray[np.uint32]) -> NDArray[np.int8]:
        found = self.keys.searchsorted(hashes)
        rows = self.rows.take(found) * (self.keys.take(found) == hashes)
        weights: NDArray[np.int8] = self.weights.take(rows, 0)
        return weights

    def save(self, folder: Path) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        for field in fields(self):
            np.save(folder / f"{field.name}.npy", getattr(self, field.name))

    @classmethod
    def load(cls, folder: Path) -> Self:
        arrays = (np.load(folder / f"{field.name}.npy", mmap_mode="r") for field in fields(cls))
        return cls(*map(np.asarray, arrays))  # plain views: the memmap subclass is slow to index


def _hash_ngrams(texts: Sequence[str], sizes: NDArray[np.intp]) -> NDArray[np.uint32]:
    """A row for each character of the texts. Column n: the hash of n + 1 characters from there."""
    gap = " " * ORDER
    padded = (gap.join(texts) + gap).encode("utf-32-le")
    count = len(padded) // 4 - ORDER
    windows: NDArray[np.uint32] = np.ndarray((count, ORDER), "<u4", padded, 0, (4, 4))
    places = np.arange(sizes.sum()) + (np.arange(len(texts)) * ORDER).repeat(sizes)
    hashes: NDArray[np.uint32] = windows[places] @ _PREFIX_HASHES
    return hashes


def _fit(
    counts: Mapping[str, int],
) -> tuple[NDArray[np.uint32], NDArray[np.float64], tuple[float, float]]:
    """One class's hashes, their weights, and its charges for a character and for a word."""
    probability, backoff = _spelling_model(counts)
    weights = {
        gram: log(p / (backoff[gram[:-1]] * probability.get(gram[1:], 1 / _ALPHABET)))
        + log(backoff.get(gram, 1) if len(gram) == 1 or gram[-1] != " " else 1)
        for gram, p in probability.items()
    }
    padded = "".join(gram.ljust(ORDER) for gram in weights)
    prefixes = np.frombuffer(padded.encode("utf-32-le"), "<u4").reshape(-1, ORDER) @ _PREFIX_HASHES
    hashes = prefixes[np.arange(len(weights)), [len(gram) - 1 for gram in weights]].tolist()
    values = list(weights.values())

    def log_probability(gram: str) -> float:
        if gram in probability:
            return log(probability[gram])
        return log(backoff.get(gram[:-1], 1)) + log_probability(gram[1:])

    total = sum(counts.values())
    novel = _WORD_DISCOUNT * len(counts) / total
    for word, count in counts.items():
        spelt = log(novel) + sum(map(log_probability, _longest_ngrams(word)))
        hashes.append(crc32(word.encode()))
        values.append(np.logaddexp(log((count - _WORD_DISCOUNT) / total), spelt) - spelt)
    return np.array(hashes, np.uint32), np.array(values), (log(backoff[""] / _ALPHABET), log(novel))


def _longest_ngrams(word: str) -> list[str]:
    """Each character of the word, and its end, with as much of what precedes it as counts."""
    padded = f" {word} "
    return [padded[max(0, end - ORDER) : end] for end in range(2, len(padded) + 1)]


def _spelling_model(words: Iterable[str]) -> tuple[dict[str, float], dict[str, float]]:
    """P(last character | the others) by n-gram, and by context the share left for shorter ones."""
    counts = Counter(gram for word in words for gram in _longest_ngrams(word))
    met = counts.copy()
    for length in range(ORDER, 1, -1):
        for gram in [gram for gram in counts if len(gram) == length]:
            counts[gram[1:]] += 1
            met[gram[1:]] += met[gram]
    totals: Counter[str] = Counter()
    for gram, count in counts.items():
        totals[gram[:-1]] += count
    own = {
        gram: (count - _DISCOUNTS[min(count, 3) - 1]) / totals[gram[:-1]]
        for gram, count in counts.items()
        if met[gram] > 1 or len(gram.encode()) <= _LONGEST_RARE_NGRAM
    }
    backoff: dict[str, float] = {}
    for gram, share in own.items():
        backoff[gram[:-1]] = backoff.get(gram[:-1], 1) - share
    probability: dict[str, float] = {}
    for gram in sorted(own, key=len):
        shorter = probability.get(gram[1:], 1 / _ALPHABET)
        probability[gram] = own[gram] + backoff[gram[:-1]] * shorter
    return probability, backoff
