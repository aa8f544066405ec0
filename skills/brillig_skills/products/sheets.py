"""The rows of a price list as products."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from decimal import Decimal

from msgspec.structs import replace

from brillig import Column, Library, Origin, PriceList, Row
from brillig_models.money import read_price_column
from brillig_models.money.amount import Price, Unreadable
from brillig_skills.products.items import Fact, Item, problem
from brillig_skills.products.keys import keys
from brillig_skills.products.vocabulary import phrase_of, vocabulary

_PRICE_ROLES = ("price", "sale_price", "old_price")
_NO_FACTS = ("product", "alias", "currency", "unit", *_PRICE_ROLES)
_TRAITS = ("category", "brand", "size", "colour", "variant", "material", "genre", "author")
_LONGEST_TRAIT = 60
_ALIAS_SEPARATOR = re.compile(r"[;；|、，/\n]|,(?!\d)")
_TYPED = re.compile(r"(\D*?)(-?\d+(?:\.\d+)?)(\D*)")
_LANGUAGE_SAMPLE = 50

Cell = Price | Unreadable | None


@dataclass
class _Offer:
    """The columns that give one variant's price: a list may have "Small" beside "Large"."""

    variant: str = ""
    note: str = ""
    per: str = ""
    columns: dict[str, int] = field(default_factory=dict)  # by role


class SheetReader:
    def __init__(self, sheet: PriceList, library: Library) -> None:
        self._sheet, self._library = sheet, library
        self._by_role: dict[str, list[int]] = {}
        for place, column in enumerate(sheet.columns):
            self._by_role.setdefault(column.role, []).append(place)
        names = [row.cells[self._by_role["product"][0]] for row in sheet.rows[:_LANGUAGE_SAMPLE]]
        self._language = library.language_of(" ".join([*(c.name for c in sheet.columns), *names]))
        self._prices: dict[int, list[Cell]] = {}
        for place in self._places(*_PRICE_ROLES):
            self._prices[place] = self._read_column(place)
        self._facts = self._name_facts()
        # "Drinks" above the names, or above the table, says what they all are.
        self._kind = (sheet.columns[self._by_role["product"][0]].name, sheet.origin.title)

    def items(self) -> Iterator[Item]:
        offers = self._offers()
        for number, row in enumerate(self._sheet.rows):
            if (item := self._describe(row)) is None:
                continue
            filled = [o for o in offers if any(row.cells[at] for at in o.columns.values())]
            if not filled:
                self._report(item, "has no price", is_error=False)
                yield item
            for offer in filled:
                yield self._priced(item if len(offers) == 1 else replace(item), offer, row, number)

    def _places(self, *roles: str) -> list[int]:
        return [place for role in roles for place in self._by_role.get(role, ())]

    def _read_column(self, place: int) -> list[Cell]:
        """Rows are read together where a currency column or a cell's format gives the same sign."""
        sheet, named = self._sheet, self._places("currency")
        groups: dict[str, dict[int, str | Decimal]] = defaultdict(dict)
        for number, row in enumerate(sheet.rows):
            sign = row.cells[named[0]].upper() if named else ""
            if place in row.typed and (typed := _TYPED.fullmatch(row.cells[place])):
                groups[typed[1] + typed[3] or sign][number] = Decimal(typed[2])
            else:
                groups[sign][number] = row.cells[place]
        # "Was", beside "Price (£)", is in pounds too.
        beside = {
            p.currency for read in self._prices.values() for p in read if isinstance(p, Price)
        }
        currency = self._currency_in(sheet.caption).currency or self._library.bot.currency
        currency = (beside.pop() if len(beside) == 1 else None) or currency
        prices: dict[int, Cell] = {}
        for sign, cells in groups.items():
            header = sheet.columns[place].name + (sign and f" ({sign})")
            read = read_price_column([*cells.values()], self._language, currency, header)
            prices.update(zip(cells, read, strict=True))
        return [prices[number] for number in range(len(sheet.rows))]

    def _currency_in(self, heading: str) -> Price:
        (price,) = read_price_column([1], self._language, None, heading)
        assert isinstance(price, Price)
        return price

    def _name_facts(self) -> dict[int, str]:
        """A column is known by its role, unless another has that role too: "Width", "Height"."""
        names = {}
        for place, column in enumerate(self._sheet.columns):
            if column.role not in _NO_FACTS:
                rivals = self._by_role[column.role]
                is_own = column.role != "other" and (len(rivals) == 1 or column.language)
                names[place] = column.role if is_own else f"{column.role}/{phrase_of(column.name)}"
        return names

    def _offers(self) -> list[_Offer]:
        offers: dict[str, _Offer] = {}
        for place in self._places(*_PRICE_ROLES):
            column = self._sheet.columns[place]
            said = self._without_currency(column)
            siblings = self._by_role[column.role]
            if column.role != "price" and len(siblings) == 1 and len(offers) == 1:
                said = next(iter(offers))
            if column.role in offers.setdefault(said, _Offer()).columns:
                said = column.name
            offers.setdefault(said, _Offer()).columns[column.role] = place
        for said, offer in offers.items():
            words = keys(said)
            is_unit = not vocabulary().tax.intersection(words) and vocabulary().unit_in(said)
            offer.variant = (
                (said or self._sheet.columns[min(offer.columns.values())].name)
                if len(offers) > 1
                else ""
            )
            offer.per = said if is_unit else ""
            offer.note = said if len(offers) == 1 and not is_unit else ""
        return list(offers.values())

    def _without_currency(self, column: Column) -> str:
        """What else a heading says: "incl. VAT" of "Price in EUR (incl. VAT)"."""
        words: list[str] = []
        for word in re.sub(r"[()（）]", " ", column.qualifier).replace("/", " /").split():
            named = self._currency_in(f"({word})")
            if not (named.currency or named.symbol) or word.startswith("/"):
                words.append(word)
            elif words and vocabulary().is_glue(words[-1]):
                words.pop()
        return " ".join(words)

    def _describe(self, row: Row) -> Item | None:
        sheet, cells = self._sheet, row.cells
        names = [(at, cells[at]) for at in self._places("product", "sku") if cells[at]]
        origin: Origin = replace(
            sheet.origin, line=row.line, anchor=row.anchor or sheet.origin.anchor
        )
        if not names:
            self._library.problems.append(
                problem(origin, "this row names no product", is_error=False)
            )
            return None
        aliases = [name for _, name in names[1:]]
        for place in self._places("alias"):
            aliases += filter(None, map(str.strip, _ALIAS_SEPARATOR.split(cells[place])))
        facts: dict[str, Fact] = {}
        for place, name in self._facts.items():
            if cells[place]:
                facts.setdefault(name, _fact(sheet.columns[place], cells[place]))
        traits = [
            fact.value
            for name, fact in facts.items()
            if name.partition("/")[0] in _TRAITS and len(fact.value) <= _LONGEST_TRAIT
        ]
        return Item(
            " ".join(names[0][1].split()),
            origin,
            aliases=tuple(aliases),
            translations={tag: name for at, name in names if (tag := sheet.columns[at].language)},
            traits=(*traits, *self._kind),
            facts=facts,
        )

    def _priced(self, item: Item, offer: _Offer, row: Row, number: int) -> Item:
        item.variant = (offer.variant,) if offer.variant else ()
        filled = {role: place for role, place in offer.columns.items() if row.cells[place]}
        read: dict[str, Price] = {}
        for role, place in filled.items():
            cell, written = self._prices[place][number], row.cells[place]
            if isinstance(cell, Price) and not cell.ambiguous:
                # Shop exports fill the sale column of whatever is not on sale with zero.
                if cell.amount or role == "price" or len(filled) == 1:
                    read[role] = cell
            elif cell is None:
                item.note = (
                    written if role == "price" and any(map(str.isalpha, written)) else item.note
                )
            elif role == "price" or any(map(str.isdigit, written)):
                cause = (
                    cell.cause if isinstance(cell, Unreadable) else f'"{written}" reads two ways'
                )
                self._report(item, f"has a price that is never quoted: {cause}")
                item.disputed = role != "old_price"
                if item.disputed:
                    return item
        price = read.get("sale_price") or read.get("price")
        before = (read.get("price") if "sale_price" in read else None) or read.get("old_price")
        if price is None:
            return item
        if (
            before
            and before.currency == price.currency
            and before.amount < price.amount
            and "sale_price" in read
        ):
            self._report(item, "has a sale price above its normal price, so neither is quoted")
            item.disputed = True
            return item
        unit = next(filter(None, (row.cells[at] for at in self._places("unit"))), "")
        item.price = replace(
            price,
            per=price.per
            or offer.per
            or (
                unit
                and (
                    unit
                    if len(unit.split()) > 1 and vocabulary().is_glue(unit.split()[0])
                    else f"/{unit}"
                )
            ),
        )
        item.old_price = before if before and before.amount > price.amount else None
        item.note = offer.note
        return item

    def _report(self, item: Item, message: str, *, is_error: bool = True) -> None:
        self._library.problems.append(
            problem(item.origin, f'"{item.label}" {message}', is_error=is_error)
        )


def _typed(cell: str) -> str | Decimal:
    number = _TYPED.fullmatch(cell)
    return Decimal(number[2]) if number else cell


def _fact(column: Column, cell: str) -> Fact:
    """Under "Weight (kg)", a bare number gets its unit."""
    unit = column.qualifier.strip("() ")
    is_bare = unit and cell[-1].isdigit() and vocabulary().unit_in(unit)
    return Fact(column.name, f"{cell} {unit}" if is_bare else cell)
