"""A question about products, once it is understood. A button carries one as JSON."""

from decimal import Decimal
from typing import Literal

from msgspec import Struct

from brillig import Money

MAX_BUTTONS = 6
MAX_PRODUCTS = 10  # in one question


class Part(Struct, omit_defaults=True):
    """One product of the question, or those that it may be."""

    labels: list[str]
    quantity: Decimal | None = None
    unit: str = ""
    count: int = 1  # how many match; `labels` holds the first few
    doubt: Literal["", "unsure", "unlisted", "missing"] = ""
    said: str = ""  # the visitor's words for a product that is not on the list


class Question(Struct, omit_defaults=True):
    asks: list[str]  # "price", "sale", "have", "compare", or the class of a fact
    parts: list[Part]


class Search(Struct):
    """A question that picks products by their price."""

    order: Literal["cheapest", "dearest", "within"]
    lowest: Money | None = None
    highest: Money | None = None
    is_strict: bool = False  # "under" leaves the amount itself out; "up to" does not
