import pytest
from hypothesis import given
from hypothesis import strategies as st

from brillig_models.senses.glossary import Glossary
from brillig_models.senses.glossary_file import Meaning, Word
from brillig_models.senses.lexicon import Lexicon
from brillig_models.text.folding import fold


def lexicon_of(language, *names, cues=((), ())):
    senses = {f"sense{number}": Meaning(cues=own) for number, own in enumerate(cues)}
    own = {fold(name): Word(name, (), senses) for name in names}
    return Lexicon(Glossary(own).words(language), language)


def written(lexicon, text):
    return [(found.word.name, text[slice(*found.span)]) for found in lexicon.find(text)]


@pytest.mark.parametrize(
    ("language", "own", "text", "expected"),
    [
        ("en", [], "Charged for a charger?", [("charge", "Charged")]),
        ("en", ["seal"], "Seals, sealed, seldom", [("seal", "Seals"), ("seal", "sealed")]),
        (
            "en",
            ["pick up", "pick"],
            "I picked up a pick",
            [("pick up", "picked up"), ("pick",) * 2],
        ),
        ("de", ["Mantel"], "Größere Mäntel lädt", [("Mantel", "Mäntel"), ("Laden", "lädt")]),
        ("ru", ["ключ"], "Нет ключей", [("ключ", "ключей")]),
        ("yue", [], "🚲 想book位，可以換嗎", [("book", "book"), ("換", "換")]),
        ("zh", [], "ＢＯＯＫ 能換嗎", [("book", "ＢＯＯＫ"), ("换", "換")]),
        ("ko", ["배"], "배가 아파요", [("배", "배")]),
        ("th", ["ตา"], "เจ็บตามาก", [("ตา", "ตา")]),
        ("bo", ["གླ"], "རྐང་འཁོར་གླ་ཆ། གླང་", [("གླ", "གླ")]),
    ],
)
def test_words_are_found_in_any_form_and_placed_as_written(language, own, text, expected):
    assert written(lexicon_of(language, *own), text) == expected


@pytest.mark.parametrize(
    ("text", "best"),
    [
        ("the seal of the jar", 0),
        ("two seals of wax", 0),
        ("the seal of royal approval", 1),
        ("it is sealed", 1),
        ("a seal", None),
    ],
)
def test_the_longest_cue_phrase_wins(text, best):
    lexicon = lexicon_of("en", "seal", cues=[("seal of",), ("seal of * approval", "sealed")])
    lengths = lexicon.phrase_lengths(lexicon.find(text)[0])
    assert (lengths.index(max(lengths)) if any(lengths) else None) == best


@given(st.text(), st.text())
def test_a_word_keeps_its_place_among_any_characters(before, after):
    text = f"{before} . charges . {after}"
    assert ("charge", "charges") in written(lexicon_of("en"), text)
