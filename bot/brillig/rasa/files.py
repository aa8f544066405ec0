"""Rasa's YAML files, read and merged into the sections that they hold."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, TypeVar

import msgspec
import yaml

from brillig_models.datafiles import load_yaml
from brillig_models.errors import BrilligError

Shape = TypeVar("Shape")
Json = dict[str, Any]

MAX_VALUES = 2_000_000  # in one file, with its aliases written out
DOMAIN_KEYS = ("intents", "entities", "slots", "responses", "forms", "actions", "session_config")
DATA_KEYS = ("nlu", "rules", "stories")


class _Loader(yaml.CSafeLoader):
    """Rasa reads YAML 1.2, in which a button titled Yes is no boolean."""


_Loader.yaml_implicit_resolvers = {}
for _tag, _shape in {
    "bool": "true|True|TRUE|false|False|FALSE",
    "null": "~|null|Null|NULL|",
    "int": "-?(0|[1-9][0-9]{0,17})",
    "float": r"-?[0-9]+\.[0-9]+",
    "merge": "<<",
}.items():
    _Loader.add_implicit_resolver(f"tag:yaml.org,2002:{_tag}", re.compile(f"({_shape})$"), None)


class _Dumper(yaml.SafeDumper):
    def represent_text(self, text: str) -> yaml.ScalarNode:
        return self.represent_scalar("tag:yaml.org,2002:str", text, "|" if "\n" in text else None)


_Dumper.add_representer(str, _Dumper.represent_text)


def read_yaml(path: Path) -> Any:
    """Plain JSON values."""
    written = load_yaml(path, _Loader)
    waiting, count = [written], 0
    while waiting:
        value = waiting.pop()
        if isinstance(value, dict | list | tuple):
            waiting += value.values() if isinstance(value, dict) else value
            count += len(value)
        if count > MAX_VALUES:
            raise BrilligError(f"{path}: holds more than {MAX_VALUES:,} values")
    try:
        return msgspec.json.decode(msgspec.json.encode(written))
    except (TypeError, RecursionError, msgspec.DecodeError) as error:
        raise BrilligError(f"{path}: holds something that JSON cannot: {error}") from None


def as_yaml(value: object) -> str:
    return yaml.dump(value, Dumper=_Dumper, allow_unicode=True, sort_keys=False, width=100)


def convert(written: object, shape: type[Shape], place: object) -> Shape:
    """Keys that the shape lacks are passed over, and an empty key counts as left out."""
    if isinstance(written, dict):
        written = {key: value for key, value in written.items() if value is not None}
    try:
        return msgspec.convert(written, shape, strict=False)
    except msgspec.ValidationError as error:
        raise BrilligError(f"{place}: {error}") from None


def as_list(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [] if value is None else [value]


def yaml_files(path: Path) -> list[Path]:
    """The file itself, or those anywhere in the folder."""
    found = sorted(path.rglob("[!.]*")) if path.is_dir() else [path]
    return [each for each in found if each.suffix in (".yml", ".yaml") and each.is_file()]


@dataclass
class Sections:
    domain: Json = field(default_factory=dict)
    # Each item with the file that it stands in, for messages.
    items: dict[str, list[tuple[Path, Json]]] = field(
        default_factory=lambda: {key: [] for key in DATA_KEYS}
    )
    unread: list[tuple[Path, str]] = field(default_factory=list)  # other top-level keys
    repeated: list[tuple[Path, str]] = field(default_factory=list)  # defined otherwise before

    @classmethod
    def read(cls, paths: Iterable[Path]) -> "Sections":
        sections = cls()
        for path in paths:
            document = read_yaml(path) or {}
            if not isinstance(document, dict) and path.stem not in ("domain", *DATA_KEYS):
                continue  # such as a list that an action reads
            for key, value in convert(document, Json, path).items():
                if key in DATA_KEYS:
                    items = convert(value, list[Json], f"{path}: {key}")
                    sections.items[key] += ((path, item) for item in items)
                elif key in DOMAIN_KEYS:
                    sections._merge(key, value, path)
                elif key != "version":
                    sections.unread.append((path, key))
        return sections

    def _merge(self, key: str, value: object, path: Path) -> None:
        if key in ("intents", "entities", "actions"):
            known = self.domain.setdefault(key, [])
            listed = convert(value, list[Any], f"{path}: {key}")
            known += [each for each in listed if each not in known]
        else:
            merged = self.domain.setdefault(key, {})
            for name, each in convert(value, Json, f"{path}: {key}").items():
                if merged.setdefault(name, each) != each:
                    self.repeated.append((path, name))
                    merged[name] = each
