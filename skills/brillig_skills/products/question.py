"""A question about products, once it is understood. Buttons and sessions hold these as JSON."""

from decimal import Decimal
from typing import Literal, Self, TypeAlias

from msgspec import Struct

from brillig import Money
from brillig_skills.products.vocabulary import FACT

MAX_BUTTONS = 6
MAX_PRODUCTS = 10  # in one question

Doubt: TypeAlias = Literal["", "unsure", "missing"]

# The FAQ or a document may well give these for all products at once.
_GENERAL = frozenset(
    {"have", *(FACT + n for n in ("warranty", "delivery", "duration", "description", "size"))}
)


class Part(Struct, omit_defaults=True):
    """One product of the question, or those that it may be."""

    labels: list[str]
    quantity: Decimal | None = None
    unit: str = ""
    count: int = 1  # how many match; `labels` holds the first few
    doubt: Doubt = ""
    said: str = ""  # the visitor's words for a product that is not on the list
    many: Decimal = Decimal(1)  # the 2 of "2 bikes for 3 days"

    def settled(self, labels: list[str]) -> "Part":
        """As much, of a product that is no longer in doubt."""
        return Part(labels, self.quantity, self.unit, many=self.many)


class Question(Struct):
    asks: list[str]  # "price", "sale", "have", "compare", or the class of a fact
    parts: list[Part]

    @property
    def asks_price(self) -> bool:
        return bool({"price", "sale", "compare"}.intersection(self.asks))

    @property
    def asks_figure(self) -> bool:
        """Whether the answer differs from one product to the next."""
        return _GENERAL.isdisjoint(self.asks)


class Search(Struct):
    """A question that picks products by their price, or asks for the list itself."""

    order: Literal["cheapest", "dearest", "within", "listed", "reduced"]
    lowest: Money | None = None
    highest: Money | None = None
    is_strict: bool = False  # "under" leaves the amount itself out; "up to" does not


class Focus(Struct):
    """What the last product question was about: the skill's slice of the session."""

    asks: list[str] = []
    labels: list[str] = []
    words: list[str] = []
    is_open: bool = False  # the visitor was asked which product
    suggested: Question | None = None  # what a "yes" would ask

    @classmethod
    def after(cls, question: Question, words: list[str]) -> Self:
        parts = question.parts
        labels = [part.labels[0] for part in parts if part.count == 1 and not part.doubt]
        focus = cls(question.asks, labels, words, is_open=len(labels) < len(parts) or not parts)
        if len(labels) == len(parts) - 1 and all(len(part.labels) == 1 for part in parts):
            accepted = [part.settled(part.labels) for part in parts]
            focus.suggested = Question(question.asks, accepted)
        return focus
