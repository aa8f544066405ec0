"""From any language tag to Babel's facts and this package's word lists."""

import tomllib
from collections.abc import Iterable
from functools import cache, lru_cache
from importlib.resources import files
from typing import Any

import regex
from babel import Locale, UnknownLocaleError

_TAG = regex.compile(r"([A-Za-z]{2,3})(?:[-_][A-Za-z0-9]{1,8}){0,5}")
_SCRIPTS = {
    "ja": r"[\p{Hiragana}\p{Katakana}]",
    "ko": r"\p{Hangul}",
    "zh": r"\p{Han}",
    "bo": r"\p{Tibetan}",
}
_SCRIPT = regex.compile("|".join(f"(?P<{name}>{letters})" for name, letters in _SCRIPTS.items()))
_OWN_SCRIPT = frozenset(_SCRIPTS) | {"yue", "dz"}

UNKNOWN = ""
"""The locale of text in no known language, which is read as English."""


@lru_cache(maxsize=2048)
def locale_id(language: str | None) -> str:
    """The identifier of the nearest locale that Babel has, or UNKNOWN."""
    if not language or not _TAG.fullmatch(language) or language.lower().startswith("und"):
        return UNKNOWN
    parts = language.replace("-", "_").split("_")
    while parts:
        try:
            return str(Locale.parse("_".join(parts)))
        except (UnknownLocaleError, ValueError):
            parts.pop()
    return UNKNOWN


def locale_for(text: str, language: str | None) -> tuple[str, str]:
    """The locale of a text, and the language of a script in it that the locale does not use.

    "Hey, it is 100港元" is English, and needs the Chinese words all the same.
    """
    identifier = locale_id(language)
    if text.isascii() or identifier.partition("_")[0] in _OWN_SCRIPT:
        return identifier, ""
    match = _SCRIPT.search(text)
    return identifier, (match.lastgroup or "") if match else ""


@lru_cache(maxsize=256)
def load_locale(identifier: str) -> Locale:
    return Locale.parse(identifier or "en")


def languages_of(identifier: str, guest: str) -> list[str]:
    """The languages whose words are read, the text's own last. English is always among them."""
    own = identifier.partition("_")[0]
    names = ["en", guest, "zh" if own == "yue" else "", own]
    return list(dict.fromkeys(name for name in names if name))


def locales_of(identifier: str, guest: str) -> list[Locale]:
    """The Babel locales whose names are read, the text's own last."""
    languages = languages_of(identifier, guest)
    # Folding evens out the script, but Taiwan and Hong Kong also have words of their own.
    chinese = ["zh_Hant", "yue"] if "zh" in languages else []
    names = ["en", *chinese, guest, "zh" if chinese else ""]
    own = identifier or guest or "en"
    others = dict.fromkeys(name for name in names if name not in ("", own))
    return [load_locale(name) for name in (*others, own)]


@cache
def _word_file(package: str) -> dict[str, Any]:
    return tomllib.loads(files(package).joinpath("words.toml").read_text(encoding="utf-8"))


def split_list(phrases: str) -> list[str]:
    """The lists in the word files are single strings, with commas between the phrases."""
    return [phrase for part in phrases.split(",") if (phrase := part.strip())]


class WordLists:
    """A package's words.toml: its table `all`, then the table of each language given."""

    def __init__(self, package: str, languages: Iterable[str]) -> None:
        tables = _word_file(package)
        self._tables = [tables[name] for name in ("all", *languages) if name in tables]

    def phrases(self, name: str) -> list[str]:
        return [phrase for table in self._tables for phrase in split_list(table.get(name, ""))]

    def labelled(self, name: str) -> list[tuple[str, str]]:
        """(label, phrase) for each phrase of a sub-table of lists."""
        return [
            (label, phrase)
            for table in self._tables
            for label, phrases in table.get(name, {}).items()
            for phrase in split_list(phrases)
        ]
