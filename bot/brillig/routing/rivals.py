"""Settles two skills that would each quote something. Neither index has seen the other's text."""

from dataclasses import replace

from brillig.candidates import Ranked
from brillig.messages import Message
from brillig_models.ranking.alike import share_subject
from brillig_models.ranking.confidence import ANSWER


def rival_of_best(ranked: list[Ranked], least: float) -> Ranked | None:
    """The best quote of another skill that is this confident, if the best of all is a quote."""
    if not ranked or ranked[0].candidate.authority is None:
        return None
    others = (each for each in ranked if each.skill != ranked[0].skill)
    quotes = (each for each in others if each.candidate.authority is not None)
    return next((each for each in quotes if each.confidence >= least), None)


def settle_quotes(ranked: list[Ranked]) -> list[Ranked]:
    """Of two on one subject, the higher authority wins. Two that differ cannot both be right."""
    rival = rival_of_best(ranked, ANSWER)
    if rival is None:
        return ranked
    best = ranked[0]
    rest = [each for each in ranked[1:] if each is not rival]
    if share_subject(_text(best), _text(rival)):
        if (rival.candidate.authority or 0) > (best.candidate.authority or 0):
            return [
                replace(rival, confidence=best.confidence),
                replace(best, confidence=rival.confidence),
                *rest,
            ]
        return ranked
    # Their chances, given that they are not both right.
    either = 1 - best.confidence * rival.confidence + 1e-9
    return [
        replace(one, confidence=one.confidence * (1 - other.confidence) / either)
        for one, other in ((best, rival), (rival, best))
    ] + rest


def _text(each: Ranked) -> str:
    wording = each.word()
    text = wording.text if isinstance(wording, Message) else wording
    return f"{each.candidate.title}\n{text if isinstance(text, str) else ''}"
