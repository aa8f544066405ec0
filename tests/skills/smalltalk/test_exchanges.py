import pytest
from hypothesis import given
from hypothesis import strategies as st

from brillig import BrilligError
from brillig.paths import cache_dir
from brillig_models.encoder import DEFAULT_ENCODER, load_encoder
from brillig_models.money import find_prices
from brillig_models.seq2seq.model import Prompt
from brillig_skills.smalltalk.exchanges import OTHER, expand, read_languages
from brillig_skills.smalltalk.likeness import Meanings
from brillig_skills.smalltalk.rebuild import write_pairs
from brillig_skills.smalltalk.recognising import SHIPPED_MODEL, shipped_model

LANGUAGES = {tag: language for tag, language in read_languages().items() if tag != OTHER}


def test_nine_languages_have_the_same_forty_kinds_or_more():
    assert set(LANGUAGES) == {"en", "nl", "de", "fr", "es", "zh-Hans", "zh-Hant", "yue", "bo"}
    kinds = list(LANGUAGES["en"].exchanges)
    assert len(kinds) >= 40
    for language in LANGUAGES.values():
        assert list(language.exchanges) == kinds
        assert all(expand(each.examples) and each.replies for each in language.exchanges.values())


@pytest.mark.parametrize("tag", LANGUAGES)
def test_no_reply_holds_a_figure_or_an_address(tag):
    for exchange in LANGUAGES[tag].exchanges.values():
        for reply in exchange.replies:
            assert not any(sign.isdigit() or sign in "@/" for sign in reply), reply
            assert not find_prices(reply, tag), reply


@pytest.mark.parametrize("tag", LANGUAGES)
def test_the_shipped_model_was_trained_on_these_replies(tag):
    """If this fails, rebuild the model as docs/small-talk.md says."""
    for exchange in LANGUAGES[tag].exchanges.values():
        examples = expand(exchange.examples)[:3]
        scores = [shipped_model().score(Prompt(e, "", tag), exchange.replies) for e in examples]
        assert min(map(max, zip(*scores, strict=True))) > -12, exchange.replies


def test_the_shipped_files_fit_their_limit_and_the_default_encoder():
    assert SHIPPED_MODEL.stat().st_size < 8_000_000
    assert Meanings().encoder == load_encoder(DEFAULT_ENCODER, cache_dir()).name


def test_the_training_pairs_are_those_of_the_shipped_model(tmp_path):
    write_pairs(tmp_path)
    assert len((tmp_path / "train.jsonl").read_bytes().splitlines()) == shipped_model().card.pairs


def test_a_pattern_stands_for_each_of_its_wordings():
    assert expand("hi [there] | good (day|[very] evening) | hi") == [
        "hi", "hi there", "good day", "good evening", "good very evening",
    ]  # fmt: skip


@pytest.mark.parametrize(
    ("pattern", "cause"),
    [
        ("(a", "missing"),
        ("a]", "closes nothing"),
        ("(" * 99, "nested"),
        ("(a|b)" * 99, "more than"),
    ],
)
def test_a_bad_pattern_is_refused(pattern, cause):
    with pytest.raises(BrilligError, match=cause):
        expand(pattern)


@given(st.text("ab []()|", max_size=20))
def test_any_pattern_is_expanded_or_refused(pattern):
    try:
        texts = expand(pattern)
    except BrilligError:
        assert set(pattern) & set("[]()")
    else:
        assert all(text and not set(text) & set("[]()|") for text in texts)
