"""Prices in text and in sheets, as exact decimals."""

from typing import TYPE_CHECKING

from brillig_models.lazy import on_first_use
from brillig_models.money.amount import Money, Price, Unreadable

if TYPE_CHECKING:
    from brillig_models.money.columns import read_price_column
    from brillig_models.money.formatting import format_money
    from brillig_models.money.headers import read_price_header
    from brillig_models.money.prices import find_prices

__all__ = [
    "Money",
    "Price",
    "Unreadable",
    "find_prices",
    "format_money",
    "read_price_column",
    "read_price_header",
]

__getattr__ = on_first_use(
    __name__,
    {
        "find_prices": ".prices",
        "format_money": ".formatting",
        "read_price_column": ".columns",
        "read_price_header": ".headers",
    },
)
