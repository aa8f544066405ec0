"""Accuracy and speed of the price grammar: python tests/bench/prices.py DATA [--misses]

DATA/prices/*.jsonl holds `text`, `lang` and `expect`: every amount in order, each with its
currency, or null where that is not checked.
"""

import argparse
import json
import time
from collections import defaultdict
from decimal import Decimal
from pathlib import Path

from babel import Locale
from babel.localedata import locale_identifiers
from babel.numbers import format_currency, get_currency_precision

MAIN_LANGUAGES = ("en", "nl", "de", "fr", "es", "zh")
AMOUNTS = ("7", "49.99", "1234.5", "1.25", "1234567.89", "-12.5")


def is_right(row, found):
    return len(found) == len(row["expect"]) and all(
        price.value.amount == Decimal(expected["amount"])
        and expected["currency"] in (None, price.value.currency)
        for price, expected in zip(found, row["expect"], strict=True)
    )


def share(results):
    return f"{100 * sum(results) / len(results):.1f}% of {len(results)}"


def measure_set(find_prices, path, show_misses):
    rows = [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]
    groups = defaultdict(list)
    for number, row in enumerate(rows, 1):
        found = find_prices(row["text"], row["lang"])
        right = is_right(row, found)
        main = ["main languages"] * (row["lang"] in MAIN_LANGUAGES)
        for group in ("all", "odd lines" if number % 2 else "even lines", *main, row["lang"]):
            groups[group].append(right)
        if show_misses and not right:
            read = [(str(price.value.amount), price.value.currency) for price in found]
            print(f"miss {path.name}:{number}", row["lang"], row["text"], row["expect"], read)
    started = time.process_time()
    for row in rows * 20:
        find_prices(row["text"], row["lang"])
    each = (time.process_time() - started) / len(rows) / 20
    print(f"{path.name}: {each * 1e6:.0f} µs a text")
    print("  " + "; ".join(f"{name} {share(groups[name])}" for name in sorted(groups)))


def measure_locales(find_prices, show_misses):
    """Each locale's own format, for its own currencies and three foreign ones."""
    from brillig_models.money.currencies import home_currencies

    results = []
    for identifier in sorted(locale_identifiers()):
        locale = Locale.parse(identifier)
        for code in {*home_currencies(locale), "EUR", "USD", "JPY"}:
            for written in AMOUNTS:
                amount = round(Decimal(written), get_currency_precision(code))
                text = format_currency(amount, code, locale=locale)
                found = find_prices(text, identifier.replace("_", "-"))
                # A bare $ names no currency by itself.
                currency = None if locale.currency_symbols.get(code) == "$" else code
                read = [(price.value.amount, price.value.currency) for price in found]
                results.append(read == [(amount, currency)] and not found[0].value.ambiguous)
                if show_misses and not results[-1]:
                    print("miss", identifier, code, ascii(text), text, read)
    print(f"Babel's formats: {share(results)}, {len(results) - sum(results)} missed")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--misses", action="store_true", help="print what was misread")
    parser.add_argument("--locales", action="store_true", help="read back every locale's format")
    options = parser.parse_args()

    started = time.process_time()
    from brillig_models.money import find_prices

    imported = time.process_time()
    find_prices("The helmet is $49.99.", "en")
    first_call = time.process_time() - imported
    print(f"import {(imported - started) * 1e3:.0f} ms, first call {first_call * 1e3:.0f} ms")
    for path in sorted((options.data / "prices").glob("*.jsonl")):
        measure_set(find_prices, path, options.misses)
    if options.locales:
        measure_locales(find_prices, options.misses)


if __name__ == "__main__":
    main()
