"""Reading the table that `brillig cluster` groups: a name and some counts in each row."""

import logging
import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import zip_longest
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from brillig.reading.blocks import SheetRow
from brillig.reading.files import read_sheets
from brillig_models.errors import BrilligError

_NUMBER = re.compile(r"\+?(\d+([.,]\d*)?|[.,]\d+)([eE][-+]?\d{1,2})?")
_THOUSANDS = re.compile(r"[1-9]\d{0,2}([,.'’\s])\d{3}(\1\d{3})*")
_NOTHING = ("", "-", "–", "—")

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class CountTable:
    names: list[str]
    counts: NDArray[np.float64]
    gold: list[str] | None


def read_count_table(path: Path, gold_heading: str | None) -> CountTable:
    """The first sheet. The first column of words, the gold classes apart, names the rows."""
    sheets = read_sheets(path)
    header, *rows = _from_header(sheets[0].rows if sheets else [], path)
    columns = [
        [cell.strip() for cell in column]
        for column in zip_longest(header.cells, *(row.cells for row in rows), fillvalue="")
        if any(column[1:])
    ]
    gold = _take_gold(columns, gold_heading, path) if gold_heading else None
    worded = [column for column in columns if _is_worded(column[1:])]
    columns = [column for column in columns if column not in worded]
    if not worded or len(columns) < 2:
        raise BrilligError(
            f"{path}: needs a column of names that are not numbers, and two or more of counts."
        )
    names = worded[0][1:]
    for heading, *_ in worded[1:]:
        log.warning('Column "%s" holds no counts, and is left out.', heading)
    decimal_marks = _decimal_marks(cell for column in columns for cell in column[1:])
    counts = np.zeros((len(rows), len(columns)))
    for column, (heading, *cells) in enumerate(columns):
        for row, cell in enumerate(cells):
            if (count := _count(cell, decimal_marks)) is None:
                raise BrilligError(
                    f'{path}:{rows[row].line}: "{cell}" under "{heading}" is not a count.'
                )
            counts[row, column] = count

    counts = _without_total(_without_total(counts).T).T
    for row, line in enumerate(rows[: len(counts)]):
        if not counts[row].any():
            raise BrilligError(f'{path}:{line.line}: "{names[row]}" has no counts to group it by.')
        if gold and not gold[row]:
            raise BrilligError(f'{path}:{line.line}: "{names[row]}" has no gold class.')
    return CountTable(names[: len(counts)], counts, gold and gold[: len(counts)])


def _from_header(rows: list[SheetRow], path: Path) -> list[SheetRow]:
    """Without titles and notes, which fill only a cell or two."""
    wide = [index for index, row in enumerate(rows) if sum(map(bool, row.cells)) > 1]
    while len(wide) > 1 and not any(map(_NUMBER.match, rows[wide[1]].cells)):
        del wide[0]
    if len(wide) < 2:
        raise BrilligError(f"{path}: needs a row of headings, and rows of counts below it.")
    header = rows[wide[0]]
    if header.cells[0] and all(_NUMBER.fullmatch(cell) for cell in header.cells[1:]):
        raise BrilligError(
            f"{path}:{header.line}: these are counts, not headings. Add a row of headings, "
            "or, if the headings are numbers, leave the first one empty."
        )
    return rows[wide[0] : wide[-1] + 1]


def _take_gold(columns: list[list[str]], heading: str, path: Path) -> list[str]:
    for index, column in enumerate(columns):
        if column[0].casefold() == heading.strip().casefold():
            return [cell.casefold().rstrip(".") for cell in columns.pop(index)[1:]]
    raise BrilligError(f'{path}: no column of classes is headed "{heading}".')


def _is_worded(cells: list[str]) -> bool:
    filled = [cell for cell in cells if cell not in _NOTHING]
    return sum(_count(cell, set()) is None for cell in filled) > len(filled) / 2


def _decimal_marks(cells: Iterable[str]) -> set[str]:
    """Counts are whole, so 1.234 is over a thousand unless other cells hold fractions."""
    fractions = "".join(cell for cell in cells if not _THOUSANDS.fullmatch(cell))
    return {mark for mark in ".," if mark in fractions}


def _count(cell: str, decimal_marks: set[str]) -> float | None:
    cell = unicodedata.normalize("NFKC", cell)
    if cell in _NOTHING:
        return 0
    if (grouped := _THOUSANDS.fullmatch(cell)) and grouped[1] not in decimal_marks:
        cell = cell.replace(grouped[1], "")
    return float(cell.replace(",", ".")) if len(cell) < 40 and _NUMBER.fullmatch(cell) else None


def _without_total(counts: NDArray[np.float64]) -> NDArray[np.float64]:
    is_total = len(counts) > 3 and np.allclose(counts[:-1].sum(axis=0), counts[-1])
    return counts[:-1] if is_total else counts
