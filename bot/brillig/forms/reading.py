"""Finds the values of an intent's slots in one message. It runs on the model thread."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence
from decimal import Decimal
from typing import TYPE_CHECKING, Any, NamedTuple

import msgspec
import regex
from rapidfuzz import fuzz

from brillig.forms.finders import NUMERIC
from brillig.forms.parameters import Parameter
from brillig.intents import PATTERN_SECONDS, LoadedIntent
from brillig.phrases import PLACEHOLDER
from brillig.words import says_only, whole
from brillig_models.entities.found import Found
from brillig_models.money.amount import Money
from brillig_models.text.folding import fold
from brillig_models.text.tokens import words

if TYPE_CHECKING:
    from brillig.routing.context import Context

TYPO_LIKENESS = 80


class Value(NamedTuple):
    value: Any
    written: str


def read_opening(context: Context, intent: LoadedIntent) -> dict[str, Value]:
    """The values in the message that starts the form. What is unclear is left to be asked."""
    text = context.analysis.text
    values: dict[str, Value] = {}
    for pattern in (*intent.patterns, *intent.templates):
        match = pattern.search(text, timeout=PATTERN_SECONDS)
        for name, written in match.groupdict().items() if match else ():
            parameter = intent.parameters[name]
            if written and (value := read_answer(context.about(written), intent, parameter)):
                values.setdefault(name, value)
    return read_values(context, intent, intent.parameters) | values


def read_answer(context: Context, intent: LoadedIntent, parameter: Parameter) -> Value | None:
    """The value in a message that is known to be about this slot."""
    text = context.analysis.text
    if parameter.is_free_text:
        return Value(text, text)
    if parameter.kind is bool:
        agrees = read_agreement(context)
        return None if agrees is None else Value(agrees, text)
    if value := read_values(context, intent, [parameter.name]).get(parameter.name):
        return value
    if parameter.kind is Money and len(bare := context.find(Decimal)) == 1:
        return Value(Money(bare[0].value, context.bot.settings.currency), text)
    near = {
        key
        for key, name in _names(context, intent, parameter)
        if len(name) > 3 and fuzz.ratio(fold(name), fold(text)) >= TYPO_LIKENESS
    }
    return Value(parameter.choices[near.pop()], text) if len(near) == 1 else None


def read_agreement(context: Context) -> bool | None:
    tokens = context.analysis.tokens
    return True if says_only("agree", tokens) else False if says_only("refuse", tokens) else None


def read_values(
    context: Context, intent: LoadedIntent, wanted: Collection[str]
) -> dict[str, Value]:
    """The wanted slots that the message clearly fills. A stretch of text serves one slot."""
    text = context.analysis.text
    taken: list[Found[Any]] = []
    values = {}
    # Numbers last, so that the 3 of "3 March" is not counted as one.
    ordered = sorted(intent.parameters.values(), key=lambda p: (not p.pattern, p.kind in NUMERIC))
    for parameter in ordered:
        found = [
            each
            for each in _find(context, intent, parameter)
            if not any(each.start < other.end and other.start < each.end for other in taken)
        ]
        rivals = [other for other in ordered if other.name in wanted and _alike(other, parameter)]
        if not rivals:
            # Only a longer value can hide a wanted one: the 4 in "4" is whatever was asked for.
            taken += (each for each in found if not text[each.start : each.end].isdigit())
        elif parameter.name in wanted and (one := _single(found, text, intent, parameter, rivals)):
            values[parameter.name] = Value(one.value, text[one.start : one.end])
            taken.append(one)
        elif len(rivals) == 1:
            taken += found
    return values


def _alike(one: Parameter, other: Parameter) -> bool:
    same_kind = one.kind == other.kind or (one.kind in NUMERIC and other.kind in NUMERIC)
    return same_kind and one.slot.pattern == other.slot.pattern


def _single(
    found: list[Found[Any]],
    text: str,
    intent: LoadedIntent,
    parameter: Parameter,
    rivals: Sequence[Parameter],
) -> Found[Any] | None:
    if len(rivals) > 1 or any(each.value != found[0].value for each in found):
        # "2 adults and 3 children": the words beside the examples' placeholders tell which.
        own = _neighbours(intent, parameter.name)
        own -= {cue for p in rivals if p is not parameter for cue in _neighbours(intent, p.name)}
        found = [each for each in found if _around(text, each.start, each.end) & own]
        return found[0] if len(found) == 1 else None
    return found[0] if found else None


def _around(text: str, start: int, end: int) -> set[tuple[str, str]]:
    before, after = words(text[:start])[-1:], words(text[end:])[:1]
    return {*(("before", word) for word in before), *(("after", word) for word in after)}


def _neighbours(intent: LoadedIntent, name: str) -> set[tuple[str, str]]:
    return {
        cue
        for example in intent.examples
        for match in PLACEHOLDER.finditer(example)
        if match[1] == name
        for cue in _around(example, *match.span())
    }


def _find(context: Context, intent: LoadedIntent, parameter: Parameter) -> Sequence[Found[Any]]:
    text = context.analysis.text
    if parameter.pattern:
        return [
            Found(msgspec.convert(match[0], parameter.kind, strict=False), *match.span())
            for match in parameter.pattern.finditer(text, timeout=PATTERN_SECONDS)
        ]
    if parameter.choices:
        named = {name.casefold(): key for key, name in _names(context, intent, parameter)}
        return [
            Found(parameter.choices[named[match[0].casefold()]], *match.span())
            for match in regex.finditer(whole(named), text, regex.IGNORECASE | regex.FULLCASE)
            if match[0].casefold() in named
        ]
    return [] if parameter.kind in (str, bool) else context.find(parameter.kind)


def _names(context: Context, intent: LoadedIntent, slot: Parameter) -> Iterator[tuple[str, str]]:
    """Each choice, with each of its names in any language."""
    for key in slot.choices:
        yield from ((key, key), (key, key.replace("_", " ")))
        for texts in intent.texts(context.analysis.language):
            yield from ((key, name) for name in texts.choices.get(key, ()))
