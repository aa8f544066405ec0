"""Dates that name their month: 3 March, March 3rd 2027, 3月5日, 2027-03-05, 5/3."""

from datetime import date

import regex

from brillig_models.entities.lexicon import Lexicon
from brillig_models.numbers.numerals import Numeral
from brillig_models.numbers.tokens import PhraseSet, Tokens

Reading = tuple[date | None, int]
"""A date and the token after it. The date is None where it does not exist or lacks its year."""

_NUMERIC = regex.compile(
    r"(?<![\p{Latin}\d+#]|[\p{Latin}\d][-/.]|\d:|\p{Sc} ?)"
    r"(\d{4}|\d\d?)(?P<mark>[-/.])(\d\d?)(?:(?P=mark)(\d{4}|\d\d?))?"
    r"(?![\d%]|[-/.,:]\d)"
)
_YEARS = range(1900, 2200)
_LEAP_CYCLE = 8  # the most years from one 29 February to the next
_FIRST_SHORT_YEAR = 1969  # two digits mean the hundred years from here, as in POSIX


def _make(year: int | None, month: int, day: int, today: date | None) -> date | None:
    """Without a year, the next such day."""
    if year is not None:
        years = range(year, year + 1)
    else:
        years = range(today.year, today.year + _LEAP_CYCLE + 1) if today else range(0)
    for candidate in years:
        try:
            made = date(candidate, month, day)
        except ValueError:
            continue
        if year is not None or (today and made >= today):
            return made
    return None


class CalendarReader:
    def __init__(
        self, tokens: Tokens, numerals: list[Numeral], words: Lexicon, today: date | None
    ) -> None:
        self.tokens, self.keys, self.words, self.today = tokens, tokens.keys, words, today
        self.numerals = {numeral.first: numeral for numeral in numerals}

    def read(self, at: int) -> Reading | None:
        return self._numeric(at) or self._named(at)

    def is_cued(self, first: int, end: int) -> bool:
        """Whether these tokens follow "on" or the like, or are all that the text says."""
        if self.words.date_cues.before(self.keys, first):
            return True
        return first == 0 and not any(key[:1].isalnum() for key in self.keys[end : end + 3])

    def _counts(self, end: int) -> bool:
        """Whether the number that ends here counts the next word: "3-5 days", "the 2nd bike"."""
        return self.tokens.is_word(end) and not self.words.clock.after(self.keys, end)

    def _numeric(self, at: int) -> Reading | None:
        tokens = self.tokens
        match = _NUMERIC.match(tokens.text, tokens.starts[at]) if tokens.is_figure(at) else None
        if match is None:
            return None
        first, mark, second, third = match.groups()
        end = at + 1
        while tokens.starts[end] < match.end():
            end += 1
        if len(first) == 4:
            valid = third is not None and len(third) < 4 and int(first) in _YEARS
            return (_make(int(first), int(second), int(third), None), end) if valid else None
        year = None
        if third is None:
            # 1/2 is as often a fraction, 3-5 a range and 3.5 a number; German closes with a dot.
            closed = mark == "." and self.keys[end] == "." and not self.words.month_first
            is_number = mark == "." or (mark == "-" and self._counts(end))
            if (is_number and not closed) or not self.is_cued(at, end):
                return None
        elif len(third) == 1 or (len(third) == 2 and mark == "." and len(first + second) < 3):
            return None  # version 1.2.3
        elif len(third) == 2:
            year = _FIRST_SHORT_YEAR + (int(third) - _FIRST_SHORT_YEAR) % 100
        else:
            year = int(third)
        day, month = int(first), int(second)
        # With dots the day comes first everywhere.
        if (self.words.month_first and mark != "." and day <= 12) or month > 12:
            day, month = month, day
        return _make(year, month, day, self.today), end

    def _number(self, at: int, allowed: range) -> tuple[int, int] | None:
        numeral = self.numerals.get(at)
        if numeral is None or numeral.doubtful or numeral.value % 1:
            return None
        if numeral.figure and not numeral.figure.isdecimal():
            return None
        return (int(numeral.value), numeral.end) if int(numeral.value) in allowed else None

    def _skip(self, phrases: PhraseSet, at: int) -> int:
        return at + phrases.after(self.keys, at)

    def _day(self, at: int) -> tuple[int, int, bool] | None:
        """A day of the month, its end, and whether it is marked as one: 3rd, 5号, ཚེས་༥."""
        start = self._skip(self.words.day_prefixes, at)
        if ordinal := self.words.ordinals.at(self.keys, start):
            return *ordinal, True
        number = self._number(start, range(1, 32))
        if number is None or (self.keys[number[1]] == ":" and self.tokens.is_figure(number[1] + 1)):
            return None
        day, end = number
        close = self.tokens.glued(end) or self.tokens.is_unspaced(end)
        marked_end = self._skip(self.words.day_suffixes, end) if close else end
        return day, marked_end, marked_end > end or (start > at and not self.keys[at].isascii())

    def _month(self, at: int) -> tuple[int, int] | None:
        if named := self.words.months.at(self.keys, at):
            return named
        start = self._skip(self.words.month_prefixes, at)
        if number := self._number(start, range(1, 13)):
            end = self._skip(self.words.month_suffixes, number[1])
            if start > at or end > number[1]:
                return number[0], end
        return None

    def _year(self, at: int) -> tuple[int, int] | None:
        year = self._number(self._skip(self.words.year_prefixes, at), _YEARS)
        return (year[0], self._skip(self.words.year_suffixes, year[1])) if year else None

    def _link(self, at: int) -> int:
        at += self.keys[at] in ("-", "/", ",") and self.tokens.glued(at)
        return self._skip(self.words.date_fillers, at)

    def _named(self, at: int) -> Reading | None:
        tokens, year, start = self.tokens, None, at
        if tokens.continues_word(at):
            return None
        if leading := self._year(at):
            year, start = leading[0], self._link(leading[1])
        if (month := self._month(start)) and (day := self._day(self._link(month[1]))):
            name, end = start, day[1]
            # "2 may 3 people", "三月三個"
            if self.words.numbers.counters.after(self.keys, end) and not day[2]:
                return None
        elif not leading and (day := self._day(at)) and (month := self._month(self._link(day[1]))):
            name, end = self._link(day[1]), month[1]
            if tokens.is_unspaced(name) or tokens.is_figure(name):
                return None
        else:
            return self._day_alone(at)
        year_leads = not self.keys[end - 1].isascii() or not self.keys[name].isascii()
        if (
            year is None
            and not (year_leads and day[2])
            and (trailing := self._year(self._link(end)))
        ):
            year, end = trailing
        if self.keys[name] in self.words.wordlike and year is None and not day[2]:
            capital = tokens.written(name, name + 1).istitle()
            if not (capital or self.is_cued(at, end) or not tokens.is_word(end)):
                return None  # "these 2 may fit"
        return _make(year, month[0], day[0], self.today), end

    def _day_alone(self, at: int) -> Reading | None:
        """Reads "on the 15th" and 下個月5號."""
        today = self.today
        shift = self.words.relative_months.at(self.keys, at)
        day = self._day(shift[1] if shift else at)
        if today is None or day is None or not day[2]:
            return None
        number, end, _ = day
        is_other = self._counts(end) or self.keys[end - 1] in ("日", ".")  # 三日 is three days
        if shift is None and (is_other or not self.is_cued(at, end)):
            return None
        for ahead in (shift[0],) if shift else range(3):
            year, month = divmod(today.year * 12 + today.month - 1 + ahead, 12)
            made = _make(year, month + 1, number, None)
            if shift or (made and made >= today):
                return made, end
        return None
