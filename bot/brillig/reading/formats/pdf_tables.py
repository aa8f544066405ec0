"""Tables on a PDF page, told by how their text lines up."""

from collections.abc import Sequence
from itertools import pairwise

from brillig.reading.blocks import SheetRow
from brillig.reading.formats.pdf_lines import Line, Span, split_in_gutters
from brillig.reading.text import starts_item, wrap_space

_ROW_GAP = 3.5  # font sizes between two lines of one table, at most
_WRAP_GAP = 1.45  # between two lines of one cell
_LONE_LINES = 12  # lines in a row that fill only one cell

Extent = tuple[float, float]


def has_cells(line: Line) -> bool:
    if len(line.spans) != 2:
        return len(line.spans) > 2
    first = line.spans[0].text
    return not (len(first) < 5 and starts_item(f"{first} x"))  # a bullet and its text


def table_end(lines: Sequence[Line], start: int) -> int:
    """Where the table that begins at `start` ends; `start` itself if none does."""
    end, divided = start, 0
    columns: list[Extent] = []
    for at in range(start, len(lines)):
        line = lines[at]
        if at > start and not _follows(lines[at - 1], line):
            break
        if has_cells(line):
            _part_touching_cells(line, columns)
            widened = _columns([*columns, *((span.left, span.right) for span in line.spans)])
            if len(widened) < len(columns):
                break
            columns, end, divided = widened, at + 1, divided + 1
        elif len(_overlapped(columns, line.left, line.right)) > 1 or at - end >= _LONE_LINES:
            break
        elif at == end and line.page == lines[at - 1].page and _is_wrap(lines[at - 1], line):
            end = at + 1
        elif not columns or line.size > 1.15 * lines[start].size:
            break
    return end if divided > 1 else start


def _part_touching_cells(line: Line, columns: list[Extent]) -> None:
    gutters = [(before[1], after[0]) for before, after in pairwise(columns)]
    line.spans = [
        part
        for span in line.spans
        for part in (
            split_in_gutters(span, gutters)
            if len(_overlapped(columns, span.left, span.right)) > 1
            else [span]
        )
    ]


def _follows(before: Line, line: Line) -> bool:
    return line.page > before.page or line.baseline - before.baseline <= _ROW_GAP * line.size


def _is_wrap(before: Line, line: Line) -> bool:
    return line.baseline - before.baseline <= _WRAP_GAP * line.size


def _columns(extents: list[Extent]) -> list[Extent]:
    columns: list[Extent] = []
    for left, right in sorted(extents):
        if columns and left <= columns[-1][1]:
            columns[-1] = columns[-1][0], max(right, columns[-1][1])
        else:
            columns.append((left, right))
    return columns


def _overlapped(columns: list[Extent], left: float, right: float) -> list[int]:
    return [at for at, column in enumerate(columns) if left <= column[1] and right >= column[0]]


def table_rows(lines: Sequence[Line]) -> list[SheetRow]:
    columns = _columns([(span.left, span.right) for line in lines for span in line.spans])
    columns = _with_headers_joined(columns, lines)
    rows: list[SheetRow] = []
    for bundle in _bundles(lines, columns):
        cells = [""] * len(columns)
        for span in (span for line in bundle for span in line.spans):
            at = _column_of(span, columns)
            cells[at] += wrap_space(cells[at], span.text) * bool(cells[at]) + span.text
        rows.append(SheetRow(0, cells, f"page={bundle[0].page}"))
    return rows


def _column_of(span: Span, columns: list[Extent]) -> int:
    return _overlapped(columns, span.left, span.right)[0]


def _with_headers_joined(columns: list[Extent], lines: Sequence[Line]) -> list[Extent]:
    """A header at the left of its column and figures at its right do not overlap."""
    header = {_column_of(span, columns) for span in lines[0].spans}
    body = {
        _column_of(span, columns)
        for line in lines
        if line.text != lines[0].text
        for span in line.spans
    }
    joined = columns[:1]
    taken = False
    for before, at in pairwise(range(len(columns))):
        pair = {before, at}
        taken = not taken and bool(pair & (header - body)) and bool(pair & (body - header))
        if taken:
            joined[-1] = joined[-1][0], columns[at][1]
        else:
            joined.append(columns[at])
    return joined


def _bundles(lines: Sequence[Line], columns: list[Extent]) -> list[list[Line]]:
    """The lines of each row. Cells are drawn one after the other, each from its top."""
    bundles: list[list[Line]] = []
    last_column, bottom = 0, lines[0]
    for line in lines:
        first_column = _column_of(line.spans[0], columns)
        if not bundles or line.page != bottom.page:
            same_row = False
        elif line.baseline < bottom.baseline + 0.6 * line.size:
            same_row = True  # back up, for the next cell
        else:
            wraps = first_column == last_column or (first_column > 0 and not has_cells(line))
            same_row = (
                wraps
                and _is_wrap(bottom, line)
                and (first_column > 0 or len(bundles[-1][-1].spans) == 1)
            )
        if same_row:
            bundles[-1].append(line)
        else:
            bundles.append([line])
        if not same_row or line.baseline > bottom.baseline:
            bottom = line
        last_column = _column_of(line.spans[-1], columns)
    return bundles
