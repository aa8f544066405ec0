"""An inverted index in flat arrays, and the Okapi BM25 weights to fill it with.

Terms are kept as hashes, so that an index is nothing but arrays and can be memory-mapped.
"""

import math
from array import array
from collections import Counter
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple, Self
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

from brillig_models.text.tokens import PHRASE, PIECE

Keys = NDArray[np.uint32]
Numbers = NDArray[np.integer[Any]]
Floats = NDArray[np.floating[Any]]

COMMON_TERMS = Path(__file__).with_name("common_terms.npy")
COMMON_SHARE = 0.003
"""A term is an everyday one if more than this share of some language's sentences hold it."""

# The two lowest bits of a key say what kind of term it stands for.
_WORD, _PIECE, _PHRASE, _PAIR = range(4)
_LAST_KEY = np.uint32(2**32 - 1)
_K1 = 1.2
_B = 0.75
# A search reads no more than this, leaving out its commonest terms, which say the least.
_MOST_POSTINGS = 80_000


def _counted(terms: list[str]) -> Counter[int]:
    """How often each key occurs."""
    return Counter(
        [
            crc32(term.encode()) & ~3
            | (_PIECE if term[0] == PIECE else _PHRASE if PHRASE in term else _PAIR * (" " in term))
            for term in terms
        ]
    )


def kind_weights(keys: Keys, *, piece: float, phrase: float) -> Floats:
    """What each term counts for beside a whole word, of which it may be one part in several."""
    return np.array([1, piece, phrase, 1], np.float32).take(keys & 3)


@cache
def _common_terms() -> tuple[Keys, Floats]:
    table = np.load(COMMON_TERMS)
    rarity = np.log(table["share"].astype(np.float32)) / math.log(COMMON_SHARE)
    return np.append(table["key"], _LAST_KEY), np.append(rarity, np.float32(1))


def rarity(keys: Keys) -> Floats:
    """1 for most terms, falling towards 0 for the everyday ones of any language.

    A bot's own texts cannot show this. They are too few, and where most are in English, every
    Dutch word looks rare.
    """
    common, values = _common_terms()
    places = common.searchsorted(keys)
    return np.where(common[places] == keys, values[places], values[-1])


def shows_order(keys: Keys) -> NDArray[np.bool_]:
    """Which terms stand for two words, characters or syllables side by side."""
    return (keys & 3) >= _PHRASE


def are_pairs(keys: Keys) -> NDArray[np.bool_]:
    """Which terms stand for two characters or syllables, in a script that marks no words."""
    return (keys & 3) > _PHRASE


def idf(frequencies: Numbers, total: int) -> Floats:
    """Inverse document frequency, in the form that is never negative."""
    return np.log((total + 1) / (frequencies + 0.5), dtype=np.float32)


def telling(frequencies: Numbers, texts: int) -> Floats:
    """The IDF of terms that are in so many texts, where 1 is that of a term in none."""
    # As though there were a few more texts: among one or two, no word would look common.
    texts += 2
    return idf(frequencies, texts) / math.log((texts + 1) / 0.5)


class Bag(NamedTuple):
    """The different terms of a query."""

    keys: Keys
    counts: Floats
    rarities: Floats

    @classmethod
    def of(cls, terms: list[str]) -> Self:
        counted = _counted(terms)
        keys = np.fromiter(counted, np.uint32)
        return cls(keys, np.fromiter(counted.values(), np.float32), rarity(keys))

    @property
    def masses(self) -> Floats:
        """How much each term says in any text, where a rare word says 1."""
        return self.rarities**2 * kind_weights(self.keys, piece=0.3, phrase=0.4)


def ranges(starts: Numbers, stops: Numbers) -> Numbers:
    """The numbers of all these ranges, one range after another."""
    lengths = stops - starts
    ends = lengths.cumsum()
    numbers: Numbers = np.arange(ends[-1] if len(ends) else 0)
    numbers += (stops - ends).repeat(lengths)
    return numbers


class Counts(NamedTuple):
    """How often each term occurs in each row that has it."""

    rows: Numbers
    keys: Keys
    counts: Numbers

    @classmethod
    def of(cls, texts: Iterable[list[str]]) -> Self:
        """A row for each list of terms."""
        keys, counts, lengths = array("I"), array("i"), array("q")
        for terms in texts:
            counted = _counted(terms)
            keys.extend(counted)
            counts.extend(counted.values())
            lengths.append(len(counted))
        rows = np.arange(len(lengths), dtype=np.int32).repeat(np.asarray(lengths))
        return cls(rows, np.asarray(keys), np.asarray(counts))

    def merged(self, new_rows: Numbers) -> "Counts":
        """Each row r moved to `new_rows[r]`, adding up what meets there."""
        rows = new_rows.astype(np.int32)[self.rows]
        order = np.lexsort((rows, self.keys))
        rows, keys, counts = rows[order], self.keys[order], self.counts[order]
        del order  # a large index peaks in memory here
        firsts = _run_starts(keys, rows)
        return Counts(rows[firsts], keys[firsts], np.add.reduceat(counts, firsts, dtype=np.int32))

    def okapi(self, rows: int) -> Floats:
        """Each count as BM25 weighs it, short of the term's IDF."""
        lengths = np.bincount(self.rows, self.counts, rows).astype(np.float32)
        damping = _K1 * (1 - _B + _B * lengths / max(lengths.sum() / max(rows, 1), 1))
        counts = self.counts.astype(np.float32)
        weights: Floats = counts * (_K1 + 1) / (counts + damping[self.rows])
        return weights


def _run_starts(*columns: NDArray[Any]) -> Numbers:
    """The places that differ from the one before, in any column."""
    is_new = np.ones(len(columns[0]), bool)
    is_new[1:] = np.any([column[1:] != column[:-1] for column in columns], axis=0)
    return np.flatnonzero(is_new)


class Hits(NamedTuple):
    """Every place where one of a query's terms occurs."""

    terms: Numbers  # which of the query's
    rows: Numbers

    def presence(self, wanted: Numbers, rows: int, terms: int) -> NDArray[np.bool_]:
        """For each wanted row, which terms it holds."""
        slots = np.full(rows, len(wanted), np.int32)
        slots[wanted] = np.arange(len(wanted))
        present = np.zeros((len(wanted) + 1, terms), bool)
        present[slots[self.rows], self.terms] = True
        return present[slots[wanted]]


class Postings(NamedTuple):
    """For each term, the rows that hold it, with a value for each."""

    keys: Keys  # sorted, then one more, which makes every search land on something
    starts: Numbers
    rows: Numbers
    values: Floats

    @classmethod
    def of(cls, counts: Counts, values: Floats) -> Self:
        order = np.argsort(counts.keys, kind="stable")
        keys = counts.keys[order]
        firsts = _run_starts(keys)
        return cls(
            np.append(keys[firsts], _LAST_KEY),
            np.append(firsts, [len(keys)] * 2),
            counts.rows[order],
            values[order].astype(np.float32),
        )

    def locate(self, keys: Keys) -> tuple[Numbers, Numbers]:
        """Each term's place among the keys, and its number of postings.

        A term that is not there gets the last place, which has none.
        """
        places = self.keys.searchsorted(keys)
        places[self.keys.take(places) != keys] = len(self.keys) - 1
        return places, self.starts.take(places + 1) - self.starts.take(places)

    def scores(self, places: Numbers, weights: Floats, rows: int) -> Floats:
        """For each row, the sum of its values for these terms, each times its weight."""
        starts, stops = self.starts.take(places), self.starts.take(places + 1)
        cells = ranges(starts, stops)
        amounts = self.values.take(cells) * weights.repeat(stops - starts)
        return np.bincount(self.rows.take(cells), amounts, rows).astype(np.float32)

    def read(self, places: Numbers, lengths: Numbers) -> Hits:
        starts = self.starts[places]
        cells = ranges(starts, starts + lengths)
        return Hits(np.arange(len(places)).repeat(lengths), self.rows[cells])


def affordable(lengths: Numbers) -> NDArray[np.bool_]:
    """Which of the terms with these numbers of postings a search has time for."""
    within = np.ones(len(lengths), bool)
    if lengths.sum() > _MOST_POSTINGS:
        order = lengths.argsort(kind="stable")
        within[order] = lengths[order].cumsum() <= _MOST_POSTINGS
    return within
