import pytest

pytest.importorskip("sacrebleu")

from brillig_models.corpus.files import Pair
from brillig_models.seq2seq.evaluation import NearestNeighbour, Scorer, distinct


@pytest.mark.parametrize(
    ("truth", "near", "far", "tokeniser"),
    [
        ("we are open every day", "we are open every week", "no idea at all sir", "tok:13a"),
        ("我们每天都开门营业", "我们每天都开门吗", "这个不太清楚", "tok:zh"),
        ("ང་ཚོ་ཉིན་ལྟར་སྒོ་ཕྱེ་གི་ཡོད", "ང་ཚོ་ཉིན་ལྟར་སྒོ་རྒྱག", "དེ་ངས་ཧ་གོ་མ་སོང་ལགས་སོ", "tsheg:space"),
        ("เราเปิดทุกวัน", "เราเปิดทุกคืน", "ไม่รู้", "tok:char"),
    ],
)
def test_bleu_cuts_each_script_so_that_a_near_reply_beats_a_far_one(truth, near, far, tokeniser):
    scorer = Scorer([Pair("q", truth), Pair("r", far)], [truth])
    assert 40 < scorer.score([near]).bleu < 100
    assert scorer.score([far]).bleu < 5
    assert scorer.score([truth]).embedding_average > scorer.score([far]).embedding_average
    assert tokeniser in scorer.signature


def test_distinct_counts_runs_of_words_over_all_replies():
    assert distinct(["a b", "a b c"], 1) == 60
    assert distinct(["a b", "a b c"], 2) == pytest.approx(200 / 3)
    assert distinct([""], 2) == 0


def test_the_neighbour_replies_as_the_nearest_question_does():
    neighbour = NearestNeighbour([Pair("is it raining", "wet"), Pair("is it sunny", "dry")])
    assert neighbour.reply("Sunny today?") == "dry"
    assert neighbour.reply("") == "wet"
