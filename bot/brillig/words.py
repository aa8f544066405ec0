"""The words by which the router knows a greeting, a question, a yes or a change of mind."""

from collections.abc import Iterable
from functools import cache
from pathlib import Path

import regex

from brillig.phrases import Locale, read_locales, readable_by
from brillig_models.text.tokens import words

_UNSPACED = r"[\p{Han}\p{Tibetan}\p{Thai}\p{Hiragana}\p{Katakana}]"
_START = rf"(?:(?<![\w'’])|(?={_UNSPACED})|(?<={_UNSPACED}))"
_END = rf"(?:(?![\w'’])|(?<={_UNSPACED})|(?={_UNSPACED}))"
_SPACED_LETTER = rf"(?!{_UNSPACED})\p{{L}}"
_MOST_TOKENS = 12
# Between two words. It may be empty, as in "order12" or in Chinese, but never splits a word.
GAP = rf"\s*(?!(?<={_SPACED_LETTER}){_SPACED_LETTER})"
PAUSE = r"[\s,.!:;~，。！、：；～།་–—-]"


@cache
def core_locales() -> dict[str, Locale]:
    return read_locales(Path(__file__).parent / "locales")


def _listed(kind: str, languages: Iterable[str]) -> list[str]:
    locales = core_locales()
    return [
        word for tag in languages if tag in locales for word in locales[tag].words.get(kind, ())
    ]


@cache
def _whole_messages(kind: str) -> frozenset[str]:
    return frozenset(" ".join(words(each)) for each in _listed(kind, core_locales()))


def says_only(kind: str, tokens: list[str]) -> bool:
    """Whether the message is made of that list's phrases, in any language, politeness aside:
    "yes, that's fine, thanks"."""
    if len(tokens) > _MOST_TOKENS:
        return False
    listed, fillers = _whole_messages(kind), _whole_messages("filler")
    reached = {0: False}  # where a run of phrases can end, and whether it has a listed one
    for end in range(1, len(tokens) + 1):
        for start, has_listed in list(reached.items()):
            part = tokens[start:end]
            bare = " ".join(token for token in part if token not in fillers)
            if bare in listed or " ".join(part) in listed:
                reached[end] = True
            elif " ".join(part) in fillers:
                reached[end] = reached.get(end) or has_listed
    return reached.get(len(tokens), False)


def whole(phrases: Iterable[str]) -> str:
    """A pattern for any of these phrases, but not as a part of a longer word."""
    longest_first = sorted(set(phrases), key=len, reverse=True)
    return f"(?:{_START}(?:{'|'.join(map(regex.escape, longest_first)) or '(?!)'}){_END})"


@cache
def _pattern(shape: str, language: str) -> regex.Pattern[str]:
    languages = (*readable_by(language), "en")  # English finds its way into every language
    source = regex.sub(r"<<(\w+)>>", lambda kind: whole(_listed(kind[1], languages)), shape)
    return regex.compile(source, regex.IGNORECASE)


def pattern(shape: str, language: str) -> regex.Pattern[str]:
    """Compiles `shape`, in which <<greeting>> stands for any phrase of that list."""
    return _pattern(shape, language if language in core_locales() or language == "zh" else "en")


def is_question(text: str, language: str) -> bool:
    shape = r"[?？¿؟]|^<<question_start>>|<<question_anywhere>>"
    return pattern(shape, language).search(text) is not None
