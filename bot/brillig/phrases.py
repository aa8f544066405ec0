"""A skill's words in each language, from its locale files and the owner's overrides."""

import re
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any

from msgspec import Struct

from brillig.messages import Button
from brillig.settings import refuse_unknown, validate
from brillig_models.datafiles import load_yaml
from brillig_models.errors import BrilligError
from brillig_models.language.tags import UNDETERMINED, normalise_tag

PLACEHOLDER = re.compile(r"\{(\w+)\}")

# Whoever writes one of these can read the others.
_NEIGHBOURS = {
    "yue": ("zh-Hant", "zh", "zh-Hans"),
    "zh-Hant": ("zh", "zh-Hans"),
    "zh-Hans": ("zh", "zh-Hant"),
    "zh": ("zh-Hans", "zh-Hant"),
}


class IntentTexts(Struct, forbid_unknown_fields=True):
    examples: list[str] = []
    patterns: list[str] = []
    command: str | None = None
    sense: str | None = None
    title: str | None = None
    ask: dict[str, str] = {}
    choices: dict[str, list[str]] = {}  # a choice's value → its names, the one to show first
    confirm: str | None = None
    reply: str | None = None
    buttons: list[Button] = []
    image: str | None = None


class Locale(Struct, forbid_unknown_fields=True):
    replies: dict[str, str] = {}
    intents: dict[str, IntentTexts] = {}
    words: dict[str, Any] = {}


def fill(template: str, values: Mapping[str, object]) -> str:
    """Unlike str.format, this leaves other braces alone and reaches no attribute."""
    return PLACEHOLDER.sub(lambda match: str(values.get(match[1], match[0])), template)


def readable_by(language: str) -> tuple[str, ...]:
    return (language, *_NEIGHBOURS.get(language, ()))


def read_locale(path: Path) -> Locale:
    return validate(load_yaml(path) or {}, Locale, str(path))


def read_locales(folder: Path) -> dict[str, Locale]:
    paths: dict[str, Path] = {}
    for path in sorted(folder.glob("[!._]*.y*ml")):
        language = normalise_tag(path.stem)
        if language == UNDETERMINED:
            raise BrilligError(f"{path}: name this file after its language, such as en.yml")
        if (other := paths.setdefault(language, path)) != path:
            raise BrilligError(f"{other} and {path.name} are both for {language}; merge them")
    return {language: read_locale(path) for language, path in paths.items()}


class Phrases:
    def __init__(
        self,
        locales: Mapping[str, Locale],
        overrides: Mapping[str, Mapping[str, str]],
        bot_languages: list[str],
    ) -> None:
        self.locales = locales
        self._replies = {language: dict(locale.replies) for language, locale in locales.items()}
        self.home = normalise_tag(bot_languages[0]) if bot_languages else "en"
        self._last_resort = (*readable_by(self.home), "en", *locales)
        for language, replies in overrides.items():
            self._override(language, replies)

    def _override(self, language: str, replies: Mapping[str, str]) -> None:
        place = f"bot.toml: [phrases.{language}]"
        known = {key: text for each in self.locales.values() for key, text in each.replies.items()}
        refuse_unknown(replies, known, f"{place}: unknown phrase")
        for key, text in replies.items():
            allowed = PLACEHOLDER.findall(known[key])
            refuse_unknown(PLACEHOLDER.findall(text), allowed, f"{place}: {key}: unknown value")
        tag = normalise_tag(language)
        if tag == UNDETERMINED:
            raise BrilligError(f'{place}: "{language}" is no language tag, such as en or zh-Hant')
        for each in ("zh-Hans", "zh-Hant") if tag == "zh" else (tag,):
            self._replies.setdefault(each, {}).update(replies)

    def reply(self, key: str, language: str) -> str:
        for each in (*readable_by(language), *self._last_resort):
            if key in self._replies.get(each, ()):
                return self._replies[each][key]
        raise BrilligError(f'no locale file has the reply "{key}"')

    def intent(self, name: str, language: str, in_code: IntentTexts) -> Iterator[IntentTexts]:
        """An intent's texts, those that suit the visitor best first."""
        yield from self._in_locales(name, readable_by(language))
        yield in_code
        yield from self._in_locales(name, self._last_resort)

    def _in_locales(self, name: str, languages: Iterable[str]) -> Iterator[IntentTexts]:
        for language in languages:
            if language in self.locales and name in self.locales[language].intents:
                yield self.locales[language].intents[name]
