"""The reply to a question about named products."""

from collections.abc import Iterator
from decimal import Decimal
from itertools import pairwise

import msgspec
from msgspec.structs import replace

from brillig import Button, Message, Money, Origin, Reply, Turn
from brillig_skills.products.catalogue import Catalogue
from brillig_skills.products.items import Currency, Fact, Item
from brillig_skills.products.keys import keys
from brillig_skills.products.question import Part, Question
from brillig_skills.products.vocabulary import EACH, FACT, PACK, PERIODS, vocabulary
from brillig_skills.products.wording import Wording, in_stock, sources

CHOOSE = "choose"
"""The intent behind every button."""
_CONTENTS = ("g", "kg", "ml", "l")


def answer(turn: Turn, catalogue: Catalogue, question: Question) -> Reply:
    return _Answer(turn, catalogue, question).reply()


def _button(turn: Turn, item: Item, question: Question) -> Button:
    title = item.label_in(turn.language)
    return turn.button(title, CHOOSE, question=msgspec.json.encode(question).decode())


class _Answer:
    def __init__(self, turn: Turn, catalogue: Catalogue, question: Question) -> None:
        self._turn, self._catalogue, self._question = turn, catalogue, question
        self._words = Wording(turn)
        self._say = turn.phrase
        self._lines: list[str] = []
        self._origins: list[Origin] = []  # of what was found; none if nothing was

    def reply(self) -> Reply:
        question, chosen = self._question, []
        if not question.parts:
            return Reply.of(self._say("which_product"), outcome="clarify")
        for place, part in enumerate(question.parts):
            items = [*filter(None, map(self._catalogue.labelled, part.labels))]
            if not items or part.doubt:
                return self._ask(place, items)
            if part.count > 1:
                if len(question.parts) > 1 or not self._answer_for_all(part, items):
                    return self._ask(place, items)
                return self._finish()
            chosen.append((part, items[0]))
        for ask in question.asks:
            if ask.startswith(FACT):
                for _, item in chosen:
                    self._tell_fact(item, ask.removeprefix(FACT))
            elif ask == "have":
                for _, item in chosen:
                    self._tell_offer(item)
            elif ask == "compare" and len(chosen) > 1:
                self._compare([item for _, item in chosen])
            elif len(chosen) == 1 and chosen[0][0].quantity is None:
                self._tell_price(chosen[0][1], as_sentence=True)
            else:
                self._add_up(chosen)
        return self._finish()

    def _finish(self) -> Reply:
        message = Message("\n".join(dict.fromkeys(self._lines)), sources=sources(self._origins))
        return Reply([message], "answered" if self._origins else "unknown")

    def _ask(self, place: int, items: list[Item]) -> Reply:
        question, part = self._question, self._question.parts[place]
        buttons = []
        for item in items:
            parts = [*question.parts]
            parts[place] = part.settled([item.label])
            buttons.append(_button(self._turn, item, Question(question.asks, parts)))
        is_unknown = part.doubt == "missing" or not items
        if is_unknown:
            text = self._say("missing", name=part.said or ", ".join(part.labels))
            text = self._say("but_near", text=text) if items else text
        elif len(items) == 1:
            text = self._say("did_you_mean", name=self._words.name(items[0]))
        else:
            text = self._say(
                "which_of_many" if part.count > len(items) else "which", count=part.count
            )
        return Reply([Message(text, buttons)], "unknown" if is_unknown else "clarify")

    def _answer_for_all(self, part: Part, items: list[Item]) -> bool:
        """There is no need to ask which, where the answer is a list or the same for all."""
        asks = self._question.asks
        fields = [ask.removeprefix(FACT) for ask in asks if ask.startswith(FACT)]
        known = {name.partition("/")[0] for item in items for name in item.facts}
        # A shop's export calls sizes and colours alike "Option".
        are_options = fields in (["size"], ["colour"]) and fields[0] not in known
        if asks == ["have"] or (are_options and all(item.variant for item in items)):
            self._lines.append(self._say("found", count=part.count))
            for item in items:
                self._tell_price(item, as_sentence=False)
            if part.count > len(items):
                self._lines.append(self._say("more", count=part.count - len(items)))
            return True
        if part.count > len(items) and self._question.asks_figure:  # the others may have it
            known = {name.partition("/")[0] for name in self._catalogue.fields}
        if len(fields) == len(asks) and known.isdisjoint(f.partition("/")[0] for f in fields):
            for item in items:
                self._tell_fact(replace(item, variant=()), fields[0])
            return True
        if part.count > len(items) or len({item.name for item in items}) > 1:
            return False
        plain = [replace(item, variant=()) for item in items]
        if asks == ["price"] and part.quantity is None:
            offers = {(it.price, it.old_price, it.note, it.condition, it.quotes) for it in items}
            if len(offers) > 1:
                return False
            self._tell_price(replace(plain[0], facts={}), as_sentence=True)
            return True
        if len(asks) > 1 or not asks[0].startswith(FACT):
            return False
        field = asks[0].removeprefix(FACT)
        facts = [item.facts.get(field) for item in items]
        if field in ("colour", "size") and all(facts):
            values = dict.fromkeys(fact.value for fact in facts if fact)
            plain[0].facts = {field: Fact(field, ", ".join(values))}
        elif len(set(facts)) > 1:
            return False
        self._tell_fact(plain[0], field)
        return True

    def _tell_price(self, item: Item, *, as_sentence: bool) -> None:
        if not (item.price or item.quotes):
            text = self._say("no_price", name=self._words.name(item))
            self._lines.append(f"{text} ({item.note})" if item.note else text)
            return
        word = self._words.price_sentence if as_sentence else self._words.price_line
        self._lines.append(word(item))
        self._origins.append(item.origin)

    def _tell_offer(self, item: Item) -> None:
        if "stock" in item.facts:
            self._tell_fact(item, "stock")
        others = {name: fact for name, fact in item.facts.items() if name != "stock"}
        self._tell_price(replace(item, facts=others), as_sentence=True)

    def _tell_fact(self, item: Item, field: str) -> None:
        facts = {
            name: fact
            for name, fact in item.facts.items()
            if field in (name, name.partition("/")[0])
        }
        for name, fact in facts.items():
            self._lines.append(self._words.fact(item, name, fact))
            self._origins.append(fact.origin or item.origin)
        if not facts:
            label = self._words.label(field, self._catalogue.fields.get(field, field))
            self._lines.append(self._say("no_fact", name=self._words.name(item), label=label))

    def _compare(self, items: list[Item]) -> None:
        for item in items:
            self._tell_price(item, as_sentence=False)
        prices = [item.price for item in items if item.price and item.has_firm_price]
        bases = {(Currency.of(price), _basis(price.per)) for price in prices}
        if len(prices) < len(items) or len(bases) > 1:
            return
        (lowest, cheapest), (second, _), *_ = sorted(
            zip(prices, items, strict=True), key=lambda pair: pair[0].amount
        )
        if lowest.amount < second.amount:
            difference = self._words.money(
                replace(lowest.money, amount=second.amount - lowest.amount)
            )
            self._lines.append(
                self._say("cheaper", name=self._words.name(cheapest), difference=difference)
            )
        elif len(items) == 2:
            self._lines.append(self._say("same_price"))

    def _add_up(self, chosen: list[tuple[Part, Item]]) -> None:
        subtotals: list[Money] = []
        for part, item in _sharing_a_period(chosen):
            quantity = part.quantity or Decimal(1)
            if item.price is None or not _can_multiply(item, part):
                self._tell_price(item, as_sentence=len(chosen) == 1)
                continue
            subtotals.append(
                replace(item.price.money, amount=item.price.amount * quantity * part.many)
            )
            if part.quantity is None:
                self._tell_price(item, as_sentence=False)
                continue
            words = self._words
            self._origins.append(item.origin)
            factors = [quantity] if part.many == 1 else [part.many, quantity]
            line = self._say(
                "times",
                quantity=" × ".join(map(words.number, factors)),
                name=words.name(item),
                price=words.offer(item, item.price),
                total=words.money(subtotals[-1]),
            )
            self._lines.append(
                self._say("line_sold_out", line=line) if in_stock(item) is False else line
            )
        if len(subtotals) == len(chosen) > 1 and len(set(map(Currency.of, subtotals))) == 1:
            total = replace(
                subtotals[0], amount=sum((money.amount for money in subtotals), Decimal(0))
            )
            self._lines.append(self._say("total", total=self._words.money(total)))


def _sharing_a_period(chosen: list[tuple[Part, Item]]) -> Iterator[tuple[Part, Item]]:
    """In "a van and two trolleys for 3 days", the van is for three days too."""
    periods = [part for part, _ in chosen if part.unit in PERIODS and part.quantity]
    for part, item in chosen:
        sold_by = item.price and vocabulary().unit_in(item.price.per)
        if len(periods) == 1 and not part.unit and sold_by == periods[0].unit:
            many = part.quantity or Decimal(1)
            part = replace(part, quantity=periods[0].quantity, unit=periods[0].unit, many=many)
        yield part, item


def _basis(per: str) -> tuple[str, ...]:
    """The same for "/kg" and "per kilo", and not for "/100 g" and "/250 g"."""
    words = keys(per)
    unit = vocabulary().unit_in(per) or (words[-1] if words else EACH)
    return unit, *(word for word in words if word[0].isdigit())


def _can_multiply(item: Item, part: Part) -> bool:
    """Two hundred screws do not cost two hundred times the price of a box."""
    if item.price is None or not item.has_firm_price:
        return False
    known, per = vocabulary(), item.price.per
    sold_by = known.unit_in(per) or (PACK if per else EACH)
    if any(map(str.isdigit, per)) and not (sold_by == PACK == part.unit):
        return False
    if sold_by not in (EACH, PACK):
        return part.unit == sold_by
    words = keys(" ".join([item.label, *(f.value for n, f in item.facts.items() if n == "size")]))
    # The 20 of "Bottle 20 oz" counts no bottles.
    is_count = [
        word.isdigit() and word != "1" and after not in known.units
        for word, after in pairwise([*words, ""])
    ]
    holds_several = any(
        known.unit(word) in (PACK, EACH) and any(is_count[max(at - 1, 0) : at + 3])
        for at, word in enumerate(words)
        if word != "x"
    )
    if part.quantity is not None and part.quantity % 1:
        return False
    if sold_by == PACK or holds_several:
        return part.unit == PACK or part.quantity is None
    is_packed = "size" in item.facts and known.unit_in(item.facts["size"].value) in _CONTENTS
    return part.unit in ("", EACH) or (part.unit == PACK and is_packed)
