"""The few candidates that are looked at closely, and what was measured of them."""

import math
from typing import Literal, NamedTuple

import numpy as np

from brillig_models.bm25 import Floats, Numbers
from brillig_models.ranking.confidence import Weights, weights
from brillig_models.ranking.evidence import Evidence, Stage


class Shortlist(NamedTuple):
    kind: Literal["example", "passage"]
    stage: Stage
    items: Numbers
    features: dict[str, Floats]  # a number for each item

    @property
    def weights(self) -> Weights:
        return weights()[f"{self.kind}.{self.stage}"]

    def scores(self) -> Floats:
        """Log odds: one item is e times as likely as another that scores 1 less."""
        rank = self.weights.rank
        scores: Floats = np.array([*rank.values()]) @ np.array([self.features[n] for n in rank])
        return scores

    def evidence(
        self, place: int, score: float, rival: tuple[int, float] | None, **signals: float
    ) -> Evidence:
        """For one item, beside the place and score of the best item with another answer."""
        signals |= {name: values.item(place) for name, values in self.features.items()}
        lead = score - max(rival[1] if rival else -math.inf, self.weights.floor)
        signals |= {"score": score, "lead": math.copysign(math.log1p(abs(lead)), lead)}
        margin = self._likeness(place) - (self._likeness(rival[0]) if rival else 0)
        return Evidence(
            self.kind,
            signals["lexical"],
            signals.get("semantic"),
            margin,
            stage=self.stage,
            signals=signals,
        )

    def _likeness(self, place: int) -> float:
        lexical = self.features["lexical"]
        return float(lexical.item(place) + self.features.get("semantic", lexical).item(place)) / 2
