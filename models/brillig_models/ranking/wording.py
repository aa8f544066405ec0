"""Compares the words of a query with those of texts that come in groups."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from brillig_models import bm25
from brillig_models.bm25 import Bag, Counts, Floats, Numbers, Postings
from brillig_models.encoder import unit
from brillig_models.ranking.ridge import TermVectors
from brillig_models.ranking.stored import Arrays, flatten, restore
from brillig_models.text.tokens import terms


class Words(NamedTuple):
    cosines: Floats  # with each text
    # In rare words: how much of the query each group holds, then how much only its answer does.
    held: Floats
    mass: float  # how much the query says in all


def _weights(bag: Bag) -> Floats:
    """Of a text's terms, whatever the other texts hold."""
    kinds = bm25.kind_weights(bag.keys, piece=0.6, phrase=0.6)
    weights: Floats = bag.rarities * kinds * (np.log(bag.counts) + 1)
    return weights


def build(texts: Sequence[str], owners: Numbers, groups: int) -> Arrays:
    """The texts are phrasings and then an answer for each owner, of which `groups` count."""
    counts = Counts.of(map(terms, texts))
    answers = int(owners[-1]) + 1
    is_phrasing = counts.rows < len(texts) - answers
    by_group = counts._replace(counts=is_phrasing.astype(np.int32)).merged(owners)
    keys, groups_with = np.unique(by_group.keys, return_counts=True)
    groups_with = np.append(groups_with, 0)  # for the place of unknown terms
    # Softer than BM25's IDF: in a short question, "how" and "not" tell entries apart too.
    soft_idf = (np.log((groups + 1) / (groups_with + 1), dtype=np.float32) + 1) ** 0.7

    bag = Bag(counts.keys, counts.counts.astype(np.float32), bm25.rarity(counts.keys))
    values = _weights(bag) * soft_idf[keys.searchsorted(counts.keys)]
    values /= np.sqrt(np.bincount(counts.rows, values**2))[counts.rows]
    starts = counts.rows.searchsorted(np.arange(len(texts) + 1))

    only_answer = by_group.counts == 0
    held = Counts(
        np.append(by_group.rows, by_group.rows[only_answer] + answers),
        np.append(by_group.keys, by_group.keys[only_answer]),
        np.ones(len(only_answer) + only_answer.sum(), np.int32),
    )
    return {"soft_idf": soft_idf, "telling": bm25.telling(groups_with, groups)} | flatten(
        postings=Postings.of(counts, values),
        held=Postings.of(held, held.counts.astype(np.float32)),
        words=TermVectors(starts, counts.keys, values),
    )


class Wording:
    def __init__(self, arrays: Arrays, owners: Numbers) -> None:
        """`arrays` hold what `build` made with these owners."""
        self.vectors = restore(TermVectors, "words", arrays)
        # A term has the same place in both postings, and in the two arrays of weights.
        self._postings = restore(Postings, "postings", arrays)
        self._held = restore(Postings, "held", arrays)
        self._soft_idf, self._telling = arrays["soft_idf"], arrays["telling"]
        self._text_count, self._owner_count = len(owners), int(owners[-1]) + 1

    def match(self, bag: Bag) -> Words:
        places, lengths = self._postings.locate(bag.keys)
        weights = unit(_weights(bag) * self._soft_idf.take(places))
        masses = bag.masses * self._telling.take(places)
        if not (affordable := bm25.affordable(lengths)).all():
            places, weights, masses = places[affordable], weights[affordable], masses[affordable]
        return Words(
            self._postings.scores(places, weights, self._text_count),
            self._held.scores(places, masses, 2 * self._owner_count).reshape(2, -1),
            float(masses.sum()) + 1e-9,
        )
