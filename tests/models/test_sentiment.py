import pytest

from brillig.paths import cache_dir
from brillig_models.encoder import DEFAULT_ENCODER, VectorCache, load_encoder
from brillig_models.sentiment import Sentiment


@pytest.fixture(scope="module")
def encoder():
    return load_encoder(DEFAULT_ENCODER, cache_dir())


@pytest.fixture(scope="module")
def sentiment(encoder):
    return Sentiment(VectorCache(encoder, cache_dir() / "vectors"))


@pytest.mark.parametrize(
    ("text", "label", "angry"),
    [
        ("The new saddle is wonderful, thank you", "positive", False),
        ("Das Rad fährt sich wunderbar", "positive", False),
        ("服务很周到，我很开心", "positive", False),
        ("fucking brilliant, I love this bike", "positive", False),
        ("Do you sell helmets?", "neutral", False),
        ("How do I return a broken lamp?", "neutral", False),
        ("有冇頭盔賣？", "neutral", False),
        ("Sadly the jacket is thin and badly sewn", "negative", False),
        ("Your service is a complete joke", "negative", True),
        ("Unverschämt, ich bin richtig wütend", "negative", True),
        ("你们太差劲了，气死人", "negative", True),
        ("wtf", "negative", True),
        ("ག་ཚོད་རེད།", "neutral", False),
        ("", "neutral", False),
    ],
)
def test_mood(sentiment, text, label, angry):
    mood = sentiment.read(text)
    assert (mood.label, mood.angry) == (label, angry)


def test_a_vector_at_hand_is_used(sentiment, encoder):
    assert sentiment.read("", None).polarity == 0
    assert sentiment.read("Hmm", encoder.encode(["I adore it"])[0]).label == "positive"


def test_nothing_is_encoded_until_asked(encoder, tmp_path):
    Sentiment(VectorCache(encoder, tmp_path))
    assert not list(tmp_path.iterdir())


def test_without_an_encoder_only_curses_count():
    assert Sentiment(None).read("I love it").label == "neutral"
    assert Sentiment(None).read("useless bot 😡").angry
