"""`brillig cluster` on real questions, with nothing cached: python tests/bench/clustering.py DATA

The 50,000 are the banking77 queries, each with seventeen different openings and endings.
"""

import json
import os
import resource
import subprocess
import sys
import tempfile
from pathlib import Path

from brillig.paths import cache_dir
from brillig_models.clustering.measures import agreement
from brillig_models.encoder import DEFAULT_ENCODER, load_encoder

OPENINGS = ("", "hi, ", "hello ", "excuse me, ", "quick question: ", "sorry, ")
ENDINGS = ("", " thanks", " please")


def read(data, name):
    lines = (data / "answers" / name / "queries.jsonl").read_text("utf-8").splitlines()
    return [(case["text"], case["expect"]) for case in map(json.loads, lines) if case["expect"]]


def measure(name, cases, *options):
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    with tempfile.TemporaryDirectory() as empty:
        (Path(empty) / "encoders").symlink_to(cache_dir() / "encoders")
        output = subprocess.run(
            [sys.executable, "-m", "brillig", "cluster", *options],
            input="".join(json.dumps({"text": text}) + "\n" for text, _ in cases),
            env=os.environ | {"BRILLIG_CACHE_DIR": empty},
            capture_output=True,
            text=True,
            check=True,
        ).stdout
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    labels = [json.loads(line)["cluster"] for line in output.splitlines()]
    rand = agreement(labels, [gold for _, gold in cases]).adjusted_rand
    print(
        f"{name}: {len(cases)} texts, {len(set(labels) - {None})} groups, "
        f"{labels.count(None)} outliers, adjusted Rand {rand:.3f}, "
        f"{sum(after[:2]) - sum(before[:2]):.1f} CPU s, peak so far {after.ru_maxrss // 1024} MB"
    )


def main(data):
    load_encoder(DEFAULT_ENCODER, cache_dir())
    bank = read(data, "banking77")
    measure("banking77", bank)
    measure("banking77, no encoder", bank, "--encoder", "none")
    measure("clinc150", read(data, "clinc150"))
    varied = [(o + text + e, gold) for o in OPENINGS for e in ENDINGS for text, gold in bank]
    measure("banking77, varied", varied[:50_000])


if __name__ == "__main__":
    main(Path(sys.argv[1]))
