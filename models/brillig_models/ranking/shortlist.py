"""The few candidates that are looked at closely, and what was measured of them."""

import math
from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

import numpy as np

from brillig_models.bm25 import Floats, Numbers
from brillig_models.ranking.confidence import FIT, Weights, fit_of_best, weights
from brillig_models.ranking.evidence import Evidence, Stage

_UNRIVALLED = 100.0
_CLEAR_LEAD = 5.0  # more shows only that the bot has little else, not that this answers


class Scored(NamedTuple):
    score: float
    place: int  # in the shortlist
    quoted: float = 1.0  # the chance that the reply holds the answer, if its source does


class Shortlist(NamedTuple):
    kind: Literal["example", "passage"]
    stage: Stage
    items: Numbers
    features: dict[str, Floats]  # a number for each item
    shared: dict[str, float]  # about the query or the index, and so the same for all

    @property
    def weights(self) -> Weights:
        return weights()[f"{self.kind}.{self.stage}"]

    def scores(self) -> Floats:
        """Log odds: an item is e times as likely as another that scores 1 less."""
        rank = self.weights.rank
        scores: Floats = np.array([*rank.values()]) @ np.array([self.features[n] for n in rank])
        return scores

    def evidence(self, answers: Sequence[Scored]) -> Iterator[Evidence]:
        """For each of these different answers, which come best first.

        All carry the signals of the best one, since the others' chances follow from its own.
        """
        best = answers[0]
        ahead = best.score - answers[1].score if len(answers) > 1 else _UNRIVALLED
        lead = min(ahead, best.score - self.weights.floor, _CLEAR_LEAD)
        signals = {name: values.item(best.place) for name, values in self.features.items()}
        signals.update(
            self.shared,
            score=best.score / 10,
            lead=math.copysign(math.log1p(abs(lead)), lead) * best.quoted,
        )
        signals[FIT] = fit_of_best(self.kind, self.weights, signals)
        lexical, semantic = self.features["lexical"], self.features.get("semantic")
        for answer in answers:
            yield Evidence(
                self.kind,
                lexical.item(answer.place),
                None if semantic is None else semantic.item(answer.place),
                ahead if answer is best else answer.score - best.score,
                stage=self.stage,
                signals=signals,
            )
