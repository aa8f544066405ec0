"""Finds the values of an intent's slots in one message. It runs on the model thread."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from datetime import date
from decimal import Decimal
from typing import TYPE_CHECKING, Any, NamedTuple

import msgspec
import regex
from rapidfuzz import fuzz

from brillig.forms.finders import NUMERIC, may_be_thousands
from brillig.forms.parameters import PATTERN_SECONDS, Parameter, search
from brillig.intents import LoadedIntent
from brillig.phrases import PLACEHOLDER
from brillig.words import PAUSE, pattern, says_only, whole
from brillig_models.entities.found import Found
from brillig_models.money.amount import Money
from brillig_models.text.folding import fold
from brillig_models.text.tokens import words

if TYPE_CHECKING:
    from brillig.routing.context import Context

TYPO_LIKENESS = 80
SHORT_NAME = 3  # characters; with a typo, it is another word
BARE_VALUE_TOKENS = 4
# Where one word is both "no" and "not", as 不是 is, only a pause after it makes it "no".
_CORRECTION = rf"^(?:(?!<<not>>\s*\w)<<correction>>{PAUSE}*)+"
_RULED_OUT_BEFORE = r"(?<=<<not>>(?:\s*<<minor>>){0,2}\s*)"
_RULED_OUT_AFTER = r"\s*<<not_after>>\s*(?:$|\p{P})"
_CLOCK_BEFORE = r"(?<=<<clock_before>>\s*|\d:)"
_CLOCK_AFTER = r":\d|[ap]m\b|\s*<<clock_after>>"
# Full-width ASCII as plain ASCII. Unlike NFKC, this moves no offset.
_NARROW = {wide: wide - 0xFEE0 for wide in range(ord("！"), ord("～") + 1)}


class Value(NamedTuple):
    value: Any
    written: str


def read_opening(context: Context, intent: LoadedIntent) -> dict[str, Value]:
    """The values in the message that starts the form. What is unclear is left to be asked."""
    text = context.analysis.text
    values: dict[str, Value] = {}
    for shape in (*intent.patterns, *intent.templates):
        match = search(shape, text)
        for name, written in match.groupdict().items() if match else ():
            parameter = intent.parameters[name]
            if written and (value := read_answer(context.about(written), intent, parameter)):
                values.setdefault(name, value)
    return read_values(context, intent, intent.parameters) | values


def read_reply(
    context: Context, intent: LoadedIntent, asked: Parameter | None, filled: Sequence[str]
) -> dict[str, Value]:
    """The values in a message to an open form, whose `filled` slots are listed the latest last."""
    text = context.analysis.text
    wants_text = asked is not None and asked.is_free_text
    if corrects := pattern(_CORRECTION, context.analysis.language).match(text):
        rest = context.about(text[corrects.end() :])
        values = read_values(rest, intent, intent.parameters)
        values = values or read_values(rest, intent, filled[-1:])
        # To "Any wishes?", "no, five people" is a correction, and "no nuts, one vegan" is not.
        if values and (not wants_text or len(_other_words(rest, values)) <= 1):
            return values
    if asked and wants_text:
        return {asked.name: Value(text, text)}
    values = read_values(context, intent, intent.parameters)
    if asked and asked.name not in values and (answer := read_answer(context, intent, asked)):
        others = {name: each for name, each in values.items() if each.written not in answer.written}
        return others | {asked.name: answer}
    if asked and not any(map(str.isalpha, text)):
        # To "For how many?", "2-3" is no date; nor is a mistyped phone number a new count.
        return {name: each for name, each in values.items() if name == asked.name}
    return values


def means_change(
    context: Context, intent: LoadedIntent, name: str, values: Mapping[str, Value]
) -> bool:
    """Whether the value is surely meant for this slot, unlike the 1 of "I'll bring 1 dog"."""
    text = context.analysis.text
    if pattern("<<correction>>|<<not>>", context.analysis.language).search(text):
        return True
    naming = {*words(name.replace("_", " ")), *(word for _, word in _neighbours(intent, name))}
    others = [word for word in _other_words(context, values) if word not in naming]
    # One unknown word beside a value on its own is its unit: "5 guests".
    return len(others) <= (len(values) == 1)


def _other_words(context: Context, values: Mapping[str, Value]) -> list[str]:
    rest = context.analysis.text
    for value in values.values():
        rest = rest.replace(value.written, " ")
    rest = pattern("<<minor>>|<<filler>>", context.analysis.language).sub(" ", rest)
    return [word for word in words(rest) if word.isalpha()]


def read_secrets(context: Context, intent: LoadedIntent, values: Mapping[str, Value]) -> list[str]:
    """What could be meant for a sensitive slot, unless it is part of another slot's value."""
    text, slots = context.analysis.text, intent.parameters.values()
    found = (each for it in slots if it.slot.sensitive for each in _find(context, intent, it))
    others = (it for it in slots if it.name in values and not it.slot.sensitive)
    public = " ".join(values[it.name].written for it in others if not it.is_free_text)
    return [secret for each in found if (secret := text[each.start : each.end]) not in public]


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
    if any(_is_ruled_out(context, each) for each in _find(context, intent, parameter)):
        return None
    if parameter.kind is Money and len(bare := context.find(Decimal)) == 1:
        if context.analysis.prices or may_be_thousands(bare[0].value):
            return None  # "£1.500" is unclear, but surely not in the bot's currency
        return Value(Money(bare[0].value, context.bot.settings.currency), text)
    is_number = parameter.kind in NUMERIC and not parameter.pattern
    if is_number and len(hour := context.find(parameter.kind)) == 1 and _is_clock(context, hour[0]):
        return Value(hour[0].value, text)  # the question may well have been "At what time?"
    near = {
        key
        for key, name in _names(context, intent, parameter)
        if fuzz.ratio(fold(name), fold(text)) >= (TYPO_LIKENESS if len(name) > SHORT_NAME else 100)
    }
    return Value(parameter.choices[near.pop()], text) if len(near) == 1 else None


def attempts_value(context: Context, intent: LoadedIntent, slots: Iterable[Parameter]) -> bool:
    """Whether the message looks meant for these slots, though it may fill none: "two or three"."""
    is_short = len(context.analysis.tokens) <= BARE_VALUE_TOKENS
    if is_short and regex.search(r"[\d@]", context.analysis.text):
        return True
    return any(_find(context, intent, slot) for slot in slots)


def read_agreement(context: Context) -> bool | None:
    tokens = context.analysis.tokens
    if says_only("agree", tokens):
        return True
    return False if says_only("refuse", tokens) else None


def read_values(
    context: Context, intent: LoadedIntent, wanted: Collection[str]
) -> dict[str, Value]:
    """The wanted slots that the message clearly fills. A stretch of text serves one slot."""
    text = context.analysis.text
    taken: list[Found[Any]] = []
    unwanted: list[Found[Any]] = []
    values = {}
    # Numbers last, so that the 3 of "3 March" is not counted as one.
    ordered = sorted(intent.parameters.values(), key=lambda p: (not p.pattern, p.kind in NUMERIC))
    for parameter in ordered:
        found = [
            each
            for each in _find(context, intent, parameter)
            if not any(map(each.overlaps, taken)) and not is_part(each, unwanted)
        ]
        meant = [
            each
            for each in found
            if not _is_ruled_out(context, each)
            and not (parameter.kind in NUMERIC and _is_clock(context, each))
        ]
        rivals = [other for other in ordered if other.name in wanted and _alike(other, parameter)]
        if not rivals:
            unwanted += found
        elif parameter.name in wanted and (one := _single(meant, text, intent, parameter, rivals)):
            values[parameter.name] = Value(one.value, text[one.start : one.end])
            taken.append(one)
        if rivals and parameter is rivals[-1]:
            taken += found  # the 3 of a date that fits no slot is still no count
    return values


def is_part(found: Found[Any], others: Iterable[Found[Any]]) -> bool:
    """Like the 3 of "3 March". Text that fits two slots as a whole is for the wanted one."""
    length = found.end - found.start
    return any(found.overlaps(other) and other.end - other.start > length for other in others)


def _is_ruled_out(context: Context, found: Found[Any]) -> bool:
    """As in "not on Monday" and "Monday doesn't work"."""
    return _stands_by(context, found, _RULED_OUT_BEFORE, _RULED_OUT_AFTER)


def _is_clock(context: Context, found: Found[Any]) -> bool:
    """A table "at 7" is not a table for seven."""
    return _stands_by(context, found, _CLOCK_BEFORE, _CLOCK_AFTER)


def _stands_by(context: Context, found: Found[Any], before: str, after: str) -> bool:
    text, language = context.analysis.text, context.analysis.language
    return bool(
        pattern(before, language).match(text, found.start)
        or pattern(after, language).match(text, found.end)
    )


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
        matches = parameter.pattern.finditer(text.translate(_NARROW), timeout=PATTERN_SECONDS)
        return [
            Found(value, *match.span())
            for match in matches
            if (value := _as_declared(context.about(match[0]), parameter)) is not None
        ]
    if parameter.choices:
        named = {name.casefold(): key for key, name in _names(context, intent, parameter)}
        return [
            Found(parameter.choices[named[match[0].casefold()]], *match.span())
            for match in regex.finditer(whole(named), text, regex.IGNORECASE | regex.FULLCASE)
            if match[0].casefold() in named
        ]
    return [] if parameter.kind in (str, bool) else context.find(parameter.kind)


def _as_declared(match: Context, parameter: Parameter) -> Any:
    """In the slot's type, and in the case of its pattern: "a-1042" is order A-1042."""
    written = match.analysis.text
    if parameter.kind in NUMERIC and written.isdecimal():
        return parameter.kind(written)
    if parameter.kind in (*NUMERIC, Money, date):
        found = match.find(parameter.kind)
        return found[0].value if len(found) == 1 else None
    cases = (written, written.upper(), written.lower())
    shape = parameter.slot.pattern or ""
    fitting = (each for each in cases if regex.fullmatch(shape, each, timeout=PATTERN_SECONDS))
    return msgspec.convert(next(fitting, written), parameter.kind, strict=False)


def _names(context: Context, intent: LoadedIntent, slot: Parameter) -> Iterator[tuple[str, str]]:
    """Each choice, with each of its names in any language."""
    for key in slot.choices:
        yield from ((key, key), (key, key.replace("_", " ")))
        for texts in intent.texts(context.analysis.language):
            yield from ((key, name) for name in texts.choices.get(key, ()))
