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
SURE = 0.85
"""From here, it is given without running the encoder."""

WEIGHTS_FILE = Path(__file__).with_name("weights.json")


class Weights(msgspec.Struct):
    """Of one kind of evidence at one stage. `tests/bench/calibrate.py` fits them."""

    confidence: dict[str, float]
    bias: float = 0.0
    rank: dict[str, float] = {}
    floor: float = 0.0  # a usual runner-up's score: the rival of a candidate that has no better


@cache
def weights() -> dict[str, Weights]:
    return msgspec.json.decode(WEIGHTS_FILE.read_bytes(), type=dict[str, Weights])


def measurements(evidence: Evidence) -> tuple[str, Mapping[str, float]]:
    """The name of the weights that judge this evidence, and the numbers that they weigh."""
    if evidence.stage:
        return f"{evidence.kind}.{evidence.stage}", evidence.signals
    # A skill with one answer may claim any lead; past this it says nothing more.
    plain = {"lexical": evidence.lexical, "margin": min(evidence.margin, 0.25)}
    if evidence.kind == "entity":
        return "entity", plain | {"entities": evidence.entities}
    if evidence.semantic is None:
        return f"{evidence.kind}.lexical", plain
    return f"{evidence.kind}.semantic", plain | {"semantic": evidence.semantic}


def confidence(evidence: Evidence) -> float:
    name, measured = measurements(evidence)
    model = weights()[name]
    odds = model.bias + sum(weight * measured[each] for each, weight in model.confidence.items())
    return (1 + math.tanh(odds / 2)) / 2
