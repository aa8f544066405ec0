"""Sentiment on reviews and tweets, and false alarms of anger: python tests/bench/sentiment.py DATA

The thresholds were chosen on each file's odd lines.
"""

import json
import sys
from collections import defaultdict
from pathlib import Path
from statistics import mean

from brillig.paths import cache_dir
from brillig_models.encoder import DEFAULT_ENCODER, VectorCache, load_encoder
from brillig_models.sentiment import Sentiment


def read(path):
    return [json.loads(line) for line in path.read_text("utf-8").splitlines()]


def main(data):
    cache = VectorCache(load_encoder(DEFAULT_ENCODER, cache_dir()), cache_dir() / "vectors")
    sentiment = Sentiment(cache)

    def moods(cases):
        texts = [case["text"] for case in cases]
        return list(map(sentiment.read, texts, cache.encode(texts)))

    sets = defaultdict(list)
    for path in sorted((data / "sentiment").glob("*.jsonl")):
        for case in read(path):
            if case["lang"] in ("en", "de", "zh", "yue") and case["label"] != "neutral":
                sets[f"{path.stem} {case['lang']}"].append(case)
    for name, cases in sets.items():
        pairs = list(zip(moods(cases), (case["label"] for case in cases), strict=True))
        leaning = mean((mood.polarity > 0) == (label == "positive") for mood, label in pairs)
        labelled = [mood.label == label for mood, label in pairs if mood.label != "neutral"]
        print(
            f"{name:20} {len(cases):5} texts: polarity right {leaning:.1%}; "
            f"called neutral {1 - len(labelled) / len(cases):.1%}, "
            f"label right on the rest {mean(labelled):.1%}"
        )
    for name in ("banking77", "clinc150"):
        found = moods(read(data / "answers" / name / "queries.jsonl"))
        neutral, angry = mean(m.label == "neutral" for m in found), mean(m.angry for m in found)
        print(f"{name} questions: neutral {neutral:.1%}, angry {angry:.1%}")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
