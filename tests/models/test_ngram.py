from itertools import product

import numpy as np
import pytest

from brillig_models.ngram import NgramClassifier

FRUIT = {"banana": 5, "papaya": 2, "ananas": 1}
TOOLS = {"wrench": 4, "screw": 3, "bench": 1}


def test_unseen_words_go_to_the_class_that_spells_alike():
    classifier = NgramClassifier.train([FRUIT, TOOLS])
    assert classifier.score(["panana"]).argmax() == 0
    assert classifier.score(["screnches", "🔧"]).argmax() == 1


def test_scores_are_probabilities_that_add_up_over_words():
    classifier = NgramClassifier.train([{"ab": 6, "ba": 2, "abba": 1, "aab": 1, "bab": 1}])
    words = ["".join(letters) for n in range(1, 10) for letters in product("ab", repeat=n)]
    # The rest belongs to longer words, and to other letters.
    assert 0.7 < sum(np.exp(classifier.score([word])[0]) for word in words) < 1.05
    together = classifier.score(["ab", "b", "baa"])
    assert together == pytest.approx(sum(classifier.score([w]) for w in ["ab", "b", "baa"]))


def test_a_class_scores_the_same_whoever_it_is_trained_with(tmp_path):
    NgramClassifier.train([FRUIT, TOOLS]).save(tmp_path)
    alone = NgramClassifier.train([TOOLS]).score(["wrench", "band"])
    assert NgramClassifier.load(tmp_path).score(["wrench", "band"])[1] == pytest.approx(alone[0])
