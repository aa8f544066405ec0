"""Reads the slots of an intent from its handler's signature."""

import inspect
import typing
from collections.abc import Callable
from dataclasses import dataclass, field
from enum import Enum
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union

import regex

from brillig.forms.finders import FINDERS, NUMERIC
from brillig.messages import Message, Reply
from brillig.slots import Slot
from brillig.turn import Turn
from brillig_models.errors import BrilligError

PATTERN_SECONDS = 0.05

# No slot has these types, so a skill may import them under `if TYPE_CHECKING`.
_IMPORTED_FOR_TYPING = {"Turn": Turn, "Message": Message, "Reply": Reply}


@dataclass(frozen=True)
class Parameter:
    name: str
    kind: Any
    default: Any
    slot: Slot
    pattern: regex.Pattern[str] | None = None
    choices: dict[str, Any] = field(default_factory=dict)  # by name

    @property
    def is_required(self) -> bool:
        return self.default is inspect.Parameter.empty

    @property
    def is_free_text(self) -> bool:
        return self.kind is str and self.pattern is None

    def plainly_takes(self, text: str) -> bool:
        """Whether all of the text is a value, as far as that shows without reading it."""
        if self.pattern:
            return (match := search(self.pattern, text)) is not None and match[0] == text
        return self.is_free_text or (self.kind in NUMERIC and text.isdecimal())


def search(pattern: regex.Pattern[str], text: str) -> regex.Match[str] | None:
    """For a skill's own patterns. Letting go of the GIL would take longer than most searches."""
    return pattern.search(text, timeout=PATTERN_SECONDS, concurrent=False)


def read_parameters(handler: Callable[..., object]) -> dict[str, Parameter]:
    try:
        signature = inspect.signature(handler, eval_str=True, locals=_IMPORTED_FOR_TYPING)
    except NameError as error:
        raise BrilligError(f"an annotation of its handler cannot be read: {error}") from None
    declared = list(signature.parameters.values())
    if not declared or declared[0].annotation in (str, bool, *FINDERS):
        raise BrilligError("its handler must take the turn as its first parameter")
    named = (it for it in declared[1:] if it.kind not in (it.VAR_KEYWORD, it.VAR_POSITIONAL))
    return {each.name: _read(each) for each in named}


def takes_any_arguments(handler: Callable[..., object]) -> bool:
    parameters = inspect.signature(handler).parameters.values()
    return any(each.kind is each.VAR_KEYWORD for each in parameters)


def _read(declared: inspect.Parameter) -> Parameter:
    kind: Any = str if declared.annotation is declared.empty else declared.annotation
    slot = Slot()
    while typing.get_origin(kind) in (Annotated, Union, UnionType):
        if typing.get_origin(kind) is Annotated:
            kind, *notes = typing.get_args(kind)
            slot = next((note for note in notes if isinstance(note, Slot)), slot)
        else:
            kind, *others = (each for each in typing.get_args(kind) if each is not NoneType)
            if others:
                raise BrilligError(f'the slot "{declared.name}" must have one type')
    choices = {}
    if typing.get_origin(kind) is Literal:
        choices = {str(value): value for value in typing.get_args(kind)}
    elif isinstance(kind, type) and issubclass(kind, Enum):
        choices = {each.value if isinstance(each.value, str) else each.name: each for each in kind}
    pattern = _compile(slot.pattern, declared.name) if slot.pattern else None
    return Parameter(declared.name, kind, declared.default, slot, pattern, choices)


def _compile(pattern: str, name: str) -> regex.Pattern[str]:
    # Only Latin letters and digits may not touch it: Chinese puts no space around an order number.
    bare = regex.sub(r"^\^|(?<!\\)\$$", "", pattern)  # it is looked for within the message
    try:
        return regex.compile(rf"(?<![A-Za-z\d])(?:{bare})(?![A-Za-z\d])", regex.IGNORECASE)
    except regex.error as error:
        raise BrilligError(f'the pattern of the slot "{name}" is broken: {error}') from None
