"""Text files."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from pathlib import Path

import regex

from brillig.reading.blocks import MINOR_HEADING, Block, Document, Heading, SheetRow, Table, Text
from brillig.reading.formats.delimited import parse_table
from brillig.reading.headers import read_header
from brillig.reading.questions import is_marker
from brillig.reading.text import as_item, decode, starts_item, tidy, wrap_space, wrapped_lines

_RULE = regex.compile(r"[-=_*~+|:\s]{3,}")
_HASHES = regex.compile(r"(#{1,6})\s+(.+)")
_CELL_GAP = regex.compile(r"\t| {3,}+|\|")
_TITLE = regex.compile(r"[^\d:：.。!！?？,，;；།]{2,50}")


def read(path: Path, languages: Sequence[str]) -> Document:
    text = decode(path.read_bytes(), languages)
    if _is_sheet(text):
        table = parse_table(text)
        table.rows = _lined_up(table.rows)
        return Document([table])
    blocks: list[Block] = []
    numbered = enumerate(text.split("\n"), 1)
    for filled, group in groupby(numbered, key=lambda item: bool(tidy(item[1]))):
        if filled:
            numbers, lines = zip(*group, strict=True)
            blocks += _read_paragraph(list(lines), numbers[0])
    return Document(blocks)


def _is_sheet(text: str) -> bool:
    """Excel's "Unicode Text" is a sheet in a .txt file."""
    for line in text.split("\n", 5)[:5]:
        cells = regex.split(r"[\t;,]", line)
        roles = [read_header(cell.strip('" ')).role for cell in cells[:50]]
        if len(cells) > 1 and (
            {"question", "answer"} <= {*roles} or {"product", "price"} <= {*roles}
        ):
            return True
    return False


def _read_paragraph(lines: list[str], number: int) -> Iterator[Block]:
    if rows := typed_table(lines, number):
        if rows[0].line > number and not _RULE.fullmatch(lines[0]):
            yield Heading(tidy(lines[0]), MINOR_HEADING, number)
        yield Table(rows)
        return
    first = tidy(lines[0])
    taken = 1
    if hashes := _HASHES.fullmatch(first):
        yield Heading(hashes[2], len(hashes[1]), number)
    elif len(lines) > 1 and _RULE.fullmatch(lines[1]) and not _RULE.fullmatch(first):
        yield Heading(first, 1 if "=" in lines[1] else 2, number)
        taken = 2
    elif _is_title(first, alone=len(lines) == 1):
        yield Heading(first, MINOR_HEADING - first.isupper(), number)
    else:
        taken = 0
    rest = [tidy(line).replace("\n", " ") for line in lines[taken:] if not _RULE.fullmatch(line)]
    if rest:
        is_list = any(map(starts_item, rest))
        yield Text("\n".join(_unwrap(rest)), number + taken, "", "list" if is_list else "paragraph")


def _is_title(line: str, alone: bool) -> bool:
    if not _TITLE.fullmatch(line) or starts_item(line):
        return False
    return line.isupper() or (alone and len(line.split()) <= 5 and len(line.encode()) <= 40)


def typed_table(lines: list[str], number: int) -> list[SheetRow]:
    """The paragraph as a table, if tabs, bars or wide gaps divide all of it but a title."""
    rows = [
        SheetRow(line_number, [tidy(cell) for cell in _CELL_GAP.split(line.strip(" |"))])
        for line_number, line in enumerate(lines, number)
        if not _RULE.fullmatch(line)
    ]
    if rows and len(rows[0].cells) == 1 and rows[0].line == number:
        del rows[0]
    if len(rows) < 2 or any(row.filled < 2 or is_marker(row.cells[0]) for row in rows):
        return []
    return _lined_up(rows)


def _lined_up(rows: list[SheetRow]) -> list[SheetRow]:
    """Without the extra tabs that a typist puts after a short cell to reach the next column."""
    divided = [row for row in rows if row.filled > 1]
    is_ragged = len({len(row.cells) for row in divided}) > 1
    if is_ragged and len({row.filled for row in divided}) == 1:
        return [row._replace(cells=[cell for cell in row.cells if cell]) for row in rows]
    return rows


def _unwrap(lines: list[str]) -> Iterator[str]:
    pieces = [lines[0]]
    for line, runs_on in zip(lines[1:], wrapped_lines(lines), strict=True):
        if runs_on:
            pieces.append(wrap_space(pieces[-1], line) + line)
        else:
            yield as_item("".join(pieces))
            pieces = [line]
    yield as_item("".join(pieces))
