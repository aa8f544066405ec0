"""The cheapest, the dearest, and what lies under or over an amount."""

import numpy as np

from brillig import Message, Money, Reply, Turn
from brillig_models.money import Price, read_price_column
from brillig_skills.products.catalogue import Catalogue, Places
from brillig_skills.products.items import Currency
from brillig_skills.products.question import MAX_BUTTONS, Search
from brillig_skills.products.wording import Wording, sources

_EXTREMES = ("cheapest", "dearest")


def find(catalogue: Catalogue, search: Search, among: Places | None) -> tuple[Places, int]:
    """The first few items that fit, in order, and how many do."""
    places = np.arange(len(catalogue), dtype=np.int32) if among is None else among
    places = places[~np.isnan(catalogue.amounts[places])]
    if search.order == "reduced":
        places = places[catalogue.reduced[places]]
    elif among is None and len(places):
        # The workshop's rates in a document are not what "your cheapest product" asks for.
        authorities = catalogue.authorities[places]
        places = places[authorities == authorities.max()]
    sign = -1 if search.order == "dearest" else 1
    found, count = [], 0
    for number, currency in enumerate(catalogue.currencies):
        fitting = places[catalogue.currency_of[places] == number]
        for limit, side in ((search.lowest, 1), (search.highest, -1)):
            if limit is not None:
                beyond = side * (catalogue.amounts[fitting] - float(limit.amount))
                fits = beyond > 0 if search.is_strict else beyond >= 0
                fitting = fitting[fits & _is_comparable(limit, currency)]
        amounts = fitting if search.order == "listed" else sign * catalogue.amounts[fitting]
        if search.order in _EXTREMES and len(fitting):
            fitting, amounts = fitting[amounts == amounts.min()], amounts[amounts == amounts.min()]
        count += len(fitting)
        if len(fitting) > MAX_BUTTONS:
            first = np.sort(np.argpartition(amounts, MAX_BUTTONS)[:MAX_BUTTONS])
            fitting, amounts = fitting[first], amounts[first]
        found.append(fitting[np.argsort(amounts, kind="stable")])
    return np.concatenate(found)[:MAX_BUTTONS], count


def report(turn: Turn, catalogue: Catalogue, search: Search, places: Places, count: int) -> Reply:
    words, items = Wording(turn), [catalogue[place] for place in places]
    limits = [limit for limit in (search.lowest, search.highest) if limit is not None]
    if not all(any(_is_comparable(limit, own) for own in catalogue.currencies) for limit in limits):
        currencies = ", ".join(code or symbol for code, symbol in catalogue.currencies)
        return Reply.of(turn.phrase("other_currency", currency=currencies), outcome="unknown")
    if not items:
        return Reply.of(turn.phrase("none_found"), outcome="unknown")
    heading = turn.phrase(search.order if search.order in _EXTREMES else "found", count=count)
    lines = [heading, *map(words.price_line, items)]
    if count > len(items):
        lines.append(turn.phrase("more", count=count - len(items)))
    return Reply([Message("\n".join(lines), sources=sources([item.origin for item in items]))])


def _is_comparable(limit: Money, currency: Currency) -> bool:
    """No rate of exchange is the owner's, so none is used. A "$" may be any dollar, but no euro."""
    if limit.currency and currency.code:
        return limit.currency == currency.code
    code, symbol = limit.currency or currency.code, limit.symbol or currency.symbol
    if not (code and symbol):
        return True
    (meant,) = read_price_column([f"1 {symbol}"], None, code)
    return isinstance(meant, Price) and meant.currency == code
