"""Dates, durations, measures, e-mail addresses and phone numbers in text."""

from typing import TYPE_CHECKING

from brillig_models.entities.found import Found
from brillig_models.lazy import on_first_use

if TYPE_CHECKING:
    from brillig_models.entities.contacts import find_emails, find_phones
    from brillig_models.entities.dates import find_dates
    from brillig_models.entities.quantities import Quantity, find_durations, find_measures

__all__ = [
    "Found",
    "Quantity",
    "find_dates",
    "find_durations",
    "find_emails",
    "find_measures",
    "find_phones",
]

__getattr__ = on_first_use(
    __name__,
    {
        "Quantity": ".quantities",
        "find_dates": ".dates",
        "find_durations": ".quantities",
        "find_emails": ".contacts",
        "find_measures": ".quantities",
        "find_phones": ".contacts",
    },
)
