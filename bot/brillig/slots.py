"""The types that an intent's parameters can have, beyond Python's own."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, NewType

from msgspec import Struct

from brillig.turn import Turn
from brillig_models.money.amount import Money

Email = NewType("Email", str)
Phone = NewType("Phone", str)


class Product(Struct, frozen=True):
    """A product from the owner's files."""

    name: str
    price: Money | None = None
    facts: dict[str, str] = {}


@dataclass(frozen=True)
class Slot:
    """Options for one parameter: `number: Annotated[str, Slot(pattern=r"A-\\d{4}")]`."""

    pattern: str | None = None
    # check(turn, value) refuses by a false result, or by a ValueError worded for the visitor.
    check: Callable[[Turn, Any], object] | None = None
    sensitive: bool = False  # kept out of transcripts
