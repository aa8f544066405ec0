"""The names of units of measure and time, from Babel and words.toml."""

from functools import lru_cache
from typing import NamedTuple

import regex
from babel.units import format_unit

from brillig_models.numbers.locales import WordLists, languages_of, locales_of
from brillig_models.numbers.tokens import Phrases

_SAMPLE_NUMBER = regex.compile(r"\d+")


class Unit(NamedTuple):
    kind: str
    name: str


def unit_of(identifier: str) -> Unit:
    kind, _, name = identifier.partition("-")
    return Unit(kind, name)


@lru_cache(maxsize=64)
def unit_names(identifier: str, guest: str) -> Phrases[Unit | None]:
    """None marks a phrase that only starts like a unit."""
    lists = WordLists(__package__, languages_of(identifier, guest))
    names: Phrases[Unit | None] = Phrases()
    for locale in locales_of(identifier, guest):
        counts = {locale.plural_form(count): count for count in (1, 2, 5)}.values()
        for unit in lists.phrases("babel_units"):
            for count in counts:
                # Babel's short forms include a lone d, j and a, so words.toml has those it trusts.
                sample = format_unit(count, unit, "long", locale=locale)
                before, *after = _SAMPLE_NUMBER.split(sample, maxsplit=1)
                if after and not before.strip() and not regex.fullmatch("[a-z]", after[0].strip()):
                    names.add(after[0], unit_of(unit))
    for unit, phrase in lists.labelled("units"):
        names.add(phrase, unit_of(unit))
    names.add_all(lists.phrases("not_units"), None)
    return names
