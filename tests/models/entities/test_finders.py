from datetime import date
from decimal import Decimal

import pytest
from babel.dates import format_date
from hypothesis import given, settings
from hypothesis import strategies as st

from brillig_models.entities import (
    find_dates,
    find_durations,
    find_emails,
    find_measures,
    find_phones,
)

WEDNESDAY = date(2030, 6, 12)


@pytest.mark.parametrize(
    ("language", "text", "expected"),
    [
        ("en", "a table for 4 tomorrow at 7", "06-13"),
        ("en", "Wednesday, next Friday or Friday next week", "06-19 06-14 06-21"),
        ("en", "last Monday; in three days; 2 weeks ago; in a month", "06-10 06-15 05-29 07-12"),
        ("en", "3 July; July 3rd; the twenty-first of July", "07-03 07-03 07-21"),
        ("en", "on 7/3, on the 15th, on Sat, Friday 5 July", "07-03 06-15 06-15 07-05"),
        ("en", "a week from tomorrow; two days after the 3rd of July", "06-20 07-05"),
        (
            "en",
            "the day before Friday; the day after Friday; the day after tomorrow",
            "06-13 06-15 06-14",
        ),
        ("en", "for a week from Friday; from Friday to Sunday", "06-14 06-14 06-16"),
        ("en", "Friday 6 July", ""),
        ("de", "zwei Tage nach dem 3. Juli, am Tag vor Freitag", "07-05 06-13"),
        ("zh", "周五前一天，或7月3日后两天", "06-13 07-05"),
        ("en-GB", "7/3/2030", "03-07"),
        ("en", "I sat in the sun; these 2 may fit; 1/2 inch; 1.2.3; 3-5 days; 31 June", ""),
        ("nl", "overmorgen of volgende week vrijdag of vrijdagmiddag", "06-14 06-21 06-14"),
        ("nl", "over een week of op 5-7 om 3 uur", "06-19 07-05"),
        ("de", "Guten Morgen, morgen oder am 5.7. oder 3. Juli", "06-13 07-05 07-03"),
        ("fr", "vendredi prochain, le 1er juillet, dans trois jours", "06-14 07-01 06-15"),
        ("es", "mañana por la mañana o el 3 de julio", "06-13 07-03"),
        ("zh-Hans", "下周五，七月五号，三天后，下个月5号", "06-21 07-05 06-15 07-05"),
        ("zh-Hant", "後天，7月5日星期五，每週三次", "06-14 07-05"),
        ("yue", "聽日，下個禮拜五，十二月廿五號", "06-13 06-21 12-25"),
        ("bo", "སང་ཉིན། གཟའ་པ་སངས། ཟླ་༧་ཚེས་༥", "06-13 06-14 07-05"),
    ],
)
def test_dates(language, text, expected):
    found = [each.value.isoformat() for each in find_dates(text, language, WEDNESDAY)]
    assert found == [f"2030-{day}" for day in expected.split()]


def test_a_past_day_means_the_next_one():
    found = find_dates("3 March or 29 February", "en", WEDNESDAY)
    assert [each.value for each in found] == [date(2031, 3, 3), date(2032, 2, 29)]


def test_a_document_has_only_dates_with_a_year():
    (found,) = find_dates("tomorrow, 3 March or 2020-03-04", "en", None)
    assert found.value == date(2020, 3, 4)


@settings(max_examples=300)
@given(
    st.dates(date(1969, 1, 1), date(2068, 12, 31)),
    st.sampled_from(["en", "en_GB", "nl", "de", "fr", "es", "zh", "zh_Hant", "yue", "bo", "ja"]),
    st.sampled_from(["short", "medium", "long", "full"]),
)
def test_a_locales_own_dates_read_back(day, locale, width):
    text = format_date(day, width, locale)
    assert [each.value for each in find_dates(text, locale, WEDNESDAY)] == [day]


@pytest.mark.parametrize(
    ("find", "language", "text", "expected"),
    [
        (find_durations, "en", "a 2-year warranty, half an hour", "2 year, 0.5 hour"),
        (find_durations, "en", "1 hour 30 minutes, an hour and a half", "90 minute, 1.5 hour"),
        (find_durations, "en", "wait a second, 2 second-hand bikes, 5 kg", ""),
        (find_durations, "nl", "om 3 uur, binnen 3 werkdagen", "3 working-day"),
        (find_durations, "yue", "三個半鐘，3月5日，2027年，三個月", "3.5 hour, 3 month"),
        (find_durations, "bo", "ལོ་གཉིས", "2 year"),
        (find_measures, "en", '14.5 kg, 28", 500Wh', "14.5 kilogram, 28 inch, 500 watt-hour"),
        (find_measures, "en", "2 in stock, 5G, -5 °C, 12 m²", "-5 celsius, 12 square-meter"),
        (find_measures, "en", "down to minus 20 °C", "-20 celsius"),
        (find_measures, "de", "1.250 g und 1,5 Liter", "1250 gram, 1.5 liter"),
        (find_measures, "zh", "5千克，三斤半", "5 kilogram, 3.5 catty"),
    ],
)
def test_quantities(find, language, text, expected):
    wanted = [each.split() for each in expected.split(",") if each]
    found = [(each.value.amount, each.value.unit) for each in find(text, language)]
    assert found == [(Decimal(amount), unit) for amount, unit in wanted]


def test_ranges_and_dimensions():
    (days,) = find_durations("three to five working days", "en")
    (size,) = find_measures("30 x 20 x 10 cm", "en")
    assert (days.value.amount, days.value.up_to) == (3, 5)
    assert (size.value.amount, size.value.by, size.start) == (30, (20, 10), 0)


def test_emails():
    text = "Mail a.b+c@Example.co.uk. 電郵是chan@example.hk多謝; not a@b or x@y..z"
    assert [each.value for each in find_emails(text)] == ["a.b+c@example.co.uk", "chan@example.hk"]


@pytest.mark.parametrize(
    ("text", "number"),
    [
        ("call 020 555 0199 before 18:00", "0205550199"),
        ("+31 (0)20-555 0100.", "+31205550100"),
        ("(415) 555-0171", "4155550171"),
        ("電話５５５５ ０１００", "55550100"),
        ("Tel:01.99.00.67.89", "0199006789"),
        ("2027-03-05, 31.12.2027, 2019-2023, 9.00-17.30", None),
        ("1 299 000, € 12345678, 192.0.2.100, A-1234567, sizes 38 40 42 44", None),
    ],
)
def test_phones(text, number):
    assert [each.value for each in find_phones(text)] == ([number] if number else [])


PIECES = [
    *"0139-/.:+@x 月日年半个后",
    "2030",
    "May ",
    "in ",
    "days",
    "next ",
    "Friday",
    "the ",
    "kg",
]


@settings(max_examples=300)
@given(st.lists(st.sampled_from(PIECES), max_size=12).map("".join), st.sampled_from(["en", "zh"]))
def test_any_text_gives_ordered_spans(text, language):
    for results in (
        find_dates(text, language, WEDNESDAY),
        find_durations(text, language),
        find_measures(text, language),
        find_emails(text),
        find_phones(text),
    ):
        end = 0
        for found in results:
            assert end <= found.start < found.end <= len(text)
            end = found.end
