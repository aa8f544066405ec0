"""Accuracy and speed of language detection: python tests/bench/language.py DATA

DATA holds language/test.jsonl. The thresholds were chosen on its odd lines; the even lines are
held back.
"""

import json
import sys
import time
from collections import Counter, defaultdict
from pathlib import Path
from statistics import mean

from brillig_models.language import LanguageDetector

MESSAGES = ("chat", "sentence")
SAMPLE_CHARACTERS = 5000


def first_subtag(tag):
    return tag.partition("-")[0]


def timed(function, *arguments):
    start = time.process_time()
    return function(*arguments), time.process_time() - start


def read(path):
    return [json.loads(line) for line in path.read_text("utf-8").splitlines()]


def measure_samples(data, detector, cases):
    """Take a language out, and add it back from two pages of text as an owner would."""
    train = read(data / "language/train.jsonl")
    for language in ("fi", "tr", "cs", "ca", "nl", "uk", "da"):
        sample = " ".join(line["text"] for line in train if line["lang"] == language)
        others = [tag for tag in detector.languages if tag != language]
        without = LanguageDetector.load(others)
        added = LanguageDetector.load(others, {"qaa": sample[:SAMPLE_CHARACTERS]})
        own = [added.detect(case["text"]) == "qaa" for case in cases if case["lang"] == language]
        taken = [
            case["lang"]
            for case in cases
            if case["lang"] != language
            and added.detect(case["text"]) == "qaa"
            and without.detect(case["text"]) == case["lang"]
        ]
        print(f"{language} from a sample: {100 * mean(own):.0f}% found; took", len(taken), end=" ")
        print(f"of the others' {len(cases) - len(own)} messages", Counter(taken).most_common(1))


def main(data):
    cases = read(data / "language/test.jsonl")
    detector, loading = timed(LanguageDetector.load)
    found, detecting = timed(lambda: [detector.detect(case["text"]) for case in cases])

    right = defaultdict(list)
    for number, (case, tag) in enumerate(zip(cases, found, strict=True), 1):
        language = first_subtag(case["lang"])
        groups = ["all", "odd lines" if number % 2 else "even lines", case["kind"]]
        for group in groups + ([language] if language in ("yue", "zh", "bo") else []):
            right[group].append(first_subtag(tag) == language)
        if language == "zh":
            right["zh, script too"].append(tag == case["lang"])
        if case["kind"] in MESSAGES:
            text, own = case["text"], case["lang"]
            other = "de" if own == "en" else "en"
            right["stays in its conversation"].append(detector.detect(text, current=own) == own)
            switched = first_subtag(detector.detect(text, current=other))
            right["switches from another"].append(switched == language)
    for group, results in right.items():
        print(f"{group:28}{100 * mean(results):6.1f}% of {len(results)}")
    print(f"load {loading * 1e3:.1f} CPU ms; {detecting / len(cases) * 1e6:.1f} CPU µs a message")
    measure_samples(data, detector, [case for case in cases if case["kind"] in MESSAGES])


if __name__ == "__main__":
    main(Path(sys.argv[1]))
