import time

import pytest
from hypothesis import given
from hypothesis import strategies as st

from brillig_models.corpus.cleaning import mask, translation_flags
from brillig_models.corpus.files import Original, Pair
from brillig_models.corpus.normalising import normalise


@pytest.mark.parametrize(
    ("noisy", "plain"),
    [
        ("哈哈哈哈", "哈哈"),
        ("好的好的好的！！！", "好的好的！"),
        ("ཧ་ཧ་ཧ་ཧ། ཡག་པོ་འདུག", "ཧ་ཧ། ཡག་པོ་འདུག"),
        ("sooooo goooood hahahaha", "soo good haha"),
        ("nice :) really ;-) xD", "nice really"),
        ("[微笑]你好(^_^)~", "你好"),
        ("hello 😀👍🏽 ★ you\u200b", "hello you"),
        (
            "<p>Hi <b>you</b></p>there &amp; **bold** [link](https://a.b)",
            "Hi you there & bold link",
        ),
        ("I ’ m fine , thanks !", "I’m fine, thanks!"),
    ],
)
def test_noise_is_removed(noisy, plain):
    assert normalise(noisy)[0] == plain


@pytest.mark.parametrize(
    "text",
    [
        "༄༅།། བཀྲ་ཤིས་བདེ་ལེགས། །ཡག་པོ་འདུག༎",
        "སྒོར་༡༠༠༠་རེད།",
        "八八八元，10~20元，【特价】",
        "€1.000.000,00 or $$$, 1\u202f000 € at 10:30) 20°C",
        "Price:(5), a < b and c > d <3 kg",
        "Schifffahrt III AAA C++ Cu2[CO3](OH)",
        "www.example.com/aaaa?x=:) <ann@example.com>",
    ],
)
def test_punctuation_numbers_prices_and_addresses_are_kept(text):
    assert normalise(text) == (text, set())


def test_french_keeps_its_space_before_a_question_mark():
    assert normalise("Ça va ?", "fr")[0] == "Ça va ?"


@given(st.text("0123456789༡༠€$.,-~%: 元哈ཧ་།a!😀", max_size=30))
def test_no_digit_or_currency_sign_is_ever_lost(text):
    def figures(written):
        return [sign for sign in written if sign.isdigit() or sign in "€$%"]

    assert figures(normalise(text)[0]) == figures(text)


@given(st.text(max_size=40))
def test_any_text_can_be_normalised_and_masked(text):
    assert "\0" not in mask(normalise(text)[0])


@pytest.mark.parametrize(
    "unit", ["a", "<a ", "[", "(^", "**a", "@", "哈呵", "ཧ་", "1 ", "a.b", "~"]
)
def test_a_long_line_takes_no_longer_than_its_length_warrants(unit):
    started = time.process_time()
    mask(normalise(unit * 10_000 + "@")[0])
    assert time.process_time() - started < 2


@pytest.mark.parametrize(
    ("text", "masked"),
    [
        ("call +31 6 12345678 or ann@example.com", "call [phone] or [email]"),
        ("card 4111 1111 1111 1111, NL91 ABNA 0417 1643 00", "card [number], [account]"),
        ("身份证11010519491231002X，电话13800138000", "身份证[number]，电话[phone]"),
        ("card,4111111111111111 or no.4111 1111 1111 1111", "card,[number] or no.[number]"),
        ("iban nl91abna0417164300, ab12 says they will", "iban [account], ab12 says they will"),
        ("0612345678 0687654321; 5555 0100 / 5555 0101", "[phone] [phone]; [phone] / [phone]"),
        ("hi @some_one from 192.168.1.20", "hi [user] from [ip]"),
        ("€1.250.000 in 2020-2024, 9.00-17.30, 3@5", "€1.250.000 in 2020-2024, 9.00-17.30, 3@5"),
    ],
)
def test_personal_details_are_masked_and_amounts_are_not(text, masked):
    assert mask(text) == masked


@pytest.mark.parametrize(
    ("english", "translated", "language", "flags"),
    [
        ("It costs €1,250.50", "Es kostet 1.250,50 €", "de", ()),
        ("I have two, and one more", "Ich habe 2 und noch eins", "de", ()),
        ("We open at 9", "我们九点开门", "zh-Hans", ()),
        ("It costs 25 euros", "Es kostet 52 Euro", "de", ("number changed",)),
        ("It costs £25", "Es kostet 25 Euro", "de", ("currency changed",)),
        ("Wait 15 days", "ཉིན་ ༡༦ སྒུག", "bo", ("number changed",)),
    ],
)
def test_a_translation_is_flagged_only_if_a_figure_changed(english, translated, language, flags):
    pair = Pair("?", translated, language=language, original=Original("?", english, "en"))
    assert translation_flags(pair) == flags
