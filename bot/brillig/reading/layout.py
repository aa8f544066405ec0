"""Where a table's header is, what each column holds, and which columns visitors may see."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

import regex

from brillig.knowledge import Column
from brillig.reading.blocks import SheetRow, Table
from brillig.reading.headers import LONGEST_HEADER, read_header
from brillig.reading.questions import is_question

PRICE_ROLES = {"price", "sale_price", "old_price"}
_PRICE_HEADERS = {"price", "sale_price", "regular_price", "option", "cost"}
_NOT_FOR_PRICE_LISTS = {"", "question", "phrasings", "answer", "language", "option", "cost"}
_HEADER_SEARCH = 30  # rows
_SAMPLE = 200  # rows
_FIGURE = regex.compile(r"\D{0,4}\d[\d.,'’\s]*+(?:[,.]-+)?(?:\W{0,2}|\s?\p{Lu}{3}|\s?[元蚊円원])")
_MONEY = regex.compile(r"\p{Sc}\s?\d|\d\s?[\p{Sc}元蚊円원]|\d,-|\b(?:EUR|USD|GBP|HKD|CHF|CNY)\b")
_DIGIT = regex.compile(r"\d")


@dataclass
class Part:
    """One header and the rows under it. A sheet may hold several, one below the other."""

    above: list[SheetRow]
    header: SheetRow | None
    rows: list[SheetRow]

    @property
    def names(self) -> list[str]:
        """One for each column."""
        names = [" ".join(name.split()) for name in self.header.cells] if self.header else []
        width = max((len(row.cells) for row in self.rows), default=0)
        return names + [""] * (width - len(names))

    def share(self, position: int, test: Callable[[str], object]) -> float:
        """Of a column's filled cells, the share that pass the test."""
        sample = (row.cells for row in self.rows[:_SAMPLE] if position < len(row.cells))
        filled = [cells[position] for cells in sample if cells[position]]
        return sum(bool(test(cell)) for cell in filled) / len(filled) if filled else 0.0


@dataclass
class Layout:
    kind: Literal["faq", "prices", "rows"]
    columns: dict[int, Column]  # by position; only those that may be read


def split_table(table: Table) -> Iterator[Part]:
    rows = table.rows
    if table.has_header:
        yield Part([], rows[0], rows[1:])
        return
    start = _header_position(rows)
    if start is None:
        yield Part([], None, rows)
        return
    part = Part(rows[:start], rows[start], [])
    previous = rows[start]
    for row in rows[start + 1 :]:
        after_gap = row.line > previous.line + 1 or _filled(previous) == 1
        previous = row
        if part.header and row.cells == part.header.cells:
            continue  # repeated, as on each printed page
        if part.rows and _starts_table(row, after_gap):
            above = [part.rows.pop()] if _filled(part.rows[-1]) == 1 else []
            yield part
            part = Part(above, row, [])
        else:
            part.rows.append(row)
    yield part


def _filled(row: SheetRow) -> int:
    return len(row.cells) - row.cells.count("")


def _roles(row: SheetRow) -> list[str]:
    return [read_header(" ".join(cell.split())).role for cell in row.cells if cell]


def _names_columns(row: SheetRow) -> bool:
    roles = set(_roles(row))
    labelled = roles & {"product", "name", "description", "sku"}
    return {"question", "answer"} <= roles or bool(
        labelled and roles & {*_PRICE_HEADERS, "private"}
    )


def _starts_table(row: SheetRow, after_gap: bool) -> bool:
    text = "".join(row.cells)
    if _filled(row) < 2 or len(text) > 40 * len(row.cells) or _has_figures(row):
        return False
    if after_gap:
        return _names_columns(row) or ("private" in _roles(row) and _all_short(row, 20))
    return _all_short(row, 20) and all(_roles(row)) and _names_columns(row)


def _all_short(row: SheetRow, limit: int) -> bool:
    return all(len(cell) <= limit for cell in row.cells)


def _has_figures(row: SheetRow) -> bool:
    """A year can be a column's name; other numbers are data."""
    return any(
        _FIGURE.fullmatch(cell) and not cell[0].isalpha() and not _is_year(cell)
        for cell in row.cells
        if cell and len(cell) < 20
    )


def _is_year(cell: str) -> bool:
    return len(cell) == 4 and cell.startswith("20")


def _header_position(rows: Sequence[SheetRow]) -> int | None:
    top = rows[:_HEADER_SEARCH]
    widest = max(map(_filled, top), default=0)
    named = next((at for at, row in enumerate(top) if _names_columns(row)), None)
    wide = next((at for at, row in enumerate(top) if _filled(row) >= max(2, widest * 0.6)), None)
    # A recognised header further down starts a second table if rows of data come before it.
    if named is not None and (wide is None or named - wide < 2 or not any(_roles(top[wide]))):
        return named
    if wide is None:
        return None
    first = top[wide]
    if _PRICE_HEADERS.intersection(_roles(first)) or "private" in _roles(first):
        return wide
    is_data = _has_figures(first) or any(map(is_question, first.cells[:1]))
    return None if is_data or not _all_short(first, LONGEST_HEADER) else wide


def lay_out(part: Part, is_data: bool, is_public: Callable[[str], bool]) -> Layout:
    columns = {at: Column(name, *read_header(name)) for at, name in enumerate(part.names)}
    faq = _faq_columns(part, columns)
    if faq:
        public = {at: _as(it, "other") for at, it in columns.items() if is_public(it.name)}
        return Layout("faq", dict(sorted((public | faq).items())))
    _settle_prices(part, columns, is_data, is_public)
    roles = {column.role for column in columns.values()}
    is_priced = bool(roles & {"price", "sale_price"})
    if is_priced and _settle_product(part, columns):
        shown = {}
        for at, column in columns.items():
            if column.role not in {*_NOT_FOR_PRICE_LISTS, "private", "destination", "id"}:
                shown[at] = column
            elif column.role == "id" and "sku" not in roles:
                shown[at] = _as(column, "sku")
            elif is_public(column.name):
                shown[at] = _as(column, "other")
        return Layout("prices", shown)
    # Beside goods, prices or a private column, an unrecognised one may well be private too.
    wary = "private" in roles or (is_data and (is_priced or bool(roles & {"product", "sku"})))
    label = next((at for at in columns if part.share(at, bool)), 0)
    return Layout(
        "rows",
        {
            at: column
            for at, column in columns.items()
            if is_public(column.name)
            or (column.role != "private" and (column.role or at == label or not wary))
        },
    )


def _as(column: Column, role: str) -> Column:
    return Column(column.name, role, column.qualifier, column.language)


def _having(columns: dict[int, Column], *roles: str) -> list[int]:
    return [at for at, column in columns.items() if column.role in roles]


def _faq_columns(part: Part, columns: dict[int, Column]) -> dict[int, Column]:
    if _having(columns, "question", "phrasings") and _having(columns, "answer"):
        wanted = _having(columns, "question", "phrasings", "answer", "id", "language")
        return {at: columns[at] for at in wanted}
    filled = [at for at in columns if part.share(at, bool)]
    if len(filled) == 2 and not _having(columns, "private"):
        question, answer = (columns[at] for at in filled)
        if answer.role == "answer" or part.share(filled[0], is_question) >= 0.6:
            return {filled[0]: _as(question, "question"), filled[1]: _as(answer, "answer")}
    return {}


def _settle_prices(
    part: Part, columns: dict[int, Column], is_data: bool, is_public: Callable[[str], bool]
) -> None:
    """Decides the headers that mean a price only in some company."""
    for at in _having(columns, "regular_price"):
        is_old = _having(columns, "price") and not _having(columns, "sale_price")
        columns[at] = _as(columns[at], "old_price" if is_old else "price")
    named_price = bool(_having(columns, "price", "sale_price"))
    of_goods = bool(_having(columns, "product", "name"))
    for_readers = not _having(columns, "private") and not is_data
    for_shipping = bool(_having(columns, "destination")) and not _having(columns, "private", "sku")
    for at, column in columns.items():
        in_money = part.share(at, _MONEY.search) >= 0.6
        if column.role == "cost":
            is_price = not named_price and (for_readers or for_shipping or is_public(column.name))
            columns[at] = _as(column, "price" if is_price else "private")
        elif column.role == "option":
            figures = of_goods and not named_price and part.share(at, _FIGURE.fullmatch) >= 0.6
            if in_money or figures:
                columns[at] = _as(column, "price")
        elif not column.role and in_money and at and not named_price:
            if is_public(column.name) or (for_readers and (of_goods or len(columns) == 2)):
                columns[at] = Column(column.name, "price", column.name)
            elif is_data and _having(columns, "product", "sku"):
                columns[at] = _as(column, "private")


def _settle_product(part: Part, columns: dict[int, Column]) -> bool:
    """Finds the column that names what is for sale, if there is one."""
    for at in _having(columns, "name"):
        columns[at] = _as(columns[at], "product")
    if _having(columns, "product"):
        return True
    if _having(columns, "destination"):
        return False
    first_price = min(_having(columns, *PRICE_ROLES))
    unnamed = [at for at in _having(columns, "") if at < first_price]
    for at in [*_having(columns, "description"), *unnamed[:1]]:
        if part.share(at, lambda cell: not _DIGIT.match(cell)) >= 0.6:
            columns[at] = _as(columns[at], "product")
            return True
    return False
