"""The spam filter on SMS, and how careful it is with few examples: python tests/bench/spam.py DATA

Every fifth message is held back. The thresholds were chosen by holding back another fifth of the
rest: give 1, 2 or 3 after DATA to see that.
"""

import json
import sys
import time
from pathlib import Path
from statistics import mean

from brillig_models.spam import SpamFilter


def read(path):
    return [json.loads(line) for line in path.read_text("utf-8").splitlines()]


def texts(lines, label=None):
    return [line["text"] for line in lines if line.get("label") == label]


def main(data, fold=None):
    train = read(data / "spam/sms_en.jsonl")
    for start in (4,) if fold is None else (4, int(fold)):
        test = train[start::5]
        del train[start::5]
    spam, good = texts(train, "spam"), texts(train, "ham")

    def flagged(spam_filter, messages):
        return f"{100 * mean(map(spam_filter.is_spam, messages)):.2f}%"

    started = time.process_time()
    spam_filter = SpamFilter(spam, good)
    trained = time.process_time()
    right = mean(spam_filter.is_spam(line["text"]) == (line["label"] == "spam") for line in test)
    each = (time.process_time() - trained) / len(test)
    print(f"{100 * right:.2f}% right of {len(test)}")
    print("spam caught", flagged(spam_filter, texts(test, "spam")), end="; ")
    print("good messages caught", flagged(spam_filter, texts(test, "ham")))
    print(f"learning {trained - started:.2f} CPU s; {each * 1e6:.0f} CPU µs a message")

    bank = texts(read(data / "answers/banking77/queries.jsonl"))
    strangers = texts(read(data / "answers/clinc150/queries.jsonl"))[::5]
    strangers += [line["text"] for line in read(data / "language/test.jsonl")[::10]]
    print("With a bank's questions as the good messages:")
    for marked, known in ((1, 30), (5, 30), (20, 30), (20, 1000), (200, 30), (200, 1000)):
        spam_filter = SpamFilter(spam[:marked], bank[:: len(bank) // known][:known])
        print(
            f"{marked:4} spam, {known:4} good: spam caught",
            flagged(spam_filter, texts(test, "spam")),
            f"other bank questions {flagged(spam_filter, bank[1::3])}",
            f"other topics and languages {flagged(spam_filter, strangers)}",
        )


if __name__ == "__main__":
    main(Path(sys.argv[1]), *sys.argv[2:])
