"""Rasa's NLU data: examples with their annotations, synonyms, lookups and regexes."""

from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path
from typing import Any, NamedTuple

import msgspec
import regex
from msgspec import Struct

from brillig.rasa.domain import Label
from brillig.rasa.files import Json, convert
from brillig_models.entities.found import Found
from brillig_models.errors import BrilligError

_ANNOTATED = regex.compile(
    r"\[(?P<text>[^\[\]]++)\]"
    r"(?:\((?P<entity>[^:()]++)(?::(?P<value>[^()]++))?\)|(?P<json>\{[^{}]++\}|\[\s*\{[^\[\]]++\]))"
)


class Example(NamedTuple):
    text: str
    annotations: list[Found[Label]]


class _Note(Struct):
    entity: str
    value: Any = None
    role: str | None = None
    group: str | None = None


class _Described(Struct):
    text: str


class _Item(Struct):
    examples: str | list[str | _Described] = ""

    def lines(self) -> list[str]:
        if isinstance(self.examples, list):
            lines = [each if isinstance(each, str) else each.text for each in self.examples]
        else:
            listed = (line.strip() for line in self.examples.splitlines())
            lines = [line[1:] for line in listed if line.startswith("-")]
        return [line.strip() for line in lines if line.strip()]


class Nlu:
    def __init__(self, items: Iterable[tuple[Path, Json]]) -> None:
        self.examples: dict[str, list[Example]] = defaultdict(list)  # by intent
        self.synonyms: dict[str, Any] = {}  # as written → its value
        self.lookups: dict[str, list[str]] = defaultdict(list)
        self.regexes: dict[str, list[regex.Pattern[str]]] = defaultdict(list)
        for path, item in items:
            kind = next((k for k in ("intent", "synonym", "lookup", "regex") if k in item), None)
            if kind is None:
                raise BrilligError(f"{path}: an nlu item is an intent, synonym, lookup or regex")
            name = str(item[kind])
            place = f"{path}: {kind} {name}"
            for line in convert(item, _Item, place).lines():
                try:
                    self._add(kind, name, line)
                except (msgspec.DecodeError, regex.error) as error:
                    raise BrilligError(f"{place}: {line[:80]}: {error}") from None

    def _add(self, kind: str, name: str, line: str) -> None:
        if kind == "intent":
            self.examples[name].append(self._read_example(line))
        elif kind == "synonym":
            self.synonyms[line] = name
        elif kind == "lookup":
            self.lookups[name].append(line)
        else:
            self.regexes[name].append(regex.compile(line, regex.IGNORECASE))

    def _read_example(self, line: str) -> Example:
        text, annotations, done = "", [], 0
        for match in _ANNOTATED.finditer(line):
            text += line[done : match.start()] + match["text"]
            done = match.end()
            notes: Any = _Note(match["entity"], match["value"])
            if match["json"]:
                notes = msgspec.json.decode(match["json"], type=_Note | list[_Note])
            for note in notes if isinstance(notes, list) else [notes]:
                label = note.entity, note.role, note.group
                annotations.append(Found(label, len(text) - len(match["text"]), len(text)))
                if note.value is not None:
                    self.synonyms[match["text"]] = note.value
        return Example(text + line[done:], annotations)


def base_intent(intent: str) -> str:
    """Rules know the retrieval intent faq/hours as faq."""
    return intent.partition("/")[0]
