from textwrap import dedent

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from brillig_models.errors import BrilligError
from brillig_models.senses.glossary import Glossary, load_glossary
from brillig_models.senses.lexicon import Lexicon

SEAL = """\
seal:
  animal:
    examples: [the seal swam off]
    cues: [fish, grey seal]
  gasket:
    examples: [the rubber seal leaks]
"""


@pytest.fixture
def load(tmp_path):
    def words(text, language="en"):
        path = tmp_path / "glossary.yml"
        path.write_bytes(text if isinstance(text, bytes) else dedent(text).encode())
        return {word.key: word for word in load_glossary(path).words(language)}

    return words


@pytest.mark.parametrize(
    "written",
    [
        SEAL.replace("\n", "\r\n").encode("utf-8-sig"),
        SEAL.encode("utf-16"),
        SEAL.replace("[fish, grey seal]", "fish, grey seal"),
        SEAL.replace("fish, grey", "fish，grey"),
        SEAL.replace("cues", "Cues").replace("[the seal swam off]", "the seal swam off"),
        SEAL.replace("\n    examples: [the rubber", " [the rubber"),
    ],
)
def test_a_glossary_as_people_type_it_reads_like_a_clean_one(load, written):
    assert load(SEAL)["seal"].senses["animal"].cues == ("fish", "grey seal")
    assert load(written)["seal"].senses == load(SEAL)["seal"].senses


@pytest.mark.parametrize(
    ("written", "message"),
    [
        (SEAL.replace("cues", "cuse"), ':4: unknown key "cuse"; did you mean "cues"'),
        (SEAL.replace("    cues", "  cues"), ':4: "cues" belongs under a sense of "seal"'),
        (SEAL.replace("gasket", "animal"), ':5: "animal" is there twice'),
        (SEAL + SEAL.title(), ':7: "Seal" is there twice'),
        (SEAL.replace("the rubber seal leaks", ""), ':5: the sense "gasket" needs examples'),
        (SEAL.replace("swam off", "said: hello"), ":3: examples must be plain text"),
        (SEAL.replace("  gasket", "\tgasket"), ":5: not valid YAML"),
        (SEAL.partition("  gasket")[0], ':1: "seal" needs at least two senses'),
        ("- seal\n", ":1: write a word, a colon"),
        ("'?': false\n", ':1: "\\?" is not a word'),
    ],
)
def test_a_fault_is_named_with_its_line(load, written, message):
    with pytest.raises(BrilligError, match="glossary.yml" + message):
        load(written)


def test_a_misnamed_glossary_is_not_passed_over(tmp_path):
    (tmp_path / "glossary.yaml").write_text(SEAL)
    with pytest.raises(BrilligError, match=r"name this file glossary\.yml"):
        load_glossary(tmp_path / "glossary.yml")


def test_one_sense_joins_a_built_in_word_and_several_replace_its_senses(load):
    built_in = load("")["charge"]
    joined = load("charge: {attack: [the cavalry charge]}")["charge"]
    assert list(joined.senses) == [*built_in.senses, "attack"]
    replaced = load("charge: {attack: [the cavalry charge], fee: [a corkage charge]}")["charge"]
    assert list(replaced.senses) == ["attack", "fee"]
    assert replaced.senses["fee"].examples == ("a corkage charge", *built_in.senses["fee"].examples)
    assert "charged" in replaced.forms


def test_a_built_in_word_can_be_switched_off_or_given_a_form(load):
    assert "charge" not in load("charge: false")
    word = load("charge: {forms: [chrg]}")["charge"]
    assert "chrg" in word.forms
    assert "fee" in word.senses


def test_a_language_has_its_own_words_and_the_english_ones(load):
    assert {"slot", "charge"} <= load("", "nl").keys()
    assert "slot" not in load("", "en")
    assert {"叉", "折", "book"} <= load("", "yue").keys()


@pytest.mark.parametrize("language", ["en", "nl", "de", "zh", "yue"])
def test_no_built_in_example_has_a_cue_phrase_of_another_sense(language):
    words = Glossary({}).words(language)
    lexicon = Lexicon(words, language)
    misread = [
        example
        for word in words
        for place, sense in enumerate(word.senses.values())
        for example in sense.examples
        if (found := lexicon.find_word(word, example))
        and (lengths := lexicon.phrase_lengths(found))[place] < max(lengths)
    ]
    assert misread == []


PIECES = ["seal", "examples", "cues", "forms", "false", ": ", "\n", "  ", "- ", *"[]{},*&?'送"]


@settings(max_examples=200, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.lists(st.sampled_from(PIECES), max_size=30))
def test_any_text_is_read_or_refused_by_line(load, pieces):
    try:
        words = load("".join(pieces))
    except BrilligError as error:
        assert "glossary.yml:" in str(error)
    else:
        assert all(len(word.senses) > 1 for word in words.values())
