"""Finds the group of phrasings that a message belongs to: an FAQ entry, or a plugin's intent."""

import math
from collections.abc import Sequence
from functools import partial
from itertools import chain
from pathlib import Path
from typing import Any, NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from brillig_models import bm25
from brillig_models.bm25 import Bag, Counts, Floats, Hits, Numbers, Postings, ranges
from brillig_models.encoder import Reading, VectorCache, Vectors, unit
from brillig_models.ranking import meaning, ridge
from brillig_models.ranking.evidence import Match, Stage
from brillig_models.ranking.meaning import Tokens, best
from brillig_models.ranking.query import Query
from brillig_models.ranking.ridge import TermVectors, View
from brillig_models.ranking.shortlist import Scored, Shortlist
from brillig_models.ranking.stored import Arrays, flatten, restore, stored
from brillig_models.text.tokens import terms

Group = tuple[Sequence[str], str]
"""The ways to ask for something, and the text of its answer, which may be empty."""

# Up to here one regression over all phrasings is solved when indexing. Its cost is cubic, so a
# larger index solves a small one for each query, over the nearest phrasings.
_SOLVED_AHEAD = 2000
_NEIGHBOURS = 64
_SHORTLIST = 5
_BY_ANSWER = 0.5  # how far the likeness of its answer takes a group towards the shortlist
_ALIGNED_PHRASINGS = 5
_SHARED_QUESTION = 0.7
_MANY_PHRASINGS = 7
_MOST_PHRASINGS = 12  # the weights were fitted on no more, and are not trusted further


def _everyday() -> list[str]:
    lines = Path(__file__).with_name("background.txt").read_text("utf-8").splitlines()
    return [line for line in lines if not line.startswith("#")]


def _term_weights(bag: Bag, groups_with: Numbers, groups: int) -> Floats:
    # Softer than BM25's IDF: in a short question, "how" and "not" tell entries apart too.
    telling = (np.log((groups + 1) / (groups_with + 1), dtype=np.float32) + 1) ** 0.7
    kinds = bm25.kind_weights(bag.keys, piece=0.6, phrase=0.6)
    weights: Floats = telling * bag.rarities * kinds * (np.log(bag.counts) + 1)
    return weights


class _Words(NamedTuple):
    hits: Hits
    cosines: Floats
    shares: Floats  # of each term in what the query says
    mass: float  # how much the query says, in rare words


class _Found(NamedTuple):
    """The rows of the shortlisted groups."""

    rows: Numbers  # of their phrasings, group by group
    sizes: Numbers
    firsts: Numbers  # where each group starts among those
    answers: Numbers

    @classmethod
    def of(cls, groups: Numbers, starts: Numbers) -> Self:
        begins, ends = starts[groups], starts[groups + 1]
        sizes = ends - begins
        return cls(ranges(begins, ends), sizes, sizes.cumsum() - sizes, starts[-1] + groups)

    def highest(self, by_row: NDArray[Any]) -> NDArray[Any]:
        return np.maximum.reduceat(by_row, self.firsts)

    def nearest(self, alike: Floats, count: int) -> Self:
        """With only this many phrasings of each group."""
        order = np.lexsort((-alike[self.rows], self.firsts.repeat(self.sizes)))
        sizes = np.minimum(self.sizes, count)
        rows = self.rows[order[ranges(self.firsts, self.firsts + sizes)]]
        return self._replace(rows=rows, sizes=sizes, firsts=sizes.cumsum() - sizes)


class ExampleIndex:
    """Its rows are the phrasings, group by group, and then each group's answer.

    The last group is the background: what belongs to no other. It is never a result.
    """

    def __init__(
        self,
        groups: Sequence[Group],
        vectors: VectorCache | None,
        cache: Path | None,
        *,
        priorities: Sequence[float] = (),
        counts: Sequence[int] = (),
        background: Sequence[str] = (),
    ) -> None:
        """Every group has a phrasing. `cache` is a folder for this index alone.

        `priorities` are log odds in favour of each group. `counts` say how many ways of asking
        each has, where some of its phrasings only translate others. `background` holds texts
        that belong elsewhere, so that a few groups do not claim all that is on their subject.
        """
        self._groups = len(groups)
        if not groups:
            return
        self._priorities = np.array(priorities or [0.0] * len(groups))
        self._encoder = vectors.encoder if vectors else None
        counted = np.log(np.minimum(counts or [len(each) for each, _ in groups], _MOST_PHRASINGS))
        self._more_phrasings = counted - counted.mean()
        self._size = {
            "many_phrasings": min(1.0, float(counted.mean()) / math.log(_MANY_PHRASINGS)),
            "few_groups": 1 / math.sqrt(len(groups)),
        }
        groups = [*groups, ([*_everyday(), *background], "")]
        sizes = [len(phrasings) for phrasings, _ in groups]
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
            self._breadth = arrays["breadth"]

    def _build(self, texts: list[str], vectors: VectorCache | None) -> Arrays:
        counts = Counts.of(map(terms, texts))
        keys, groups_with = np.unique(counts.merged(self._owners).keys, return_counts=True)
        bag = Bag(counts.keys, counts.counts.astype(np.float32), bm25.rarity(counts.keys))
        values = _term_weights(bag, groups_with[keys.searchsorted(counts.keys)], self._groups)
        values /= np.sqrt(np.bincount(counts.rows, values**2))[counts.rows]
        starts = counts.rows.searchsorted(np.arange(len(texts) + 1))
        views: dict[Stage, TermVectors | View] = {"words": TermVectors(starts, counts.keys, values)}
        arrays = flatten(postings=Postings.of(counts, values))
        arrays["groups_with"] = np.append(groups_with, 0)

        phrasings = len(self._labels)
        if vectors:
            whole, tokens = meaning.read(vectors, texts)
            sketches = np.array([vectors.encoder.sketch(text) for text in texts])
            views["sketch"] = View.of(sketches * whole.any(axis=1, keepdims=True), phrasings)
            views["full"] = full = View.of(whole, phrasings)
            arrays |= flatten(tokens=tokens)
            arrays["breadth"] = full.breadth(self._starts)
        if phrasings <= _SOLVED_AHEAD:
            among = {name: view.cosines_among(np.arange(phrasings)) for name, view in views.items()}
            arrays |= {
                f"votes.{stage}": ridge.fit(stage, among, self._labels, self._groups)
                for stage in views
            }
        return arrays | flatten(**views)

    def search(self, query: Query, limit: int) -> list[Match]:
        """The best groups, best first; at most five."""
        shortlist = self.shortlist(query)
        return self.rank(shortlist, query)[:limit] if shortlist else []

    def rank(self, shortlist: Shortlist, query: Query) -> list[Match]:
        scores = (shortlist.scores() + self._priorities[shortlist.items]).tolist()
        ranked = sorted(map(Scored, scores, range(len(scores))), reverse=True)
        groups = shortlist.items.tolist()
        if len(ranked) > 1 and self._ask_the_same(shortlist, ranked[0].place, ranked[1].place):
            ranked[1] = ranked[1]._replace(score=ranked[0].score)
        return [
            Match(groups[scored.place], evidence)
            for scored, evidence in zip(ranked, shortlist.evidence(ranked), strict=True)
        ]

    def _ask_the_same(self, shortlist: Shortlist, one: int, other: int) -> bool:
        """Whether two groups share a question, and the query holds nothing that picks an answer."""
        lexical, covered = shortlist.features["lexical"], shortlist.features["covered"]
        return bool(
            lexical[one] == lexical[other] > _SHARED_QUESTION
            and covered[one] == covered[other]
            and self._priorities[shortlist.items[one]] == self._priorities[shortlist.items[other]]
        )

    def shortlist(self, query: Query) -> Shortlist | None:
        """The groups most worth a close look; None if the query is like none at all."""
        if not self._groups:
            return None
        words = query.remember((self, "words"), partial(self._match_words, query))
        asked: dict[Stage, Vectors] = {}
        if self._encoder and (sketch := query.sketch(self._encoder)) is not None:
            asked["sketch"] = sketch
            if query.reading:
                asked["full"] = query.reading.vector
        elif not len(words.hits.rows):
            return None
        cosines: dict[Stage, Floats] = {"words": words.cosines}
        for name, vector in asked.items():
            cosines[name] = query.remember((self, name), partial(self._views[name].cosines, vector))
        stage = list(cosines)[-1]
        alike = ridge.likeness(stage, cosines)
        votes = self._vote(stage, alike, words, asked)
        groups = best(votes + _BY_ANSWER * alike[len(self._labels) : -1], _SHORTLIST)

        found = _Found.of(groups, self._starts)
        features = {"vote": votes[groups], "more_phrasings": self._more_phrasings[groups]}
        background = alike[self._starts[-2] : self._starts[-1]].max()
        features["elsewhere"] = np.maximum(background - found.highest(alike[found.rows]), 0)
        features |= self._by_words(found, words)
        if asked:
            features["breadth"] = self._breadth[groups]
            features["sketch"] = found.highest(
                self._views["sketch"].at(found.rows) @ asked["sketch"]
            )
        if asked and query.reading:
            features |= self._by_meaning(found, query.reading, alike)
            # "Do you sell lamps?" beside "Do you sell locks?": alike in form more than in meaning.
            features["only_form"] = np.maximum(features["sketch"] - features["semantic"], 0)
        return Shortlist("example", stage, groups, features, self._size)

    def _match_words(self, query: Query) -> _Words:
        bag = query.bag
        places, lengths = self._postings.locate(bag.keys)
        groups_with = self._groups_with[places] * (lengths > 0)
        weights = _term_weights(bag, groups_with, self._groups)
        affordable = bm25.affordable(lengths)
        hits = self._postings.read(places, lengths * affordable)
        cosines = hits.scores(unit(weights), len(self._owners))
        return _Words(hits, cosines, *bag.shares(groups_with, self._groups, affordable))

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
            cosines[name] = view.cosines_with(rows, vector)
        groups, labels = np.unique(self._labels[rows], return_inverse=True)
        groups = groups[groups < self._groups]
        votes = np.zeros(self._groups, np.float32)
        votes[groups] = ridge.likeness(stage, cosines) @ ridge.fit(
            stage, among, labels, len(groups)
        )
        return votes

    def _by_words(self, found: _Found, words: _Words) -> dict[str, Floats]:
        rows = np.concatenate([found.rows, found.answers])
        present = words.hits.presence(rows, len(self._owners), len(words.shares))
        in_question = found.highest(present[: len(found.rows)])
        in_answer = present[len(found.rows) :]
        covered = (in_question | in_answer) @ words.shares
        return {
            "lexical": found.highest(words.cosines[found.rows]),
            "answer_lexical": words.cosines[found.answers],
            "covered": covered,
            "found": np.log1p(covered * words.mass),
            "covered_by_answer": (in_answer & ~in_question) @ words.shares,
        }

    def _by_meaning(self, found: _Found, reading: Reading, alike: Floats) -> dict[str, Floats]:
        view = self._views["full"]
        phrasings = view.at(found.rows)
        nearest = found.nearest(alike, _ALIGNED_PHRASINGS)
        cosines = self._tokens.align(reading, np.concatenate([nearest.rows, found.answers]))
        in_question = nearest.highest(cosines[: len(nearest.rows)])
        in_either = np.maximum(in_question, cosines[len(nearest.rows) :])
        return {
            "semantic": found.highest(phrasings @ reading.vector),
            "semantic_centre": unit(np.add.reduceat(phrasings, found.firsts)) @ reading.vector,
            "answer_semantic": view.at(found.answers) @ reading.vector,
            "aligned": in_either @ reading.rarity,
            "unaligned": meaning.unaligned(in_either, reading),
        }
