import json

from support.bots import write_bot
from support.servers import run_brillig


def test_analyze_gives_a_label_and_a_polarity(tmp_path):
    texts = [
        "Wunderbar, vielen Dank, ihr seid großartig!",
        "太差了，我非常失望",
        "Where is the shop?",
    ]
    stdin = "".join(json.dumps({"text": text}) + "\n" for text in texts)
    output = run_brillig("analyze", write_bot(tmp_path, encoder=True), stdin=stdin).stdout
    glad, cross, plain = (json.loads(line)["sentiment"] for line in output.splitlines())
    assert [each["label"] for each in (glad, cross, plain)] == ["positive", "negative", "neutral"]
    assert cross["polarity"] < plain["polarity"] < glad["polarity"]
