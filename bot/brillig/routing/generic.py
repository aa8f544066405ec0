"""Settles a generic candidate, such as small talk, against the owner's own."""

from dataclasses import replace

from brillig.candidates import Ranked
from brillig_models.ranking.confidence import ANSWER, SUGGEST, SURE

# From here, a message is one of the phrasings of an entry or an intent in all but wording.
SAME_WORDS, SAME_MEANING = 0.55, 0.85
SOME_WORDS = 0.15
CONSIDERED = 3


def is_contested(ranked: list[Ranked]) -> bool:
    """Whether only the encoder can tell a generic candidate from a rival with some of its words."""
    return any(each.candidate.generic for each in ranked) and any(
        each.confidence >= SUGGEST and each.candidate.evidence.lexical >= SOME_WORDS
        for each in ranked
        if not each.candidate.generic and each.candidate.evidence.kind == "example"
    )


def settle(ranked: list[Ranked]) -> list[Ranked]:
    """An index knows only its own texts, so to it "hello" can look like hello@example.com.
    Beside a sure generic candidate, a rival answers only if it was written for such a message."""
    generic = next((each for each in ranked if each.candidate.generic), None)
    if generic is None or generic.confidence < SURE:
        return ranked
    stands_for = generic.candidate.stands_for or (lambda _: False)
    rivals = [each for each in ranked if not each.candidate.generic]
    own = [
        replace(each, confidence=max(each.confidence, ANSWER))
        for place, each in enumerate(rivals)
        if (each.confidence >= ANSWER and _is_close(each))
        or (place < CONSIDERED and each.candidate.evidence.kind == "example" and stands_for(each))
    ]
    promoted = [each.candidate for each in own]
    return [
        *own,
        generic,
        *(
            each if each.confidence < ANSWER else replace(each, confidence=SUGGEST)
            for each in ranked
            if each is not generic and each.candidate not in promoted
        ),
    ]


def _is_close(rival: Ranked) -> bool:
    evidence = rival.candidate.evidence
    if evidence.kind != "example":
        return evidence.kind == "entity" and evidence.lexical >= SAME_WORDS
    return evidence.lexical >= SAME_WORDS or (evidence.semantic or 0) >= SAME_MEANING
