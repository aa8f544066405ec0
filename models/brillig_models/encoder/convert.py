"""Turns a BERT-shaped safetensors model into 8-bit files for ONNX Runtime, without torch.

The token table stays out of the graph: as a file of its own it can be memory-mapped, so only
the rows in use are read, and all workers share them.
"""

import shutil
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import msgspec
import numpy as np
import onnx
from safetensors import SafetensorError, safe_open

from brillig_models.encoder import model
from brillig_models.encoder.bert import Config, Weights, quantised_bert
from brillig_models.encoder.model import Encoder
from brillig_models.errors import BrilligError
from brillig_models.graphs import quantise

_ROWS_AT_ONCE = 10_000
# Made-up texts of these many tokens show what range the activations have.
_SAMPLE_LENGTHS = [1, 2, 3, 5, 8, 12, 16, 24, 40]
_SAMPLE_RUNS = 16


def convert(source: Path, target: Path) -> None:
    try:
        config = msgspec.json.decode((source / "config.json").read_bytes(), type=Config)
        with safe_open(source / "model.safetensors", "np") as tensors:

            def weight(name: str) -> model.Vectors:
                return np.asarray(tensors.get_tensor(name), np.float32)

            _write_positions(weight, target)
            _write_tokens(tensors.get_slice("embeddings.word_embeddings.weight"), config, target)
            samples = map(Encoder(target).inputs, _samples(config))
            onnx.save(quantised_bert(config, weight, samples), target / model.GRAPH)
    except (msgspec.DecodeError, SafetensorError) as error:
        raise BrilligError(f"{source} does not hold a usable BERT encoder: {error}") from error
    shutil.copyfile(source / "sentencepiece.bpe.model", target / model.TOKENIZER)


def _write_positions(weight: Weights, target: Path) -> None:
    positions = weight("embeddings.position_embeddings.weight")[: model.MAX_TOKENS]
    first_sentence = weight("embeddings.token_type_embeddings.weight")[0]
    np.save(target / model.POSITIONS, positions + first_sentence)


def _write_tokens(table: Any, config: Config, target: Path) -> None:
    size = config.vocab_size
    blocks = [
        quantise(table[start : min(start + _ROWS_AT_ONCE, size)].astype(np.float32), 127)
        for start in range(0, size, _ROWS_AT_ONCE)
    ]
    np.save(target / model.TOKENS, np.concatenate([integers for integers, _ in blocks]))
    np.save(target / model.TOKEN_SCALES, np.concatenate([scales for _, scales in blocks]))


def _samples(config: Config) -> Iterator[list[list[int]]]:
    """Batches of random texts in all languages at once, their tokens drawn by Zipf's law."""
    chance = np.random.default_rng(0)
    for lengths in [[model.MAX_PIECES], *[_SAMPLE_LENGTHS] * _SAMPLE_RUNS]:
        ranks = (float(config.vocab_size - 1) ** chance.random(length) for length in lengths)
        yield [each.astype(int).tolist() for each in ranks]
