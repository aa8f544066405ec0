"""The price columns of a list: what each row is offered for."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from msgspec.structs import replace

from brillig import PriceList, read_prices
from brillig_models.money import Price, Unreadable, read_price_header
from brillig_skills.products.terms import Terms, is_tax
from brillig_skills.products.vocabulary import vocabulary


class Offer(NamedTuple):
    variant: str
    price: Price | None = None
    old_price: Price | None = None
    note: str = ""
    fault: str = ""  # with no price, this is why; with one, it concerns the old price


@dataclass
class _Group:
    """The columns that give one variant's price: a list may have "Small" beside "Large"."""

    said: str  # what their headings add: "Large", "per day", "incl. VAT"
    columns: dict[str, int] = field(default_factory=dict)  # by role


class PriceColumns:
    def __init__(self, sheet: PriceList, language: str, currency: str | None, terms: Terms) -> None:
        self._sheet, self._language, self._terms = sheet, language, terms
        self._units = sheet.places("unit")
        self._readings = read_prices(sheet, language, currency)
        self._groups = self._group()

    def offers(self, number: int) -> Iterator[Offer]:
        """Those of the row at this place: one for each variant whose cells are not all empty."""
        cells = self._sheet.rows[number].cells
        for group in self._groups:
            if filled := {role: place for role, place in group.columns.items() if cells[place]}:
                offer = self._offer(group, filled, number)
                if offer != Offer(offer.variant) or not offer.variant:  # "-": it does not come hot
                    yield offer

    def _group(self) -> list[_Group]:
        groups: dict[str, _Group] = {}
        for place in self._readings:
            column = self._sheet.columns[place]
            said = self._without_currency(column.qualifier)
            if column.role != "price" and len(self._sheet.places(column.role)) == len(groups) == 1:
                said = next(iter(groups))
            if said in groups and column.role in groups[said].columns:
                said = column.name
            groups.setdefault(said, _Group(said)).columns[column.role] = place
        return list(groups.values())

    def _without_currency(self, qualifier: str) -> str:
        """What else a heading says: "incl. VAT" of "Price in EUR (incl. VAT)"."""
        words: list[str] = []
        for word in re.sub(r"[()（）]", " ", qualifier).replace("/", " /").split():
            named = read_price_header(f"({word})", self._language)
            if not (named.currency or named.symbol or named.amount != 1) or word.startswith("/"):
                words.append(word)
            elif words and vocabulary().is_glue(words[-1]):
                words.pop()
        return " ".join(words)

    def _offer(self, group: _Group, filled: dict[str, int], number: int) -> Offer:
        cells = self._sheet.rows[number].cells
        heading = self._sheet.columns[min(group.columns.values())].name
        variant = (group.said or heading) if len(self._groups) > 1 else ""
        read: dict[str, Price] = {}
        fault = ""
        for role, place in filled.items():
            reading = self._readings[place][number]
            if isinstance(reading, Price):
                read[role] = reading
            elif isinstance(reading, Unreadable):
                fault = f"has a price that is never quoted: {reading.cause}"
                if role != "old_price":
                    return Offer(variant, fault=fault)
        normal, sale = read.get("price"), read.get("sale_price")
        if normal and sale and normal.currency == sale.currency and sale.amount > normal.amount:
            return Offer(
                variant, fault="has a sale price above its normal price, so neither is quoted"
            )
        price = sale or normal
        if price is None:
            written = cells[filled["price"]] if "price" in filled else ""
            return Offer(variant, note=written if any(map(str.isalpha, written)) else "")
        before = (sale and normal) or read.get("old_price")
        is_rate = bool(group.said) and _is_rate(group.said)
        if per := price.per or (group.said if is_rate else self._unit(cells)):
            price = replace(price, per=per)
        if self._terms.tax and not is_tax(f"{price.remark} {price.written} {group.said}"):
            price = replace(price, remark=f"{price.remark} {self._terms.tax}".strip())
        old_price = before if before and before.amount > price.amount else None
        return Offer(variant, price, old_price, "" if variant or is_rate else group.said, fault)

    def _unit(self, cells: tuple[str, ...]) -> str:
        """The row's unit as it follows a price: "/kg", "per box"."""
        words = cells[self._units[0]].removeprefix("/").split() if self._units else []
        has_own_per = len(words) > 1 and vocabulary().is_glue(words[0])
        return ("/" if words and not has_own_per else "") + " ".join(words)


def _is_rate(said: str) -> bool:
    return not is_tax(said) and vocabulary().unit_in(said) is not None
