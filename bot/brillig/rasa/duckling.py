"""The entities that Rasa gets from Duckling, in Duckling's form, found by Brillig's finders."""

import calendar
from collections.abc import Callable, Collection, Iterator
from datetime import date, datetime, time, timedelta
from decimal import Decimal
from functools import cache
from pathlib import Path
from typing import Any

import regex

from brillig.rasa.files import Json, read_yaml
from brillig.slots import Email, Phone
from brillig.turn import Turn
from brillig.words import whole
from brillig_models import entities
from brillig_models.entities.found import Found
from brillig_models.money.amount import Money

_URL = regex.compile(r"\b(?:https?://|www\.)[^\s<>]*[^\s<>.,;:!?)]", regex.IGNORECASE)
_SECONDS = {"second": 1, "minute": 60, "hour": 3600, "day": 86_400, "week": 604_800}
_SECONDS |= {"month": 30 * 86_400, "year": 365 * 86_400}
_SIGNS = {"USD": "$", "GBP": "£"}
_JOINED = 4  # at most this many characters stand between a day and its hour


def _plain(number: Decimal) -> int | float:
    return int(number) if number == number.to_integral_value() else float(number)


def _money(turn: Turn) -> Iterator[Found[Json]]:
    for each in turn.find(Money):
        code, symbol = each.value.currency or "", each.value.symbol
        unit = _SIGNS.get(code) or code or symbol or "unknown"
        yield Found({"value": _plain(each.value.amount), "unit": unit}, each.start, each.end)


def _durations(turn: Turn) -> Iterator[Found[Json]]:
    for each in entities.find_durations(turn.text, turn.language):
        amount, unit = _plain(each.value.amount), each.value.unit
        if unit in _SECONDS:
            normal = {"value": amount * _SECONDS[unit], "unit": "second"}
            value = {"value": amount, unit: amount, "unit": unit, "normalized": normal}
            yield Found(value, each.start, each.end)


@cache
def _words() -> Any:
    return read_yaml(Path(__file__).with_name("words.yml"))


@cache
def _time_patterns() -> tuple[regex.Pattern[str], regex.Pattern[str]]:
    listed = {kind: whole(phrases) for kind, phrases in _words().items()}
    am, pm = ("|".join(map(regex.escape, _words()[k])) for k in ("before_noon", "after_noon"))
    clock = (
        rf"(?P<cue>{listed['hour_cues']} )?(?<![\w.:/-])(?P<hour>[01]?\d|2[0-3])"
        rf"(?:(?P<mark>[:.])(?P<minute>[0-5]\d))?(?: ?(?P<sharp>{listed['on_the_hour']}))?"
        rf"(?: ?(?:(?P<am>{am})|(?P<pm>{pm})))?(?![\w:/-])|(?P<named>{listed['named_hours']})"
    )
    period = (
        rf"(?P<step>{listed['steps']}) (?P<grain>{listed['periods']})"
        rf"|{listed['month_cues']} (?P<month>{whole(calendar.month_name[1:])})"
    )
    return regex.compile(clock, regex.IGNORECASE), regex.compile(period, regex.IGNORECASE)


def _clock_times(text: str, days: list[Found[date]]) -> Iterator[Found[tuple[list[time], str]]]:
    """Each with the times of day that it may mean, the likeliest first, and its grain."""
    for match in _time_patterns()[0].finditer(text):
        if any(day.start <= match.start("hour") < day.end for day in days):
            continue  # "by 3 April"
        if match["named"]:
            hour = _words()["named_hours"][match["named"].lower()]
            yield Found(([time(hour)], "hour"), *match.span())
        elif any(match.group("cue", "sharp", "am", "pm")) or match["mark"] == ":":
            hour = int(match["hour"])
            if match["am"] or match["pm"]:
                hours = [hour % 12 + 12 * bool(match["pm"])]
            else:
                hours = [hour] if hour >= 12 or match["hour"][0] == "0" else [hour, hour + 12]
            times = [time(each, int(match["minute"] or 0)) for each in hours]
            yield Found((times, "minute" if match["minute"] else "hour"), *match.span())


def _periods(text: str, today: date) -> Iterator[Found[tuple[date, str]]]:
    for match in _time_patterns()[1].finditer(text):
        grain = (match["grain"] or "month").lower()
        if match["month"]:
            step = (list(calendar.month_name).index(match["month"].title()) - today.month) % 12
        else:
            step = _words()["steps"][match["step"].lower()]
        if grain == "week":
            start = today + timedelta(weeks=step, days=-today.weekday())
        elif grain == "month":
            year, month = divmod(today.year * 12 + today.month - 1 + step, 12)
            start = date(year, month + 1, 1)
        else:
            start = date(today.year + step, 1, 1)
        yield Found((start, grain), *match.span())


def _times(turn: Turn) -> Iterator[Found[Json]]:
    now = turn.now

    def found(moment: datetime, grain: str, start: int, end: int) -> Found[Json]:
        value = {"value": moment.isoformat(timespec="milliseconds"), "grain": grain}
        return Found(value | {"values": [value | {"type": "value"}]}, start, end)

    days = list(turn.find(date))
    for clock in _clock_times(turn.text, days):
        (times, grain), start, end = clock.value, clock.start, clock.end
        before = (day for day in days if abs(start - day.end) <= _JOINED)
        after = (day for day in days if abs(day.start - end) <= _JOINED or start < day.end <= end)
        day = next(before, None) or next(after, None)
        dates = [day.value] if day else [now.date(), now.date() + timedelta(days=1)]
        moments = [datetime.combine(on, at, now.tzinfo) for on in dates for at in times]
        if day:
            start, end = min(start, day.start), max(end, day.end)
        yield found(next((each for each in moments if each > now), moments[0]), grain, start, end)
    for day in days:
        yield found(datetime.combine(day.value, time(), now.tzinfo), "day", day.start, day.end)
    for each in _periods(turn.text, now.date()):
        first, grain = each.value
        yield found(datetime.combine(first, time(), now.tzinfo), grain, each.start, each.end)


def _values(kind: Any, plain: Callable[[Any], object]) -> Callable[[Turn], Iterator[Found[Json]]]:
    return lambda turn: (
        Found({"value": plain(each.value)}, each.start, each.end) for each in turn.find(kind)
    )


def _urls(turn: Turn) -> Iterator[Found[Json]]:
    return (Found({"value": match[0]}, *match.span()) for match in _URL.finditer(turn.text))


# A stretch of text goes to the first of these that claims it.
DIMENSIONS: dict[str, Callable[[Turn], Iterator[Found[Json]]]] = {
    "email": _values(Email, str),
    "url": _urls,
    "amount-of-money": _money,
    "time": _times,
    "phone-number": _values(Phone, str),
    "duration": _durations,
    "number": _values(Decimal, _plain),
}


def find_dimensions(turn: Turn, wanted: Collection[str]) -> list[Found[Json]]:
    found: list[Found[Json]] = []
    for name, find in DIMENSIONS.items():
        for each in find(turn) if name in wanted else ():
            if not any(map(each.overlaps, found)):
                entity = {
                    "entity": name,
                    "value": each.value["value"],
                    "start": each.start,
                    "end": each.end,
                    "text": turn.text[each.start : each.end],
                    "confidence": 1.0,
                    "additional_info": each.value | {"type": "value"},
                    "extractor": "DucklingEntityExtractor",
                }
                found.append(Found(entity, each.start, each.end))
    return found
