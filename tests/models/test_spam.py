from hypothesis import given, settings
from hypothesis import strategies as st

from brillig_models.spam import SpamFilter
from brillig_models.text.folding import fold

SPAM = [
    "WIN a free iPhone now! Click www.prize-draw.example and claim your bonus",
    "Earn $5000 a week with crypto trading, click here to claim your bonus",
    "Cheap followers and SEO backlinks, visit www.rank-boost.example now!",
    "Congratulations, you are our winner! Call 09061234567 to claim your prize",
    "Best online casino, 200 free spins and a $500 bonus, click now!",
    "Double your bitcoin in 24 hours, guaranteed profit, visit www.coin.example",
]
GOOD = [
    question.format(thing)
    for question in (
        "How much is a {}?",
        "Do you have a {} in stock?",
        "Can I return my {} for free?",
        "When will the {} that I ordered arrive?",
        "Could you call me about the {} tomorrow?",
    )
    for thing in ("helmet", "lamp", "saddle", "child seat", "lock", "basket")
]
NEW_SPAM = "Claim your free casino bonus now! Guaranteed crypto profit, click www.spins.example"


def test_learns_from_marked_messages():
    spam_filter = SpamFilter(SPAM, GOOD)
    assert spam_filter.is_spam(NEW_SPAM)
    for text in ("Is delivery free?", "I can't click the link to claim my warranty", "ok", ""):
        assert not spam_filter.is_spam(text)


def test_with_few_examples_only_near_copies_are_spam():
    spam_filter = SpamFilter([SPAM[1], "hi", ""], GOOD)
    assert spam_filter.is_spam(
        "earn $9000 a month with crypto trading, click here to claim a bonus"
    )
    assert not any(map(spam_filter.is_spam, (NEW_SPAM, "hi!", "")))


def test_spam_in_a_language_does_not_hide_its_speakers():
    russian = [f"Здравствуйте, у нас есть для вас {offer}, сколько угодно" for offer in "абвгдеж"]
    spam_filter = SpamFilter(russian, GOOD)
    assert spam_filter.is_spam(russian[0] + "!")
    assert not spam_filter.is_spam("Здравствуйте, у вас есть шлем? Сколько стоит?")


def test_a_message_marked_good_is_never_spam():
    assert not SpamFilter(SPAM, [*GOOD, NEW_SPAM]).is_spam(NEW_SPAM)


def test_learns_a_script_without_spaces():
    things = ("头盔", "车灯", "车锁", "车篮", "座垫", "轮胎")
    asks = ("请问{}多少钱？", "你们有{}卖吗？", "这个{}可以退货吗？", "我的{}什么时候到？")
    offers = ("彩票", "贷款", "刷单", "股票", "赌场", "发票")
    spam = [f"{offer}内部渠道，日赚千元，加微信领取红包" for offer in offers]
    spam_filter = SpamFilter(spam, [ask.format(thing) for ask in asks for thing in things])
    assert spam_filter.is_spam("快来加微信领取红包，兼职日赚千元，内部渠道")
    assert not spam_filter.is_spam("可以用微信付款吗？")


@settings(max_examples=25)
@given(st.lists(st.text(st.characters()), min_size=1, max_size=8))
def test_whatever_is_marked_is_spam(spam):
    spam_filter = SpamFilter(SPAM + spam, GOOD)
    assert all(spam_filter.is_spam(text) for text in spam if fold(text).strip())
    assert not spam_filter.is_spam(GOOD[0])
