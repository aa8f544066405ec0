import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.spatial.distance import jensenshannon
from scipy.stats import entropy

from brillig.paths import cache_dir
from brillig_models.clustering import texts as text_clustering
from brillig_models.clustering import topics
from brillig_models.clustering.counts import cluster_counts
from brillig_models.clustering.distances import DISTANCES, information_radius, skew_divergence
from brillig_models.clustering.measures import agreement
from brillig_models.clustering.texts import cluster_texts
from brillig_models.clustering.topics import cluster_vectors
from brillig_models.encoder import DEFAULT_ENCODER, VectorCache, load_encoder
from brillig_models.encoder.model import unit
from brillig_models.errors import BrilligError

LINKAGES = ["ward", "complete", "average", "single"]
TANDEMS = ["Do you rent out tandems?", "Can I hire a tandem bike?", "is tandem rental possible"]
GIFT_CARDS = [
    "Do you sell gift cards?",
    "Verkaufen Sie Geschenkgutscheine?",
    "你们有礼品卡卖吗？",
    "Kan ik een cadeaubon kopen?",
]
TIBETAN_HOURS = ["ཚོང་ཁང་ཆུ་ཚོད་ག་ཚོད་ལ་སྒོ་ཕྱེ་གི་རེད།", "སང་ཉིན་ཚོང་ཁང་སྒོ་ཕྱེ་གི་རེད་པས།"]


@pytest.fixture(scope="module")
def cache():
    return VectorCache(load_encoder(DEFAULT_ENCODER, cache_dir()), cache_dir() / "vectors")


def blobs(sizes, seed=0):
    random = np.random.default_rng(seed)
    gold = np.repeat(np.arange(len(sizes)), sizes)
    points = random.normal(size=(len(sizes), 256))[gold] + random.normal(0, 0.5, (len(gold), 256))
    return unit(points.astype(np.float32)), gold.tolist()


@pytest.mark.parametrize("linkage", LINKAGES)
def test_finds_the_number_of_groups_and_numbers_them_largest_first(linkage):
    vectors, _ = blobs([3, 1, 40, 10, 1])
    found = cluster_vectors(vectors, linkage)
    assert found.labels == [2] * 3 + [None] + [0] * 40 + [1] * 10 + [None]
    assert [found.labels[row] for row in found.typical] == [0, 1, 2]


def test_the_typical_member_is_the_most_central():
    vectors, _ = blobs([5])
    vectors[3] = unit(vectors.sum(axis=0))
    assert cluster_vectors(vectors).typical == [3]


def test_a_topic_that_the_sample_missed_is_found_later(monkeypatch):
    monkeypatch.setattr(topics, "_SAMPLE", 60)
    vectors, gold = blobs([600, 300, 100, 3, 3, 3])
    assert agreement(cluster_vectors(vectors).labels, gold).adjusted_rand == 1


def test_the_number_can_be_given():
    vectors, _ = blobs([5, 5, 5, 1])
    assert set(cluster_vectors(vectors, groups=2).labels) == {0, 1}


def test_three_wordings_are_one_topic_and_three_subjects_none(cache):
    assert cluster_texts(TANDEMS, cache).labels == [0, 0, 0]
    assert cluster_texts([TANDEMS[0], GIFT_CARDS[0], "Is it raining?"], cache).labels == [None] * 3


def test_topics_cross_languages_and_include_what_the_encoder_cannot_read(cache):
    texts = [*TANDEMS, *GIFT_CARDS, *TIBETAN_HOURS, "ཁྱི་ཞིག་འཁྲིད་ཆོག", "Who won the election?", ""]
    assert cluster_texts(texts, cache).labels == [1] * 3 + [0] * 4 + [2] * 2 + [None] * 3


def test_without_an_encoder_words_decide_and_a_repeat_is_a_topic():
    texts = ["tandem rental", "do you rent a tandem", "rental of tandems?", "vouchers", "vouchers"]
    assert cluster_texts([*texts, "hello", "?!"], None).labels == [0, 0, 0, 1, 1, None, None]


def test_texts_beyond_those_encoded_are_placed_by_their_words(cache, monkeypatch):
    monkeypatch.setattr(text_clustering, "MAX_ENCODED", 20)
    endings = ["", " thanks", " today", " please", " at all", " here", " now", " then"]
    texts = [text + ending for text in TANDEMS[::2] + GIFT_CARDS[:3] for ending in endings]
    assert cluster_texts(texts, cache).labels == [1] * 16 + [0] * 24


@settings(max_examples=40)
@given(st.lists(st.text("ab 茶?", max_size=4), max_size=7), st.none() | st.integers(1, 9))
def test_any_texts_get_a_label_each(texts, groups):
    found = cluster_texts(texts, None, groups=groups)
    assert len(found.labels) == len(texts)
    assert [found.labels[row] for row in found.typical] == sorted(set(found.labels) - {None})


def test_divergences_agree_with_their_definitions():
    p, q = np.array([[0.5, 0.5, 0.0]]), np.array([[0.0, 0.25, 0.75]])
    assert information_radius(p, q)[0, 0] == pytest.approx(2 * jensenshannon(p[0], q[0]) ** 2)
    assert skew_divergence(p, q)[0, 0] == pytest.approx(entropy(p[0], 0.9 * q[0] + 0.1 * p[0]))


@pytest.mark.parametrize("linkage", LINKAGES)
@pytest.mark.parametrize("distance", DISTANCES)
def test_counts_are_grouped_by_proportion_not_size(distance, linkage):
    random = np.random.default_rng(0)
    kinds = random.dirichlet(np.full(12, 0.3), 4)
    gold = [0, 1, 2, 3] * 5
    counts = np.array([random.multinomial(random.choice([200, 9000]), kinds[k]) for k in gold])
    labels = cluster_counts(counts, DISTANCES[distance], linkage).labels
    assert agreement(labels, gold).adjusted_rand == 1


def test_too_large_a_table_is_refused():
    with pytest.raises(BrilligError, match="too large"):
        cluster_counts(np.ones((5001, 2)))


def test_measures_on_a_case_worked_by_hand():
    measured = agreement([0, 0, 0, 1, 1, None], "aabbbb")
    assert measured.adjusted_pairwise_precision == pytest.approx((1 / 3 * 2 / 4 + 1 / 3 + 0) / 3)
    assert measured.mutual_information == pytest.approx(entropy([1, 2], base=2) / 2)
    assert measured.adjusted_rand == pytest.approx((2 - 28 / 15) / (5.5 - 28 / 15))
