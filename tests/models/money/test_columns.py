from decimal import Decimal

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from brillig_models.money import Price, Unreadable, read_price_column


@pytest.mark.parametrize(
    ("cells", "options", "amount"),
    [
        (["1.250", "12,50"], {}, "1250"),
        (["1.250", "12.50"], {"language": "de"}, "1.25"),
        (["1.250", "1.000.000"], {}, "1250"),
        (["1.250"], {"currency": "JPY"}, "1250"),
        (["1.250"], {"header": "Price (KWD)"}, "1.25"),
        (["€ 1.250"], {"language": "nl"}, "1250"),
        (["$1,250"], {}, "1250"),
        (["1,250"], {"language": "en"}, "1250"),
        ([1.25], {}, "1.25"),
        ([0.1 + 0.2], {}, "0.3"),
        ([" 7,- "], {}, "7"),
        (["1 299"], {}, "1299"),
        (["$.99"], {}, "0.99"),
        (["１２８"], {}, "128"),
        (["廿二"], {"language": "yue"}, "22"),
        (["Free"], {}, "0"),
        (["€12 incl. 21% VAT"], {}, "12"),
        (["1.5"], {"header": "价格（万元）"}, "15000"),
        (["350"], {"header": "Price in cents"}, "3.5"),
        (["1.5"], {"header": "价格（百万元）"}, "1500000"),
        (["1.5"], {"header": "价格（元/千克）"}, "1.5"),
        (["12"], {"header": "Price (£'000)"}, "12000"),
        (["12"], {"header": "Price in thousands"}, "12000"),
        (["12"], {"header": "Prix (k€)"}, "12000"),
        (["12"], {"header": "Giá (1.000 VND)"}, "12000"),
        (["1.2"], {"header": "Price (£m)"}, "1200000"),
        (["12"], {"header": "Price (€/m)"}, "12"),
        (["12"], {"header": "Price (€ per 1000)"}, "12"),
        (["12"], {"header": "Price € 1000 pcs"}, "12"),
    ],
)
def test_first_cell(cells, options, amount):
    assert read_price_column(cells, **options)[0].amount == Decimal(amount)


@pytest.mark.parametrize(
    ("cells", "cause"),
    [
        (["1.250"], "two ways"),
        (["1.250", "899"], "two ways"),
        (["1.250", "12,50", "12.50"], "two ways"),
        (["£120 £89"], "more than one"),
        (["see leaflet"], "no amount"),
        (["1.2.3"], "no amount"),
        (["12 kg"], '"kg"'),
        (["2 for $5"], '"2"'),
        (["1O.50"], '"O"'),
        ([float("nan")], "not an amount"),
        ([True], "not an amount"),
        (["1" * 300], "at most"),
    ],
)
def test_a_cell_that_cannot_be_quoted_says_why(cells, cause):
    reading = read_price_column(cells, "nl")[0]
    assert isinstance(reading, Unreadable)
    assert cause in reading.cause


def test_empty_cells():
    assert read_price_column(["", " ", None, "-", "n/a"]) == [None] * 5


def test_qualifiers_are_kept():
    assert read_price_column(["10-15", "from 10", "3.50/kg"], "en", "EUR") == [
        Price(Decimal(10), "EUR", up_to=Decimal(15)),
        Price(Decimal(10), "EUR", starting=True),
        Price(Decimal("3.50"), "EUR", per="/kg"),
    ]


def test_where_a_bare_number_gets_its_currency():
    def currencies(cells, **options):
        return [price.currency for price in read_price_column(cells, **options)]

    assert currencies(["5", "£6"], currency="EUR", header="Price (USD)") == ["USD", "GBP"]
    assert currencies(["5", "£6"], currency="EUR") == ["EUR", "GBP"]
    assert currencies(["5", "£6"]) == ["GBP", "GBP"]
    assert currencies(["5", "£6", "€7"]) == [None, "GBP", "EUR"]


def test_the_header_says_per_what():
    assert read_price_column(["3,5"], "nl", header="Prijs (€/kg)") == [
        Price(Decimal("3.5"), "EUR", per="/kg")
    ]


PIECES = st.sampled_from([*"0159.,-/ $€%k半元", "000", "from", "kg", "cents", "to"])
CELLS = st.lists(PIECES, max_size=7).map("".join)


@settings(max_examples=400)
@given(st.lists(CELLS | st.floats() | st.integers(), max_size=4), CELLS)
def test_no_column_yields_a_guess(cells, header):
    readings = read_price_column(cells, "en", header=header)
    assert len(readings) == len(cells)
    assert not any(isinstance(reading, Price) and reading.ambiguous for reading in readings)
