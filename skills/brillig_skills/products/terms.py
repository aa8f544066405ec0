"""What a price list says about a price outside its cell: in a title, a footnote or a remark."""

import re
from collections.abc import Iterable

from brillig import PriceList, Row
from brillig_models.money import find_prices, read_price_header
from brillig_skills.products.keys import keys
from brillig_skills.products.vocabulary import vocabulary

_MARKED = re.compile(r"[^*†‡]+([*†‡]+|(?<=[\d\W])[¹²³⁴⁵]+)")
_FOOTNOTE = re.compile(r"([*†‡]+|[¹²³⁴⁵]+)\)? ?(.+)", re.S)
_LONGEST_TERMS = 300


def footnotes_in(texts: Iterable[str]) -> dict[str, str]:
    """By their mark. Of two with one mark, the first counts."""
    lines = (line for text in texts for line in text.splitlines())
    found = [match for line in lines if (match := _FOOTNOTE.fullmatch(line[:_LONGEST_TERMS]))]
    return {match[1]: match[2] for match in reversed(found)}


def is_tax(text: str) -> bool:
    return not vocabulary().tax.isdisjoint(keys(text))


class Terms:
    def __init__(self, sheet: PriceList, language: str, below: Iterable[str]) -> None:
        """`below` holds the texts that follow the list in its file."""
        self._language = language
        self._marked = sheet.places("product", "price", "sale_price")
        self._remarks = sheet.places("other")
        alone = (
            "".join(row.cells) for row in sheet.rows if row.cells.count("") >= len(row.cells) - 1
        )
        self._footnotes = footnotes_in([*alone, *below])
        # A title may hold anything, so only these words of it are shown.
        titles = [read_price_header(line, language) for line in sheet.caption.splitlines()]
        self.tax = next((title.remark for title in titles if is_tax(title.remark)), "")
        # "Prijslijst per 1 mei" gives a date.
        rates = (title.per for title in titles if not any(map(str.isdigit, title.per)))
        self.per = next(filter(vocabulary().unit_in, rates), "")

    def conditions(self, row: Row) -> str:
        """The row's footnotes, and those of its public remarks that speak of money."""
        marks = (_MARKED.fullmatch(row.cells[at]) for at in self._marked) if self._footnotes else ()
        found = [self._footnotes.get(mark[1], "") for mark in marks if mark]
        found += filter(self._speaks_of_money, (row.cells[at] for at in self._remarks))
        return "; ".join(dict.fromkeys(filter(None, found)))

    def _speaks_of_money(self, cell: str) -> bool:
        """An amount alone is a fact of its own, such as a deposit."""
        if len(cell) > _LONGEST_TERMS or (" " not in cell and cell.isascii()):
            return False
        prices = find_prices(cell, self._language) if any(map(str.isnumeric, cell)) else []
        return is_tax(cell) or any(found.end - found.start < len(cell) for found in prices)
