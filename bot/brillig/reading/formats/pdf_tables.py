"""Tables on a PDF page, told by how their text lines up."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from brillig.reading.blocks import SheetRow, Table
from brillig.reading.formats.pdf_lines import SAME_LINE, Line, Span, split_in_gutters
from brillig.reading.questions import is_marker
from brillig.reading.text import wrap_space

# Heights, in font sizes.
_WRAP_GAP = 1.45  # between two lines of one cell, at most
_ROW_GAP = 4  # between two rows
_TALLEST_ROW = 15
_LONE_ROWS = 6  # rows on end that fill only one cell

Extent = tuple[float, float]


@dataclass
class _Band:
    """Lines that stand beside each other: a table's row, or just one line."""

    lines: list[Line]
    top: float
    bottom: float

    @property
    def page(self) -> int:
        return self.lines[0].page

    @property
    def spans(self) -> list[Span]:
        return [span for line in self.lines for span in line.spans]

    @property
    def has_cells(self) -> bool:
        spans = self.spans
        return self.cell_count > 1 and not (len(spans) == 2 and is_marker(spans[0].text))

    @property
    def cell_count(self) -> int:
        return len(_columns([], self.spans))

    def gap_after(self, before: "_Band") -> float:
        return (self.top - before.bottom) / self.lines[0].size if self.page == before.page else 2


def tables_and_lines(lines: Sequence[Line]) -> Iterator[Table | Line]:
    bands = [row for band in _bands(lines) for row in _unmerged(band)]
    at = 0
    while at < len(bands):
        end = _table_end(bands, at) if bands[at].has_cells else at
        if end > at:
            yield Table(_rows(bands[at:end]), anchor=f"page={bands[at].page}")
        else:
            yield from bands[at].lines
        at = max(end, at + 1)


def _bands(lines: Iterable[Line]) -> list[_Band]:
    """Cells are drawn one after the other, so a step back up starts the row's next cell."""
    bands: list[_Band] = []
    for line in lines:
        band = _Band([line], line.baseline, line.baseline)
        if bands and bands[-1].bottom - line.baseline < _TALLEST_ROW * line.size:
            reach = line.baseline - SAME_LINE * line.size
            while bands and bands[-1].page == line.page and bands[-1].bottom > reach:
                before = bands.pop()
                before.lines += band.lines
                band = _Band(
                    before.lines, min(before.top, band.top), max(before.bottom, band.bottom)
                )
        bands.append(band)
    return bands


def _unmerged(band: _Band) -> list[_Band]:
    """Parts the rows that a step back up has put in one band.

    Two lines of one row share one column at most, so a line that shares more is in another row.
    """
    divided = [line for line in band.lines if len(line.spans) > 1]
    if not any(_shared_columns(line, after) > 1 for line, after in pairwise(divided)):
        return [band]
    if any(after.baseline < line.baseline for line, after in pairwise(divided)):
        # Two short tables side by side, as on a menu.
        return [_Band([line], line.baseline, line.baseline) for line in band.lines]
    # A cell merged downwards is drawn low, but before the rows beside it.
    return _bands(sorted(band.lines, key=lambda line: line.baseline))


def _shared_columns(line: Line, other: Line) -> int:
    columns = _columns([], other.spans)
    return len({at for span in line.spans for at in _overlapped(span, columns)[:1]})


def _table_end(bands: Sequence[_Band], start: int) -> int:
    """Where the table that begins at `start` ends; `start` itself if none does."""
    end, divided = start, 0
    columns: list[Extent] = []
    for at in range(start, len(bands)):
        band = bands[at]
        gap = band.gap_after(bands[at - 1]) if at > start else 0
        is_larger = band.lines[0].size > 1.15 * bands[start].lines[0].size
        widest_gap = _TALLEST_ROW if _is_plainly_a_row(band, bands[start], columns) else _ROW_GAP
        if is_larger or not 0 <= gap <= widest_gap:
            break
        if band.has_cells:
            _part_touching_cells(band, columns)
            widened = _columns(columns, band.spans)
            if len(widened) < len(columns) and _joins_cells(widened, bands[start:at]):
                break
            columns, end, divided = widened, at + 1, divided + 1
        elif len(_columns(columns, band.spans)) < len(columns) or at - end >= _LONE_ROWS:
            break
        elif at == end and _continues(band, bands[at - 1], columns):
            end = at + 1
    return end if divided > 1 else start


def _is_plainly_a_row(band: _Band, first: _Band, columns: list[Extent]) -> bool:
    """Even far below the last one, as rows are in a price list with photos."""
    return band.cell_count > 2 and (
        band.cell_count == first.cell_count or all(_overlapped(it, columns) for it in band.spans)
    )


def _joins_cells(columns: list[Extent], bands: Iterable[_Band]) -> bool:
    """Not so where a wide figure merely reaches back to its header, at the column's left."""
    return any(
        len({_overlapped(span, columns)[0] for span in band.spans}) < band.cell_count
        for band in bands
        if band.has_cells
    )


def _part_touching_cells(band: _Band, columns: list[Extent]) -> None:
    gutters = [(before[1], after[0]) for before, after in pairwise(columns)]
    for line in band.lines:
        line.spans = [
            part
            for span in line.spans
            for part in (
                split_in_gutters(span, gutters) if len(_overlapped(span, columns)) > 1 else [span]
            )
        ]


def _columns(known: list[Extent], spans: Iterable[Span]) -> list[Extent]:
    columns: list[Extent] = []
    for left, right in sorted([*known, *((span.left, span.right) for span in spans)]):
        if columns and left <= columns[-1][1]:
            columns[-1] = columns[-1][0], max(right, columns[-1][1])
        else:
            columns.append((left, right))
    return columns


def _overlapped(span: Span, columns: list[Extent]) -> list[int]:
    return [
        at for at, (left, right) in enumerate(columns) if span.left <= right and span.right >= left
    ]


def _continues(band: _Band, before: _Band, columns: list[Extent]) -> bool:
    """Whether a band holds the next lines of the cells above it."""
    if band.gap_after(before) > _WRAP_GAP:
        return False
    starts_row = band.spans[0].left <= columns[0][1]
    return not band.has_cells and (not starts_row or band.spans[0].text[0].islower())


def _opens_row(before: _Band, band: _Band, after: _Band) -> bool:
    """Whether a lone line is the top of a tall cell, and not a title between rows."""
    gap = after.gap_after(band)
    is_plain = not band.has_cells and not band.lines[0].is_bold
    return is_plain and gap <= _WRAP_GAP and gap < band.gap_after(before) - 0.1


def _rows(bands: Sequence[_Band]) -> list[SheetRow]:
    columns = _columns([], (span for band in bands for span in band.spans))
    columns = _with_headers_joined(columns, bands)
    rows: list[SheetRow] = []
    for at, band in enumerate(bands):
        joins = at > 0 and _continues(band, bands[at - 1], columns)
        if not joins and not (at > 1 and _opens_row(*bands[at - 2 : at + 1])):
            rows.append(SheetRow(0, [""] * len(columns), f"page={band.page}"))
        cells = rows[-1].cells
        for span in band.spans:
            column = _overlapped(span, columns)[0]
            so_far = cells[column]
            cells[column] += (wrap_space(so_far, span.text) if so_far else "") + span.text
    return rows


def _with_headers_joined(columns: list[Extent], bands: Sequence[_Band]) -> list[Extent]:
    """A header at the left of its column and figures at its right do not overlap."""
    title = bands[0].lines[0].text
    header = {_overlapped(span, columns)[0] for span in bands[0].spans}
    rest = (span for band in bands if band.lines[0].text != title for span in band.spans)
    body = {_overlapped(span, columns)[0] for span in rest}
    joined = columns[:1]
    taken = False
    for pair in pairwise(range(len(columns))):
        taken = not taken and bool({*pair} & (header - body)) and bool({*pair} & (body - header))
        if taken:
            joined[-1] = joined[-1][0], columns[pair[1]][1]
        else:
            joined.append(columns[pair[1]])
    return joined
