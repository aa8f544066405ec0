"""Rebuilds the table of everyday terms: python tests/bench/common_terms.py DATA

It keeps, for each term that is common in some language, the share of that language's sample
sentences that hold it. Run calibrate.py afterwards.
"""

import json
import sys
from collections import defaultdict
from pathlib import Path

import numpy as np

from brillig_models.bm25 import COMMON_SHARE, COMMON_TERMS, Counts
from brillig_models.text.tokens import terms

LEAST_SENTENCES = 5


def main(data):
    samples = defaultdict(list)
    for line in (data / "language/train.jsonl").read_text("utf-8").split("\n"):
        if line:
            sample = json.loads(line)
            samples[sample["lang"]].append(sample["text"])
    shares = {}
    for texts in samples.values():
        keys, counts = np.unique(Counts.of(map(terms, texts)).keys, return_counts=True)
        common = counts > max(COMMON_SHARE * len(texts), LEAST_SENTENCES)
        for key, count in zip(keys[common].tolist(), counts[common].tolist(), strict=True):
            shares[key] = max(shares.get(key, 0), count / len(texts))
    table = np.array(sorted(shares.items()), [("key", "<u4"), ("share", "<f2")])
    np.save(COMMON_TERMS, table)
    print(len(table), "terms")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
