"""One scale for every kind of candidate: the chance that it is the right answer."""

import math
from collections.abc import Mapping
from functools import cache
from pathlib import Path

import msgspec

from brillig_models.ranking.evidence import Evidence

SUGGEST = 0.15
"""From here, a candidate is worth offering as "did you mean" or as a related quote."""
ANSWER = 0.5
"""From here, it is given as the answer."""
SURE = 0.8
"""From here, it is given without running the encoder."""

TIE = 0.1
"""An index's best candidate is not the answer unless it leads by this much."""
_TIE_SLOPE = 2.0
_SAME_WORDS = 0.98
_SUGGESTED = 0.45
# The least confidence in one of the owner's own phrasings, and in the words of a heading.
_NAMED = {"example": ("lexical", 0.98), "passage": ("subject", 0.7)}
# A skill with one answer may claim any lead; past this, it says nothing more.
_TELLING_MARGIN = 0.25

BIAS = "bias"
FIT = "fit"  # the signal that holds `fit_of_best`
WEIGHTS_FILE = Path(__file__).with_name("weights.json")


class Weights(msgspec.Struct, omit_defaults=True):
    """Of one kind of evidence. Those of a stage are fitted by `tests/bench/calibrate.py`."""

    confidence: dict[str, float]
    # Added as groups have more phrasings: what they show then says more, and their wording less.
    with_many: dict[str, float] = {}
    rank: dict[str, float] = {}
    floor: float = 0.0  # a usual runner-up's score: the rival of a candidate that has no better


@cache
def weights() -> dict[str, Weights]:
    return msgspec.json.decode(WEIGHTS_FILE.read_bytes(), type=dict[str, Weights])


def fit_of_best(kind: str, model: Weights, signals: Mapping[str, float]) -> float:
    """The chance that an index's best candidate is right, by all that was measured of it."""
    signal, least = _NAMED[kind]
    return max(_chance(model, signals), least if signals[signal] >= _SAME_WORDS else 0)


def confidence(evidence: Evidence) -> float:
    if not evidence.stage:
        return _of_plain(evidence)
    # However well the best one fits, a rival as good makes it a guess.
    untied = _logistic(_TIE_SLOPE * (abs(evidence.margin) - TIE))
    of_best = min(evidence.signals[FIT], untied)
    chance = of_best * math.exp(min(evidence.margin, 0))
    if evidence.kind == "passage":
        return chance
    # A question in much the same words is worth suggesting, though never above the best.
    wording = min(evidence.lexical, evidence.signals["lexical"]) ** 2
    return max(chance, _SUGGESTED * wording * (1 if evidence.margin >= 0 else 0.9))


def _of_plain(evidence: Evidence) -> float:
    measured = {
        "lexical": evidence.lexical,
        "semantic": evidence.lexical if evidence.semantic is None else evidence.semantic,
        "margin": min(evidence.margin, _TELLING_MARGIN),
        "entities": evidence.entities,
    }
    return _chance(weights()[evidence.kind], measured)


def _chance(model: Weights, measured: Mapping[str, float]) -> float:
    odds = _weigh(model.confidence, measured)
    if model.with_many:
        odds += measured["many_phrasings"] * _weigh(model.with_many, measured)
    return _logistic(odds)


def _weigh(by_name: Mapping[str, float], measured: Mapping[str, float]) -> float:
    return sum(
        [weight * (1 if name == BIAS else measured[name]) for name, weight in by_name.items()]
    )


def _logistic(odds: float) -> float:
    return (1 + math.tanh(odds / 2)) / 2
