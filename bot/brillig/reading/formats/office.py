"""What XLSX, ODS and DOCX share: the zip container, and a sheet's hidden and merged cells."""

import zipfile
from bisect import bisect_left, bisect_right
from dataclasses import dataclass, field
from pathlib import Path

from brillig.reading.blocks import MAX_CELLS, Document, Remark, SheetRow, Table, Unreadable

MAX_UNPACKED_BYTES = 300_000_000
_COMPOUND_FILE = b"\xd0\xcf\x11\xe0"


def check_container(path: Path) -> None:
    with path.open("rb") as file:
        start = file.read(4)
    if start == _COMPOUND_FILE:
        raise Unreadable(
            "this file is encrypted, or in the format of Office 2003; "
            f"save it as {path.suffix} without a password"
        )
    if not zipfile.is_zipfile(path):
        raise Unreadable(f"this file is damaged, or not a {path.suffix} file; save it again")
    with zipfile.ZipFile(path) as archive:
        if sum(member.file_size for member in archive.infolist()) > MAX_UNPACKED_BYTES:
            raise Unreadable(f"too large: over {MAX_UNPACKED_BYTES // 10**6} MB when unpacked")


@dataclass
class Grid:
    """One sheet's cells. Rows count from 1 and columns from 0."""

    name: str
    is_hidden: bool = False
    rows: dict[int, list[str]] = field(default_factory=dict)
    hidden_rows: set[int] = field(default_factory=set)
    hidden_columns: list[range] = field(default_factory=list)
    merged: list[tuple[range, int]] = field(default_factory=list)  # rows that share a column's cell
    uncalculated: list[int] = field(default_factory=list)  # rows with a formula but not its result
    cell_count: int = 0

    def add_row(self, number: int, cells: list[str]) -> None:
        while cells and not cells[-1]:
            cells.pop()
        if cells:
            self.rows[number] = cells
            self._count(len(cells))

    def _count(self, cells: int) -> None:
        self.cell_count += cells
        if self.cell_count > MAX_CELLS:
            raise Unreadable(f'too large: sheet "{self.name}" has over {MAX_CELLS:,} cells')

    def visible_rows(self) -> list[SheetRow]:
        self._spread_merged()
        width = max(map(len, self.rows.values()), default=0)
        hidden = {
            at for span in self.hidden_columns for at in range(span.start, min(span.stop, width))
        }
        rows = []
        for number, cells in self.rows.items():
            if hidden:
                cells = [cell for at, cell in enumerate(cells) if at not in hidden]
            if number not in self.hidden_rows and any(cells):
                rows.append(SheetRow(number, cells))
        return rows

    def _spread_merged(self) -> None:
        numbers = sorted(self.rows)
        for span, column in self.merged:
            if column < len(self.rows.get(span.start, [])):
                text = self.rows[span.start][column]
                below = numbers[bisect_right(numbers, span.start) : bisect_left(numbers, span.stop)]
                self._count(len(below) * (column + 1))
                for number in below:
                    cells = self.rows[number]
                    cells += [""] * (column + 1 - len(cells))
                    cells[column] = text


def workbook_document(grids: list[Grid]) -> Document:
    document = Document([])
    filled = [grid for grid in grids if grid.rows and not grid.is_hidden]
    for grid in grids:
        if grid.is_hidden:
            document.remarks.append(Remark(f'sheet "{grid.name}" is hidden and was not read'))
    for grid in filled:
        sheet = f'sheet "{grid.name}"'
        if hidden := sorted(grid.hidden_rows.intersection(grid.rows)):
            message = f"{sheet}: hidden or filtered rows were not read: {len(hidden)} from here on"
            document.remarks.append(Remark(message, "note", hidden[0]))
        width = max(map(len, grid.rows.values()))
        if any(span.start < width for span in grid.hidden_columns):
            document.remarks.append(Remark(f"{sheet}: hidden columns were not read"))
        if grid.uncalculated:
            message = (
                f"{sheet}: formulas were saved without their results and count as empty; "
                "open the file in a spreadsheet program and save it again"
            )
            document.remarks.append(Remark(message, "error", grid.uncalculated[0]))
        if rows := grid.visible_rows():
            # A lone sheet's name is mostly "Sheet1", and says nothing.
            document.blocks.append(Table(rows, grid.name if len(filled) > 1 else "", is_data=True))
    return document
