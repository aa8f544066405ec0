"""The kinds of exchange: ways to say each, and the approved replies."""

import re
from collections.abc import Iterator
from pathlib import Path

import msgspec

from brillig import BrilligError
from brillig_models.datafiles import load_yaml

FOLDER = Path(__file__).with_name("exchanges")
OTHER = "other"  # the file of languages that have examples, and no replies
QUESTION = ""  # the kind of a message that is no small talk
NO_REPLY = "…"  # what the shipped model says to those

MAX_EXAMPLES = 2000
MAX_NESTING = 5
_SIGNS = re.compile(r"([][()|])")


class Exchange(msgspec.Struct, forbid_unknown_fields=True):
    examples: str = ""
    frames: str = ""  # examples in which * stands for a word or three
    after: dict[str, str] = {}  # a kind → what is of this kind only in answer to that one's reply
    replies: list[str] = []


class Language(msgspec.Struct, forbid_unknown_fields=True):
    exchanges: dict[str, Exchange]
    fillers: str = ""  # words that change no message's kind
    questions: str = ""  # sound like small talk, and ask for a fact; * is any thing
    negations: str = ""  # single words
    statements: list[str] = []  # kinds that are seldom put as a question, in any language
    extends: str = ""  # a language whose examples count for this one too


def read_languages() -> dict[str, Language]:
    paths = sorted(FOLDER.glob("*.yml"))
    languages = {path.stem: msgspec.convert(load_yaml(path), Language) for path in paths}
    for language in languages.values():
        if base := languages.get(language.extends):
            language.fillers, language.questions = base.fillers, base.questions
            for kind, exchange in language.exchanges.items():
                exchange.examples += "|" + base.exchanges[kind].examples
                exchange.after = base.exchanges[kind].after
    return languages


def expand(pattern: str) -> list[str]:
    """`hi [there] | good (day|evening)` stands for four messages."""
    texts = _alternatives(iter([*_SIGNS.split(pattern), None]), None, 0)
    return list(dict.fromkeys(filter(None, (" ".join(text.split()) for text in texts))))


def _alternatives(parts: Iterator[str | None], closer: str | None, depth: int) -> list[str]:
    if depth > MAX_NESTING:
        raise BrilligError(f"brackets are nested more than {MAX_NESTING} deep")
    done, current = [], [""]
    while (part := next(parts)) != closer:
        if part is None or part in (")", "]"):
            raise BrilligError(f'a "{part}" closes nothing' if part else f'a "{closer}" is missing')
        if part == "|":
            done += current
            current = [""]
            continue
        options = [part]
        if part == "(":
            options = _alternatives(parts, ")", depth + 1)
        elif part == "[":
            options = ["", *_alternatives(parts, "]", depth + 1)]
        if len(done) + len(current) * len(options) > MAX_EXAMPLES:
            raise BrilligError(f"it stands for more than {MAX_EXAMPLES} messages")
        current = [start + option for start in current for option in options]
    return done + current
