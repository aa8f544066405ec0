"""A spreadsheet's typed value as its owner sees it."""

import datetime
import math
from decimal import ROUND_HALF_UP, Context, Decimal
from functools import lru_cache
from typing import NamedTuple

import regex

from brillig.reading.blocks import Number
from brillig.reading.text import tidy

_PART = regex.compile(
    r'"(?P<text>[^"]*)"|\\(?P<text>.)|\[\$(?P<text>[^\]-]*)[^\]]*\]|\[[^\]]*\]|[_*].'
    r"|(?P<digits>(?i:general)|[0#?][0#?,]*(?:\.[0#?]*)?,*|\.[0#?]+)|(?P<sign>.)"
)
_SECTION = regex.compile(r'(?:"[^"]*"|\\.|[^;])*')
_ROUNDING = Context(prec=400, rounding=ROUND_HALF_UP)


class _Format(NamedTuple):
    before: str = ""
    after: str = ""
    whole_digits: int = 1
    decimals: tuple[int, int] | None = None  # at least and at most; None for as many as needed
    is_percent: bool = False


def cell_text(value: object, number_format: str = "General") -> str:
    if value is None:
        return ""
    if isinstance(value, str):
        return tidy(value)
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, int) or (isinstance(value, float) and math.isfinite(value)):
        return _number_text(value, number_format)
    if isinstance(value, datetime.datetime):
        return value.isoformat(" ", "minutes").removesuffix(" 00:00")
    if isinstance(value, datetime.time):
        return value.isoformat("seconds" if value.second else "minutes")
    if isinstance(value, datetime.timedelta):
        return "{}:{:02}".format(*divmod(round(value.total_seconds() / 60), 60))
    return str(value)


def _number_text(value: float, number_format: str) -> str:
    # Spreadsheets show 15 digits, which hides the noise in 0.1 + 0.2.
    amount = Decimal(value if isinstance(value, int) else f"{value:.15g}")
    if number_format.count(";") >= 3 and not number_format.strip(";"):
        return ""  # the format that hides a cell
    shape = _parse(number_format)
    if shape.is_percent:
        amount = (amount * 100).normalize()
    if shape.decimals:
        most = shape.decimals[1]
        amount = amount.quantize(Decimal(1).scaleb(-most), context=_ROUNDING)
    whole, _, fraction = f"{abs(amount):f}".partition(".")
    fraction = fraction.rstrip("0").ljust(shape.decimals[0] if shape.decimals else 0, "0")
    digits = whole.zfill(shape.whole_digits) + (f".{fraction}" if fraction else "")
    return Number(tidy(f"{'-' if amount < 0 else ''}{shape.before}{digits}{shape.after}"))


@lru_cache(maxsize=256)
def _parse(number_format: str) -> _Format:
    section = _SECTION.match(number_format)
    parts = list(_PART.finditer(section[0] if section else ""))
    places = [at for at, part in enumerate(parts) if part["digits"]]
    if not places:
        return _Format()

    def words(chosen: list[regex.Match[str]]) -> str:
        return "".join(part["text"] or part["sign"] or "" for part in chosen)

    before, after = words(parts[: places[0]]), words(parts[places[-1] + 1 :])
    digits = parts[places[0]]["digits"]
    # Fractions, exponents, telephone numbers and amounts in thousands keep their exact value.
    if digits.endswith(","):
        return _Format()
    if len(places) > 1 or digits.lower() == "general":
        return _Format(before, after) if len(places) == 1 else _Format()
    whole, _, fraction = digits.partition(".")
    is_percent = any(part["sign"] == "%" for part in parts)
    decimals = fraction.count("0"), len(fraction)
    return _Format(before, after, max(whole.count("0"), 1), decimals, is_percent)
