"""One scale for every kind of candidate: the chance that it is the right answer."""

import math

from brillig_models.ranking.evidence import Evidence

SUGGEST = 0.2
ANSWER = 0.5
SURE = 0.9


def confidence(evidence: Evidence) -> float:
    if evidence.kind == "entity":
        odds = 8 * evidence.entities + 8 * evidence.lexical - 12
    else:
        semantic = evidence.lexical if evidence.semantic is None else evidence.semantic
        odds = 4 * evidence.lexical + 5 * semantic + 6 * min(evidence.margin, 0.3) - 5.5
    return 1 / (1 + math.exp(-odds))
