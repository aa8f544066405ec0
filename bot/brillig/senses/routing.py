"""What the senses of a message do to the candidates for answering it."""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence
from itertools import compress
from typing import TYPE_CHECKING, NamedTuple

from brillig.candidates import Ranked
from brillig.senses.reader import CLOSE, Sense, Use
from brillig_models.ranking.confidence import ANSWER, SURE, confidence
from brillig_models.senses.glossary_file import Word
from brillig_models.text.chinese import to_traditional
from brillig_models.text.folding import fold

if TYPE_CHECKING:
    from brillig.analysis import Analysis

_PLACES = 3  # of one word in a message: each may take a run of the encoder
_CONTENDERS = 20
# A candidate's chance is multiplied by a factor between these, as its sense is likelier meant.
_CONTRADICTED = 0.05
_CONFIRMED = 16.0
_SPREAD = 0.04  # a sense that lies this much further is e times less likely
_MOST_AGAINST_A_CUE = 0.9  # "can you charge for a battery" is not "can you charge a battery"
_BEYOND_DOUBT = 0.97  # the message is all but the very question
_LEAST_UNANSWERED = 0.05  # the chance that no candidate is right, however sure they all are


class Doubt(NamedTuple):
    word: str
    choices: list[tuple[str, str]]  # a sense and the title of its button, likeliest first


def weigh(ranked: list[Ranked], analysis: Analysis) -> list[Ranked]:
    """The candidates, best first, after those in another sense of a word have lost ground."""
    for uses in _uses_by_word(analysis):
        word = uses[0].found.word
        if any(_required(one, word) for one in ranked):
            allowed = {None, *(name for use in uses for name in _possible(use.sense))}
            ranked = [one for one in ranked if _required(one, word) in allowed]
        if _is_contested(ranked, uses):
            if uses[0].is_bare and uses[0].is_chosen:
                ranked = _take_choice(ranked, uses[0])
            is_settled = all(use.is_cued or use.is_chosen for use in uses)
            ranked = _update(ranked, word, _likelihoods(uses), is_settled)
    return ranked


def doubt(ranked: Sequence[Ranked], analysis: Analysis) -> Doubt | None:
    """A word whose nearest senses are close, and lead to different answers."""
    for use, *others in _uses_by_word(analysis):
        word = use.found.word
        if others or not _is_contested(ranked, [use]) or len(close := _possible(use.sense)) < 2:
            continue
        best = ranked[0]
        if best.confidence >= (_BEYOND_DOUBT if _senses_of(best, word) else ANSWER):
            continue
        choices = [name for name in close if _has_own_answer(ranked, use, name)]
        if len(choices) > 1:
            write = to_traditional if analysis.language in ("zh-Hant", "yue") else str
            titles = [write(word.senses[name].title or name.replace("_", " ")) for name in choices]
            return Doubt(write(word.name), list(zip(choices, titles, strict=True)))
    return None


def _has_own_answer(ranked: Sequence[Ranked], use: Use, sense: str) -> bool:
    """Whether pressing this sense's button would lead somewhere."""
    word = use.found.word
    afresh = [
        Ranked(one.skill, one.candidate, confidence(one.candidate.evidence)) for one in ranked
    ]
    if use.is_bare:
        return {sense} in _offered(afresh, word)
    certain = {name: float(name == sense) for name in word.senses}
    best = _update(afresh, word, certain, is_settled=True)[0]
    return best.confidence >= ANSWER and _senses_of(best, word) == {sense}


def _take_choice(ranked: Sequence[Ranked], use: Use) -> list[Ranked]:
    """A bare word resembles no question much, but once its sense is chosen it can only be one
    of those that have the sense."""
    has_sense = [senses == {use.sense.sense} for senses in _offered(ranked, use.found.word)]
    total = sum(one.confidence for one in compress(ranked, has_sense))
    scale = max(1, SURE / total) if total else 1
    return [
        Ranked(one.skill, one.candidate, one.confidence * scale) if has else one
        for one, has in zip(ranked, has_sense, strict=True)
    ]


def _uses_by_word(analysis: Analysis) -> list[list[Use]]:
    by_word: dict[str, list[Use]] = {}
    for use in analysis.analyser.senses.uses(analysis):
        by_word.setdefault(use.found.word.key, []).append(use)
    return [uses[:_PLACES] for uses in by_word.values()]


def _offered(ranked: Sequence[Ranked], word: Word) -> list[set[str]]:
    return [
        _senses_of(one, word) if place < _CONTENDERS else set() for place, one in enumerate(ranked)
    ]


def _is_contested(ranked: Sequence[Ranked], uses: Sequence[Use]) -> bool:
    """Whether the message and the candidates have the word in more than one sense.

    Where they do not, it is a word like any other, which the ranking has weighed already.
    """
    offered = set().union(*_offered(ranked, uses[0].found.word))
    if not offered or all(use.is_vague for use in uses):
        return False
    if len(offered) > 1:
        return True
    # The first guess takes no encoder, and is mostly right.
    if any(use.by_words.sense in offered for use in uses):
        return False
    return not any(offered.intersection(_possible(use.sense)) for use in uses)


def _possible(sense: Sense) -> list[str]:
    nearest = sense.distances[sense.sense]
    return [name for name, distance in sense.distances.items() if distance - nearest < CLOSE]


def _required(one: Ranked, word: Word) -> str | None:
    name, _, sense = (one.candidate.requires_sense or "").partition(":")
    return sense if sense in word.senses and fold(name) == word.key else None


def _senses_of(one: Ranked, word: Word) -> set[str]:
    if required := _required(one, word):
        return {required}
    return {name for name in word.senses if f"{word.key}:{name}" in one.candidate.senses}


def _likelihoods(uses: Sequence[Use]) -> dict[str, float]:
    """For each sense, the chance that the message has it, in any of the word's places."""
    best: dict[str, float] = {}
    for use in uses:
        odds = {name: math.exp(-far / _SPREAD) for name, far in use.sense.distances.items()}
        for name, share in odds.items():
            best[name] = max(best.get(name, 0), share / sum(odds.values()))
    return best


def _factor(senses: set[str], likelihoods: Mapping[str, float]) -> float:
    if not senses:
        return 1.0
    likelihood = max(likelihoods[name] for name in senses)
    # A toss-up between two senses changes nothing.
    return max(_CONTRADICTED, math.pow(2 * likelihood, math.log2(_CONFIRMED)))


def _update(
    ranked: Sequence[Ranked], word: Word, likelihoods: Mapping[str, float], is_settled: bool
) -> list[Ranked]:
    """Bayes' rule: the chance that one candidate loses goes to its rivals, and to "none"."""
    factors = [_factor(senses, likelihoods) for senses in _offered(ranked, word)]
    chances = [
        min(one.confidence, _MOST_AGAINST_A_CUE) if is_settled and factor < 1 else one.confidence
        for one, factor in zip(ranked, factors, strict=True)
    ]
    weighed = [factor * chance for factor, chance in zip(factors, chances, strict=True)]
    unanswered = max(1 - sum(chances), _LEAST_UNANSWERED)
    before, after = sum(chances) + unanswered, sum(weighed) + unanswered
    updated = []
    for one, chance, own in zip(ranked, chances, weighed, strict=True):
        others = (1 - chance) * (after - own) / (before - chance)
        updated.append(Ranked(one.skill, one.candidate, own / (own + others)))
    return sorted(updated, key=lambda one: -one.confidence)
