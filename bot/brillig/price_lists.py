"""The price cells of a list, read with all that the list says about them."""

import re
from collections import defaultdict
from decimal import Decimal

from brillig.knowledge import PriceList
from brillig_models.money import Price, Unreadable, read_price_column, read_price_header

Readings = list[Price | Unreadable | None]

_TYPED = re.compile(r"(\D*?)(-?\d+(?:\.\d+)?)(\D*)")


def read_prices(sheet: PriceList, language: str, currency: str | None) -> dict[int, Readings]:
    """By the position of each price column, each row's price, None, or why it cannot be quoted.

    `currency` is for amounts of which the list names none.
    """
    currency = read_price_header(sheet.caption, language).currency or currency
    columns: dict[int, Readings] = {}
    for place in sheet.places("price", "sale_price", "old_price"):
        # "Was", beside "Price (£)", is in pounds too.
        earlier = (each for read in columns.values() for each in read)
        beside = {(each.currency, each.symbol) for each in earlier if isinstance(each, Price)}
        code, symbol = beside.pop() if len(beside) == 1 else (None, "")
        columns[place] = _read_column(sheet, place, language, code or currency, symbol)
        if sheet.columns[place].role != "price":
            columns[place] = [
                None if _means_none(reading, row.cells[place]) else reading
                for reading, row in zip(columns[place], sheet.rows, strict=True)
            ]
    return columns


def _read_column(
    sheet: PriceList, place: int, language: str, currency: str | None, symbol: str
) -> Readings:
    """Rows are read together where a currency column or a cell's format gives the same sign."""
    named = sheet.places("currency")
    by_sign: dict[str, dict[int, str | Decimal]] = defaultdict(dict)
    for number, row in enumerate(sheet.rows):
        sign = row.cells[named[0]].upper() if named else symbol
        if place in row.typed and (typed := _TYPED.fullmatch(row.cells[place])):
            by_sign[typed[1] + typed[3] or sign][number] = Decimal(typed[2])
        else:
            by_sign[sign][number] = row.cells[place]
    readings: dict[int, Price | Unreadable | None] = {}
    for sign, cells in by_sign.items():
        header = sheet.columns[place].name + (sign and f" ({sign})")
        read = read_price_column([*cells.values()], language, currency, header)
        readings.update(zip(cells, read, strict=True))
    return [readings[number] for number in range(len(sheet.rows))]


def _means_none(reading: Price | Unreadable | None, cell: str) -> bool:
    """Shop exports put a zero, or "no", in the sale column of what is not on sale."""
    return not (reading.amount if isinstance(reading, Price) else re.search(r"\d", cell))
