"""Marks a message's amounts of money and its other numbers."""

from decimal import Decimal

from brillig import Analysis, Found, Money
from brillig_models.numbers import find_numbers
from brillig_skills.products.message import AMOUNT, LIMITS, Tagged, Word
from brillig_skills.products.names import Names
from brillig_skills.products.vocabulary import vocabulary


def read_figures(tagged: Tagged, analysis: Analysis, names: Names) -> None:
    if any(_may_be_number(word, names) for word in tagged.words):
        numbers = find_numbers(tagged.text, analysis.language)
        has_digits = any(map(str.isdecimal, tagged.text))
        # "Under a tenner" and "EUR5" have an amount, and no number.
        if tagged.text == analysis.text and (numbers or tagged.kinds & LIMITS or has_digits):
            for price in analysis.prices:
                _read_amount(tagged, price.value.money, _places(tagged, price), names)
        for number in numbers:
            _read_number(tagged, number.value, _places(tagged, number), names)
        _read_bare_amounts(tagged)
    if not tagged.amounts:
        # Without an amount, "more expensive than" compares two products.
        for word in tagged.words:
            if "exclusive" in word.kinds and any(
                "the" in w.kinds and w.start > word.start for w in tagged.words
            ):
                word.kinds = {"compare"}


def _may_be_number(word: Word, names: Names) -> bool:
    if word.kinds:
        return "one" in word.kinds
    return not (word.key in names.words and word.key.isalpha() and word.key.isascii())


def _places(tagged: Tagged, found: Found[object]) -> list[int]:
    return [at for at, word in enumerate(tagged.words) if found.start <= word.start < found.end]


def _is_in_name(tagged: Tagged, places: list[int], names: Names) -> bool:
    """As the 三 of 三文治 is, and the 25 of "Gift card €25"."""
    (before, _), (_, after) = tagged.beside(places[0]), tagged.beside(places[-1])
    first, last = tagged.words[places[0]], tagged.words[places[-1]]
    return bool(
        (before and names.are_neighbours(before.key, first.key))
        or (after and names.are_neighbours(last.key, after.key))
    )


def _read_amount(tagged: Tagged, money: Money, places: list[int], names: Names) -> None:
    words = [tagged.words[place] for place in places]
    if not words:
        return
    is_named = not tagged.kinds & LIMITS and any(
        names.are_neighbours(other.key, words[0].key) for other in tagged.words
    )
    if not (is_named or _is_in_name(tagged, places, names)):
        tagged.amounts.append(money)
        for word in words:
            word.kinds = {AMOUNT}


def _read_number(tagged: Tagged, number: Decimal, places: list[int], names: Names) -> None:
    places = [place for place in places if tagged.words[place].kinds <= {"one"}]
    if not places:
        return
    first, (_, after) = tagged.words[places[0]], tagged.beside(places[-1])
    if not first.key[0].isdigit():
        is_pronoun = first.kinds and (after is None or after.kinds)  # "the red one"
        if is_pronoun or _is_in_name(tagged, places, names):
            return
    first.number, first.kinds = number, set()
    tagged.words[places[0] + 1 : places[-1] + 1] = []
    first.end = after.start if after and len(places) > 1 else first.end


def _read_bare_amounts(tagged: Tagged) -> None:
    """In "helmets under 50" the number is money, as it is not in "under 2 kg"."""
    is_range = "between" in tagged.kinds
    for place, word in enumerate(tagged.words):
        before, after = tagged.beside(place)
        is_counted = after is not None and not after.kinds and vocabulary().unit(after.key)
        if word.key == "一" and is_counted:  # also after 同, where it would mean "the same"
            word.number = Decimal(1)
        is_limit = is_range or any(other and other.kinds & LIMITS for other in (before, after))
        if word.number is not None and is_limit and not is_counted:
            tagged.amounts.append(Money(word.number))
            word.kinds = {AMOUNT}
