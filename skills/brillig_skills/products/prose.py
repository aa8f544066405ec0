"""The records that templates extract from documents, as products."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import groupby

from msgspec import msgpack
from msgspec.structs import replace

from brillig import Library, Origin, Passage, Problem
from brillig_models.storage import digest
from brillig_models.templates.extractor import Extractor, Record, Value
from brillig_models.templates.fields import PRICE_FIELDS
from brillig_skills.products.items import Fact, Item, problem
from brillig_skills.products.keys import keys
from brillig_skills.products.vocabulary import vocabulary

MAX_QUOTE = 500

Extracted = dict[str, bytes]
"""Each file's records, by a digest of all that they depend on."""


def items_in_prose(
    library: Library, recipe: str, earlier: Extracted
) -> tuple[list[Item], Extracted]:
    """Reads only the files that have changed since the `earlier` extraction."""
    bot = library.bot
    extractor = Extractor(bot.fields, library.language_of, bot.currency)
    broken = len(extractor.faults)
    settings = digest(recipe, repr((bot.fields, bot.languages, bot.currency)))
    items: list[Item] = []
    extracted: Extracted = {}
    for _, same_file in groupby(library.passages, lambda passage: passage.origin.file):
        passages = list(same_file)
        key = digest(settings, *("\0".join((p.kind, *p.headings, p.text)) for p in passages))
        packed = earlier.get(key) or msgpack.encode(extractor.extract(passages, skim=True))
        if len(extractor.faults) == broken:  # else a stopped pattern would go unreported next time
            extracted[key] = packed
        for record in msgpack.decode(packed, type=list[Record]):
            items += _items(record, passages, library) if record.thing else ()
    toml = library.folder / "bot.toml"
    library.problems += [Problem("bot.toml", f.line_in(toml), str(f)) for f in extractor.faults]
    return items, extracted


def _items(record: Record, passages: Sequence[Passage], library: Library) -> Iterator[Item]:
    values = [value for value in record.values if len(value.sentence) <= MAX_QUOTE]
    is_variant = all(key in vocabulary().variants for key in keys(record.thing))
    if values and (not is_variant or record.thing == _heading(passages[values[0].block])):
        yield from _offers_apart(record.thing, values, passages, library)
        return
    # "Small: €49" is another product under each heading.
    for heading, under in groupby(values, lambda value: _heading(passages[value.block])):
        if heading:
            item = _item(Record(heading, list(under)), passages, library)
            item.variant = (record.thing,)
            yield item


def _offers_apart(
    thing: str, values: list[Value], passages: Sequence[Passage], library: Library
) -> Iterator[Item]:
    """What members pay is no rival of what others pay, nor one section's price of another's."""
    prices = {value.price for value in values if value.field == "price" and not value.qualified}
    places: dict[tuple[str, str], list[Value]] = defaultdict(list)
    for value in filter(lambda value: value.price, values):
        by_heading = len(prices) > 1 and not value.condition
        places[value.condition, _heading(passages[value.block]) if by_heading else ""].append(value)
    facts = [value for value in values if not value.price]
    headings = sum(bool(heading) for _, heading in places)
    for (_, heading), offers in (places or {("", ""): []}).items():
        item = _item(Record(thing, [*offers, *facts]), passages, library)
        if heading and headings > 1:
            item.facts = item.facts | {"category": Fact("category", heading)}
        yield item


def _heading(passage: Passage) -> str:
    return passage.headings[-1] if passage.headings else ""


def _origin(value: Value, passages: Sequence[Passage]) -> Origin:
    origin = passages[value.block].origin
    return replace(origin, line=origin.line and origin.line + value.line)


def _quote(value: Value, thing: str) -> str:
    sentence = value.sentence.lstrip("-*• ")
    return sentence if thing.casefold() in sentence.casefold() else f"{thing}: {sentence}"


def _item(record: Record, passages: Sequence[Passage], library: Library) -> Item:
    offers = record.get("sale_price") or record.get("price")
    first = (offers or record.values)[0]
    name = record.thing[0].upper() + record.thing[1:] if record.thing.islower() else record.thing
    item = Item(name, _origin(first, passages), in_prose=True)
    item.is_proper_name = record.thing[0].isupper() and first.sentence.find(record.thing) > 0
    for field in dict.fromkeys(v.field for v in record.values if v.field not in PRICE_FIELDS):
        values = record.get(field)
        texts = dict.fromkeys(value.text for value in values)
        quotes = dict.fromkeys(_quote(value, name) for value in values)
        quote = " ".join(quotes) if any(value.qualified for value in values) else ""
        fact = Fact(field.replace("_", " "), ", ".join(texts), quote, _origin(values[0], passages))
        item.facts = item.facts | {field: fact}
        if field in library.bot.fields and not any(map(str.isdigit, fact.value)):
            item.traits += (fact.value,)
    if passages[first.block].kind != "paragraph":
        item.traits += (_heading(passages[first.block]),)
    if _heading(passages[first.block]) == record.thing:  # "Standard", under "Membership"
        item.traits += passages[first.block].headings[-2:-1]
    if offers and _are_quotable(offers, item, passages, library):
        _set_price(item, record, offers)
        item.condition = "; ".join(dict.fromkeys(filter(None, (it.condition for it in offers))))
    return item


def _are_quotable(
    offers: Sequence[Value], item: Item, passages: Sequence[Passage], library: Library
) -> bool:
    plain = [offer for offer in offers if not offer.qualified]
    for offer in offers:
        if offer.price and offer.price.ambiguous:
            cause = f'a price that reads two ways, "{offer.text}"'
        elif offer in plain and _differ(offer, plain[0]):
            cause = f"two prices, {plain[0].text} and {offer.text}"
        else:
            continue
        message = f'"{item.name}" has {cause}, so the product skill quotes none'
        library.problems.append(problem(_origin(offer, passages), message))
        item.disputed = True
        return False
    return True


def _differ(one: Value, other: Value) -> bool:
    a, b = one.price, other.price
    return bool(a and b and (a.currency, a.per) == (b.currency, b.per) and a.amount != b.amount)


def _set_price(item: Item, record: Record, offers: Sequence[Value]) -> None:
    if len({offer.price for offer in offers}) == 1:
        item.price = offers[0].price
    if item.price is None or any(offer.qualified for offer in offers):
        item.quotes = tuple(dict.fromkeys(_quote(offer, item.name) for offer in offers))
    earlier = record.get("old_price") + (record.get("price") if record.get("sale_price") else [])
    for old in (value.price for value in earlier):
        if old and item.price and not old.ambiguous and old.amount > item.price.amount:
            item.old_price = old
