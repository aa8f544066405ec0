"""Measures the groups of phrasings that several queries have shortlisted, all at once."""

from collections.abc import Sequence
from itertools import accumulate, chain, pairwise
from typing import NamedTuple, Self

import numpy as np

from brillig_models.bm25 import Floats, Numbers, ranges
from brillig_models.encoder import Reading, Vectors
from brillig_models.ranking import meaning
from brillig_models.ranking.meaning import Tokens
from brillig_models.ranking.ridge import View
from brillig_models.ranking.wording import Words

Features = dict[str, Floats]  # a number for each contender

_ALIGNED_PHRASINGS = 5


class Contenders(NamedTuple):
    """The groups of the first query, then as many of the second, and so on.

    A table has a row for each query, and a column for each row of the index.
    """

    groups: Numbers
    askers: Numbers  # for each, which query shortlisted it
    answers: Numbers  # the row of its answer
    sizes: Numbers  # how many phrasings it has
    firsts: Numbers  # where they start in `rows`
    rows: Numbers  # of all their phrasings
    per_query: int

    @classmethod
    def of(cls, shortlists: Numbers, starts: Numbers) -> Self:
        """`starts` holds each group's first row, and then that of the answers."""
        queries, per_query = shortlists.shape
        groups, askers = shortlists.ravel(), np.arange(queries).repeat(per_query)
        begins, ends = starts[groups], starts[groups + 1]
        sizes = ends - begins
        firsts, rows = sizes.cumsum() - sizes, ranges(begins, ends)
        return cls(groups, askers, starts[-1] + groups, sizes, firsts, rows, per_query)

    def pick(self, table: Floats) -> Floats:
        """For each phrasing, its number in the table."""
        return table[self.askers.repeat(self.sizes), self.rows]

    def cosines(self, view: View, asked: Vectors) -> Floats:
        """For each phrasing, with its query."""
        spans = pairwise([*self.firsts[:: self.per_query].tolist(), len(self.rows)])
        return np.concatenate(
            [
                view.at(self.rows[start:stop]) @ vector
                for (start, stop), vector in zip(spans, asked, strict=True)
            ]
        )

    def highest(self, by_phrasing: Floats) -> Floats:
        return np.maximum.reduceat(by_phrasing, self.firsts)

    def by_words(self, words: Sequence[Words], cosines: Floats) -> Features:
        held, by_answer = np.array([own.held for own in words])[self.askers, :, self.groups].T
        mass = np.array([own.mass for own in words], np.float32)[self.askers]
        return {
            "lexical": self.highest(self.pick(cosines)),
            "answer_lexical": cosines[self.askers, self.answers],
            "covered": held / mass,
            "found": np.log1p(held),
            "covered_by_answer": by_answer / mass,
        }

    def by_meaning(self, view: View, asked: Vectors, sum_lengths: Floats) -> Features:
        cosines = self.cosines(view, asked)
        return {
            "semantic": self.highest(cosines),
            "semantic_centre": np.add.reduceat(cosines, self.firsts) / sum_lengths[self.groups],
            "answer_semantic": np.vecdot(view.at(self.answers), asked[self.askers]),
        }

    def by_tokens(self, tokens: Tokens, readings: Sequence[Reading], alike: Floats) -> Features:
        texts = self._nearest_texts(alike)
        aligned, unaligned = [], []
        for asker, reading in enumerate(readings):
            own = texts[asker * self.per_query : (asker + 1) * self.per_query]
            cosines = tokens.align(reading, np.array([*chain.from_iterable(own)]))
            in_group = np.maximum.reduceat(cosines, [0, *accumulate(map(len, own[:-1]))])
            aligned.append(in_group @ reading.rarity)
            unaligned.append(meaning.unaligned(in_group, reading))
        return {"aligned": np.concatenate(aligned), "unaligned": np.concatenate(unaligned)}

    def _nearest_texts(self, alike: Floats) -> list[list[int]]:
        """For each contender, the rows of its likest phrasings and of its answer."""
        rows = self.rows[np.lexsort((-self.pick(alike), self.firsts.repeat(self.sizes)))]
        stops = self.firsts + np.minimum(self.sizes, _ALIGNED_PHRASINGS)
        return [
            [*rows[first:stop].tolist(), answer]
            for first, stop, answer in np.column_stack([self.firsts, stops, self.answers]).tolist()
        ]
