"""Amounts in a reader's own conventions."""

import regex
from babel.numbers import format_currency, get_currency_symbol

from brillig_models.money.amount import Money
from brillig_models.numbers.locales import load_locale, locale_id

# An unnamed currency's place is held by the code for "no currency".
_PLACEHOLDER = "XXX"
_FOLLOWS_CLOSELY = regex.compile(r"[\p{Han}\p{Katakana}\p{Hangul}]+")
_WORD = regex.compile(r"[\p{L}\p{M} ]{4,}")
_LETTER_THEN_DIGIT = regex.compile(r"(?<=\p{L})(?=\d)|(?<=\d)(?=\p{Latin})")


def format_money(money: Money, language: str | None = None) -> str:
    """The amount with the language's separators, in its own currency and with all its digits."""
    locale = load_locale(locale_id(language))
    if money.currency:
        text = format_currency(
            money.amount, money.currency, locale=locale, decimal_quantization=False
        )
        return _LETTER_THEN_DIGIT.sub("\u00a0", text)
    text = format_currency(money.amount, _PLACEHOLDER, locale=locale, decimal_quantization=False)
    if money.amount.as_tuple().exponent == 0:  # written without cents, so shown without
        text = regex.sub(r"(?<=\d)\D00(?!\d)(?!.*\d)", "", text)
    placeholder = get_currency_symbol(_PLACEHOLDER, locale)
    number = regex.sub(rf"[\s\p{{Cf}}]*{regex.escape(placeholder)}\s*", "", text)
    if not money.symbol or _FOLLOWS_CLOSELY.fullmatch(money.symbol):
        return number + money.symbol
    if _WORD.fullmatch(money.symbol):
        return f"{number} {money.symbol}"
    return _LETTER_THEN_DIGIT.sub("\u00a0", text.replace(placeholder, money.symbol))
