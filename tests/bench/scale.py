"""Indexing, restart and turns on very large bots: python tests/bench/scale.py DATA [FRACTION]

The FAQ's 50,000 questions are all different, so the first run encodes for minutes. The 100,000
passages are drawn, three sentences each, from a few thousand sentences: their first indexing shows
all costs but the encoder's, and their words are more alike than in real documents.
"""

import csv
import json
import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
from itertools import pairwise
from pathlib import Path

from brillig.paths import cache_dir
from brillig_models.text.sentences import sentence_spans

ROWS, PASSAGES, TURNS = 50_000, 100_000, 300
OPENINGS = ["", "please: ", "quick question, ", "i wonder, ", "tell me, ", "one more thing, "]


def questions(data, *names):
    for name in names:
        for line in (data / "answers" / name / "queries.jsonl").read_text("utf-8").splitlines():
            yield json.loads(line)["text"]


def write_faq(data, knowledge, fraction):
    pool = list(dict.fromkeys(questions(data, "banking77", "clinc150", "xquad-en")))
    pool = pool[: int(ROWS * fraction) // len(OPENINGS)]
    with (knowledge / "faq.csv").open("w", newline="", encoding="utf-8") as file:
        rows = [
            (opening + question, f"This is the stored reply number {number}.")
            for number, question in enumerate(pool)
            for opening in OPENINGS
        ]
        csv.writer(file).writerows([("question", "answer"), *rows])
    return f"{len(rows):,} FAQ rows", list(questions(data, "banking77-oos"))


def write_documents(data, knowledge, fraction):
    files = [*data.glob("answers/xquad-en/knowledge/*"), *data.glob("answers/wikiqa/knowledge/*")]
    text = "\n".join(file.read_text("utf-8").partition("\n")[2] for file in sorted(files))
    pool = [text[start:stop] for start, stop in sentence_spans(text) if text[stop - 1] == "."]
    chance, count = random.Random(0), int(PASSAGES * fraction)
    for number in range(count // 100):
        passages = (" ".join(chance.sample(pool, 3)) for _ in range(100))
        page = f"# Volume {number}\n\n" + "\n\n".join(passages)
        (knowledge / f"{number}.md").write_text(page, "utf-8")
    return f"{count:,} passages", list(questions(data, "xquad-en"))


def run(folder, cache, texts):
    """CPU seconds to the first answer, CPU milliseconds of each later turn, and the peak megabytes."""
    command = [Path(sys.executable).with_name("brillig"), "ask", folder]
    environment = os.environ | {"BRILLIG_CACHE_DIR": str(cache)}
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "encoding": "utf-8"}
    with subprocess.Popen(command, env=environment, **pipes) as bot:
        used = []
        for text in texts:
            print(json.dumps({"text": text}), file=bot.stdin, flush=True)
            json.loads(bot.stdout.readline())
            used.append(time.clock_gettime(~bot.pid << 3 | 2))  # that process's CPU clock
        status = Path(f"/proc/{bot.pid}/status").read_text()
    peak = int(status.partition("VmHWM:")[2].split()[0]) // 1024
    return used[0], [1000 * (b - a) for a, b in pairwise(used)], peak


def main(data, fraction):
    print("| Bot | First start, s | Peak MB | Restart, s | Median turn, ms | 95% of turns, ms |")
    print("|---|---|---|---|---|---|")
    for write in (write_faq, write_documents):
        with tempfile.TemporaryDirectory() as temporary:
            folder, cache = Path(temporary, "bot"), Path(temporary, "cache")
            (folder / "knowledge").mkdir(parents=True)
            cache.mkdir()
            (cache / "encoders").symlink_to(cache_dir() / "encoders")
            name, asked = write(data, folder / "knowledge", fraction)
            asked = random.Random(0).sample(asked, TURNS)
            first, _, peak = run(folder, cache, asked[:1])
            restart, turns, _ = run(folder, cache, asked)
        usual, slow = statistics.median(turns), statistics.quantiles(turns, n=20)[-1]
        print(
            f"| {name} | {first:.0f} | {peak} | {restart:.1f} | {usual:.1f} | {slow:.1f} |",
            flush=True,
        )


if __name__ == "__main__":
    main(Path(sys.argv[1]), float(sys.argv[2]) if len(sys.argv) > 2 else 1)
