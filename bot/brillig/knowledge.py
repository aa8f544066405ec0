"""What was read from a bot's knowledge folder: all that the bot may quote."""

from enum import IntEnum
from typing import Literal, TypeAlias

from msgspec import Struct

from brillig.messages import Source

Severity: TypeAlias = Literal["error", "warning", "note"]

_SAMPLED_ROWS = 50


class Authority(IntEnum):
    """Where sources disagree, the higher one wins."""

    CRAWLED = 0
    DOCUMENT = 1
    SHEET = 2
    TAUGHT = 3


class Origin(Struct, frozen=True, array_like=True, gc=False):
    """Where a piece of knowledge was written."""

    file: str  # relative to knowledge/
    line: int = 0  # line or row, from 1; 0 where the format has none
    title: str = ""  # the nearest heading, or the file's title
    anchor: str = ""  # such as "page=2", without the "#"
    url: str = ""  # the file's public address, if it has one
    authority: Authority = Authority.DOCUMENT
    page_rank: float = 0.0

    @property
    def source(self) -> Source:
        fragment = f"#{self.anchor}" if self.anchor else ""
        url = self.url + fragment if self.url else None
        return Source(self.title or self.file, self.file + fragment, url)


class Entry(Struct, frozen=True, array_like=True, gc=False):
    """One answer of an FAQ, with every phrasing of its question."""

    id: str  # unique in the bot, and stable while other entries change
    questions: tuple[str, ...]
    answer: str
    origin: Origin
    language: str | None = None  # only where the file says
    name: str = ""  # its id in the file, if it has one there


class Passage(Struct, frozen=True, array_like=True, gc=False):
    """A paragraph, a whole list, or a table row with its header. Kept in reading order."""

    text: str
    headings: tuple[str, ...]  # outermost first
    origin: Origin
    kind: Literal["paragraph", "list", "row"] = "paragraph"


class Column(Struct, frozen=True, array_like=True, gc=False):
    name: str  # as the owner wrote it
    role: str  # "product", "price", "weight"…; "other" for a column that only bot.toml names
    qualifier: str = ""  # the rest of the name: "EUR" of "Price (EUR)", "Large", "kg", "per day"
    language: str | None = None  # of "Name (nl)" or "中文名稱"


class Row(Struct, frozen=True, array_like=True, gc=False):
    cells: tuple[str, ...]  # one for each column
    line: int
    # Positions of the cells that the file holds as numbers, not text. In these "." is the decimal
    # point and digits are not grouped, whatever the rest of the column does: "1.250", "€12.50".
    typed: tuple[int, ...] = ()
    anchor: str = ""  # where it differs from the list's, as on a PDF's next page
    may_be_title: bool = False  # a name alone above fuller rows, such as "Accessories"


class PriceList(Struct, frozen=True, array_like=True):
    """A table of products. Private columns never get this far."""

    columns: tuple[Column, ...]
    rows: list[Row]
    origin: Origin
    caption: str = ""  # what stands above the header: "All prices in USD"; not to be quoted whole

    @property
    def sample(self) -> str:
        """Enough of its words to tell its language by."""
        main = self.places("product")[0]
        names = (row.cells[main] for row in self.rows[:_SAMPLED_ROWS])
        return " ".join([*(column.name for column in self.columns), *names])

    def places(self, *roles: str) -> list[int]:
        """The positions of the columns that have these roles, role by role."""
        return [at for role in roles for at, each in enumerate(self.columns) if each.role == role]


class Problem(Struct, frozen=True):
    file: str  # relative to the bot folder
    line: int
    message: str
    severity: Severity = "error"

    def __str__(self) -> str:
        place = f"{self.file}:{self.line}" if self.line else self.file
        return f"{place}: {self.severity}: {self.message}"


class FileSummary(Struct, frozen=True):
    file: str
    entries: int = 0
    passages: int = 0
    products: int = 0


class Knowledge(Struct, frozen=True):
    entries: list[Entry] = []
    passages: list[Passage] = []
    price_lists: list[PriceList] = []
    files: list[FileSummary] = []
    problems: list[Problem] = []
    fingerprint: str = ""  # changes whenever anything above does
