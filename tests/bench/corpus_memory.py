"""Peak memory of each corpus step that runs no model: python tests/bench/corpus_memory.py [PAIRS...]"""

import json
import os
import random
import subprocess
import sys
import tempfile
from pathlib import Path

BRILLIG = Path(sys.executable).with_name("brillig")
STEPS = [
    ["gather", "0.jsonl", "--language", "en", "-o", "1.jsonl"],
    ["turns", "1.jsonl", "2.jsonl"],
    ["normalise", "2.jsonl", "5.jsonl"],
    ["clean", "5.jsonl", "6.jsonl"],
    ["sample", "6.jsonl", "sample.csv"],
    ["correct", "6.jsonl", "sample.csv", "7.jsonl"],
    ["split", "7.jsonl", "set"],
]
WORDS = "we you they like want see need the a good old red bike tea house today again".split()  # noqa: SIM905


def write_pairs(path, count):
    """Nearly all differ, so that the steps have the most to remember."""
    chance = random.Random(0)
    with path.open("w") as file:
        for _ in range(count):
            question, answer = (" ".join(chance.choices(WORDS, k=7)) for _ in range(2))
            print(json.dumps({"question": f"{question}?", "answer": f"{answer}!! :)"}), file=file)


def main(counts):
    for count in counts:
        with tempfile.TemporaryDirectory() as folder:
            write_pairs(Path(folder) / "0.jsonl", count)
            for step in STEPS:
                with subprocess.Popen([BRILLIG, "corpus", *step], cwd=folder) as process:
                    _, status, usage = os.wait4(process.pid, 0)
                assert status == 0
                seconds = usage.ru_utime + usage.ru_stime
                print(
                    f"{count:>9,} {step[0]:10} {usage.ru_maxrss / 1024:5.0f} MB {seconds:6.1f} CPU s",
                    flush=True,
                )


if __name__ == "__main__":
    main([int(count) for count in sys.argv[1:]] or [100_000, 1_000_000])
