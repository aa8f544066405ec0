import math

import numpy as np
import pytest

from brillig_models import bm25
from brillig_models.bm25 import Bag, Counts, Postings
from brillig_models.text.tokens import terms


def test_scores_are_okapi_bm25():
    texts = [["red", "bike", "red"], ["blue", "bike"], [], ["bell"]]
    counts = Counts.of(texts)
    postings = Postings.of(counts, counts.okapi(len(texts)))
    places, lengths = postings.locate(Bag.of(["red", "bike", "absent"]).keys)
    scores = postings.scores(places, bm25.idf(lengths, len(texts)), len(texts))

    def expected(text, term):
        having, count = sum(term in each for each in texts), text.count(term)
        idf = math.log(1 + (len(texts) - having + 0.5) / (having + 0.5))
        return idf * count * 2.2 / (count + 1.2 * (0.25 + 0.75 * len(text) / 1.5))

    assert scores == pytest.approx([expected(t, "red") + expected(t, "bike") for t in texts])


def test_merging_rows_adds_their_counts():
    merged = Counts.of([["a", "b"], ["a"], ["a"]]).merged(np.array([0, 0, 1]))
    assert sorted(zip(merged.rows, merged.counts, strict=True)) == [(0, 1), (0, 2), (1, 1)]


@pytest.mark.parametrize(("common", "rare"), [("you", "pannier"), ("ik", "bakfiets"), ("唔", "轆")])
def test_everyday_words_of_any_language_count_for_less(common, rare):
    assert Bag.of(terms(common)[:1]).rarities < 0.5 < Bag.of(terms(rare)[:1]).rarities


def test_a_search_leaves_out_only_the_commonest_terms():
    assert bm25.affordable(np.array([70_000, 3, 50_000, 0])).tolist() == [False, True, True, True]
