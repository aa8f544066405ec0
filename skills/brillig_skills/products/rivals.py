"""When a question that the skill understands only in part is better left to another skill."""

from collections.abc import Sequence

from brillig import Message, Ranked, Reply, Response
from brillig_models.ranking.confidence import ANSWER, SUGGEST, SURE
from brillig_skills.products.catalogue import Catalogue
from brillig_skills.products.keys import keys
from brillig_skills.products.question import Question
from brillig_skills.products.understanding import Understanding
from brillig_skills.products.vocabulary import vocabulary

_STEM = 5
_NEAR_MISSES = 3


def gives_way(
    understood: Understanding, own: Reply, rivals: Sequence[Ranked], catalogue: Catalogue
) -> bool:
    """`rivals` are in the router's order, so the first that is good enough would answer."""
    rival = next((rival for rival in rivals if rival.confidence >= ANSWER), None)
    if rival is None:
        near = [rival for rival in rivals[:_NEAR_MISSES] if rival.confidence >= SUGGEST]
        if own.outcome == "unknown" and (understood.is_implied or not catalogue.is_shop):
            return True
        return bool(understood.strange) and any(_mentions(one, understood.strange) for one in near)
    if rival.candidate.generic:
        return not understood.is_asked
    if understood.strange:
        return _knows_the_rest(understood, rival, catalogue)
    question, is_example = understood.question, rival.candidate.evidence.kind == "example"
    if not question.parts:
        return is_example and not vocabulary().subject_of(rival.candidate.title)
    if understood.is_implied:
        return own.outcome == "unknown" or (is_example and not question.asks_price)
    is_about_it = _mentions(rival, understood.named)
    if own.outcome == "unknown" and not _is_disputed(question, catalogue):
        return is_about_it or not (question.asks_figure and catalogue.is_shop)
    if not understood.is_asked:
        return is_example and rival.confidence >= SURE
    # The FAQ is a sheet, and beats a document. A document does not settle a disputed price.
    return is_about_it and (is_example or any(part.doubt for part in question.parts))


def _is_disputed(question: Question, catalogue: Catalogue) -> bool:
    items = (catalogue.labelled(label) for part in question.parts for label in part.labels)
    return question.asks_price and any(item and item.disputed for item in items)


def _knows_the_rest(understood: Understanding, rival: Ranked, catalogue: Catalogue) -> bool:
    """A passage on the helmet is no answer about a helmet bag, nor is an FAQ on delivery."""
    if _mentions(rival, understood.strange):
        return True
    if understood.named and _mentions(rival, understood.named):
        return False
    if rival.candidate.evidence.kind != "example" or catalogue.meanings is None:
        return not understood.named
    said = understood.question.parts[0].said or " ".join(understood.strange)
    return catalogue.meanings.are_related(said, vocabulary().subject_of(rival.candidate.title))


def _mentions(rival: Ranked, wanted: list[str]) -> bool:
    said = set(map(_stem, keys(f"{rival.candidate.title} {_text(rival.word())}")))
    synonyms = vocabulary().synonyms
    found = sum(any(_stem(form) in said for form in synonyms.get(key, [key])) for key in wanted)
    return 2 * found > len(wanted)


def _stem(key: str) -> str:
    return key.removesuffix("s")[:_STEM]


def _text(response: Response | None) -> str:
    if isinstance(response, Reply | Message):
        return response.text
    return response if isinstance(response, str) else " ".join(map(_text, response or ()))
