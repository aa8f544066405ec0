"""The rows of a price list as products."""

import re
from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from brillig import Column, Library, Passage, PriceList, Row
from brillig_models.templates.fields import PRICE_FIELDS
from brillig_skills.products.items import Fact, Item, problem
from brillig_skills.products.offers import PriceColumns
from brillig_skills.products.terms import Terms, may_hold_terms
from brillig_skills.products.vocabulary import phrase_of, vocabulary

_NO_FACTS = ("product", "alias", "currency", "unit", *PRICE_FIELDS)
_TRAITS = ("category", "brand", "size", "colour", "variant", "material", "genre", "author")
_LONGEST_TRAIT = 60
_ALIAS_SEPARATOR = re.compile(r"[;；|、，/\n]|,(?!\d)")


def items_in_lists(library: Library) -> Iterator[Item]:
    remarks: dict[str, list[Passage]] = {sheet.origin.file: [] for sheet in library.price_lists}
    for passage in library.passages:
        if passage.origin.file in remarks and may_hold_terms(passage.text):
            remarks[passage.origin.file].append(passage)
    for sheet in library.price_lists:
        yield from _SheetReader(sheet, library, remarks[sheet.origin.file]).items()


class _SheetReader:
    def __init__(self, sheet: PriceList, library: Library, in_file: Sequence[Passage]) -> None:
        self._sheet, self._problems = sheet, library.problems
        self._by_role: dict[str, list[int]] = {"alias": [], "sku": []}
        for place, column in enumerate(sheet.columns):
            self._by_role.setdefault(column.role, []).append(place)
        self._facts = self._name_facts()
        main = self._by_role["product"][0]
        # "Drinks" above the names, or above the table, says what they all are.
        self._kind = (sheet.columns[main].name, sheet.origin.title)
        language = library.language_of(sheet.sample)
        self._terms = Terms(sheet, language, in_file)
        self._prices = PriceColumns(sheet, language, library.bot.currency, self._terms)

    def items(self) -> Iterator[Item]:
        for number, row in enumerate(self._sheet.rows):
            if (described := self._describe(row)) is None:
                continue
            offers = list(self._prices.offers(number))
            if not offers and may_hold_terms(described.name):
                continue
            if not offers:
                if not row.may_be_title:
                    message = f'"{described.label}" has no price'
                    self._problems.append(problem(described.origin, message, is_error=False))
                yield described
            for offer in offers:
                item = replace(described, price=offer.price, old_price=offer.old_price)
                item.note, item.disputed = offer.note, bool(offer.fault) and offer.price is None
                item.variant = (offer.variant,) if offer.variant else ()
                if offer.fault:
                    self._problems.append(problem(item.origin, f'"{item.label}" {offer.fault}'))
                yield item

    def _name_facts(self) -> dict[int, str]:
        """A column is known by its role, unless another has that role too: "Width", "Height"."""
        names = {}
        for place, column in enumerate(self._sheet.columns):
            if column.role not in _NO_FACTS:
                rivals = self._by_role[column.role]
                is_own = column.role != "other" and (len(rivals) == 1 or column.language)
                names[place] = column.role if is_own else f"{column.role}/{phrase_of(column.name)}"
        return names

    def _describe(self, row: Row) -> Item | None:
        sheet, cells, places = self._sheet, row.cells, self._by_role
        names = [(at, cells[at]) for at in places["product"] + places["sku"] if cells[at]]
        origin = replace(sheet.origin, line=row.line, anchor=row.anchor or sheet.origin.anchor)
        if not names:
            self._problems.append(problem(origin, "this row names no product", is_error=False))
            return None
        aliases = [name for _, name in names[1:]]
        for place in places["alias"]:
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
            condition=self._terms.conditions(row),
        )


def _fact(column: Column, cell: str) -> Fact:
    """Under "Weight (kg)", a bare number gets its unit."""
    unit = column.qualifier.strip("() ")
    if not unit and column.role == "weight":
        unit = vocabulary().unit_in(column.name) or ""  # "Variant Grams"
    is_bare = unit and cell[-1].isdigit() and vocabulary().unit_in(unit)
    return Fact(column.name, f"{cell} {unit}" if is_bare else cell)
