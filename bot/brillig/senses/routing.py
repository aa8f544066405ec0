"""What the senses of a message do to the candidates for answering it."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from brillig.candidates import Ranked
from brillig.senses.reader import CLOSE, Sense, Use
from brillig_models.ranking.confidence import SUGGEST
from brillig_models.text.chinese import to_traditional
from brillig_models.text.folding import fold

if TYPE_CHECKING:
    from brillig.analysis import Analysis

_CONTENDERS = 5
_CONTRADICTED = 0.1  # multiplies a candidate's odds
_CONFIRMED = 2.0


class Doubt(NamedTuple):
    word: str
    choices: list[tuple[str, str]]  # a sense and the title of its button, likeliest first


def weigh(ranked: list[Ranked], analysis: Analysis) -> list[Ranked]:
    """The candidates, best first, after those in another sense of a word have lost ground."""
    if not any(one.candidate.senses or one.candidate.requires_sense for one in ranked):
        return ranked
    for uses in _uses_by_word(analysis):
        if not (uses[0].is_cued or _is_contested(ranked, uses[0])):
            continue
        senses = [use.sense for use in uses]
        meant = {name for sense in senses for name in _possible(sense)}
        weighed = [_reweigh(one, uses[0], meant) for one in ranked]
        ranked = sorted(filter(None, weighed), key=lambda one: -one.confidence)
    return ranked


def doubt(ranked: Sequence[Ranked], analysis: Analysis) -> Doubt | None:
    """A word whose nearest senses are close, and lead to different answers."""
    if not any(one.candidate.senses or one.candidate.requires_sense for one in ranked):
        return None
    for use, *_ in _uses_by_word(analysis):
        if use.is_cued or not _is_contested(ranked, use):
            continue
        offered = [_senses_of(one, use) for one in _contenders(ranked)]
        choices = [name for name in _possible(use.sense) if {name} in offered]
        if len(choices) > 1 and len(offered[0]) == 1:
            word = use.found.word
            write = to_traditional if analysis.language in ("zh-Hant", "yue") else str
            titles = [write(word.senses[name].title or name.replace("_", " ")) for name in choices]
            return Doubt(write(word.name), list(zip(choices, titles, strict=True)))
    return None


def _uses_by_word(analysis: Analysis) -> list[list[Use]]:
    by_word: dict[str, list[Use]] = {}
    for use in analysis.analyser.senses.uses(analysis):
        by_word.setdefault(use.found.word.key, []).append(use)
    return list(by_word.values())


def _contenders(ranked: Sequence[Ranked]) -> list[Ranked]:
    return [one for one in ranked[:_CONTENDERS] if one.confidence >= SUGGEST]


def _is_contested(ranked: Sequence[Ranked], use: Use) -> bool:
    """Whether the word's sense could change the answer, and so is worth running the encoder."""
    contenders = _contenders(ranked)
    offered = {name for one in contenders for name in _senses_of(one, use)}
    return len(offered) > 1 or any(_required(one, use) for one in contenders)


def _possible(sense: Sense) -> list[str]:
    nearest = sense.distances[sense.sense]
    return [name for name, distance in sense.distances.items() if distance - nearest < CLOSE]


def _required(one: Ranked, use: Use) -> str | None:
    word, _, sense = (one.candidate.requires_sense or "").partition(":")
    return sense if sense in use.found.word.senses and fold(word) == use.found.word.key else None


def _senses_of(one: Ranked, use: Use) -> set[str]:
    if required := _required(one, use):
        return {required}
    word = use.found.word
    return {name for name in word.senses if f"{word.key}:{name}" in one.candidate.senses}


def _reweigh(one: Ranked, use: Use, meant: set[str]) -> Ranked | None:
    senses = _senses_of(one, use)
    if not senses:
        return one
    if senses & meant:
        factor = _CONFIRMED if len(meant) == 1 else 1
    elif _required(one, use):
        return None
    else:
        factor = _CONTRADICTED
    chance = one.confidence * factor
    return Ranked(one.skill, one.candidate, chance / (chance + 1 - one.confidence))
