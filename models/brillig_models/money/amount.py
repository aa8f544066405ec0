"""Amounts of money. Part of the public skill API, so it imports next to nothing."""

from decimal import Decimal

import msgspec


class Money(msgspec.Struct, frozen=True):
    """An exact amount in one currency."""

    amount: Decimal
    currency: str | None = None
    """The ISO 4217 code, or None where the text does not say which: `$`, `元`, a bare number."""
    symbol: str = ""
    """What stood for an unnamed currency, kept so that it can be shown again."""


class Price(Money, frozen=True):
    """An amount together with what the words around it say."""

    up_to: Decimal | None = None
    """The top of the range that this amount opens."""
    ends_range: bool = False
    """This amount is the top of the range that the price before it opens."""
    starting: bool = False
    """The lowest of several prices: "from €10", "10元起"."""
    per: str = ""
    """The unit that it is a price of, as written: "/kg", "per night"."""
    ambiguous: bool = False
    """The text reads two ways and this is the likelier. Never quote it as the owner's figure."""
    remark: str = ""
    """Words in its cell that leave arithmetic right: "incl. VAT", "each"."""
    written: str = ""
    """Its whole cell, where that says more: "£5 off". The amount alone may then mislead."""

    @property
    def money(self) -> Money:
        return Money(self.amount, self.currency, self.symbol)


class Unreadable(msgspec.Struct, frozen=True):
    """A price cell that cannot be quoted."""

    cause: str
