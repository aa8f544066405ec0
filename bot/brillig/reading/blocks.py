"""What every format is read into: headings, text and tables, in reading order."""

from collections.abc import Sequence
from typing import Literal, NamedTuple, TypeAlias

from msgspec import Struct

from brillig.knowledge import Severity
from brillig_models.errors import BrilligError

MAX_CELLS = 5_000_000
MAX_COLUMNS = 500
MINOR_HEADING = 7  # the level of a line that is a heading only by its looks


class Unreadable(BrilligError):
    """Why a whole file cannot be read."""

    def __init__(self, cause: str, line: int = 0) -> None:
        super().__init__(cause)
        self.line = line


class Number(str):
    """A cell that its file holds as a number: "." is its decimal point, and it has no grouping."""

    __slots__ = ()


class SheetRow(NamedTuple):
    line: int
    cells: list[str]
    anchor: str = ""

    @property
    def filled(self) -> int:
        return len(self.cells) - self.cells.count("")


class Heading(Struct):
    text: str
    level: int
    line: int = 0
    anchor: str = ""
    is_question: bool = False  # marked as one, with or without a question mark


class Text(Struct):
    text: str
    line: int = 0
    anchor: str = ""
    kind: Literal["paragraph", "list"] = "paragraph"


class Table(Struct):
    rows: list[SheetRow]  # none of them empty
    name: str = ""  # of a workbook's sheet
    anchor: str = ""
    is_data: bool = False  # from a sheet or data file, which may never have been meant for readers
    has_header: bool = False  # known to be one table, with the header as its first row
    is_delimited: bool = False  # a stray separator shifts the cells after it


Block: TypeAlias = Heading | Text | Table


class Remark(NamedTuple):
    message: str
    severity: Severity = "note"
    line: int = 0


class Document(Struct):
    blocks: list[Block]
    title: str = ""
    url: str = ""
    page_rank: float | None = None  # only a crawled page has one
    remarks: list[Remark] = []


def blocks_to_text(blocks: Sequence[Block]) -> str:
    return "\n\n".join(
        "\n".join("; ".join(filter(None, row.cells)) for row in block.rows)
        if isinstance(block, Table)
        else block.text
        for block in blocks
    )
