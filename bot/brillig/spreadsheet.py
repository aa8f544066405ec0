"""Writes CSV that a spreadsheet opens as it was written."""

import csv
import re
from collections.abc import Iterable
from typing import TextIO

# Where the list separator is a semicolon or a tab, a spreadsheet starts a new cell after one,
# even inside quotes, and then a new row after a line break.
_CELL_START = r"(?:^|(?<=[;\t\r\n]))"
_BEFORE_SIGN = r"(?=[^\S\t\r\n]*+\"*+[=+\-@＝＋－＠])"
_FORMULA = re.compile(_CELL_START + _BEFORE_SIGN)
_GUARD = re.compile(f"{_CELL_START}'{_BEFORE_SIGN}")


def write_csv(stream: TextIO, rows: Iterable[Iterable[object]]) -> None:
    """An apostrophe keeps text from running as a formula; numbers stay numbers, None is empty.

    Open a file with `newline=""`, and as "utf-8-sig" if Excel is to read it.
    """
    csv.writer(stream).writerows(
        [_FORMULA.sub("'", cell) if isinstance(cell, str) else cell for cell in row] for row in rows
    )


def unguarded(cell: str) -> str:
    """The text as it was before `write_csv`, or another program's export, made it safe."""
    return _GUARD.sub("", cell) if "'" in cell else cell
