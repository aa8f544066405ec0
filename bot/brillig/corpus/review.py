"""A sample of pairs as a sheet for a person to correct, and the way back."""

import heapq
import io
import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from brillig.reading.files import read_sheets
from brillig.reading.text import tidy
from brillig.spreadsheet import unguarded, write_csv
from brillig_models.corpus.files import Pair, Tally
from brillig_models.corpus.sources import group_name
from brillig_models.errors import BrilligError
from brillig_models.storage import replacing
from brillig_models.text.folding import fold

_EDITED = ("id", "question", "answer", "verdict")
_HEADER = (*_EDITED, "flags", "original question", "original answer")
_VERDICTS = ("", "ok", "drop")
# An apostrophe keeps a spreadsheet from rewriting "007" and "3/4".
_VALUE_GUARD = re.compile(r"^'(?=\S{0,20}\d)")
_LIKE_A_VALUE = re.compile(r"(?=[\w$€£(]\S{0,19}\d|\d)(?=.{1,24}$)")


class _Correction(NamedTuple):
    line: int
    question: str
    answer: str
    verdict: str


def _id(pair: Pair) -> str:
    return "p" + group_name(pair.question, pair.answer)  # with a letter, it is never a number


def write_sample(pairs: Iterable[Pair], sheet: Path, size: int) -> list[Pair]:
    """The flagged pairs first, and then an even draw, which is the same each time."""
    sample = heapq.nsmallest(size, pairs, key=lambda pair: (not pair.flags, _id(pair)))
    if not sample:
        raise BrilligError("There are no pairs to sample. `brillig corpus turns` writes some.")
    text = io.StringIO(newline="")
    write_csv(text, [_HEADER, *map(_row, sample)])
    with replacing(sheet) as file:
        file.write(text.getvalue().encode("utf-8-sig"))
    return sample


def _row(pair: Pair) -> tuple[str, ...]:
    original = (pair.original.question, pair.original.answer) if pair.original else ("", "")
    question, answer = (
        "'" + text if _LIKE_A_VALUE.match(text) else text for text in (pair.question, pair.answer)
    )
    return _id(pair), question, answer, "", ", ".join(pair.flags), *original


def _read_corrections(sheet: Path) -> dict[str, _Correction]:
    corrections: dict[str, _Correction] = {}
    columns = None
    for row in (row for table in read_sheets(sheet) for row in table.rows):
        names = [fold(cell) for cell in row.cells]
        if set(_EDITED) <= set(names):
            columns = [names.index(name) for name in _EDITED]
        elif columns:
            cells = (_bare(row.cells[at]) if at < len(row.cells) else "" for at in columns)
            name, question, answer, verdict = cells
            if fold(verdict) not in _VERDICTS:
                raise BrilligError(
                    f'{sheet}:{row.line}: the verdict is "{verdict}". Write ok, drop or nothing.'
                )
            if fold(verdict) == "drop" or (question and answer):
                corrections[name.lower()] = _Correction(row.line, question, answer, fold(verdict))
            elif name.startswith("p"):  # else the row is a note of the reviewer's
                raise BrilligError(
                    f'{sheet}:{row.line}: a text is empty. To drop the pair, write "drop".'
                )
    if columns is None:
        raise BrilligError(f"{sheet} lacks the columns {', '.join(_EDITED)} of a sample.")
    return corrections


def _bare(cell: str) -> str:
    return _VALUE_GUARD.sub("", unguarded(cell))


def _edited(text: str, cell: str) -> str:
    """Reading a sheet tidies its cells, which is no edit."""
    return text if cell == _bare(tidy(text)) else cell


def corrected(pairs: Iterable[Pair], sheet: Path, tally: Tally) -> Iterator[Pair]:
    """A pair keeps its flags unless it was edited or marked ok."""
    corrections = _read_corrections(sheet)
    unused = set(corrections)
    for pair in pairs:
        name = _id(pair)
        unused.discard(name)
        if correction := corrections.get(name):
            if correction.verdict == "drop":
                tally.dropped["marked drop"] += 1
                continue
            texts = (
                _edited(pair.question, correction.question),
                _edited(pair.answer, correction.answer),
            )
            if texts != (pair.question, pair.answer):
                tally.changed["corrected"] += 1
                pair.question, pair.answer, pair.flags = *texts, ()
            elif correction.verdict == "ok":
                tally.changed["approved"] += 1
                pair.flags = ()
        yield pair
    if unused:
        line = min(corrections[name].line for name in unused)
        raise BrilligError(
            f"{sheet}:{line}: no pair has this row's id ({len(unused)} such rows). "
            "Apply a sheet to the file that it was sampled from."
        )
