import pytest
from hypothesis import given
from hypothesis import strategies as st

from brillig_models.text.sentences import sentence_spans


@pytest.mark.parametrize(
    "sentences",
    [
        ["Dr. Smith paid $3.50 at 5 p.m. Monday. ", "Really?! ", "Yes."],
        ["See example.com/a.html, e.g. for No. 5. ", "It takes 5. ", "Then J. K. Smith comes."],
        ['He said "No." ', "We left."],
        ["Am 3. Mai gibt es z.B. Kuchen inkl. Sahne. ", "Gut."],
        ["Steps:\n", "1. Open it. ", "Look.\n", "2. Close it"],
        ["你好。", "佢話「唔得！」", "好嗎?", "好"],
        ["ཀ་ཡིན། །", "དེ་འདུག ", "ཡང་ནད།"],
        ["كيف حالك؟ ", "أنا بخير."],
        ["यह अच्छा है। ", "वह नहीं।"],
        ["ร้านของเราเปิดทุกวันตั้งแต่เช้า ", "เราปิดทำการในวันหยุดราชการ"],
    ],
)
def test_sentences(sentences):
    text = "".join(sentences)
    assert [text[start:stop] for start, stop in sentence_spans(text)] == [
        sentence.strip() for sentence in sentences
    ]


@given(st.text("aB1 .!?\n\t\"')。ག། ที…") | st.text())
def test_sentences_hold_all_the_text_in_order(text):
    pieces = [text[start:stop] for start, stop in sentence_spans(text)]
    assert all(piece and piece == piece.strip() for piece in pieces)
    assert "".join("".join(pieces).split()) == "".join(text.split())


@pytest.mark.parametrize("unit", [".", ". ", "a.", "1. ", " ", "ก", "!"])
def test_a_long_run_of_one_thing_is_no_trap(unit):
    assert len(sentence_spans(unit * 20_000 + "A")) <= 20_001
