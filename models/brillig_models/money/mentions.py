"""A number, and the currency markers and price labels that stand around it."""

from dataclasses import dataclass
from decimal import Decimal
from typing import NamedTuple

from babel.numbers import get_currency_precision

from brillig_models.entities.units import unit_names
from brillig_models.money.lexicon import Lexicon
from brillig_models.money.markers import SIGN, Form, Marker, Trust
from brillig_models.numbers.numerals import Numeral
from brillig_models.numbers.tokens import Tokens

_LONGEST_MARKER = 9
_LABEL_REACH = 12
_LABEL_PUNCTUATION = frozenset(":=()[]*|-~≈+>\"'“«")


class Mention(NamedTuple):
    marker: Marker
    first: int
    end: int


class Label(NamedTuple):
    firm: bool
    """It has a colon, so whatever follows is the price."""
    currency: Mention | None
    """As in "Price (EUR): 12"."""


@dataclass(slots=True)
class Amount:
    """A number that is a price if `priced`, and may yet become one as the end of a range."""

    numeral: Numeral
    value: Decimal
    first: int
    end: int
    multiplier: Decimal
    prefix: Mention | None = None
    suffix: Mention | None = None
    label: Label | None = None
    dashed: bool = False
    """It ends in the ",-" that stands for no cents."""
    priced: bool = False
    ambiguous: bool = False

    @property
    def mentions(self) -> list[Mention]:
        around = (self.prefix, self.suffix, self.label.currency if self.label else None)
        return [mention for mention in around if mention]

    @property
    def has_cents(self) -> bool:
        return self.value.as_tuple().exponent == -2

    @property
    def scale(self) -> Decimal:
        """What its suffix is worth: 0.01 for "cents"."""
        return self.suffix.marker.scale if self.suffix else Decimal(1)

    def decimals(self, setting: str | None) -> int:
        """How many its currency is written with."""
        code = self.currency(setting)
        return get_currency_precision(code) if code else 2

    def currency(self, setting: str | None) -> str | None:
        """What "$5 USD" says outright comes before what the setting says of `$`."""
        markers = [mention.marker for mention in self.mentions]
        if not markers:
            return setting
        return min(
            markers, key=lambda marker: (not marker.code, marker.fits != frozenset())
        ).currency(setting)


def _is_in_case(written: str, marker: Marker) -> bool:
    """Case tells ALL from "all", and Rs from the RS of a car."""
    exact = marker.exact
    if not exact[0].isalpha() or SIGN.search(exact):
        return True
    if not exact.isascii():
        return len(exact) > 1 or written.lower() == exact.lower()
    if marker.form is Form.SYMBOL and marker.trust is Trust.STRONG and len(exact) > 1:
        return exact.isupper() or not written.isupper()
    return written[0] == exact[0] and written.isupper() == exact.isupper()


class Surroundings:
    """Questions about the tokens of one text."""

    def __init__(self, tokens: Tokens, words: Lexicon, setting: str | None) -> None:
        self.tokens, self.keys, self.words, self.setting = tokens, tokens.keys, words, setting

    def marker_at(self, index: int) -> Mention | None:
        tokens = self.tokens
        match = self.words.markers.at(self.keys, index)
        if match is None:
            if SIGN.match(self.keys[index]):
                return Mention(Marker(Form.SYMBOL), index, index + 1)
            return None
        marker, end = match
        if marker is None:
            return None
        if marker.form is Form.SYMBOL and end - index > 1 and self._falls_apart(index, end):
            sign = self.words.markers.at([self.keys[index], ""], 0)
            return Mention(sign[0], index, index + 1) if sign and sign[0] else None
        written = tokens.written(index, end)
        if marker.form is Form.SYMBOL:
            marker = self.words.spellings.get(written.rstrip("."), marker)
        own = self.setting is not None and marker.currency(self.setting) == self.setting
        if own and marker.form is not Form.NAME and marker.scale == 1:
            marker = marker._replace(trust=Trust.STRONG)
        if marker.exact and not _is_in_case(written, marker):
            if len(marker.exact) == 1:
                return None
            marker = marker._replace(trust=Trust.WEAK)
        return Mention(marker, index, end)

    def _falls_apart(self, first: int, end: int) -> bool:
        """Whether a spaced "us $" or "$ ca" is a word and a sign, rather than one symbol."""
        tokens = self.tokens
        if tokens.glued(end - 1) or not any(SIGN.match(key) for key in self.keys[first:end]):
            return False
        letters = tokens.written(first, end - 1) if tokens.is_word(first) else None
        if letters is None:
            return len(self.keys[end - 1]) > 1 and not tokens.written(end - 1, end).isupper()
        if len(letters) > 1 and not letters.islower():
            return False
        return (tokens.glued(end) and tokens.is_figure(end)) or letters == "a" or letters.isupper()

    def marker_before(self, index: int, floor: int) -> Mention | None:
        """The longest marker that ends at this token and starts no earlier than `floor`."""
        last = self.keys[index - 1]
        if last in self.words.marker_ends or (len(last) == 1 and SIGN.match(last)):
            for first in range(max(floor, index - _LONGEST_MARKER), index):
                if first == index - 1 or self.keys[first] in self.words.markers.firsts:
                    mention = self.marker_at(first)
                    if mention and mention.end == index:
                        return mention
        return None

    def label_before(self, index: int, floor: int, *, cents: bool) -> Label | None:
        """A number that has `cents` excuses a few unknown words around a colon."""
        for end in range(index, max(floor, index - _LABEL_REACH), -1):
            if self.words.labels.before(self.keys, end):
                false = self.words.not_labels.before(self.keys, end)
                return None if false else self._read_label(end, index, cents)
        return None

    def _read_label(self, at: int, index: int, cents: bool) -> Label | None:
        keys, words = self.keys, self.words
        firm, currency, unknown = False, None, 0
        while at < index:
            step = 1
            if keys[at] == ":" and unknown and firm:  # the colon of another label
                return None
            if keys[at] in _LABEL_PUNCTUATION:
                firm = firm or keys[at] in ":="
            elif length := words.fillers.after(keys, at):
                step = length
            elif (mention := self.marker_at(at)) and mention.marker.trust is Trust.STRONG:
                currency, step = mention, mention.end - at
            elif (length := words.per.after(keys, at)) and at + length < index:
                step = length + 1
            elif cents and words.linkers.after(keys, at) == index - at:  # "a price of 12.50"
                step = index - at
            elif (
                cents
                and unknown < 4
                and self.tokens.is_word(at)
                and "\n" not in self.tokens.gap(at)
            ):
                unknown += 1
            else:
                return None
            at += step
        return Label(firm, currency) if firm or not unknown else None

    def ends_phrase(self, index: int) -> bool:
        """Whether this token is anything but a thing that the number before it counts."""
        tokens = self.tokens
        if not tokens.is_word(index):
            return self.keys[index] not in ("%", "°", '"', "″", "×") or "\n" in tokens.gap(index)
        return bool(self.words.followers.after(self.keys, index)) or "\n" in tokens.gap(index)

    def unit_end(self, index: int) -> int:
        """The end of the unit of measure or time that starts at this token; 0 if none does."""
        if self.keys[index] in ("%", "‰", "°"):
            return index + 1
        match = unit_names(*self.words.locale).at(self.keys, index)
        return match[1] if match and match[0] else 0

    def per_end(self, index: int) -> int:
        """The end of "/kg" or "per night" at this token; 0 if there is no such thing."""
        tokens, keys = self.tokens, self.keys
        start = index + self.words.per.after(keys, index)
        if start == index or "\n" in tokens.gap(start) + tokens.gap(index):
            return 0
        unit = start + tokens.is_figure(start)  # "/100 g"
        if (mention := self.marker_at(unit)) and mention.marker.trust is Trust.STRONG:
            return 0
        if length := self.words.numbers.counters.after(keys, unit):
            return unit + length
        if end := self.unit_end(unit):
            return end
        # After an article only a unit will do: "$5 a day", but not "$5 a friend gave me".
        is_explicit = keys[index] in self.words.explicit_per
        return unit + 1 if is_explicit and tokens.is_word(unit) else 0
