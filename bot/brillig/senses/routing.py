"""What the senses of a message do to the candidates for answering it."""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from brillig.candidates import Ranked
from brillig.senses.reader import CLOSE, Sense, Use
from brillig_models.ranking.confidence import SUGGEST
from brillig_models.senses.glossary_file import Word
from brillig_models.text.chinese import to_traditional
from brillig_models.text.folding import fold

if TYPE_CHECKING:
    from brillig.analysis import Analysis

_WEIGHED = 8  # candidates further down would not come up whatever their sense
_CONTENDER = 0.02
# A candidate's chance is multiplied by a factor between these, as its sense is likelier meant.
_CONTRADICTED = 0.05
_CONFIRMED = 4.0
_SPREAD = 0.04  # a sense that lies this much further is e times less likely
_LEAST_UNANSWERED = 0.05  # the chance that no candidate is right, however sure they all are


class Doubt(NamedTuple):
    word: str
    choices: list[tuple[str, str]]  # a sense and the title of its button, likeliest first


def weigh(ranked: list[Ranked], analysis: Analysis) -> list[Ranked]:
    """The candidates, best first, after those in another sense of a word have lost ground."""
    for uses in _uses_by_word(analysis):
        word = uses[0].found.word
        if not _is_contested(ranked, uses):
            continue
        meant = {name for use in uses for name in _possible(use.sense)}
        likelihoods = _likelihoods(uses)
        factors = [_factor(_senses_of(one, word), likelihoods) for one in ranked[:_WEIGHED]]
        factors += [1.0] * (len(ranked) - len(factors))
        kept = [one for one in _update(ranked, factors) if _required(one, word) in (None, *meant)]
        ranked = sorted(kept, key=lambda one: -one.confidence)
    return ranked


def doubt(ranked: Sequence[Ranked], analysis: Analysis) -> Doubt | None:
    """A word whose nearest senses are close, and lead to different answers."""
    for uses in _uses_by_word(analysis):
        word = uses[0].found.word
        if len(uses) > 1 or not _is_contested(ranked, uses):
            continue
        offered = [_senses_of(one, word) for one in ranked[:_WEIGHED] if one.confidence >= SUGGEST]
        choices = [name for name in _possible(uses[0].sense) if {name} in offered]
        if len(choices) > 1 and len(offered[0]) == 1:
            write = to_traditional if analysis.language in ("zh-Hant", "yue") else str
            titles = [write(word.senses[name].title or name.replace("_", " ")) for name in choices]
            return Doubt(write(word.name), list(zip(choices, titles, strict=True)))
    return None


def _uses_by_word(analysis: Analysis) -> list[list[Use]]:
    by_word: dict[str, list[Use]] = {}
    for use in analysis.analyser.senses.uses(analysis):
        by_word.setdefault(use.found.word.key, []).append(use)
    return list(by_word.values())


def _is_contested(ranked: Sequence[Ranked], uses: Sequence[Use]) -> bool:
    """Whether the word's sense could change the answer. If not, the encoder can rest."""
    word = uses[0].found.word
    contenders = [one for one in ranked[:_WEIGHED] if one.confidence >= _CONTENDER]
    offered = [_senses_of(one, word) for one in contenders]
    if not any(offered):
        return False
    guessed = {use.by_words.sense for use in uses}
    agree = all(senses & guessed for senses in offered if senses)
    return not (agree and offered[0]) or any(_required(one, word) for one in contenders)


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


def _factor(senses: set[str], likelihoods: dict[str, float]) -> float:
    if not senses or len(senses) == len(likelihoods):
        return 1.0
    # Squared, so that a toss-up between two senses changes nothing.
    return max(_CONTRADICTED, _CONFIRMED * max(likelihoods[name] for name in senses) ** 2)


def _update(ranked: Sequence[Ranked], factors: Sequence[float]) -> list[Ranked]:
    """Bayes' rule: the chance that one candidate loses goes to its rivals, and to "none"."""
    chances = [one.confidence for one in ranked]
    unanswered = max(1 - sum(chances), _LEAST_UNANSWERED)
    before = sum(chances) + unanswered
    after = sum(map(float.__mul__, factors, chances)) + unanswered
    updated = []
    for one, chance, factor in zip(ranked, chances, factors, strict=True):
        rivals = (1 - chance) * (after - factor * chance) / (before - chance)
        updated.append(
            Ranked(one.skill, one.candidate, factor * chance / (factor * chance + rivals))
        )
    return updated
