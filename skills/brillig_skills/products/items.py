"""A product as the skill keeps it."""

from typing import NamedTuple, Self

from msgspec import Struct

from brillig import Money, Origin, Problem
from brillig_models.money.amount import Price

_CHINESE = ("zh", "yue")


class Currency(NamedTuple):
    """A "$" and a "kr" differ, though neither has a code."""

    code: str = ""
    symbol: str = ""

    @classmethod
    def of(cls, money: Money | None) -> Self:
        return cls(money.currency or "", money.symbol) if money else cls()


class Fact(Struct, frozen=True, array_like=True, gc=False):
    label: str  # as the owner wrote it
    value: str
    quote: str = ""  # the sentence, where it says more than the value
    origin: Origin | None = None  # where it is not the product's own


class Item(Struct, array_like=True, gc=False):
    name: str
    origin: Origin
    price: Price | None = None
    old_price: Price | None = None
    note: str = ""  # follows the price: "incl. VAT"; without a price, stands for it: "on request"
    condition: str = ""  # follows it too, and forbids arithmetic: a footnote, say
    quotes: tuple[str, ...] = ()  # sentences that give the price with its conditions
    variant: tuple[str, ...] = ()  # what tells it from others of its name
    aliases: tuple[str, ...] = ()
    translations: dict[str, str] = {}
    traits: tuple[str, ...] = ()  # further words that find it, such as its category
    facts: dict[str, Fact] = {}
    in_prose: bool = False
    is_proper_name: bool = False  # prose capitalises it in mid-sentence
    disputed: bool = False  # its price cannot be trusted, so no lesser source may give one

    @property
    def label(self) -> str:
        """Its name, unique in the catalogue."""
        return self.label_in("")

    @property
    def has_firm_price(self) -> bool:
        """One figure without conditions, which can be multiplied or compared."""
        price = self.price
        return price is not None and not (self.is_conditional or price.starting or price.up_to)

    @property
    def is_conditional(self) -> bool:
        return bool(self.quotes or self.condition or (self.price and self.price.written))

    def label_in(self, language: str) -> str:
        name = self.translations.get(language)
        if not name and language.startswith(_CHINESE):
            name = next((n for tag, n in self.translations.items() if tag.startswith(_CHINESE)), "")
        name = name or self.name
        return f"{name} ({', '.join(self.variant)})" if self.variant else name


def problem(origin: Origin, message: str, *, is_error: bool = True) -> Problem:
    file = f"knowledge/{origin.file}"
    return Problem(file, origin.line, message, "error" if is_error else "warning")
