"""The cells and rows on a page of a printed spreadsheet.

Calc draws the cells of one line row by row, and then goes back up for those that wrap.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

import regex

from brillig.reading.formats.pdf_lines import CELL_GAP, Letter, Line, Span, gap_between
from brillig.reading.text import wrap_space

# In font sizes.
_PADDING = 0.08  # between two cells, at least
_SPACE = 0.5  # at most
_LINE_STEP = 1.7  # between two lines of a cell, at most
_JITTER = 0.025  # in those steps; the padding between two rows is more
_LEVEL = 0.3  # between two baselines that count as one
# Scripts in which a single word may be drawn in many pieces.
_SHAPED = regex.compile(r"[^\p{Latin}\p{Cyrillic}\p{Greek}\p{Han}\p{Common}]")


@dataclass
class Cell(Span):
    line: Line  # its first
    bottom: float  # the baseline of its last

    @property
    def top(self) -> float:
        return self.line.baseline

    def is_level_with(self, other: "Cell") -> bool:
        reach = _LEVEL * self.line.size
        return self.top - reach < other.bottom and other.top - reach < self.bottom


Row = list[Cell]  # from left to right


def page_cells(lines: Sequence[Line]) -> list[Cell]:
    starts = {round(span.left) for line in lines for span in line.spans}
    pieces = [
        Cell(letters, line, line.baseline)
        for line in lines
        for letters in _parted([it for span in line.spans for it in span.letters], starts)
    ]
    return list(_unwrapped([piece for piece in pieces if piece.text]))


def rows_of(cells: Iterable[Cell]) -> list[Row]:
    rows: list[Row] = []
    for cell in sorted(cells, key=lambda it: it.top):
        if not rows or not any(map(cell.is_level_with, rows[-1])):
            rows.append([])
        rows[-1].append(cell)
    return [sorted(row, key=lambda it: it.left) for row in rows]


def _parted(letters: list[Letter], column_starts: set[int]) -> Iterator[list[Letter]]:
    start = 0
    for at, (letter, after) in enumerate(pairwise(letters), 1):
        if _is_between_cells(letter, after, column_starts):
            yield letters[start:at]
            start = at
    yield letters[start:]


def _is_between_cells(letter: Letter, after: Letter, column_starts: set[int]) -> bool:
    """A cell is drawn as one piece, or as several that touch where its font changes."""
    gap = gap_between(letter, after)
    if letter.piece == after.piece:
        return gap > CELL_GAP
    if gap > _SPACE or (after.left > letter.left and round(after.left) in column_starts):
        return True
    if _SHAPED.match(letter.text) or _SHAPED.match(after.text):
        return False
    # Text that is too long for its cell is cut off where the next begins, or a little later.
    is_cut_off = letter.font == after.font or gap < -_PADDING
    return is_cut_off or (gap > _PADDING and not letter.has_typed_space)


def _unwrapped(pieces: list[Cell]) -> Iterator[Cell]:
    """Joins the lines of each cell."""
    stacks = _stacks(pieces)
    whole = [stack[0] for stack in stacks if len(stack) == 1]
    has_gone_up = False
    for before, stack in pairwise([*stacks[:1], *stacks]):
        has_gone_up |= before is not stack and stack[0].top < before[-1].top
        # A line that wraps at a space keeps it. Other breaks are told by their place alone.
        pitch = min((below.top - above.top for above, below in pairwise(stack)), default=0)
        cell = stack[0]
        for above, below in pairwise(stack):
            is_tight = has_gone_up and below.top - above.top < pitch + _JITTER * below.line.size
            if above.letters[-1].has_typed_space or (
                is_tight and not all(any(map(it.is_level_with, whole)) for it in (cell, below))
            ):
                text = cell.text + wrap_space(cell.text, below.text) + below.text
                cell = replace(cell, letters=cell.letters + below.letters, bottom=below.bottom)
                cell.text = text
            else:
                yield cell
                cell = below
        yield cell


def _stacks(pieces: list[Cell]) -> list[list[Cell]]:
    """Pieces that were drawn one right under the other."""
    stacks = [pieces[:1]] if pieces else []
    for above, below in pairwise(pieces):
        is_near = 0 < below.top - above.top < _LINE_STEP * below.line.size
        if not (is_near and above.left < below.right and below.left < above.right):
            stacks.append([])
        stacks[-1].append(below)
    return stacks
