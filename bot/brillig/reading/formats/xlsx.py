"""Excel workbooks."""

import warnings
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import openpyxl
from lxml import etree
from openpyxl.utils import range_boundaries

from brillig.reading.blocks import Document, Unreadable
from brillig.reading.formats.cell_formats import cell_text
from brillig.reading.formats.office import Grid, check_container, workbook_document

_LAST_ROW = 1_048_576


def read(path: Path, languages: Sequence[str]) -> Document:
    check_container(path)
    with warnings.catch_warnings(action="ignore"), path.open("rb") as file:
        workbook = openpyxl.load_workbook(file, read_only=True, data_only=True, keep_links=False)
        return workbook_document([_read_sheet(sheet) for sheet in workbook.worksheets])


def _read_sheet(sheet: Any) -> Grid:
    grid = Grid(sheet.title, is_hidden=sheet.sheet_state != "visible")
    if grid.is_hidden:
        return grid
    _read_layout(sheet, grid)
    sheet.reset_dimensions()  # some programs state a wrong size
    for number, row in enumerate(sheet.iter_rows(), 1):
        grid.add_row(number, [_text(cell) for cell in row])
    return grid


def _text(cell: Any) -> str:
    if cell.value is None or (cell.data_type == "s" and cell.number_format == ";;;"):
        return ""
    # Excel writes a carriage return inside a cell as _x000D_.
    value = cell.value.replace("_x000D_", "") if cell.data_type == "s" else cell.value
    return cell_text(value, cell.number_format or "General")


def _read_layout(sheet: Any, grid: Grid) -> None:
    """What openpyxl tells only after loading every cell as an object, at ten times the memory."""
    tags = ("{*}col", "{*}row", "{*}mergeCell", "{*}f")
    number = 0
    formulas = []
    with sheet._get_source() as source:
        for _, element in etree.iterparse(source, tag=tags, resolve_entities=False):
            tag = element.tag.rpartition("}")[2]
            size = element.get("width") or element.get("ht") or "1"
            is_hidden = element.get("hidden") in ("1", "true") or float(size) == 0
            if tag == "f":
                formulas.append(element.getparent())
            elif tag == "col" and is_hidden:
                grid.hidden_columns.append(
                    range(int(element.get("min")) - 1, int(element.get("max")))
                )
            elif tag == "mergeCell":
                left, top, _, bottom = range_boundaries(element.get("ref"))
                grid.merged.append((range(top, bottom + 1), left - 1))
            elif tag == "row":
                number = int(element.get("r") or number + 1)
                if number > _LAST_ROW:
                    raise Unreadable(f"this file is damaged: it has a row {number}")
                if is_hidden:
                    grid.hidden_rows.add(number)
                if any(not it.findtext("{*}v") and it.get("t") != "str" for it in formulas):
                    grid.uncalculated.append(number)
                formulas.clear()
                element.clear()
