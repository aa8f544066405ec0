"""Finds the group of phrasings that a message belongs to: an FAQ entry, or a plugin's intent."""

import math
from collections.abc import Sequence
from functools import partial
from itertools import chain
from pathlib import Path

import numpy as np

from brillig_models.bm25 import Floats
from brillig_models.encoder import VectorCache, Vectors
from brillig_models.ranking import meaning, ridge, wording
from brillig_models.ranking.contenders import Contenders
from brillig_models.ranking.evidence import Match, Stage
from brillig_models.ranking.meaning import Tokens, best
from brillig_models.ranking.query import Query
from brillig_models.ranking.ridge import TermVectors, View
from brillig_models.ranking.shortlist import Scored, Shortlist
from brillig_models.ranking.stored import Arrays, flatten, restore, stored
from brillig_models.ranking.wording import Wording, Words

Group = tuple[Sequence[str], str]
"""The ways to ask for something, and the text of its answer, which may be empty."""

# Up to here one regression over all phrasings is solved when indexing. Its cost is cubic, so a
# larger index solves a small one for each query, over the nearest phrasings.
_SOLVED_AHEAD = 2000
_NEIGHBOURS = 64
_SHORTLIST = 5
_BY_ANSWER = 0.5  # how far the likeness of its answer takes a group towards the shortlist
_SHARED_QUESTION = 0.7
_MANY_PHRASINGS = 7
_MOST_PHRASINGS = 12  # the weights were fitted on no more, and are not trusted further


def _everyday() -> list[str]:
    lines = Path(__file__).with_name("background.txt").read_text("utf-8").splitlines()
    return [line for line in lines if not line.startswith("#")]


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
        self._wording = Wording(arrays, self._owners)
        self._votes = {stage: arrays.get(f"votes.{stage}") for stage in ridge.SHARES}
        if vectors:
            self._views: dict[Stage, View] = {
                "sketch": restore(View, "sketch", arrays),
                "full": restore(View, "full", arrays),
            }
            self._tokens = restore(Tokens, "tokens", arrays)
            self._breadth, self._sum_lengths = arrays["breadth"], arrays["sum_lengths"]

    def _build(self, texts: list[str], vectors: VectorCache | None) -> Arrays:
        arrays = wording.build(texts, self._owners, self._groups)
        views: dict[Stage, TermVectors | View] = {"words": Wording(arrays, self._owners).vectors}
        phrasings = len(self._labels)
        if vectors:
            whole, tokens = meaning.read(vectors, texts)
            sketches = np.array([vectors.encoder.sketch(text) for text in texts])
            views["sketch"] = View.of(sketches * whole.any(axis=1, keepdims=True), phrasings)
            views["full"] = full = View.of(whole, phrasings)
            arrays |= flatten(tokens=tokens)
            arrays["breadth"] = full.breadth(self._starts)
            arrays["sum_lengths"] = full.sum_lengths(self._starts)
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
        stage = self._stage(query)
        peers = (each for each in query.company if self._stage(each) == stage)
        return query.remember_with(peers, (self, stage), partial(self._shortlists, stage))

    def _stage(self, query: Query) -> Stage:
        if self._encoder is None or query.sketch(self._encoder) is None:
            return "words"
        return "full" if query.reading else "sketch"

    def _shortlists(self, stage: Stage, queries: list[Query]) -> list[Shortlist | None]:
        """Every step gives each query just what it would get alone."""
        words = [
            query.remember(self._wording, partial(self._wording.match, query.bag))
            for query in queries
        ]
        readings = [query.reading for query in queries if query.reading]
        asked: dict[Stage, Vectors] = {}
        if self._encoder and stage != "words":
            asked["sketch"] = np.array([query.sketch(self._encoder) for query in queries])
        if stage == "full":
            asked["full"] = np.array([reading.vector for reading in readings])
        cosines: dict[Stage, Floats] = {"words": np.array([each.cosines for each in words])}
        for name, vectors in asked.items():
            cosines[name] = self._cosines(name, queries, vectors)
        alike = ridge.likeness(stage, cosines)
        votes = self._votes_of(stage, alike[:, : len(self._labels)], words, asked)
        promise = votes + _BY_ANSWER * alike[:, len(self._labels) : -1]
        groups = np.array([best(each, _SHORTLIST) for each in promise])

        found = Contenders.of(groups, self._starts)
        background = alike[:, self._starts[-2] : self._starts[-1]].max(axis=1)
        features = {
            "vote": votes[found.askers, found.groups],
            "more_phrasings": self._more_phrasings[found.groups],
            "elsewhere": np.maximum(background[found.askers] - found.highest(found.pick(alike)), 0),
        } | found.by_words(words, cosines["words"])
        if stage != "words":
            features["breadth"] = self._breadth[found.groups]
            sketched = found.cosines(self._views["sketch"], asked["sketch"])
            features["sketch"] = found.highest(sketched)
        if stage == "full":
            features |= found.by_meaning(self._views["full"], asked["full"], self._sum_lengths)
            features |= found.by_tokens(self._tokens, readings, alike)
            # "Do you sell lamps?" beside "Do you sell locks?": alike in form more than in meaning.
            features["only_form"] = np.maximum(features["sketch"] - features["semantic"], 0)

        tables = np.array([*features.values()]).reshape(len(features), *groups.shape)
        return [
            Shortlist("example", stage, own, dict(zip(features, table, strict=True)), self._size)
            if stage != "words" or each.cosines.any()
            else None
            for each, own, table in zip(words, groups, tables.swapaxes(0, 1), strict=True)
        ]

    def _cosines(self, name: Stage, queries: list[Query], asked: Vectors) -> Floats:
        # One by one: a matrix product is no faster, and its rounding depends on its size.
        view = self._views[name]
        return np.array(
            [
                query.remember((self, "cosines", name), partial(view.cosines, vector))
                for query, vector in zip(queries, asked, strict=True)
            ]
        )

    def _votes_of(
        self, stage: Stage, alike: Floats, words: list[Words], asked: dict[Stage, Vectors]
    ) -> Floats:
        """For each query and group, about 1 if the query belongs to it and 0 if not."""
        if (solved := self._votes[stage]) is not None:
            return np.array([each @ solved for each in alike])
        votes = np.zeros((len(alike), self._groups), np.float32)
        for asker, own in enumerate(words):
            rows = best(alike[asker], _NEIGHBOURS)
            among: dict[Stage, Floats] = {"words": self._wording.vectors.cosines_among(rows)}
            cosines: dict[Stage, Floats] = {"words": own.cosines[rows]}
            for name, vectors in asked.items():
                among[name] = self._views[name].cosines_among(rows)
                cosines[name] = self._views[name].cosines_with(rows, vectors[asker])
            groups, labels = np.unique(self._labels[rows], return_inverse=True)
            groups = groups[groups < self._groups]
            solved = ridge.fit(stage, among, labels, len(groups))
            votes[asker, groups] = ridge.likeness(stage, cosines) @ solved
        return votes
