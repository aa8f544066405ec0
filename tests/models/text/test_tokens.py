import pytest
from hypothesis import given
from hypothesis import strategies as st

from brillig_models.text.chinese import to_simplified, to_traditional
from brillig_models.text.folding import fold
from brillig_models.text.tokens import terms, words

MIXED = st.text("ab é1.,_#'-你裡的ーが서은ทีམ་།ོاً😀\u200b\ud800 \n") | st.text()


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("Crème BRÛLÉE", "creme brulee"),
        ("Straße", "STRASSE"),
        ("ＡＢＣ１２", "abc12"),
        ("١٢٣", "123"),
        ("裡面", "里面"),
        ("裏面", "里面"),
        ("Łódź", "lodz"),
        ("soft\u00adware", "software"),
        ("كِتَاب", "كتاب"),
    ],
)
def test_folding_makes_spellings_meet(one, other):
    assert fold(one) == fold(other)


@pytest.mark.parametrize(("one", "other"), [("が", "か"), ("ที่", "ที"), ("ཀི", "ཀ"), ("की", "क")])
def test_folding_keeps_marks_that_make_another_word(one, other):
    assert fold(one) != fold(other)


def test_chinese_converts_both_ways():
    assert to_simplified("請問營業時間") == "请问营业时间"
    assert to_traditional("请问营业时间") == "請問營業時間"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("It's €3.50, OK?", ["it", "s", "3.50", "ok"]),
        ("點樣reset密碼", ["点", "样", "reset", "密", "码"]),
        ("བཀྲ་ཤིས་བདེ་ལེགས།", ["བཀྲ", "ཤིས", "བདེ", "ལེགས"]),
        ("👍 ...", []),
    ],
)
def test_words(text, expected):
    assert words(text) == expected


@pytest.mark.parametrize(
    ("query", "text"),
    [
        ("서울", "서울은 크다"),
        ("Versicherung", "Fahrradversicherungen"),
        ("delivering", "deliveries"),
        ("recieve warrenty", "receive warranty"),
        ("營業", "我们的营业时间"),
        ("เวลา", "ร้านเปิดเวลากี่โมง"),
        ("ནད་པ", "ནད་པའི་སྨན།"),
        ("كتاب", "الكتاب"),
        ("営業", "営業時間は何時ですか"),
    ],
)
def test_a_query_shares_terms_with_the_text_that_it_should_find(query, text):
    assert set(terms(query)) & set(terms(text))
    assert not set(terms(query)) & set(terms("quite unlike 没关系"))


def test_spaces_between_chinese_words_change_nothing():
    assert terms("营业 时间") == terms("营业时间")


@given(MIXED)
def test_any_text_gives_words_and_terms_that_can_be_stored(text):
    for token in words(text) + terms(text):
        assert token.strip()
        assert token.encode()
    assert bool(words(text)) == bool(terms(text))


def test_a_word_that_its_stemmer_empties_is_kept():
    assert all(terms("ίδια ιστός ειδεμή αγάπη ως ο η"))
