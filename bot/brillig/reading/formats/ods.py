"""OpenDocument spreadsheets. No library for them tells what is hidden, so this reads the XML."""

import zipfile
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import regex
from lxml import etree

from brillig.reading.blocks import Document, Number, Unreadable
from brillig.reading.formats.cell_formats import cell_text
from brillig.reading.formats.office import Grid, check_container, workbook_document
from brillig.reading.text import tidy

_OFFICE, _STYLE, _TABLE, _TEXT = (
    f"{{urn:oasis:names:tc:opendocument:xmlns:{name}:1.0}}"
    for name in ("office", "style", "table", "text")
)
_LAST_COLUMN = 16_384
_SHOWN_NUMBER = regex.compile(r"(\D*)(\d[\d.,'’ ]{0,30}?)(?:[.,](\d+))?(\D*)")


def read(path: Path, languages: Sequence[str]) -> Document:
    check_container(path)
    with zipfile.ZipFile(path) as archive:
        manifest = "META-INF/manifest.xml"
        if manifest in archive.namelist() and b"encryption-data" in archive.read(manifest):
            raise Unreadable("this file is encrypted; save it without a password")
        with archive.open("content.xml") as content:
            return workbook_document(list(_sheets(content)))


def _sheets(content: Any) -> Iterator[Grid]:
    tags = [_STYLE + "table-properties", *(_TABLE + f"table{it}" for it in ("", "-column", "-row"))]
    hidden_styles = set()
    grid, row, column = Grid(""), 1, 0
    for _, element in etree.iterparse(content, tag=tags, resolve_entities=False):
        is_hidden = element.get(_TABLE + "visibility", "visible") != "visible"
        if element.tag == _TABLE + "table-row":
            count = int(element.get(_TABLE + "number-rows-repeated", 1))
            cells = _cells(element, row, grid)
            for number in range(row, row + count) if any(cells) else ():
                grid.add_row(number, list(cells))
                if is_hidden:
                    grid.hidden_rows.add(number)
            row += count
            element.clear()
        elif element.tag == _TABLE + "table-column":
            count = int(element.get(_TABLE + "number-columns-repeated", 1))
            if is_hidden:
                grid.hidden_columns.append(range(column, column + count))
            column += count
        elif element.tag == _TABLE + "table":
            grid.name = element.get(_TABLE + "name", "")
            grid.is_hidden = element.get(_TABLE + "style-name") in hidden_styles
            if element.getparent().tag == _OFFICE + "spreadsheet":  # and not a chart's data
                yield grid
            grid, row, column = Grid(""), 1, 0
        elif element.get(_TABLE + "display") == "false":
            hidden_styles.add(element.getparent().get(_STYLE + "name"))


def _cells(row: Any, number: int, grid: Grid) -> list[str]:
    cells: list[str] = []
    position = 0
    for cell in row:
        count = int(cell.get(_TABLE + "number-columns-repeated", 1))
        if cell.tag == _TABLE + "table-cell" and (text := _cell_text(cell)):
            if position + count > _LAST_COLUMN:
                raise Unreadable(f"too large: row {number} has over {_LAST_COLUMN:,} columns")
            if (down := int(cell.get(_TABLE + "number-rows-spanned", 1))) > 1:
                grid.merged.append((range(number, number + down), position))
            cells += [""] * (position - len(cells)) + [text] * count
        position += count
    return cells


def _cell_text(cell: Any) -> str:
    # Comments are paragraphs too, but not the cell's own children.
    shown = tidy("\n".join(map(_text, cell.iterchildren(_TEXT + "p"))))
    if cell.get(_OFFICE + "value-type") not in ("float", "currency") or not shown:
        return shown
    value = float(cell.get(_OFFICE + "value"))
    if parts := _SHOWN_NUMBER.fullmatch(shown):
        # "1.250" was written in the owner's locale; the value tells which way it reads.
        before, whole, fraction, after = parts.groups("")
        whole = regex.sub(r"\D", "", whole)
        readings = [f"{whole}.{fraction}".rstrip("."), whole + fraction]
        nearest = min(readings, key=lambda reading: abs(float(reading) - abs(value)))
        if abs(float(nearest) - abs(value)) <= 0.5:
            return Number(before + nearest + after)
    return cell_text(value)


def _text(element: Any) -> str:
    pieces = [element.text or ""]
    for child in element:
        if child.tag in (_TEXT + "s", _TEXT + "tab"):
            pieces.append(" ")
        elif child.tag == _TEXT + "line-break":
            pieces.append("\n")
        elif child.tag in (_TEXT + "span", _TEXT + "a"):
            pieces.append(_text(child))
        pieces.append(child.tail or "")
    return "".join(pieces)
