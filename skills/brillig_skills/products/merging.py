"""One item for each product: variants told apart, repeats joined, and conflicts reported."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator
from itertools import groupby, product

from brillig import Problem
from brillig_models.money import format_money
from brillig_skills.products.items import Currency, Item, problem
from brillig_skills.products.keys import name_keys

_INCIDENTAL = ("category", "description", "sku")
# What may tell two rows of one name apart, the most telling first.
_DISTINGUISHING = (
    *("variant", "colour", "size", "brand", "material", "duration", "quantity", "weight", "origin"),
    *("genre", "author", "other", *_INCIDENTAL),
)
_LONGEST_VARIANT = 40
_MOST_QUOTES = 3
_FIRST_WORD = "^"

Name = tuple[str, ...]


def merge(items: Iterable[Item], problems: list[Problem]) -> list[Item]:
    """A sheet beats a document, a document a crawled page, and a table the prose around it."""
    by_name: dict[Name, list[Item]] = {}
    other_names: dict[Name, list[Item]] = defaultdict(list)
    added: list[Item] = []
    for _, equals in groupby(sorted(items, key=_rank), _rank):
        while added:  # only a lesser source is matched by an item's other names
            item = added.pop()
            for other in _other_names(item):
                other_names[other].append(item)
        for same in _split(list(equals), lambda item: _identity(item.name)):
            name = _identity(same[0].name)
            winners = by_name.get(name) or other_names.get(name, [])
            if not winners and same[0].is_proper_name:
                winners = other_names.get((_FIRST_WORD, *name), [])
            if len({winner.name for winner in winners}) == 1 or name in by_name:
                _absorb(winners, same, problems)
            else:
                by_name[name] = same if len(same) == 1 else list(_variants(same, problems))
                added += by_name[name]
    return [item for same in by_name.values() for item in same]


def _rank(item: Item) -> tuple[int, bool]:
    return -item.origin.authority, item.in_prose


def _identity(name: str) -> Name:
    # "C#" is not "C".
    return (*name_keys(name), *(sign for sign in name if sign in "#*%"))


def _other_names(item: Item) -> Iterator[Name]:
    yield from map(_identity, item.aliases)
    if item.variant:
        variant = " ".join(item.variant)
        yield from map(_identity, (f"{variant} {item.name}", f"{item.name} {variant}"))
    # Prose says "the Gyre" of the "Gyre e-bike".
    first, *rest = item.name.split()
    if rest:
        yield (_FIRST_WORD, *_identity(first))


def _absorb(winners: list[Item], losers: list[Item], problems: list[Problem]) -> None:
    """A lesser source adds the facts that are missing, and a price only where none was written."""
    for winner, loser in product(winners, losers):
        winner.facts = loser.facts | winner.facts
        winner.traits += tuple(
            fact.value for fact in loser.facts.values() if fact.value in loser.traits
        )
    first = winners[0]
    if len(winners) == 1 and not (first.price or first.note or first.quotes or first.disputed):
        _take_price(first, list(_variants(losers, problems)))
        return
    amounts = {price.amount for w in winners for price in (w.price, w.old_price) if price}
    for loser in losers:
        if (
            first.price
            and loser.price
            and not loser.is_conditional
            and loser.price.amount not in amounts
        ):
            message = f"{_both(loser, first)}, which is quoted instead"
            problems.append(problem(loser.origin, message, is_error=False))


def _take_price(item: Item, offers: list[Item]) -> None:
    """Where the offers differ, none of them is the item's price."""
    offer = offers[0]
    if len({(each.price, each.quotes, each.disputed) for each in offers}) > 1:
        return
    item.price, item.old_price, item.quotes = offer.price, offer.old_price, offer.quotes
    item.note, item.condition, item.disputed = offer.note, offer.condition, offer.disputed
    if offer.price or offer.quotes:
        item.origin, item.in_prose = offer.origin, offer.in_prose


def _variants(same: list[Item], problems: list[Problem]) -> Iterator[Item]:
    """Items of one name and one rank."""
    if len(_split(same, lambda item: item.variant)) == len(same):
        yield from same
        return
    fields = dict.fromkeys(name for item in same for name in item.facts)
    telling = [
        name for role in _DISTINGUISHING for name in fields if name.partition("/")[0] == role
    ]
    for name in [*telling, "/per", "/currency", "/condition"]:
        for group in _split(same, lambda item: item.variant):
            if _differ_in(group, name):
                problems += _suspected_repeats(group, name)
                for item in group:
                    if value := _value(item, name):
                        item.variant += (value[:_LONGEST_VARIANT],)
    for first, *repeats in _split(same, lambda item: item.variant):
        for repeat in repeats:
            _join(first, repeat, problems)
        yield first


def _suspected_repeats(group: list[Item], name: str) -> Iterator[Problem]:
    """Rows that differ only in what names no variant may be one product, entered twice."""
    first, *others = group
    for other in others if name in _INCIDENTAL else ():
        if first.price and other.price and first.price.amount != other.price.amount:
            message = f"{_both(other, first)}; visitors are asked to choose by {name}"
            yield problem(other.origin, message, is_error=False)


def _differ_in(group: list[Item], name: str) -> bool:
    """A blank tells variants apart within one list; another file may merely lack the column."""
    in_one_list = len({item.origin.file for item in group}) == 1 and not group[0].in_prose
    values = {_value(item, name) for item in group}
    if name == "/condition":
        return len(values) > 1 and len({item.price for item in group if item.price}) > 1
    return len(values if in_one_list and name[0] != "/" else values - {""}) > 1


def _value(item: Item, name: str) -> str:
    if name == "/per":
        return item.price.per if item.price else ""
    if name == "/currency":
        return Currency.of(item.price).code
    if name == "/condition":
        return item.condition
    return fact.value if (fact := item.facts.get(name)) else ""


def _split(items: list[Item], by: Callable[[Item], Hashable]) -> list[list[Item]]:
    groups: dict[Hashable, list[Item]] = defaultdict(list)
    for item in items:
        groups[by(item)].append(item)
    return list(groups.values())


def _join(first: Item, repeat: Item, problems: list[Problem]) -> None:
    first.facts = repeat.facts | first.facts
    first.condition = first.condition or repeat.condition
    first.aliases = tuple(dict.fromkeys(first.aliases + repeat.aliases))
    differ = first.price and repeat.price and first.price.amount != repeat.price.amount
    if first.quotes or repeat.quotes:
        first.quotes = tuple(dict.fromkeys(first.quotes + repeat.quotes))[:_MOST_QUOTES]
        first.price = None if differ else first.price
    elif differ or repeat.disputed or first.disputed:
        if differ:
            problems.append(problem(repeat.origin, f"{_both(repeat, first)}, so neither is quoted"))
        first.price, first.old_price, first.disputed = None, None, True
    elif first.price is None:
        first.price, first.old_price = repeat.price, repeat.old_price
        first.note = repeat.note or first.note


def _both(one: Item, other: Item) -> str:
    here, there = (format_money(item.price, "en") for item in (one, other) if item.price)
    place = f"{other.origin.file}:{other.origin.line}" if other.origin.line else other.origin.file
    return f'two prices for "{one.label}": {here} here and {there} in {place}'
