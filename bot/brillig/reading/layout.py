"""What each column of a table holds, and which columns visitors may see."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

import regex

from brillig.knowledge import Column
from brillig.reading.headers import read_header
from brillig.reading.parts import Part
from brillig.reading.questions import is_question
from brillig_models.entities import find_measures
from brillig_models.money import Unreadable, find_prices, read_price_column

Columns = dict[int, Column]  # by position

_NOT_IN_PRICE_LISTS = {
    *("", "private", "option", "id", "published"),
    *("question", "phrasings", "answer", "language"),
}
_MOSTLY = 0.6
_FIGURE = regex.compile(r"\D{0,4}\d[\d.,'’\s]*+\W{0,2}")
_LONGEST_AMOUNT = 60  # characters; a longer cell is prose, whatever prices it names
_CENTS = regex.compile(r"\d+[.,]\d\d")
_NOT_DIGIT = regex.compile(r"\D")
_DIGIT = regex.compile(r"\d")


@dataclass
class Layout:
    kind: Literal["faq", "prices", "rows"]
    columns: Columns  # only those that may be read


def lay_out(part: Part, is_data: bool, is_public: Callable[[str], bool]) -> Layout:
    columns = {at: Column(name, *read_header(name)) for at, name in enumerate(part.names)}
    published = {at: _as(it, "other") for at, it in columns.items() if is_public(it.name)}
    if shown := _faq_columns(part, columns):
        return Layout("faq", dict(sorted((published | shown).items())))
    for at in _having(columns, "quantity"):
        if part.share(at, find_measures) >= _MOSTLY:
            columns[at] = _as(columns[at], "size")
        elif part.share(at, _is_pack) < 1:
            columns[at] = _as(columns[at], "")
    _settle_prices(part, columns, is_data, is_public)
    if _having(columns, "price", "sale_price") and _settle_product(part, columns):
        shown = {
            at: _as(column, "variant") if column.role == "destination" else column
            for at, column in columns.items()
            if column.role not in _NOT_IN_PRICE_LISTS
        }
        return Layout("prices", dict(sorted((published | shown).items())))
    wary = _may_hold_secrets(part, columns, is_data)
    label = next((at for at in columns if part.share(at, bool)), 0)
    shown = {
        at: column
        for at, column in columns.items()
        if column.role != "private" and (column.role or at == label or not wary)
    }
    return Layout("rows", dict(sorted((published | shown).items())))


def _as(column: Column, role: str) -> Column:
    return Column(column.name, role, column.qualifier, column.language)


def _having(columns: Columns, *roles: str) -> list[int]:
    return [at for at, column in columns.items() if column.role in roles]


def _is_money(cell: str) -> bool:
    if len(cell) > _LONGEST_AMOUNT or not _DIGIT.search(cell):
        return False
    prices = find_prices(cell)
    # Under a header that does not say "price", "300 pounds" may as well be a weight.
    return bool(prices) and not any(prices[0].overlaps(it) for it in find_measures(cell))


def _is_pack(cell: str) -> bool:
    """Goods are sold by round numbers, and seldom all in stock by them."""
    count = int(_NOT_DIGIT.sub("", cell)[:9] or 0)
    return count == 1 or (count > 0 and (count % 5 == 0 or count % 6 == 0))


def _holds_prices(part: Part, at: int) -> bool:
    share = part.share(at, _is_money)
    return share >= _MOSTLY or (share > 0 and share + part.share(at, _is_no_amount) >= _MOSTLY)


def _is_no_amount(cell: str) -> bool:
    """Such as "free" or a dash."""
    return not (_DIGIT.search(cell) or isinstance(read_price_column([cell])[0], Unreadable))


def _faq_columns(part: Part, columns: Columns) -> Columns:
    if _having(columns, "question", "phrasings") and _having(columns, "answer"):
        wanted = _having(columns, "question", "phrasings", "answer", "id", "language")
        return {at: columns[at] for at in wanted}
    filled = [at for at in columns if part.share(at, bool)]
    if len(filled) == 2 and not _having(columns, "private"):
        question, answer = (columns[at] for at in filled)
        if answer.role == "answer" or part.share(filled[0], is_question) >= _MOSTLY:
            return {filled[0]: _as(question, "question"), filled[1]: _as(answer, "answer")}
    return {}


def _may_hold_secrets(part: Part, columns: Columns, is_data: bool) -> bool:
    """Beside goods, prices or a private column, an unrecognised one may well be private too."""
    if _having(columns, "private"):
        return True
    if not is_data or _having(columns, "destination"):
        return False
    amounts = [
        at
        for at in _having(columns, "")
        if part.share(at, lambda cell: _CENTS.fullmatch(cell) or _is_money(cell)) >= _MOSTLY
    ]
    return len(amounts) > 1 or bool(_having(columns, "product", "sku", "price", "sale_price"))


def _settle_prices(
    part: Part, columns: Columns, is_data: bool, is_public: Callable[[str], bool]
) -> None:
    """Decides the headers that mean a price only in some company."""
    for at in _having(columns, "sale_price", "old_price"):
        if part.share(at, lambda cell: not _DIGIT.search(cell)) == 1:  # "Sale": yes or no
            columns[at] = _as(columns[at], "")
    for at in _having(columns, "regular_price"):
        is_old = _having(columns, "price") and not _having(columns, "sale_price")
        columns[at] = _as(columns[at], "old_price" if is_old else "price")
    has_plain_price = bool(_having(columns, "price", "sale_price"))
    of_goods = bool(_having(columns, "product", "name"))
    for_readers = not is_data and not _having(columns, "private")
    if for_readers and not has_plain_price:
        for at in _having(columns, ""):  # amounts under "Day" or "Week" are rates
            if at and columns[at].qualifier and _holds_prices(part, at):
                columns[at] = _as(columns[at], "price")
    for at in _having(columns, "option"):
        figures = of_goods and not has_plain_price and part.share(at, _FIGURE.fullmatch) >= _MOSTLY
        if figures or _holds_prices(part, at):
            columns[at] = _as(columns[at], "price")
    named_price = bool(_having(columns, "price", "sale_price"))
    for_shipping = _having(columns, "destination") and not _having(
        columns, "private", "product", "sku"
    )
    for at in _having(columns, "cost"):
        is_price = not named_price and (for_readers or for_shipping or is_public(columns[at].name))
        columns[at] = _as(columns[at], "price" if is_price else "private")
    # Beside "Members", another column of amounts is the price for someone else.
    by_option = named_price and not has_plain_price
    if _having(columns, "price", "sale_price") and not by_option:
        return
    for at in _having(columns, ""):
        name = columns[at].name
        is_shown = is_public(name) or (for_readers and (of_goods or by_option))
        if at and is_shown and _holds_prices(part, at):
            columns[at] = Column(name, "price", name)


def _settle_product(part: Part, columns: Columns) -> bool:
    """Finds the column that names what is for sale, if there is one."""
    for at in _having(columns, "name"):
        columns[at] = _as(columns[at], "product")
    if _having(columns, "product"):
        return True
    if _having(columns, "destination"):
        return False
    first_price = min(_having(columns, "price", "sale_price"))
    before = [at for at in range(first_price) if part.share(at, bool)]
    unnamed = [at for at in before if not columns[at].role]
    # Of several unrecognised columns, a later one might name the supplier.
    leading = [] if _having(columns, "description") and unnamed[:1] != before[:1] else unnamed[:1]
    for at in [*leading, *_having(columns, "description"), *_having(columns, "sku")]:
        if part.share(at, lambda cell: not _DIGIT.match(cell)) >= _MOSTLY:
            columns[at] = _as(columns[at], "product")
            return True
    return False
