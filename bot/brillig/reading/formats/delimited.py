"""CSV and TSV."""

import csv
import io
from collections import Counter
from collections.abc import Sequence
from itertools import islice
from pathlib import Path

from brillig.reading.blocks import Document, SheetRow, Table, Unreadable
from brillig.reading.text import decode, tidy
from brillig.spreadsheet import unguarded

_SEPARATORS = "\t;,|"
_SAMPLE_ROWS = 50


def read(path: Path, languages: Sequence[str]) -> Document:
    data = path.read_bytes()
    if data.startswith(b"PK\x03\x04"):
        raise Unreadable("this is a workbook under another name; rename it to .xlsx or .ods")
    table = parse_table(decode(data, languages))
    return Document([table] if table.rows else [])


def parse_table(text: str) -> Table:
    lines = io.StringIO(text).readlines()
    if lines and lines[0].lower().startswith("sep=") and len(lines[0]) == 6:  # Excel's hint
        separator, lines[0] = lines[0][4], "\n"
    else:
        separator = max(_SEPARATORS, key=lambda candidate: _regularity(lines, candidate))
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True)
    rows = []
    start = 0
    try:
        for cells in reader:
            if reader.line_num > start + 1 or reader.line_num == len(lines):
                _check_quotes(lines[start : reader.line_num], separator, start + 1)
            cells = [tidy(unguarded(cell)) for cell in cells]
            if any(cells):
                rows.append(SheetRow(start + 1, cells))
            start = reader.line_num
    except csv.Error:
        raise Unreadable("this cell is too long; is a closing quote missing?", start + 1) from None
    return Table(rows, is_data=True, is_delimited=True)


def _regularity(lines: list[str], separator: str) -> tuple[int, int]:
    """How many of the first rows have the commonest number of cells, and that number."""
    try:
        rows = islice(csv.reader(lines, delimiter=separator, skipinitialspace=True), _SAMPLE_ROWS)
        widths = Counter(len(cells) for cells in rows if len(cells) > 1)
    except csv.Error:
        return 0, 0
    return max(((count, width) for width, count in widths.items()), default=(0, 0))


def _check_quotes(record: list[str], separator: str, line: int) -> None:
    """A quote that is never closed swallows the rows after it, private cells and all."""
    try:
        list(csv.reader(record, delimiter=separator, skipinitialspace=True, strict=True))
    except csv.Error as error:
        if len(record) > 1 or "end of data" in str(error):
            raise Unreadable('a quote (") opens in this row and is not closed', line) from None
