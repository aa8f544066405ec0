"""Compiled templates and raw regexes, each with a limit on the time that it may take."""

import math
import time
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import regex

from brillig_models.errors import BrilligError
from brillig_models.templates.sentence import Sentence
from brillig_models.templates.syntax import MAX_LENGTH, translate

# A pattern may fall this far behind a pace that is about a hundred times slower than usual.
GRACE_SECONDS = 0.5
SECONDS_A_CHARACTER = 20e-6
MAX_REPEATS = 100_000

_LEAST_REPEATS = regex.compile(r"\{\s*([\d\s]*\d)")
_RECURSION = regex.compile(r"\(\?(?:R|[+-]?\d|&|P[>&])|\\g<")

Span = tuple[int, int]


class Hit(NamedTuple):
    whole: Span
    value: Span
    thing: Span | None


@dataclass
class Pattern:
    field: str
    written: str
    compiled: regex.Pattern[str]
    kind: str = "text"
    kinds: frozenset[str] | None = None  # what to mark; None to search the text as written
    follows_thing: bool = False
    clue: frozenset[str] = frozenset()
    open_ended: bool = False
    seconds_left: float = GRACE_SECONDS
    stopped: bool = False

    def has_clue_in(self, sentence: Sentence) -> bool:
        return not self.clue or any(map(sentence.folded.__contains__, self.clue))

    def search(self, sentence: Sentence) -> list[Hit]:
        """Raises TimeoutError once the pattern has used up its time."""
        if not self.has_clue_in(sentence):
            return []
        text = sentence.text if self.kinds is None else sentence.marked(self.kinds)
        allowed = min(self.seconds_left, GRACE_SECONDS) + len(text) * SECONDS_A_CHARACTER
        started = time.thread_time()
        matches = list(self.compiled.finditer(text, timeout=max(allowed, 0), concurrent=True))
        self.seconds_left = allowed - (time.thread_time() - started)
        return [hit for hit in map(self._hit, matches) if hit.value[0] < hit.value[1]]

    def _hit(self, match: regex.Match[str]) -> Hit:
        groups = self.compiled.groupindex
        unnamed = set(range(1, self.compiled.groups + 1)) - {groups.get("thing")}
        value = match.span(groups.get("value", min(unnamed, default=0)))
        named = "thing" in groups and match["thing"]
        return Hit(match.span(), value, match.span("thing") if named else None)


def from_template(field: str, template: str, kind: str | None, choices: Sequence[str]) -> Pattern:
    made = translate(template, field, kind, choices)
    compiled = regex.compile(made.source, regex.V1)
    return Pattern(
        field,
        template,
        compiled,
        made.kind,
        made.kinds,
        made.follows_thing,
        made.clue,
        made.open_ended,
    )


def from_regex(field: str, source: str, kind: str | None) -> Pattern:
    if len(source) > MAX_LENGTH:
        raise BrilligError(f"it is longer than {MAX_LENGTH} characters")
    # Both take memory before any time limit applies: repeats are unrolled when compiling.
    if (
        math.prod(int("".join(n.split())) or 1 for n in _LEAST_REPEATS.findall(source))
        > MAX_REPEATS
    ):
        raise BrilligError(f"its repeat counts multiply to more than {MAX_REPEATS:,}")
    if _RECURSION.search(source):
        raise BrilligError("it calls itself, which is not allowed")
    try:
        return Pattern(field, source, regex.compile(source, regex.IGNORECASE), kind or "text")
    except (regex.error, RecursionError, ValueError, KeyError) as error:
        raise BrilligError(f"it is no regular expression: {error}") from None
