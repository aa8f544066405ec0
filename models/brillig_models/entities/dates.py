"""Every date in a text, by the calendar or counted from today."""

from calendar import monthrange
from datetime import date, timedelta

from brillig_models.entities.calendar_dates import CalendarReader, Reading
from brillig_models.entities.found import Found
from brillig_models.entities.lexicon import lexicon
from brillig_models.entities.quantities import DURATION, Quantity, QuantityReader
from brillig_models.numbers.locales import locale_for
from brillig_models.numbers.numerals import Numeral, read_numerals
from brillig_models.numbers.tokens import Tokens

_DAYS = {"day": 1, "week": 7, "fortnight": 14}
_MONTHS = {"month": 1, "year": 12}
_FURTHEST = 1000


def _shifted(today: date, quantity: Quantity, sign: int) -> date | None:
    if quantity.up_to or quantity.amount % 1 or quantity.amount > _FURTHEST:
        return None
    count = sign * int(quantity.amount)
    if quantity.unit in _DAYS:
        return today + timedelta(days=count * _DAYS[quantity.unit])
    if quantity.unit in _MONTHS:
        year, month = divmod(today.year * 12 + today.month - 1 + count * _MONTHS[quantity.unit], 12)
        return date(year, month + 1, min(today.day, monthrange(year, month + 1)[1]))
    return None


class _RelativeReader:
    """Tomorrow, next Friday, in three days."""

    def __init__(self, calendar: CalendarReader, numerals: list[Numeral], today: date) -> None:
        self.calendar, self.today = calendar, today
        self.tokens, self.keys, self.words = calendar.tokens, calendar.keys, calendar.words
        self.counted: dict[int, Reading] = {}
        self._spans_by_first: dict[int, tuple[Quantity, int]] = {}
        self._spans_by_end: dict[int, tuple[Quantity, int]] = {}
        for quantity, first, end in QuantityReader(self.tokens, self.words).read(numerals):
            if quantity.kind == DURATION:
                self._count_from_today(quantity, first, end)
                self._spans_by_first[first] = quantity, end
                self._spans_by_end[end] = quantity, first

    def with_offset(self, day: date, first: int, end: int) -> tuple[date | None, int, int]:
        """From a Friday, the day and the span of "two days after Friday" or 周五前一天."""
        keys, words = self.keys, self.words
        start = first - words.date_fillers.before(keys, first)
        for sign, joints, tails in (
            (1, words.later_than, words.ahead_after),
            (-1, words.earlier_than, words.ago_after),
        ):
            for at in (first, start):
                joint = joints.before(keys, at)
                if joint and (span := self._spans_by_end.get(at - joint)):
                    if not words.lasting.before(keys, span[1]):
                        return _shifted(day, span[0], sign), span[1], end
                elif joint and (one := words.one_day.before(keys, at - joint)):
                    return day + timedelta(days=sign), at - joint - one, end
            if (tail := tails.after(keys, end)) and (span := self._spans_by_first.get(end + tail)):
                return _shifted(day, span[0], sign), first, span[1]
        return day, first, end

    def _count_from_today(self, quantity: Quantity, first: int, end: int) -> None:
        keys, words = self.keys, self.words
        for sign, before, after in (
            (-1, words.ago, words.ago_after),
            (1, words.ahead, words.ahead_after),
        ):
            lead, tail = before.before(keys, first), after.after(keys, end)
            if lead or tail:
                self.counted[first - lead] = _shifted(self.today, quantity, sign), end + tail
                return

    def read(self, at: int) -> Reading | None:
        if counted := self.counted.get(at):
            return counted
        if day := self.words.days.at(self.keys, at):
            return None if day[0] is None else self.today + timedelta(days=day[0]), day[1]
        return self._weekday(at)

    def _weekday(self, at: int) -> Reading | None:
        keys, words, today = self.keys, self.words, self.today
        week = words.weeks.at(keys, at)
        lead = week[1] - at if week else words.next.after(keys, at) or words.last.after(keys, at)
        start = at + lead
        named = words.weekdays.at(keys, start + words.date_cues.after(keys, start) * bool(week))
        if named is None:
            return None
        (weekday, short), end = named
        if short and not lead and not self.calendar.is_cued(at, end):
            return None
        if self.tokens.is_unspaced(end - 1) and words.numbers.counters.after(keys, end):
            return None  # 每周三次
        if week is None and not self.tokens.is_unspaced(end):  # "Friday next week"
            week = words.weeks.at(keys, end + words.date_fillers.after(keys, end))
            end = week[1] if week else end
        ahead = weekday - today.weekday()
        if week:
            return today + timedelta(days=ahead + 7 * week[0]), end
        tail = 0 if lead or not words.adjectives_follow else words.last.after(keys, end)
        if tail or words.last.after(keys, at):
            return today - timedelta(days=-ahead % 7 or 7), end + tail
        tail = 0 if lead or not words.adjectives_follow else words.next.after(keys, end)
        return today + timedelta(days=ahead % 7 or 7), end + tail


def _after_day_name(calendar: CalendarReader, at: int) -> Reading | None:
    """In "Friday 5 March" the weekday only repeats what the date says."""
    named = calendar.words.weekdays.at(calendar.keys, at)
    if named is None:
        return None
    (weekday, is_short), end = named
    reading = calendar.read(end + (calendar.keys[end] in (",", ".")))
    if reading and reading[0] and reading[0].weekday() != weekday and not is_short:
        return None, reading[1]  # one of the two is a slip
    return reading


def find_dates(
    text: str, language: str | None = None, today: date | None = None
) -> list[Found[date]]:
    """A weekday, or a day and month without a year, is the next one.

    Without `today`, as for a document, only dates with a year are found.
    """
    tokens, words = Tokens(text), lexicon(*locale_for(text, language))
    numerals = read_numerals(tokens, words.numbers)
    calendar = CalendarReader(tokens, numerals, words, today)
    relative = _RelativeReader(calendar, numerals, today) if today else None
    starts = calendar.numerals.keys() | (relative.counted.keys() if relative else set())
    found: list[Found[date]] = []
    resume = 0
    for at, key in enumerate(tokens.keys):
        if at < resume or not (at in starts or key in words.date_starts or tokens.is_figure(at)):
            continue
        reading = _after_day_name(calendar, at) or calendar.read(at)
        if reading is None and relative:
            reading = relative.read(at)
        if reading is None:
            continue
        value, end = reading
        # "3月5日星期五" and "tomorrow, Friday" say one date twice.
        repeated = words.weekdays.at(tokens.keys, end + (tokens.keys[end] in (",", "(")))
        resume = repeated[1] if value and repeated and repeated[0][0] == value.weekday() else end
        first = at
        if value and relative:
            value, first, end = relative.with_offset(value, at, end)
            resume = max(resume, end)
        if value:
            # The "in two days" of "in two days from Friday" is no date of its own.
            if found and found[-1].end > tokens.starts[first]:
                found.pop()
            found.append(Found(value, tokens.starts[first], tokens.ends[end - 1]))
    return found
