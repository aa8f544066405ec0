"""Where a table's header is. A sheet may hold several tables, one below the other."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import islice, pairwise, zip_longest

import regex

from brillig.reading.blocks import MAX_CELLS, MAX_COLUMNS, SheetRow, Table, Unreadable
from brillig.reading.headers import LONGEST_HEADER, read_header
from brillig.reading.questions import is_question

_AMOUNT_ROLES = {"price", "sale_price", "regular_price", "option", "cost", "private"}
_NAME_ROLES = {"product", "name", "description", "sku"}
_HEADER_SEARCH = 30  # rows
_LONGEST_LATER_HEADER = 30  # characters in a cell of a header below the first
_SAMPLE = 200  # rows
DATUM = regex.compile(r"(?!20\d\d$)(?:\p{Lu}{0,3} ?\p{Sc}|[A-Z]{3} |[-+(])? ?\d")  # not a year


@dataclass
class Part:
    """One header and the rows under it."""

    above: list[SheetRow]
    header: SheetRow | None
    rows: list[SheetRow]

    @cached_property
    def names(self) -> list[str]:
        """One for each column."""
        names = [" ".join(name.split()) for name in self.header.cells] if self.header else []
        width = 0
        for cells in (names, *(row.cells for row in self.rows)):
            if any(cells[width:]):
                width = max(at for at, cell in enumerate(cells, 1) if cell)
        if width > MAX_COLUMNS or width * len(self.rows) > MAX_CELLS:
            limits = f"{MAX_COLUMNS} columns or {MAX_CELLS:,} cells"
            raise Unreadable(f"too large: a table has over {limits}")
        return (names + [""] * width)[:width]

    def share(self, position: int, test: Callable[[str], object]) -> float:
        """Of a column's filled cells, the share that pass the test."""
        cells = (row.cells[position] for row in self.rows if row.cells[position])
        sample = list(islice(cells, _SAMPLE))
        return sum(bool(test(cell)) for cell in sample) / len(sample) if sample else 0.0


def split_table(table: Table) -> Iterator[Part]:
    rows = table.rows
    start = 0 if table.has_header else _header_position(rows, table.is_data)
    if start is None:
        yield Part([], None, rows)
        return
    part = Part(rows[:start], rows[start], [])
    for previous, row in pairwise(rows[start:]):
        assert part.header
        after_gap = row.line > previous.line + 1 or previous.filled == 1
        if row.cells == part.header.cells:
            continue  # repeated, as on each printed page
        if not part.rows and (joined := _two_row_header(part.header, row)):
            part.header = joined
        elif part.rows and _starts_table(row, after_gap):
            above = [part.rows.pop()] if part.rows[-1].filled == 1 else []
            yield part
            part = Part(above, row, [])
        else:
            part.rows.append(row)
    yield part


def _role(cell: str) -> str:
    return read_header(" ".join(cell.split())).role


def _roles(row: SheetRow) -> list[str]:
    return [_role(cell) for cell in row.cells if cell]


def _names_columns(row: SheetRow) -> bool:
    roles = set(_roles(row))
    return {"question", "answer"} <= roles or bool(roles & _NAME_ROLES and roles & _AMOUNT_ROLES)


def _holds_data(row: SheetRow) -> bool:
    return any(map(DATUM.match, row.cells))


def _starts_table(row: SheetRow, after_gap: bool) -> bool:
    # Nearly every row is none, so the cheap tests come first.
    if max(map(len, row.cells)) > _LONGEST_LATER_HEADER or row.filled < 2 or _holds_data(row):
        return False
    if after_gap:
        return _names_columns(row) or "private" in _roles(row)[1:]
    return all(_roles(row)) and _names_columns(row)


def _two_row_header(header: SheetRow, row: SheetRow) -> SheetRow | None:
    """Joins "Price" to the "Small" and "Large" under it, or "Weight" to its "kg"."""
    pairs = list(zip_longest(header.cells, row.cells, fillvalue=""))
    first_name, below_it = next(pair for pair in pairs if pair[0])
    if below_it not in ("", first_name) or _holds_data(row):
        return None
    names = []
    parent = ""
    for name, below in pairs:
        parent = name or parent  # a merged cell has its text only at its left
        names.append(
            name if below == name or f"({below})" in name or not below else f"{parent} ({below})"
        )
    changed = [name for name, before in zip(names, pairs, strict=True) if name != before[0]]
    spans_columns = any(below and not name for name, below in pairs)
    is_units = all(_role(name) not in ("", "question", "answer") for name in changed)
    return header._replace(cells=names) if spans_columns or is_units else None


def _header_position(rows: Sequence[SheetRow], is_data: bool) -> int | None:
    top = rows[:_HEADER_SEARCH]
    widest = max((row.filled for row in top), default=0)
    named = next((at for at, row in enumerate(top) if _names_columns(row)), None)
    wide = next((at for at, row in enumerate(top) if row.filled >= max(2, widest * 0.6)), None)
    # A recognised header further down starts a second table if another comes before it.
    if named is not None and (
        wide is None or named - wide < 2 or _holds_data(top[wide]) or not any(_roles(top[wide]))
    ):
        return named
    if wide is None:
        return None
    first = top[wide]
    roles = _roles(first)
    if _AMOUNT_ROLES.intersection(roles[1:]) and not _holds_data(first):
        return wide
    if is_question(first.cells[0]) or max(map(len, first.cells)) > LONGEST_HEADER:
        return None
    # "Size, 36, 38" is a header; "Monday, 9–17" and "Colour, red" are not.
    if widest > 2 and roles[0] and roles[0] not in _AMOUNT_ROLES:
        return wide
    return None if _holds_data(first) or (widest == 2 and not is_data and not all(roles)) else wide
