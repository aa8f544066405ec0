"""The built-in fields and an owner's own, compiled."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import msgspec

from brillig_models.datafiles import load_yaml
from brillig_models.errors import BrilligError
from brillig_models.templates.patterns import Pattern, from_regex, from_template
from brillig_models.templates.sentence import MARKS, fold_in_place
from brillig_models.templates.spec import FieldSpec
from brillig_models.templates.syntax import TYPES

PRICE_FIELDS = ("old_price", "sale_price", "price")
TYPED_FIELDS = tuple(kind for kind in MARKS if kind not in ("price", "number"))
"""These take every value of their type that no other field has claimed."""


@dataclass(frozen=True)
class Fault:
    field: str
    written: str
    cause: str

    def __str__(self) -> str:
        shown = self.written if len(self.written) <= 80 else self.written[:79] + "…"
        return f'[fields.{self.field}] "{shown}": {self.cause}'

    def line_in(self, path: Path) -> int:
        """The line of bot.toml that holds the pattern, or else its table; 0 if neither is found."""
        toml = path.read_text("utf-8", errors="replace")
        table = re.search(rf"fields\.[\"']?{re.escape(self.field)}\b", toml)
        start = table.start() if table else 0
        place = toml.find(self.written, start) if self.written else -1
        return toml.count("\n", 0, max(place, start)) + 1 if table or place >= 0 else 0


@dataclass
class Field:
    name: str
    kind: str | None  # as declared
    labels: frozenset[str]  # folded
    patterns: list[Pattern]


@cache
def built_in_fields() -> dict[str, FieldSpec]:
    return msgspec.convert(load_yaml(Path(__file__).with_name("fields.yml")), dict[str, FieldSpec])


def compile_field(name: str, spec: FieldSpec, faults: list[Fault]) -> Field:
    """A broken pattern goes to `faults`, and the others still work."""
    kind = spec.type or ("choice" if spec.choices else None)
    if name in (*PRICE_FIELDS, *TYPED_FIELDS):
        kind = "price" if name in PRICE_FIELDS else name
    if kind is not None and (kind not in TYPES or (kind == "choice" and not spec.choices)):
        known = ", ".join(known for known in TYPES if known != "choice")
        faults.append(Fault(name, kind, f"this is no type; known: {known}"))
        return Field(name, None, frozenset(), [])
    templates = spec.templates or (["{choice}"] if spec.choices and not spec.regex else [])
    sources = [spec.regex] if isinstance(spec.regex, str) else spec.regex
    patterns = []
    for place, written in enumerate([*templates, *sources]):
        try:
            if place < len(templates):
                patterns.append(from_template(name, written, kind, spec.choices))
            else:
                patterns.append(from_regex(name, written, kind))
        except BrilligError as error:
            faults.append(Fault(name, written, str(error)))
    labels = {fold_in_place(word).replace("_", " ") for word in (name, *spec.words)}
    return Field(name, kind, frozenset(labels), patterns)


def with_built_ins(declared: Mapping[str, Field]) -> dict[str, Field]:
    """An owner's field adds to a built-in one of its name, and has first claim on values."""
    fields = {name: field for name, field in declared.items() if name not in PRICE_FIELDS}
    for name, spec in built_in_fields().items():
        field = compile_field(name, spec, [])
        own = declared.get(name) or Field(name, None, frozenset(), [])
        fields[name] = Field(
            name, spec.type, own.labels | field.labels, own.patterns + field.patterns
        )
    return fields
