"""Amounts, names and facts in the visitor's language."""

from decimal import Decimal

from babel.numbers import format_decimal

from brillig import Money, Origin, Source, Turn
from brillig_models.money import Price, format_money
from brillig_models.numbers.locales import locale_id
from brillig_skills.products.items import Fact, Item
from brillig_skills.products.vocabulary import phrase_of, vocabulary

_MOST_SOURCES = 3
_LONGEST_AMOUNT = 20  # characters


class Wording:
    def __init__(self, turn: Turn) -> None:
        self._say = turn.phrase
        self._language = turn.language

    def name(self, item: Item) -> str:
        return item.label_in(self._language)

    def money(self, money: Money) -> str:
        return format_money(money, self._language)

    def number(self, number: Decimal) -> str:
        return format_decimal(number, locale=locale_id(self._language), decimal_quantization=False)

    def offer(self, item: Item, price: Price) -> str:
        """The item's price, with all that says how to read it."""
        condition = "" if item.condition in item.variant else item.condition
        remark = "" if price.remark in item.condition else price.remark
        notes = dict.fromkeys([_contents(item), item.note, condition, remark])
        said = "; ".join(filter(None, notes))
        text = price.written or self._price(price)
        return f"{text} ({said})" if said else text

    def _price(self, price: Price) -> str:
        text = self.money(price)
        if price.up_to is not None:
            text += "–" + self.money(Money(price.up_to, price.currency, price.symbol))
        elif price.starting:
            text = self._say("from", price=text)
        return text + (price.per if price.per.startswith("/") or not price.per else f" {price.per}")

    def price_line(self, item: Item) -> str:
        """For a list. The item has a price, or sentences that give it."""
        if item.quotes or item.price is None:
            return " ".join([*item.quotes, *([f"({item.condition})"] if item.condition else [])])
        text = self.offer(item, item.price)
        if item.old_price:
            text = self._say("was", price=text, old=self.money(item.old_price))
        line = self._say("line", name=self.name(item), value=text)
        return self._say("line_sold_out", line=line) if in_stock(item) is False else line

    def price_sentence(self, item: Item) -> str:
        if item.is_conditional or item.price is None:
            return self.price_line(item)
        name, price = self.name(item), self.offer(item, item.price)
        if not item.price.amount and item.has_firm_price and not item.note:
            text = self._say("free", name=name)
        elif item.old_price:
            text = self._say("sale", name=name, price=price, old=self.money(item.old_price))
        else:
            text = self._say("price", name=name, price=price)
        return self._say("but_sold_out", text=text) if in_stock(item) is False else text

    def label(self, field: str, written: str) -> str:
        return self._say(f"fact_{field}") if field in vocabulary().facts else written

    def fact(self, item: Item, field: str, fact: Fact) -> str:
        name = self.name(item)
        if fact.quote:
            return fact.quote
        if field == "stock" and (is_there := in_stock(item)) is not None:
            if is_there and fact.value.isdecimal():
                return self._say("stock_count", name=name, count=fact.value)
            return self._say("in_stock" if is_there else "sold_out", name=name)
        if field == "description":
            return self._say("line", name=name, value=fact.value)
        return self._say("fact", name=name, label=self.label(field, fact.label), value=fact.value)


def _contents(item: Item) -> str:
    """How much the price buys, such as "100 g", unless the name says it."""
    size = item.facts["size"].value if "size" in item.facts else ""
    is_amount = len(size) <= _LONGEST_AMOUNT and (
        size.startswith("每") or vocabulary().unit_in(size)
    )
    return size if is_amount and size not in item.label else ""


def in_stock(item: Item) -> bool | None:
    """None where the list does not say, or says something to be quoted: "back in May"."""
    fact = item.facts.get("stock")
    if fact is None:
        return None
    if fact.value.removeprefix("-").isdecimal():
        return not fact.value.startswith("-") and any(map(int, fact.value))
    said, known = phrase_of(fact.value), vocabulary()
    return True if said in known.in_stock else False if said in known.sold_out else None


def sources(origins: list[Origin]) -> list[Source]:
    return list({origin.source.ref: origin.source for origin in origins}.values())[:_MOST_SOURCES]
