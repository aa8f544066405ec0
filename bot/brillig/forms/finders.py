"""The built-in slot types, and how each is found in a message."""

from collections.abc import Callable, Sequence
from datetime import date
from decimal import Decimal
from typing import Any

from brillig.slots import Email, Phone
from brillig.turn import Turn
from brillig_models import entities, numbers
from brillig_models.entities.found import Found
from brillig_models.money.amount import Money


def may_be_thousands(number: Decimal) -> bool:
    """To half the world, 1.000 is a thousand; and it is nobody's way to write one."""
    return number.as_tuple().exponent == -3


def _integers(turn: Turn) -> list[Found[int]]:
    return [
        Found(int(each.value), each.start, each.end)
        for each in turn.find(Decimal)
        if each.value == each.value.to_integral_value() and not may_be_thousands(each.value)
    ]


def _floats(turn: Turn) -> list[Found[float]]:
    return [Found(float(each.value), each.start, each.end) for each in turn.find(Decimal)]


def _amounts(turn: Turn) -> list[Found[Money]]:
    clear = (each for each in turn.analysis.prices if not each.value.ambiguous)
    return [Found(each.value.money, each.start, each.end) for each in clear]


FINDERS: dict[object, Callable[[Turn], Sequence[Found[Any]]]] = {
    int: _integers,
    float: _floats,
    Decimal: lambda turn: numbers.find_numbers(turn.text, turn.language),
    Money: _amounts,
    date: lambda turn: entities.find_dates(turn.text, turn.language, turn.now.date()),
    Email: lambda turn: entities.find_emails(turn.text),
    Phone: lambda turn: entities.find_phones(turn.text),
}
NUMERIC = (int, float, Decimal)
