"""The word lists that reading needs, from vocabulary.toml."""

import tomllib
from functools import cache
from importlib.resources import files

import msgspec

from brillig_models.text.folding import fold


class Vocabulary(msgspec.Struct):
    roles: dict[str, str]
    qualifiers: dict[str, str]
    languages: dict[str, str]
    marks: dict[str, str]
    encodings: dict[str, list[str]]
    page: dict[str, str]


@cache
def vocabulary() -> Vocabulary:
    text = (files(__package__) / "vocabulary.toml").read_text("utf-8")
    return msgspec.convert(tomllib.loads(text), Vocabulary)


@cache
def page_words(kind: str) -> frozenset[str]:
    return frozenset(phrases(vocabulary().page[kind]))


@cache
def marks(kind: str) -> frozenset[str]:
    return frozenset(map(fold, phrases(vocabulary().marks[kind])))


def phrases(listed: str) -> list[str]:
    return [phrase.strip() for phrase in listed.split(",") if phrase.strip()]
