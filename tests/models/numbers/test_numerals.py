from decimal import Decimal

import pytest
from babel.numbers import format_decimal
from hypothesis import given, settings
from hypothesis import strategies as st

from brillig_models.numbers import find_numbers


def values(text, language):
    return [found.value for found in find_numbers(text, language)]


@pytest.mark.parametrize(
    ("language", "text", "expected"),
    [
        ("en", "a table for four", "4"),
        ("en", "a", "1"),
        ("en", "between two hundred and three hundred", "200 300"),
        ("en", "a hundred and five, two dozen", "105 24"),
        ("en", "2 million 500 thousand, half a million", "2500000 500000"),
        ("en", "one point five, 1½, two and a half", "1.5 1.5 2.5"),
        ("en", "-3 but A4 and 2-4", "-3 2 4"),
        ("en", "it was minus three, or minus 2.5", "-3 -2.5"),
        ("en", "ten minus three, plus or minus 2, a negative 5-star review", "10 3 2 5"),
        ("en", "Negative five!", "-5"),
        ("nl", "min drie", "-3"),
        ("nl", "min 3 personen", "3"),
        ("fr", "au moins trois", "3"),
        ("zh", "零下五度", "-5"),
        ("en", "which one? 31.12.2027", ""),
        ("en", "vier", "4"),
        ("en", ".5 or No.5, 10k or 10kg", "0.5 5 10000 10"),
        ("nl", "tweeëntwintig, driehonderdvijftig een fiets", "22 350"),
        ("nl", "een fiets voor ten minste anderhalf uur", "1.5"),
        ("nl", "1.250 of 1,25", "1250 1.25"),
        ("de", "zweitausenddreihunderteinundzwanzig, bitte achten", "2321"),
        ("fr", "quatre-vingt-dix-sept, soixante et onze, vingt et un", "97 71 21"),
        ("fr", "un vélo, deux cents, 50 cents, 1 299,99", "200 50 1299.99"),
        ("es", "doscientos treinta y cinco, un millón y medio", "235 1500000"),
        ("it", "duemilatrecentoventotto", "2328"),
        ("pt-BR", "cento e vinte e três", "123"),
        ("pl", "ten rower", ""),
        ("zh", "三千五，一百零五，二〇二七，1.5万，三点五", "3500 105 2027 15000 3.5"),
        ("zh", "万一我们一起去", ""),
        ("en", "twenty one of them", "21"),
        ("yue", "廿二，萬二，卅八", "22 12000 38"),
        ("ja", "三千五", "3005"),
        ("ko", "1억 5천만", "150000000"),
        ("bo", "ཉི་ཤུ་རྩ་ལྔ། ༢༥། སྟོང་གཉིས། ལྔ་བརྒྱ", "25 25 2000 500"),
        (None, "١٢٣٫٥ ๔๒ १२", "123.5 42 12"),
    ],
)
def test_numbers(language, text, expected):
    assert values(text, language) == [Decimal(number) for number in expected.split()]


def in_chinese(number):
    for size, name in ((10**8, "亿"), (10**4, "万"), (1000, "千"), (100, "百"), (10, "十")):
        if number >= size:
            count, rest = divmod(number, size)
            zero = "零" * (0 < rest < size // 10)
            return in_chinese(count) + name + zero + in_chinese(rest)
    return " 一二三四五六七八九"[number].strip()


@settings(max_examples=200)
@given(st.integers(1, 10**10))
def test_any_number_in_chinese(number):
    assert values(in_chinese(number), "zh") == [number]


@settings(max_examples=200)
@given(
    st.decimals(-(10**9), 10**9, places=3),
    st.sampled_from(["en", "de", "fr", "de_CH", "en_IN", "sv"]),
)
def test_any_number_in_a_locales_format(number, locale):
    assert values(format_decimal(number, locale=locale), locale) == [number]


@settings(max_examples=200)
@given(
    st.lists(st.sampled_from([*"05,. -一十万零点半½", "and ", "hundred ", "a ", "een"])).map(
        "".join
    ),
    st.sampled_from(["en", "nl", "zh"]),
)
def test_any_text_gives_ordered_spans(text, language):
    end = 0
    for found in find_numbers(text, language):
        assert end <= found.start < found.end <= len(text)
        end = found.end
