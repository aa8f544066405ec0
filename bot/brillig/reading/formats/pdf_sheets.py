"""A printed spreadsheet, put together again so that each cell is under its header.

A sheet is printed downwards in strips as wide as a page, from its left to its right.
"""

from bisect import bisect
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import groupby, pairwise

from brillig.reading.blocks import SheetRow, Table
from brillig.reading.formats.pdf_cells import Cell, Row, page_cells, rows_of
from brillig.reading.formats.pdf_lines import Line, Span
from brillig.reading.formats.pdf_tables import tables_and_lines
from brillig.reading.headers import read_header
from brillig.reading.parts import DATUM

_HEADER_SEARCH = 10  # rows
_LONGEST_NAME = 30  # characters
_MOSTLY = 0.75
_SUBJECTS = {"product", "name", "question", "destination"}
_PRIVATE = {"private", "cost"}
_PRICES = {"price", "sale_price", "regular_price"}


@dataclass
class _Strip:
    """Pages that have the same columns."""

    lines: list[Line]
    pages: list[list[Row]]
    header: Row

    @property
    def rows(self) -> list[Row]:
        return [row for page in self.pages for row in page]

    @property
    def cells(self) -> list[Cell]:
        return [cell for row in self.rows for cell in row]

    @property
    def is_tangled(self) -> bool:
        """Whether it was drawn in another way than a line for each row."""
        return [len(row) for row in self.rows] != [len(line.spans) for line in self.lines]

    @property
    def is_out_of_order(self) -> bool:
        """Whether a cell wraps or is on a later page than its row, which no other reading mends."""
        return any(
            it.bottom > it.top or it.line.page > row[0].line.page for row in self.rows for it in row
        )


class PrintedSheets:
    def __init__(self, lines: Sequence[Line], page_width: float, page_height: float) -> None:
        self._width, self._height = page_width, page_height
        self._strips: list[_Strip] = []
        strips = self._split(lines)
        for strip in strips:
            if not self._strips or not self._widen(self._strips[-1], strip):
                self._strips.append(strip)
        # Columns that go on over the page show a sheet, whatever program printed it.
        self.has_overflow = len(self._strips) < len(strips)
        rows: list[Sequence[Span]] = [row for strip in self._strips for row in strip.rows]
        rows += (line.spans for line in lines)  # as drawn, in case cells were joined wrongly
        headers = [*filter(_is_header, rows), *(strip.header for strip in self._strips)]
        roles = {role for header in headers for role in _roles(header)}
        self.has_private_header = "private" in roles or ("cost" in roles and bool(roles & _PRICES))

    def read(self) -> tuple[list[Table | Line], list[int]]:
        """What the pages hold, and the numbers of those that had to be left out."""
        parts: list[Table | Line] = []
        left_out: list[int] = []
        is_wary = self.has_private_header
        for strip in self._strips:
            is_own = strip is self._strips[0] or _names_subject(strip.header)
            if is_own and (is_wary or strip.is_tangled) and (found := _tables_of(strip, is_wary)):
                parts += found
            elif is_wary or (is_own and len(strip.header) > 1 and strip.is_out_of_order):
                left_out += sorted({line.page for line in strip.lines})
            else:
                parts += tables_and_lines(strip.lines)
        return parts, left_out

    def _split(self, lines: Sequence[Line]) -> list[_Strip]:
        strips: list[_Strip] = []
        cut_off: set[tuple[str, int]] = set()  # by the page's edge, and so drawn again on the next
        for _, group in groupby(lines, key=lambda line: line.page):
            on_page = list(group)
            cells = page_cells(on_page)
            margin = min(it.left for it in strips[0].pages[0][0]) if strips else 0
            rows = rows_of(it for it in cells if it.left >= margin - 1 or _key(it) not in cut_off)
            cut_off |= {_key(it) for it in cells if it.right > _MOSTLY * self._width}
            if not rows:
                continue
            header = _header_of(rows, is_first_page=not strips)
            if strips and self._goes_on(strips[-1], rows, header):
                strips[-1].lines += on_page
                strips[-1].pages.append([row for row in rows if row is not header])
            else:
                strips.append(_Strip(on_page, [rows], header))
        return strips

    def _goes_on(self, strip: _Strip, rows: list[Row], header: Row) -> bool:
        if header:
            return [it.text for it in header] == [it.text for it in strip.header] and len(rows) > 1
        before = strip.pages[-1]
        known = {edge for row in before for cell in row for edge in _edges(cell)}
        fitting = [not known.isdisjoint(_edges(cell)) for row in rows for cell in row]
        return (
            before[-1][0].bottom > _MOSTLY * self._height
            and sum(fitting) >= _MOSTLY * len(fitting)
            and (max(map(len, rows)) > 1) == (max(map(len, before)) > 1)
        )

    def _widen(self, left: _Strip, right: _Strip) -> bool:
        """Puts a strip beside the one before, if it plainly holds further columns of its rows."""
        if not left.header or len(left.pages) != len(right.pages):
            return False
        reach = max(cell.right for cell in left.cells)
        # The first column may be repeated on every page.
        repeated = {(*_key(row[0]), round(row[0].left)) for row in left.rows}
        added = [
            [it for row in page for it in row if (*_key(it), round(it.left)) not in repeated]
            for page in right.pages
        ]
        names = [cell for cell in added[0] if any(map(cell.is_level_with, left.header))]
        roles = set(_roles(names))
        had_room = reach + max(it.right - it.left for it in right.cells) < self._width / 2
        is_repeat = {it.text for it in names} & {it.text for it in left.header}
        if not names or had_room or is_repeat or (_names_subject(names) and roles & _PRICES):
            return False
        pages = [
            rows_of([*(cell for row in page for cell in row), *cells])
            for page, cells in zip(left.pages, added, strict=True)
        ]
        last = next(row for row in reversed(left.rows) if len(row) > 1 or row is left.header)
        if not (
            len(left.rows) <= sum(map(len, pages)) <= len(left.rows) / _MOSTLY
            and (roles & _PRIVATE or any(map(last[0].is_level_with, added[-1])))
        ):
            return False
        for cells in added:
            for cell in cells:
                cell.left, cell.right = cell.left + reach, cell.right + reach
        left.pages = [[sorted(row, key=lambda it: it.left) for row in page] for page in pages]
        left.header = next(row for row in left.pages[0] if any(it is names[0] for it in row))
        left.lines += right.lines
        return True


def _key(cell: Cell) -> tuple[str, int]:
    return cell.text, round(cell.top)


def _edges(cell: Cell) -> list[tuple[str, int]]:
    """What the cells of a column may have in common, the surest first."""
    places = {"left": cell.left, "right": cell.right, "middle": (cell.left + cell.right) / 2}
    return [(side, round(x)) for side, x in places.items()]


def _roles(names: Iterable[Span]) -> list[str]:
    return [read_header(name.text).role for name in names]


def _is_header(row: Sequence[Span]) -> bool:
    if any(DATUM.match(cell.text) for cell in row):
        return False
    roles = _roles(row)
    # A sentence may speak of a supplier too.
    names = (it for it in row if len(it.text) <= _LONGEST_NAME or it.letters[0].style.is_bold)
    is_mostly_known = bool({*roles} - {"", "private"}) and roles.count("") <= len(roles) / 2
    return is_mostly_known or not _PRIVATE.isdisjoint(_roles(names))


def _names_subject(header: Row) -> bool:
    """Whether a table stands alone, unlike further columns of another."""
    return not _SUBJECTS.isdisjoint(_roles(header))


def _header_of(rows: list[Row], is_first_page: bool) -> Row:
    top = [row for row in rows[:_HEADER_SEARCH] if len(row) > 1] or rows[:_HEADER_SEARCH]
    has_names = is_first_page and not any(DATUM.match(cell.text) for cell in top[0])
    return next(filter(_is_header, top), top[0] if has_names else [])


def _tables_of(strip: _Strip, is_data: bool) -> list[Table | Line]:
    """With their titles and notes; nothing if any cell's column cannot be told."""
    rows = strip.rows
    starts = [
        at
        for at, row in enumerate(rows)
        if row is strip.header or (len(row) > 1 and _is_header(row) and _names_subject(row))
    ]
    if len(strip.header) < 2:
        return []
    parts = list(tables_and_lines(_as_lines(rows[: starts[0]])))
    for start, end in pairwise([*starts, len(rows)]):
        header, *body = rows[start:end]
        notes: list[Row] = []
        # What stands alone at the left, below the last row, is no part of the table.
        while body and len(body[-1]) == 1 and body[-1][0].left < header[0].right:
            if _roles(header)[0] in _PRIVATE:
                break
            notes.insert(0, body.pop())
        if not (placed := _under(header, body)):
            return []
        parts += [Table(placed, anchor=placed[0].anchor, is_data=is_data), *_as_lines(notes)]
    return parts


def _as_lines(rows: list[Row]) -> list[Line]:
    return [replace(row[0].line, spans=[*row]) for row in rows]


def _under(header: Row, body: list[Row]) -> list[SheetRow]:
    """A row without an empty cell shows where the columns are, however they are aligned."""
    starts = [cell.left for cell in header]
    full = (row for row in body if len(row) == len(header) and _is_in_step(row, starts))
    known = {
        edge: at for row in (*full, header) for at, cell in enumerate(row) for edge in _edges(cell)
    }
    is_flush_left = any(_edges(row[0])[0] == _edges(header[0])[0] for row in body)

    def column_of(cell: Cell) -> int:
        places = [known[edge] for edge in _edges(cell) if edge in known]
        if is_flush_left:
            places.append(bisect(starts, cell.left + 1) - 1)
        above = [
            at for at, it in enumerate(header) if it.left < cell.right and cell.left < it.right
        ]
        return places[0] if places else above[0] if len(above) == 1 else -1

    rows = []
    for row in (header, *body):
        texts = {column_of(cell): cell.text for cell in row}
        if len(texts) < len(row) or -1 in texts:
            return []
        cells = [texts.get(at, "") for at in range(len(header))]
        rows.append(SheetRow(0, cells, f"page={row[0].line.page}"))
    return rows


def _is_in_step(row: Row, starts: list[float]) -> bool:
    """Whether each cell starts between the headers on either side of its own."""
    return all(at <= bisect(starts, cell.left) <= at + 1 for at, cell in enumerate(row))
