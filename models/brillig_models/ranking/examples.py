"""Finds the group of phrasings that a message belongs to: an FAQ entry, or a plugin's intent."""

import math
from collections.abc import Sequence
from itertools import chain
from pathlib import Path
from typing import NamedTuple

import numpy as np

from brillig_models import bm25
from brillig_models.bm25 import Counts, Floats, Hits, Keys, Numbers, Postings, ranges
from brillig_models.encoder import Reading, VectorCache, Vectors, unit
from brillig_models.ranking import meaning, ridge
from brillig_models.ranking.evidence import Match, Stage
from brillig_models.ranking.meaning import Tokens, best
from brillig_models.ranking.query import Query
from brillig_models.ranking.ridge import TermVectors, View
from brillig_models.ranking.shortlist import Shortlist
from brillig_models.ranking.stored import Arrays, flatten, restore, stored
from brillig_models.text.tokens import terms

Group = tuple[Sequence[str], str]
"""The ways to ask for something, and the text of its answer, which may be empty."""

# Up to here one regression over all phrasings is solved when indexing. Its cost is cubic, so a
# larger index solves a small one for each query, over the nearest phrasings.
_SOLVED_AHEAD = 2000
_NEIGHBOURS = 64
_SHORTLIST = 5
_ALIGNED_PHRASINGS = 6


def _term_weights(keys: Keys, groups_with: Numbers, groups: int) -> Floats:
    # Softer than BM25's IDF: in a short question, "how" and "not" tell entries apart too.
    rarity = (np.log((groups + 1) / (groups_with + 1), dtype=np.float32) + 1) ** 0.7
    return rarity * bm25.kind_weights(keys, piece=0.6, phrase=0.6)


class _Words(NamedTuple):
    hits: Hits
    cosines: Floats
    shares: Floats  # of each term in what the query says
    mass: float  # how much the query says, in rare words


class ExampleIndex:
    """Its rows are the phrasings, group by group, and then each group's answer."""

    def __init__(
        self,
        groups: Sequence[Group],
        vectors: VectorCache | None,
        cache: Path | None,
        priorities: Sequence[float] = (),
    ) -> None:
        """Every group has a phrasing. `cache` is a folder for this index alone.

        `priorities` are log odds in favour of each group.
        """
        self._groups = len(groups)
        if not groups:
            return
        sizes = [len(phrasings) for phrasings, _ in groups]
        self._priorities = np.array(priorities or [0.0] * len(groups))
        self._encoder = vectors.encoder if vectors else None
        self._starts = np.cumsum([0, *sizes])
        self._labels = np.arange(len(groups)).repeat(sizes)
        self._owners = np.append(self._labels, np.arange(len(groups)))
        texts = [*chain.from_iterable(each for each, _ in groups), *(text for _, text in groups)]
        arrays = stored(cache, vectors, [str(sizes), *texts], lambda: self._build(texts, vectors))
        self._postings = restore(Postings, "postings", arrays)
        self._groups_with = arrays["groups_with"]
        self._terms = restore(TermVectors, "words", arrays)
        self._votes = {stage: arrays.get(f"votes.{stage}") for stage in ridge.SHARES}
        if vectors:
            self._views: dict[Stage, View] = {
                "sketch": restore(View, "sketch", arrays),
                "full": restore(View, "full", arrays),
            }
            self._tokens = restore(Tokens, "tokens", arrays)

    def _build(self, texts: list[str], vectors: VectorCache | None) -> Arrays:
        counts = Counts.of(map(terms, texts))
        keys, groups_with = np.unique(counts.merged(self._owners).keys, return_counts=True)
        values = np.log(counts.counts, dtype=np.float32) + 1
        values *= _term_weights(
            counts.keys, groups_with[keys.searchsorted(counts.keys)], self._groups
        )
        values /= np.sqrt(np.bincount(counts.rows, values**2))[counts.rows]
        starts = counts.rows.searchsorted(np.arange(len(texts) + 1))
        views: dict[Stage, TermVectors | View] = {"words": TermVectors(starts, counts.keys, values)}
        arrays = flatten(postings=Postings.of(counts, values))
        arrays["groups_with"] = np.append(groups_with, 0)

        phrasings = len(self._labels)
        if vectors:
            whole, tokens = meaning.read(vectors, texts)
            sketches = np.array([vectors.encoder.sketch(text) for text in texts])
            views["sketch"] = View.of(sketches * whole.any(axis=1)[:, None], phrasings)
            views["full"] = View.of(whole, phrasings)
            arrays |= flatten(tokens=tokens)
        if phrasings <= _SOLVED_AHEAD:
            among = {name: view.cosines_among(np.arange(phrasings)) for name, view in views.items()}
            arrays |= {f"votes.{stage}": ridge.fit(stage, among, self._labels) for stage in views}
        return arrays | flatten(**views)

    def search(self, query: Query, limit: int) -> list[Match]:
        """The best groups, best first; at most five."""
        shortlist = self.shortlist(query)
        if shortlist is None:
            return []
        scores = (shortlist.scores() + self._priorities[shortlist.items]).tolist()
        ranked = sorted(enumerate(scores), key=lambda scored: -scored[1])
        matches = []
        for place, score in ranked[:limit]:
            rival = next((other for other in ranked if other[0] != place), None)
            matches.append(
                Match(shortlist.items.item(place), shortlist.evidence(place, score, rival))
            )
        return matches

    def shortlist(self, query: Query) -> Shortlist | None:
        if not self._groups:
            return None
        words = query.remember((self, "words"), lambda: self._match_words(query))
        asked: dict[Stage, Vectors] = {}
        if self._encoder and (sketch := query.sketch(self._encoder)) is not None:
            asked["sketch"] = sketch
            if query.reading:
                asked["full"] = query.reading.vector
        if not asked and not len(words.hits.rows):
            return None
        cosines: dict[Stage, Floats] = {"words": words.cosines}
        for name, vector in asked.items():
            view = self._views[name]
            cosines[name] = query.remember(
                (self, name),
                lambda: view.space.cosines(view.centred(vector)),  # noqa: B023
            )
        stage = list(cosines)[-1]
        alike = ridge.likeness(stage, cosines)
        votes = self._vote(stage, alike, words, asked)
        phrasings = len(self._labels)
        groups = best(votes + 0.5 * alike[phrasings:], _SHORTLIST)

        starts, stops = self._starts[groups], self._starts[groups + 1]
        rows, sizes = ranges(starts, stops), stops - starts
        firsts = np.cumsum(sizes) - sizes
        answers = phrasings + groups
        present = words.hits.presence(np.append(rows, answers), len(alike), len(words.shares))
        in_question = np.logical_or.reduceat(present[: len(rows)], firsts)
        in_answer = present[len(rows) :]
        same = np.ones(len(groups))
        features = {
            "vote": votes[groups],
            "nearest": np.maximum.reduceat(alike[rows], firsts),
            "lexical": np.maximum.reduceat(words.cosines[rows], firsts),
            "covered": (in_question | in_answer) @ words.shares,
            "covered_by_answer": (in_answer & ~in_question) @ words.shares,
            "answer_lexical": words.cosines[answers],
            "answer_alike": alike[answers],
            "phrasings": np.log(np.minimum(sizes, 20)),
            "groups": same * math.log(min(self._groups, 100)),
            "few": same / math.sqrt(self._groups),
            "mass": same * math.log1p(words.mass),
            "known": same
            * (np.bincount(words.hits.terms, minlength=len(words.shares)) > 0).dot(words.shares),
        }
        for name, vector in asked.items():
            originals = self._views[name].originals
            mine = originals[rows].astype(np.float32, copy=False)
            prefix = "semantic" if name == "full" else name
            features[prefix] = np.maximum.reduceat(mine @ vector, firsts)
            features[f"{prefix}_centroid"] = unit(np.add.reduceat(mine, firsts)) @ vector
            features[f"{prefix}_answer"] = originals[answers] @ vector
        if stage == "full" and query.reading:
            features["vote_sketch"] = self._vote(
                "sketch", ridge.likeness("sketch", cosines), words, asked
            )[groups]
            features |= self._align(query.reading, rows, sizes, answers, alike)
        return Shortlist("example", stage, groups, features)

    def _match_words(self, query: Query) -> _Words:
        _, keys, counts = query.counts
        starts, lengths = self._postings.locate(keys)
        groups_with = self._groups_with[self._postings.keys.searchsorted(keys)] * (lengths > 0)
        weights = _term_weights(keys, groups_with, self._groups) * (np.log(counts) + 1)
        affordable = bm25.affordable(lengths)
        hits = self._postings.read(starts, lengths * affordable)
        cosines = hits.scores(unit(weights.astype(np.float32)), len(self._owners))
        # With few groups every word is rare, and counts are a poor guide to which ones matter.
        total = self._groups + 2
        shares = bm25.idf(groups_with, total) * bm25.kind_weights(keys, piece=0.3, phrase=0.3)
        shares *= affordable
        mass = float(shares.sum()) + 1e-9
        return _Words(hits, cosines, shares / mass, mass / math.log(2 * total))

    def _vote(
        self, stage: Stage, alike: Floats, words: _Words, asked: dict[Stage, Vectors]
    ) -> Floats:
        """For each group, about 1 if the query belongs to it and 0 if not."""
        alike = alike[: len(self._labels)]
        if (solved := self._votes[stage]) is not None:
            return alike @ solved
        rows = best(alike, _NEIGHBOURS)
        among: dict[Stage, Floats] = {"words": self._terms.cosines_among(rows)}
        cosines: dict[Stage, Floats] = {"words": words.cosines[rows]}
        for name, vector in asked.items():
            view = self._views[name]
            among[name] = view.cosines_among(rows)
            cosines[name] = view.space.at(rows) @ view.centred(vector)
        groups, labels = np.unique(self._labels[rows], return_inverse=True)
        votes = np.zeros(self._groups, np.float32)
        votes[groups] = ridge.likeness(stage, cosines) @ ridge.fit(stage, among, labels)
        return votes

    def _align(
        self, reading: Reading, rows: Numbers, sizes: Numbers, answers: Numbers, alike: Floats
    ) -> dict[str, Floats]:
        """How well each group's nearest phrasings, and its answer, match the query's tokens."""
        nearest_first = rows[np.lexsort((-alike[rows], np.arange(len(sizes)).repeat(sizes)))]
        firsts, kept = np.cumsum(sizes) - sizes, np.minimum(sizes, _ALIGNED_PHRASINGS)
        rows = nearest_first[ranges(firsts, firsts + kept)]
        cosines = self._tokens.align(reading, np.append(rows, answers))
        in_question = np.maximum.reduceat(cosines[: len(rows)], np.cumsum(kept) - kept)
        either = np.maximum(in_question, cosines[len(rows) :])
        return {
            "aligned": either @ reading.rarity,
            "aligned_one": np.maximum.reduceat(
                cosines[: len(rows)] @ reading.rarity, np.cumsum(kept) - kept
            ),
            "aligned_by_answer": (either - in_question) @ reading.rarity,
            "worst_aligned": either.min(axis=1),
            "unaligned": np.log1p(
                np.maximum(0.7 - either, 0) @ reading.rarity * len(reading.rarity)
            ),
        }
