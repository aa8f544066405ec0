"""Everything that can stand for a currency beside a number: symbols, codes and names."""

from collections import defaultdict
from collections.abc import Iterator
from decimal import Decimal
from enum import Enum, auto
from functools import cache
from typing import NamedTuple

import regex
from babel import Locale
from babel.numbers import list_currencies

from brillig_models.money.currencies import (
    currencies_in_use,
    home_currencies,
    home_symbols,
    names_in,
)
from brillig_models.numbers.locales import WordLists
from brillig_models.numbers.tokens import keys_of

SIGN = regex.compile(r"\p{Sc}")
_LATIN_LETTERS = regex.compile(r"[\p{Latin}\s./ʻ]+")
_HAN = regex.compile(r"\p{Han}")
_WORD_BREAK = regex.compile(r"[\s\-・]+")


class Form(Enum):
    SYMBOL = auto()
    CODE = auto()
    NAME = auto()


class Trust(Enum):
    STRONG = auto()
    PLAIN = auto()
    """Money unless it counts the next word: 三块蛋糕."""
    WEAK = auto()
    """Money only on other evidence: R 1250 is a motorbike, and TOP 10 a list."""


class Marker(NamedTuple):
    form: Form
    code: str | None = None
    """The currency, unless the bot's setting is among `fits`."""
    fits: frozenset[str] | None = frozenset()
    """None where it fits every currency, as "cents" does."""
    trust: Trust = Trust.STRONG
    scale: Decimal = Decimal(1)
    exact: str = ""
    """Written in another case than this, it is weak."""

    def currency(self, setting: str | None) -> str | None:
        return setting if setting and (self.fits is None or setting in self.fits) else self.code


def _shared(form: Form, codes: list[str] | set[str], trust: Trust, exact: str = "") -> Marker:
    only = next(iter(codes)) if len(codes) == 1 else None
    return Marker(form, only, frozenset(codes), trust, exact=exact)


@cache
def _written_with(sign: str) -> frozenset[str]:
    """The currencies whose symbol holds this sign: in Hong Kong, HK$ is plain $."""
    tables = home_symbols().items()
    return frozenset(code for symbol, codes in tables if sign in symbol for code in codes)


def _names(locale: Locale, endings: list[str]) -> Iterator[tuple[str, Marker]]:
    """Full names, and their nouns alone: "dollars" from "Canadian dollars"."""
    names = names_in(locale)
    home = set(home_currencies(locale))
    dollars = [_WORD_BREAK.split(locale.currencies.get(code, code)) for code in ("CAD", "AUD")]
    noun_position = 0 if dollars[0][0] == dollars[1][0] else -1
    nouns = defaultdict(set)
    for code, spellings in names.items():
        for name in spellings:
            words = _WORD_BREAK.split(name.lower())
            if (noun := words[noun_position]).isalpha() or not noun.isascii():
                nouns[noun].add(code)
            # Chinese has no space in "Nigerian naira".
            country = locale.territories.get(code[:2], "")
            if _HAN.match(name) and 1 < len(name.removeprefix(country)) < len(name):
                nouns[name.removeprefix(country)].add(code)
            if len(words) > 1:
                marker = Marker(Form.NAME, code)
                yield name, marker
                if words[0].endswith(tuple(endings)):  # "kanadischen Dollar"
                    stem = words[0][: words[0].rindex("e")]
                    yield from ((f"{stem}{end} {words[-1]}", marker) for end in endings)
    for noun, codes in nouns.items():
        # Most rare nouns are also ordinary words somewhere: real, won, kip, gourde.
        well_known = len(codes) > 2 or codes & home or not _LATIN_LETTERS.fullmatch(noun)
        trust = Trust.STRONG if well_known and len(noun) > 1 else Trust.WEAK
        yield noun, _shared(Form.NAME, codes, trust)


def _codes(lists: WordLists, home: list[str]) -> Iterator[tuple[str, Marker]]:
    wordlike, common = set(lists.phrases("wordlike_codes")), set(lists.phrases("common_codes"))
    dollars = _written_with("$")
    for code in list_currencies():
        sure = code in home or (code in currencies_in_use() and code not in wordlike)
        trust = Trust.STRONG if sure else Trust.WEAK
        marker = Marker(Form.CODE, code, trust=trust, exact="" if code in common else code)
        yield code, marker
        if code in dollars:
            yield from ((signed, Marker(Form.CODE, code)) for signed in (f"{code}$", f"${code}"))
        if code in common:
            yield f"M{code}", marker._replace(scale=Decimal(10**6))
            yield f"k{code}", marker._replace(scale=Decimal(1000))


def _symbols(locales: list[Locale]) -> Iterator[tuple[str, Marker]]:
    """Symbols as their own countries use them, then as these locales do."""
    for symbol, codes in home_symbols().items():
        distinct = SIGN.search(symbol) or (len(symbol) > 2 and not symbol.isascii())
        yield symbol, _shared(Form.SYMBOL, codes, Trust.STRONG if distinct else Trust.WEAK, symbol)
    for locale in locales:
        for code, symbol in locale.currency_symbols.items():
            if symbol != code and symbol != "$" and code != "XXX":
                sure = SIGN.search(symbol) or code in home_currencies(locale)
                fits = frozenset(home_symbols().get(symbol, ()))
                trust = Trust.STRONG if sure else Trust.WEAK
                yield symbol, Marker(Form.SYMBOL, code, fits, trust, exact=symbol)


def _listed(label: str, phrase: str, form: Form) -> Marker:
    """The marker that a label in words.toml describes."""
    words = label.split()
    codes = [word.rstrip("!") for word in words if word.isupper()]
    fits = set(codes).union(*(_written_with(word) for word in words if SIGN.match(word)))
    return Marker(
        form,
        codes[0] if len(codes) == 1 or "!" in label else None,
        frozenset(fits) if fits or "unnamed" in words else None,
        next((trust for trust in Trust if trust.name.lower() in words), Trust.STRONG),
        next((Decimal(word[1:]) for word in words if word[0] == "x"), Decimal(1)),
        exact=phrase if form is Form.SYMBOL and phrase.isalpha() else "",
    )


def collect_markers(
    locales: list[Locale], lists: WordLists, *, known: bool
) -> Iterator[tuple[str, Marker]]:
    """Phrases and their markers, the more fitting later. The text's own locale is the last."""
    own = locales[-1]
    for locale in locales:
        yield from _names(locale, lists.phrases("endings") if locale is own else [])
    yield from _codes(lists, home_currencies(own))
    symbols = list(_symbols(locales))
    listed = [
        (phrase, _listed(label, phrase, form))
        for name, form in (("symbols", Form.SYMBOL), ("names", Form.NAME))
        for label, phrase in lists.labelled(name)
    ]
    # The lists know "kr" in general; a Swedish text's own symbols know that it is SEK.
    owned = {own.currency_symbols.get(code, "") for code in home_currencies(own)} - {"$"}
    owned |= {symbol for symbol in own.currency_symbols.values() if SIGN.search(symbol)} - {"$"}
    yield from symbols
    yield from listed
    if known:
        last = dict(symbols)
        general = {tuple(keys_of(phrase)): marker for phrase, marker in listed}
        for symbol in owned & last.keys():
            marker = last[symbol]
            if listed_too := general.get(tuple(keys_of(symbol))):
                marker = marker._replace(fits=listed_too.fits)
            yield symbol, marker
