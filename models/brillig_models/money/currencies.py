"""Which currencies there are and what they are called, from Babel.

The symbols that currencies have at home are spread over a thousand locale files, too many to read
at start. `python -m brillig_models.money.currencies` collects them into home_symbols.json.
"""

from collections import defaultdict
from functools import cache
from importlib.resources import files
from pathlib import Path
from typing import Any

import msgspec
from babel import Locale
from babel.core import get_global
from babel.localedata import locale_identifiers
from babel.numbers import get_currency_name

_HOME_SYMBOLS = "home_symbols.json"
# Currencies given up since then still stand in price lists and on web pages.
_RECENT = (2015, 1, 1)


def _in_use(territory: str | None) -> list[str]:
    periods: Any = get_global("territory_currencies").get(territory or "", ())
    return [code for code, _, end, tender in periods if tender and (end is None or end > _RECENT)]


@cache
def currencies_in_use() -> frozenset[str]:
    return frozenset(code for land in get_global("territory_currencies") for code in _in_use(land))


def home_currencies(locale: Locale) -> list[str]:
    """The currencies of the locale's country, or else of its language's main country."""
    likely: Any = get_global("likely_subtags")
    full = likely.get(str(locale)) or likely.get(locale.language) or ""
    return _in_use(locale.territory or full.rpartition("_")[2])


def names_in(locale: Locale) -> dict[str, set[str]]:
    """Each currency's names, singular and plural."""
    counts = {locale.plural_form(count): count for count in (1, 2, 5, 100)}.values()
    return {
        code: {name, *(get_currency_name(code, count, locale) for count in counts)} - {code}
        for code in sorted(currencies_in_use())
        if (name := locale.currencies.get(code))
    }


def collect_home_symbols() -> dict[str, list[str]]:
    codes = defaultdict(set)
    for identifier in locale_identifiers():
        locale = Locale.parse(identifier)
        for code in _in_use(locale.territory):
            if (symbol := locale.currency_symbols.get(code, code)) != code:
                codes[symbol].add(code)
    return {symbol: sorted(codes[symbol]) for symbol in sorted(codes)}


@cache
def home_symbols() -> dict[str, list[str]]:
    """For each symbol, the currencies that it stands for in their own countries."""
    written = files(__package__).joinpath(_HOME_SYMBOLS).read_bytes()
    return msgspec.json.decode(written, type=dict[str, list[str]])


if __name__ == "__main__":
    table = msgspec.json.encode(collect_home_symbols()).replace(b"],", b"],\n")
    Path(__file__).with_name(_HOME_SYMBOLS).write_bytes(table + b"\n")
