from decimal import Decimal
from pathlib import Path

import pytest
from babel import Locale
from babel.numbers import format_currency, get_currency_precision
from hypothesis import given, settings
from hypothesis import strategies as st

from brillig_models.money import Money, find_prices, format_money
from brillig_models.money.currencies import home_currencies, home_symbols

SPELLINGS = [
    line.replace("\\n", "\n").split("|")
    for line in Path(__file__).with_name("spellings.txt").read_text("utf-8").splitlines()[1:]
]
# One locale for each kind of separator, grouping, digits and symbol; the benchmark has them all.
LOCALES = """en_US en_ZA en_IN de de_AT de_CH fr fr_CH nl fy es_PE pt_BR pt_CV sv pl hu ru he fa
ar_EG ar_KW ar_JO hi bn my ja ko zh yue bo ff_Adlm tok""".split()  # noqa: SIM905
PIECES = st.sampled_from(
    [
        *"0159.,'-/ \n$€¥%:km一十万块毛半蚊個零༡٫½²",
        "000",
        "price",
        "euro",
        "and",
        "to",
        "million",
        "a",
    ]
)


def only(text, language="en", currency=None):
    (found,) = find_prices(text, language, currency)
    return found.value


@pytest.mark.parametrize(("language", "text", "expected"), SPELLINGS)
def test_spellings(language, text, expected):
    wanted = [each.split() for each in expected.split(";") if each]
    prices = [found.value for found in find_prices(text, language)]
    assert [price.amount for price in prices] == [Decimal(each[0]) for each in wanted]
    for price, each in zip(prices, wanted, strict=True):
        assert each[1:] in ([], [price.currency])


@pytest.mark.parametrize(
    ("text", "setting", "money"),
    [
        ("$22", None, Money(Decimal(22), None, "$")),
        ("$22", "HKD", Money(Decimal(22), "HKD")),
        ("$22", "EUR", Money(Decimal(22), None, "$")),
        ("US$22", "HKD", Money(Decimal(22), "USD")),
        ("$22 USD", "CAD", Money(Decimal(22), "USD")),
        ("22元", "TWD", Money(Decimal(22), "TWD")),
        ("22元", "EUR", Money(Decimal(22), None, "元")),
        ("廿二蚊", "HKD", Money(Decimal(22), "HKD")),
        ("£22", "EGP", Money(Decimal(22), "EGP")),
        ("Price: 22", "eur", Money(Decimal(22), "EUR")),
        ("Price (CHF): 22", "EUR", Money(Decimal(22), "CHF")),
        ("50 cents", None, Money(Decimal("0.5"))),
        ("五毛", None, Money(Decimal("0.5"), None, "元")),
    ],
)
def test_the_setting_names_only_what_it_fits(text, setting, money):
    assert only(text, currency=setting).money == money


def test_offsets_are_code_points_of_the_original():
    text = "🚲 ﬁne Straße：ＨＫ＄１２８ or 十蚊"
    assert [text[each.start : each.end] for each in find_prices(text)] == ["ＨＫ＄１２８", "十蚊"]


def test_a_range_marks_both_ends():
    low, high = (found.value for found in find_prices("from €20 to €35 per day", "en"))
    assert (low.up_to, low.per, low.starting, low.ends_range) == (35, "per day", False, False)
    assert high.ends_range


def test_a_bare_zero_lends_no_scale_to_the_price_before_it():
    assert only("Price: -5 to 0").amount == -5


def test_an_old_and_a_new_price_are_no_range():
    assert [each.value.up_to for each in find_prices("from €35 to €20", "en")] == [None, None]


@pytest.mark.parametrize(
    ("text", "language"), [("from £9", "en"), ("ab 9 €", "de"), ("9元起", "zh")]
)
def test_starting_prices(text, language):
    assert only(text, language).starting


@pytest.mark.parametrize("text", ["€1.250", "iPhone 15 999 €", "Pizza -8€", "HK$6xx", "一百多块"])
def test_a_guess_is_marked(text):
    assert only(text).ambiguous


@pytest.mark.parametrize(
    ("text", "language", "amount"),
    [("€1.250", "nl", "1250"), ("$1,250", "en", "1250"), ("€1.859/l", "en", "1.859")],
)
def test_the_language_or_the_unit_settles_three_digits(text, language, amount):
    price = only(text, language)
    assert (price.amount, price.ambiguous) == (Decimal(amount), False)


@pytest.mark.parametrize("language", [None, "", "und", "xx", "pt-BR", "zh-Hant-XX", "../en", "é"])
def test_any_language_tag_will_do(language):
    assert only("€5", language).money == Money(Decimal(5), "EUR")
    assert "5" in format_money(Money(Decimal(5), "EUR"), language)


@pytest.mark.parametrize("identifier", LOCALES)
@settings(max_examples=8)
@given(units=st.integers(-(10**9), 10**11), digits=st.sampled_from(["latn", "default"]))
def test_a_locales_own_format_reads_back(identifier, units, digits):
    locale = Locale.parse(identifier)
    for code in [*home_currencies(locale), "EUR", "KWD"]:
        amount = Decimal(units).scaleb(-get_currency_precision(code))
        written = format_currency(amount, code, locale=locale, numbering_system=digits)
        for text in (written, format_money(Money(amount, code), identifier)):
            assert only(text, identifier, code).money == Money(amount, code)


def test_the_table_of_home_symbols_agrees_with_babel():
    for identifier, code in [("pl_PL", "PLN"), ("ka_GE", "GEL"), ("en_ZA", "ZAR")]:
        assert code in home_symbols()[Locale.parse(identifier).currency_symbols[code]]


@pytest.mark.parametrize(
    ("money", "language", "text"),
    [
        (Money(Decimal("1299.5"), "EUR"), "de", "1.299,50 €"),
        (Money(Decimal("1.859"), "EUR"), "en", "€1.859"),
        (Money(Decimal("100.5"), "JPY"), "en", "¥100.5"),
        (Money(Decimal(1299), "CHF"), "en", "CHF 1,299.00"),
        (Money(Decimal(22), "HKD"), "nl", "HK$ 22,00"),
        (Money(Decimal(1000), None, "$"), "de", "1.000 $"),
        (Money(Decimal("49.9"), None, "dollars"), "nl", "49,90 dollars"),
        (Money(Decimal(128), None, "元"), "en", "128元"),
        (Money(Decimal("7.5")), "fr", "7,50"),
    ],
)
def test_formatting(money, language, text):
    assert format_money(money, language).replace("\u00a0", " ") == text


@settings(max_examples=600)
@given(
    st.lists(PIECES, max_size=12).map("".join) | st.text(max_size=30),
    st.sampled_from(["en", "fr", "yue", "ja", None]),
)
def test_any_text_gives_ordered_spans(text, language):
    end = 0
    for found in find_prices(text, language, "HKD"):
        assert end <= found.start < found.end <= len(text)
        assert format_money(found.value, language)
        end = found.end


@pytest.mark.parametrize("text", ["$" + "9" * 5000, "$1" + ",000" * 2000, "9" * 18 + " trillion €"])
def test_absurd_numbers_are_no_prices(text):
    assert find_prices(text, "en") == []
