"""Finds the pairs to train on and to measure with."""

import random
from pathlib import Path

from brillig_models.corpus.files import Pair, read_pairs
from brillig_models.errors import BrilligError

FEWEST_PAIRS = 20
_MOST_VALIDATED = 2000


def read_usable(path: Path, fewest: int) -> list[Pair]:
    if not path.is_file():
        raise BrilligError(f"{path} is missing. `brillig corpus split` writes it.")
    pairs = [pair for pair in read_pairs(path) if pair.question.strip() and pair.answer.strip()]
    if len(pairs) < fewest:
        raise BrilligError(
            f"{path} has {len(pairs)} usable pairs, and this needs at least {fewest}. Each line "
            'is like {"question": "…", "answer": "…"}; `brillig corpus gather` collects more.'
        )
    return pairs


def read_for_training(data: Path, seed: int) -> tuple[list[Pair], list[Pair]]:
    """The training and validation pairs of a split folder. Of a single file, a tenth validates."""
    if data.is_dir():
        train = read_usable(data / "train.jsonl", FEWEST_PAIRS)
        validation = read_usable(data / "validation.jsonl", 1)
    else:
        pairs = read_usable(data, FEWEST_PAIRS)
        random.Random(seed).shuffle(pairs)
        held = min(len(pairs) // 10, _MOST_VALIDATED)
        train, validation = pairs[held:], pairs[:held]
    return train, validation[:: 1 + len(validation) // _MOST_VALIDATED]
