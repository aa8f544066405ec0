"""JSON, JSON Lines and YAML: lists of records are tables, and other keys are headings."""

import json
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any

import yaml

from brillig.reading.blocks import (
    MAX_CELLS,
    MAX_COLUMNS,
    Block,
    Document,
    Heading,
    Number,
    Remark,
    SheetRow,
    Table,
    Text,
    Unreadable,
)
from brillig.reading.formats.cell_formats import cell_text
from brillig.reading.headers import read_header
from brillig.reading.questions import is_question
from brillig.reading.text import decode, tidy
from brillig_models.datafiles import MAX_DEPTH

_NAMING = ("product", "name", "category")


class _Record(dict[str, Any]):
    line = 0


def read(path: Path, languages: Sequence[str]) -> Document:
    text = decode(path.read_bytes(), languages)
    suffix = path.suffix.lower()
    if suffix == ".jsonl":
        lines = enumerate(text.split("\n"), 1)
        value: Any = [_parse_json(line, number) for number, line in lines if line.strip()]
    else:
        value = _parse_json(text, 0) if suffix == ".json" else _parse_yaml(text)
    document = Document([])
    document.blocks += _blocks(value, 1, document.remarks)
    return document


def _parse_json(text: str, line: int) -> Any:
    def number(written: str) -> Number:
        # 12.50 keeps its zero.
        return Number(written if "e" not in written.lower() else cell_text(float(written)))

    if not text.strip():
        return None
    try:
        return json.loads(
            text,
            parse_float=number,
            parse_int=Number,
            object_pairs_hook=lambda pairs: _record(pairs, line),
            strict=False,
        )
    except json.JSONDecodeError as error:
        raise Unreadable(f"not valid JSON: {error.msg}", line or error.lineno) from None


def _parse_yaml(text: str) -> Any:
    """Built from events, for the line numbers. Every scalar stays text: "no", "1.250", "9:30"."""
    documents: list[Any] = []
    open_values: list[tuple[list[Any], Any, int]] = [(documents, None, 0)]
    anchors: dict[str, tuple[Any, int]] = {}
    count = 0  # of values with aliases written out, where a long text counts as several
    start: Any
    value: Any
    try:
        for event in yaml.parse(text, yaml.CBaseLoader):
            start, before = event, count
            if isinstance(event, yaml.CollectionStartEvent):
                open_values.append(([], event, count))
                if len(open_values) > MAX_DEPTH:
                    raise RecursionError
                continue
            if isinstance(event, yaml.CollectionEndEvent):
                value, start, before = open_values.pop()
                if isinstance(start, yaml.MappingStartEvent):
                    value = _record(zip(value[::2], value[1::2], strict=True), _line(start))
            elif isinstance(event, yaml.ScalarEvent):
                value = None if not event.style and event.value in ("~", "null") else event.value
                count += 1 + len(event.value) // 20
            elif isinstance(event, yaml.AliasEvent):
                if event.anchor not in anchors:
                    raise Unreadable(
                        f"not valid YAML: *{event.anchor} is not defined", _line(event)
                    )
                value, size = anchors[event.anchor]
                count += size + 1
            else:
                continue
            if count > MAX_CELLS:
                raise Unreadable(f"too large: over {MAX_CELLS:,} values")
            if start.anchor:
                anchors[start.anchor] = value, count - before
            open_values[-1][0].append(value)
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 0
        raise Unreadable(f"not valid YAML: {error.problem}", line) from None
    return documents[0] if len(documents) == 1 else documents


def _line(event: Any) -> int:
    return int(event.start_mark.line) + 1


def _record(pairs: Iterable[tuple[Any, Any]], line: int) -> _Record:
    record = _Record()
    record.line = line
    inherited: dict[str, Any] = {}
    for key, value in pairs:
        name = _text(key)
        if name == "<<" and isinstance(value, dict):  # YAML's merge key
            inherited = value | inherited
        elif name in record:
            raise Unreadable(f'"{name}" occurs twice in one record; start a new one there', line)
        else:
            record[name] = value
    record.update(inherited | record)
    return record


def _blocks(value: Any, level: int, remarks: list[Remark]) -> Iterator[Block]:
    if level > MAX_DEPTH:
        raise RecursionError
    if isinstance(value, _Record):
        yield from _record_blocks(value, level, remarks)
    elif not isinstance(value, list):
        if text := _text(value):
            yield Text(text)
    elif not any(isinstance(item, dict | list) for item in value):
        if items := [f"- {text}" for item in value if (text := _text(item))]:
            yield Text("\n".join(items), kind="list")
    elif all(isinstance(item, list) and not _holds_records(item) for item in value):
        rows = [SheetRow(number, [*map(_text, item)]) for number, item in enumerate(value, 1)]
        yield Table([row for row in rows if any(row.cells)], is_data=True)
    else:
        records = [item for item in value if _is_row(item)]
        yield from _table(records)
        for item in value:
            if not _is_row(item):
                yield from _blocks(item, level + 1, remarks)


def _record_blocks(record: _Record, level: int, remarks: list[Remark]) -> Iterator[Block]:
    roles = {key: read_header(key).role for key in record}
    if _is_row(record) and {"answer", "price"} & set(roles.values()):
        yield from _table([record])
        return
    if len(record) > 1 and all(map(_is_row, record.values())) and not any(roles.values()):
        first_roles = {read_header(key).role for key in next(iter(record.values()))}
        if {"answer", "price"} & first_roles:
            yield from _table([_named(key, row, first_roles) for key, row in record.items()])
            return
    names = [key for key, role in roles.items() if role in _NAMING and isinstance(record[key], str)]
    if names:
        yield Heading(_text(record[names[0]]), level, record.line)
        level += 1
    for key, value in record.items():
        label = tidy(key).replace("_", " ")
        if roles[key] in ("private", "cost"):
            remarks.append(Remark(f'kept from visitors: "{label}"', "note", record.line))
        elif is_question(key) and not _holds_records(value):
            yield Heading(tidy(key), level, record.line, is_question=True)
            yield from _blocks(value, level + 1, remarks)
        elif isinstance(value, dict | list):
            if names and isinstance(value, list):
                value = [_as_variant(item, record[names[0]]) for item in value]
            if inner := list(_blocks(value, level + 1, remarks)):
                yield Heading(label, level, record.line)
                yield from inner
        elif (text := _text(value)) and (key not in names[:1] or len(record) == 1):
            yield Heading("", level)
            yield Text(f"{label}: {text}", record.line)


def _as_variant(item: Any, product: str) -> Any:
    """A price without a name is that of the product that holds it."""
    roles = {read_header(key).role for key in item} if isinstance(item, _Record) else set()
    return _named(product, item, roles) if "price" in roles and not roles & {*_NAMING} else item


def _named(key: str, row: _Record, roles: set[str]) -> _Record:
    """`helmet: {price: 45}` as a row whose first column is the key."""
    if "answer" in roles:
        column = "id" if {"question", "phrasings"} & roles else "question"
    else:
        column = "sku" if {"product", "name"} & roles else "product"
    named = _Record({column: key} | row)
    named.line = row.line
    return named


def _holds_records(value: Any) -> bool:
    children = (
        value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()
    )
    return any(
        isinstance(child, list) and any(isinstance(item, dict) for item in child)
        if isinstance(value, dict)
        else isinstance(child, dict)
        for child in children
    )


def _is_row(value: Any) -> bool:
    """A record is a row unless it only groups others, as a category does its questions."""
    if not isinstance(value, _Record) or any(map(is_question, value)):
        return False
    return not _holds_records(value) or any(
        read_header(key).role in ("answer", "price") and not isinstance(cell, list)
        for key, cell in value.items()
    )


def _table(records: list[_Record]) -> Iterator[Table]:
    rows = [dict(_flattened(record, "")) for record in records]
    names = list(dict.fromkeys(name for row in rows for name in row))
    if len(names) > MAX_COLUMNS or len(names) * len(rows) > MAX_CELLS:
        raise Unreadable(f"too large: a list has over {MAX_COLUMNS} keys or {MAX_CELLS:,} values")
    body = [
        SheetRow(record.line or number, [row.get(name, "") for name in names])
        for number, (record, row) in enumerate(zip(records, rows, strict=True), 1)
        if any(row.values())
    ]
    if body:
        yield Table([SheetRow(body[0].line, names), *body], is_data=True, has_header=True)


def _flattened(record: dict[str, Any], prefix: str) -> Iterator[tuple[str, str]]:
    for key, value in record.items():
        name = tidy(f"{prefix} {key}")
        if isinstance(value, dict):
            yield from _flattened(value, name)
        elif isinstance(value, list) and _holds_records(value):
            # Records within a row have no column of their own, and may hold anything.
            yield f"{name} […]", f"{len(value)} items"
        elif isinstance(value, list) and read_header(name).role == "question":
            yield "phrasings" + name[len(name.split()[0]) :], "\n".join(map(_text, value))
        else:
            yield name, _text(value)


def _text(value: Any) -> str:
    if isinstance(value, list):
        items = [text for item in value if (text := _text(item))]
        return ("\n" if any(len(text) > 25 for text in items) else "; ").join(items)
    if isinstance(value, dict):
        return ""
    return value if type(value) is Number else cell_text(value)
