"""A number and its unit: 14.5 kg, three to five working days, 兩個半鐘."""

from decimal import Decimal

import msgspec

from brillig_models.entities.found import Found
from brillig_models.entities.lexicon import Lexicon, lexicon
from brillig_models.entities.units import Unit, unit_names, unit_of
from brillig_models.numbers.locales import locale_for
from brillig_models.numbers.numerals import Numeral, read_numerals, sign_length
from brillig_models.numbers.tokens import Tokens

DURATION = "duration"

_HALF = Decimal("0.5")
# "1 hour 30 minutes" is one quantity, in the smaller unit.
_SUBUNITS = {
    ("year", "month"): 12,
    ("week", "day"): 7,
    ("day", "hour"): 24,
    ("hour", "minute"): 60,
    ("minute", "second"): 60,
    ("foot", "inch"): 12,
    ("pound", "ounce"): 16,
}
_TIMES = ("x", "×", "*")


class Quantity(msgspec.Struct, frozen=True):
    amount: Decimal
    unit: str
    """CLDR's name where it has one: "kilogram", "day"; also "working-day", "catty"."""
    kind: str
    """CLDR's too: "mass", "length", "volume", "duration" and so on."""
    up_to: Decimal | None = None
    """The top of a range."""
    by: tuple[Decimal, ...] = ()
    """The further dimensions of 30 x 20 x 10 cm."""


class QuantityReader:
    def __init__(self, tokens: Tokens, words: Lexicon) -> None:
        self.tokens, self.keys, self.words = tokens, tokens.keys, words

    def read(self, numerals: list[Numeral]) -> list[tuple[Quantity, int, int]]:
        """Each quantity with its first token and its end."""
        found: list[tuple[Quantity, int, int]] = []
        for position, numeral in enumerate(numerals):
            floor = found[-1][2] if found else 0
            if self.words.units_before and (after_unit := self._after_unit(numeral, floor)):
                found.append(after_unit)
                continue
            if numeral.first < floor or not (reading := self._with_unit(numeral)):
                continue
            quantity, end = reading
            earlier = [
                each for each in numerals[max(position - 2, 0) : position] if each.first >= floor
            ]
            quantity, first = self._with_lead(quantity, numeral.first, earlier)
            if self.tokens.continues_word(first) and self.keys[first - 1] not in _TIMES:
                continue
            if found and (merged := self._merged(found[-1], quantity, first)):
                found[-1] = merged, found[-1][1], end
            else:
                found.append((quantity, first, end))
        return found

    def _after_unit(self, numeral: Numeral, floor: int) -> tuple[Quantity, int, int] | None:
        for first in range(max(numeral.first - 2, floor), numeral.first):
            if name := self.words.units_before.get(tuple(self.keys[first : numeral.first])):
                unit = unit_of(name)
                # ཟླ་བ་གསུམ་པ is March, and སྤྱི་ལོ་༢༠༢༧ a year of the calendar.
                if self.words.month_suffixes.after(self.keys, numeral.end) or (
                    unit.name == "year" and numeral.value >= 1000
                ):
                    return None
                return Quantity(numeral.value, unit.name, unit.kind), first, numeral.end
        return None

    def _with_unit(self, numeral: Numeral) -> tuple[Quantity, int] | None:
        tokens, keys, words = self.tokens, self.keys, self.words
        value, at = numeral.value, numeral.end
        if keys[numeral.first - 1] in words.numbers.ordinal_marks:
            return None
        at += keys[at] == "-" and tokens.glued(at)  # "a 2-year warranty"
        counted = words.counters.after(keys, at)  # 三個月
        at += counted
        if counted and (half := words.halves.after(keys, at)):
            value, at = value + _HALF, at + half
        units = unit_names(*words.locale)
        unit, end = units.at(keys, at) or (None, at)
        if numeral.multiplier == 1000 and at == numeral.end and (kilo := units.at(keys, at - 1)):
            (unit, end), value = kilo, value / 1000  # the 千 of 5千克
        if unit is None or "\n\n" in tokens.gap(at):
            return None
        if not self._is_credible(numeral, unit, at, end, bool(counted)):
            return None
        half = words.halves.after(keys, end)  # "an hour and a half", 一年半
        return Quantity(value + _HALF if half else value, unit.name, unit.kind), end + half

    def _is_credible(self, numeral: Numeral, unit: Unit, at: int, end: int, counted: bool) -> bool:
        tokens, keys, words = self.tokens, self.keys, self.words
        written = tokens.written(at, end)
        if written.isascii() and len(written) <= 2 and not numeral.figure:
            return False
        if keys[at] == "in" and end == at + 1:  # "2 in stock"
            return tokens.glued(at) or not keys[end][:1].isalnum()
        if written == "G" or (written == "M" and tokens.glued(at)):  # 5G
            return False
        if not numeral.figure and numeral.doubtful and unit.name in ("second", "pound"):
            return False
        if unit.kind == DURATION and tokens.is_unspaced(at) and not counted:
            # 3月5日 and 2027年 are dates; 三個月, 五日 and 兩年 are durations.
            if keys[at] == "月" or keys[numeral.first - 1] == "月":
                return False
            return not (unit.name == "year" and numeral.value >= 1000)
        if unit.name == "hour":  # "om 3 uur", "14h30"
            clock = words.clock.before(keys, numeral.first) > 0
            return not clock and not (
                tokens.is_figure(end) and tokens.glued(end) and numeral.value > 6
            )
        return True

    def _with_lead(
        self, quantity: Quantity, first: int, earlier: list[Numeral]
    ) -> tuple[Quantity, int]:
        """Takes in the "3 to" of a range, the "30 x 20 x" of a size, or a minus."""
        keys, sides = self.keys, [quantity.amount]
        for numeral in reversed(earlier):
            if (
                numeral.end + 1 == first
                and keys[numeral.end] in _TIMES
                and quantity.kind == "length"
            ):
                sides.insert(0, numeral.value)
                first = numeral.first
            elif len(sides) == 1 and self._is_range(numeral, first, quantity.amount):
                low = msgspec.structs.replace(quantity, amount=numeral.value, up_to=quantity.amount)
                return low, numeral.first
            else:
                break
        if quantity.kind == "temperature" and (
            sign := sign_length(self.tokens, first, 0, self.words.numbers)
        ):
            sides[0], first = -sides[0], first - sign
        return msgspec.structs.replace(quantity, amount=sides[0], by=tuple(sides[1:])), first

    def _is_range(self, low: Numeral, first: int, top: Decimal) -> bool:
        if low.end == first:  # 兩三日
            return self.tokens.is_unspaced(low.first) and top - low.value == 1
        return first - low.end == self.words.range_to.after(self.keys, low.end) and low.value < top

    def _merged(
        self, before: tuple[Quantity, int, int], quantity: Quantity, first: int
    ) -> Quantity | None:
        larger, _, end = before
        if larger.up_to or quantity.up_to:
            return None
        ratio = _SUBUNITS.get((larger.unit, quantity.unit))
        if ratio and first - end == self.words.ands.after(self.keys, end):
            return msgspec.structs.replace(quantity, amount=larger.amount * ratio + quantity.amount)
        if larger.unit == quantity.unit and first > end:
            if first - end == self.words.range_to.after(self.keys, end):
                ranged = msgspec.structs.replace(larger, up_to=quantity.amount)
                return ranged if larger.amount < quantity.amount else None
            if first - end == 1 and self.keys[end] in _TIMES:
                return msgspec.structs.replace(larger, by=(*larger.by[:1], quantity.amount))
        return None


def _find(text: str, language: str | None, *, durations: bool) -> list[Found[Quantity]]:
    tokens, words = Tokens(text), lexicon(*locale_for(text, language))
    quantities = QuantityReader(tokens, words).read(read_numerals(tokens, words.numbers))
    return [
        Found(quantity, tokens.starts[first], tokens.ends[end - 1])
        for quantity, first, end in quantities
        if (quantity.kind == DURATION) == durations
    ]


def find_durations(text: str, language: str | None = None) -> list[Found[Quantity]]:
    return _find(text, language, durations=True)


def find_measures(text: str, language: str | None = None) -> list[Found[Quantity]]:
    """Weights, lengths, volumes, power and the like. Units are kept, never converted."""
    return _find(text, language, durations=False)
