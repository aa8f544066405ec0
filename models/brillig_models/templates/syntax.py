"""Turns a template such as `{thing} (costs|is) [only] {price}` into a regular expression."""

import difflib
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

import regex

from brillig_models.errors import BrilligError
from brillig_models.templates.sentence import FILL, MARKS, fold_in_place

MAX_LENGTH = 1000
MAX_NESTING = 10
TYPES = (*MARKS, "text", "word", "choice")

_LETTER = r"[[\p{L}\p{M}\p{N}]--[\p{Han}\p{Hiragana}\p{Katakana}\p{Thai}\p{Tibetan}]]"
EDGE = rf"(?:(?<!{_LETTER})|(?!{_LETTER}))"
"""Anywhere but inside a word. Scripts without spaces have an edge between any two characters."""

_PART = regex.compile(
    r"\{(?P<placeholder>[^{}]*)\}|(?P<gap>\.{3}|…)|(?P<space>\s+)|(?P<sign>[][(){}|])"
    r"|\\(?P<literal>.)|(?P<literal>.)",
    regex.DOTALL,
)
_LEADING_THING = regex.compile(r"\s*\{\s*(?:thing|product)\s*\}", regex.IGNORECASE)
_CLOSERS = {"(": ")", "[": "]"}
_IN_CLAUSE = r"(?:[^,;。、]|,(?=\d))"
_THING = rf"(?P<thing>[^,;:。、(){MARKS['price']}{FILL}]{{1,80}}"


@dataclass(frozen=True)
class Translation:
    source: str  # has a group "value", and may have a group "thing"
    kind: str  # of the value
    kinds: frozenset[str]  # all that must be marked in the sentence
    follows_thing: bool  # the template began with {thing}, which is left to the grammar
    clue: frozenset[str]  # a folded text without any of these cannot match; empty if there is none
    open_ended: bool  # nothing in the template says where a text value stops


def any_of(phrases: Iterable[str]) -> str:
    """A pattern for any of the phrases, as whole words in folded text."""
    ordered = sorted({fold_in_place(phrase) for phrase in phrases}, key=lambda p: (-len(p), p))
    return rf"(?:{EDGE}(?:{'|'.join(map(regex.escape, ordered))}){EDGE})"


def translate(template: str, field: str, kind: str | None, choices: Sequence[str]) -> Translation:
    """`kind` is the field's declared type. Raises BrilligError with what is wrong."""
    if len(template) > MAX_LENGTH:
        raise BrilligError(f"it is longer than {MAX_LENGTH} characters")
    template = unicodedata.normalize("NFC", template).strip().rstrip("。")
    template = regex.sub(r"(?<![.\\])\.$", "", template)
    leading = _LEADING_THING.match(template)
    parts = list(_PART.finditer(template[leading.end() if leading else 0 :].strip()))
    kinds = {
        place: _kind_of(part["placeholder"], field, kind)
        for place, part in enumerate(parts)
        if part["placeholder"] is not None
    }
    if [*kinds.values()].count("thing") + bool(leading) > 1:
        raise BrilligError("it has {thing} twice")
    if "choice" in kinds.values() and not choices:
        raise BrilligError('it has {choice}, but the field has no choices = ["…"]')
    value = _place_of_value(parts, kinds, field, kind)
    last = len(parts) - 1
    if last == 0 and kinds[value] in ("text", "word"):
        raise BrilligError("it needs some words of its own, or it would match everything")
    _check_brackets(parts, value)

    pieces = []
    for place, part in enumerate(parts):
        if place in kinds:
            piece = _placeholder(kinds[place], choices, first=place == 0, last=place == last)
            piece = f"(?P<value>{piece})" if place == value else piece
            pieces.append(rf"\s*+{piece}" + ("" if place == last else r"\s*+"))
        else:
            pieces.append(_plain(part))
    return Translation(
        EDGE + "".join(pieces) + EDGE,
        kinds[value],
        frozenset({"price", *kinds.values()} & MARKS.keys()),
        follows_thing=bool(leading),
        clue=_clue(iter(parts))
        or frozenset(map(fold_in_place, choices if kinds[value] == "choice" else ())),
        open_ended=value == last and kinds[value] == "text",
    )


def _kind_of(placeholder: str, field: str, declared: str | None) -> str:
    name = placeholder.strip().lower()
    if name in ("thing", "product"):
        return "thing"
    if name in TYPES:
        return name
    if name in (field.lower(), "value"):
        return declared or "text"
    known = ["thing", field, *TYPES]
    near = difflib.get_close_matches(name, known, n=1)
    advice = f"did you mean {{{near[0]}}}?" if near else f"known: {', '.join(known)}"
    raise BrilligError(f"{{{placeholder}}} is no placeholder; {advice}")


def _place_of_value(
    parts: Sequence[regex.Match[str]], kinds: dict[int, str], field: str, declared: str | None
) -> int:
    places = [place for place, kind in kinds.items() if kind != "thing"]
    if not places:
        raise BrilligError(f"it has no placeholder for the value, such as {{{field}}}")
    own = [p for p in places if parts[p]["placeholder"].strip().lower() in (field.lower(), "value")]
    chosen = own or [place for place in places if kinds[place] == declared] or places
    if len(chosen) > 1:
        raise BrilligError(f"it has several placeholders; write {{{field}}} for the value only")
    return chosen[0]


def _check_brackets(parts: Sequence[regex.Match[str]], value: int) -> None:
    opened: list[str] = []
    for place, part in enumerate(parts):
        sign = part["sign"]
        if place == value and "[" in opened:
            raise BrilligError("the value cannot be optional")
        if sign in _CLOSERS:
            opened.append(sign)
            if len(opened) > MAX_NESTING:
                raise BrilligError(f"its brackets are nested more than {MAX_NESTING} deep")
        elif sign == "|":
            if not opened:
                raise BrilligError('alternatives go in brackets: "(this|that)"')
        elif sign == "{":
            raise BrilligError('a "{" is never closed')
        elif sign and not (opened and _CLOSERS[opened.pop()] == sign):
            raise BrilligError(f'a "{sign}" closes nothing')
    if opened:
        raise BrilligError(f'a "{opened[-1]}" is never closed')


def _placeholder(kind: str, choices: Sequence[str], *, first: bool, last: bool) -> str:
    if kind in MARKS:
        return f"{MARKS[kind]}{FILL}*+"
    if kind == "choice":
        return any_of(choices)
    if kind == "word":
        return rf"(?:{_LETTER}++(?:[-'/.]{_LETTER}++)*+|\p{{L}}{{1,4}}{'' if last else '?'})"
    # A stretch of words at either end of the template runs to that end of its clause.
    start = r"(?<=(?:^|[,;:。、])\s*)" if first else ""
    lazy = "" if last else "?"
    if kind == "thing":
        return f"{start}{_THING}{lazy})"
    return f"{start}{_IN_CLAUSE}{{1,200}}{lazy}"


def _plain(part: regex.Match[str]) -> str:
    if part["space"]:
        return rf"\s*+{EDGE}"
    if part["gap"]:
        return r"[^;。]{0,60}?"
    if part["literal"]:
        return regex.escape(fold_in_place(part["literal"]))
    # People also type round brackets as part of the text: "{price} (incl. VAT)".
    return {"(": r"\(?(?:", ")": r")\)?", "[": "(?:", "]": ")?", "|": "|"}[part["sign"]]


def _clue(parts: Iterator[regex.Match[str]]) -> frozenset[str]:
    """The most telling words that a match must have one of. Reads to the end of a bracket."""
    branches: list[list[frozenset[str]]] = [[]]
    word = ""
    for part in parts:
        if part["literal"]:
            word += fold_in_place(part["literal"])
            continue
        branches[-1].append(frozenset({word} - {""}))
        word = ""
        if part["sign"] in _CLOSERS:
            inner = _clue(parts)
            branches[-1].append(inner if part["sign"] == "(" else frozenset())
        elif part["sign"] == "|":
            branches.append([])
        elif part["sign"]:
            break
    branches[-1].append(frozenset({word} - {""}))
    best = [max(sets, key=lambda words: min(map(len, words), default=0)) for sets in branches]
    return frozenset().union(*best) if all(best) else frozenset()
