"""Runs a converted encoder."""

import os
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

Vectors = NDArray[np.float32]

GRAPH = "encoder.onnx"
TOKENIZER = "tokenizer.model"
TOKENS = "tokens.npy"
TOKEN_SCALES = "token-scales.npy"
POSITIONS = "positions.npy"
INPUT = "embeddings"
MAX_TOKENS = 128

# The model numbers its tokens as XLM-R does: one higher than SentencePiece, after four of its own.
_START, _END, _UNKNOWN = 0, 2, 3
_MAX_CHARACTERS = MAX_TOKENS * 12
_CONTEXT_CHARACTERS = 100
_READABLE_SHARE = 0.6


def unit(vectors: Vectors) -> Vectors:
    """Scaled to length 1 along the last axis. Zero stays zero."""
    lengths = np.sqrt(np.einsum("...i,...i", vectors, vectors))
    scaled: Vectors = vectors / np.maximum(lengths, 1e-9)[..., None]
    return scaled


def _clip(text: str) -> str:
    """The start of a text, without the lone surrogates that the tokenizer cannot take."""
    return text[:_MAX_CHARACTERS].encode(errors="replace").decode()


class Encoder:
    """Gives texts of like meaning vectors that lie close, in some fifty languages.

    Every part loads on first use. Threads may share an encoder.
    """

    def __init__(self, folder: Path) -> None:
        self.name = folder.name
        self._folder = folder

    @property
    def dimensions(self) -> int:
        return int(self._positions.shape[1])

    def encode(self, texts: Sequence[str]) -> Vectors:
        """One unit vector a text, from its first 126 tokens."""
        vectors = np.empty((len(texts), self.dimensions), np.float32)
        # One at a time: activations are quantised over all that runs together, so a batch
        # would make a text's vector depend on its neighbours.
        for row, text in enumerate(texts):
            last, _ = self._run(self._tokenizer.encode(_clip(text)))
            vectors[row] = unit(last.mean(axis=0))
        return vectors

    def encode_word(self, text: str, start: int, end: int) -> tuple[Vectors, Vectors]:
        """Unit vectors of the text around `text[start:end]`, and of that word as used there."""
        offset = max(0, start - _CONTEXT_CHARACTERS)
        context = _clip(text[offset : end + _CONTEXT_CHARACTERS])
        pieces = self._tokenizer.encode(context, return_type="offset_mapping")
        last, middle = self._run(pieces["ids"])
        rows = [
            row
            for row, (first, stop) in enumerate(pieces["offsets"][: MAX_TOKENS - 2], start=1)
            if first < end - offset and stop > start - offset
        ]
        return unit(last.mean(axis=0)), unit(middle[rows].sum(axis=0))

    def can_read(self, text: str) -> bool:
        """False for a script that the model never learned, whose vectors mean nothing."""
        if text.isascii():
            return bool(text.strip())
        pieces = self._tokenizer.encode(_clip(text), return_type="offset_mapping")
        lengths = [stop - first for first, stop in pieces["offsets"]]
        known = sum(length for length, id_ in zip(lengths, pieces["ids"], strict=True) if id_)
        return bool(known > _READABLE_SHARE * sum(lengths))

    def _run(self, pieces: list[int]) -> tuple[Vectors, Vectors]:
        """Each token's vector in the last layer and in a middle one."""
        ids = [_START, *(p + 1 if p else _UNKNOWN for p in pieces[: MAX_TOKENS - 2]), _END]
        embeddings = self._tokens[ids] * self._scales[ids, None] + self._positions[: len(ids)]
        last, middle = self._session.run(None, {INPUT: embeddings[None]})
        return last[0], middle[0]

    @cached_property
    def _tokens(self) -> NDArray[np.int8]:
        return np.asarray(np.load(self._folder / TOKENS, mmap_mode="r"))

    @cached_property
    def _scales(self) -> Vectors:
        return np.asarray(np.load(self._folder / TOKEN_SCALES, mmap_mode="r"))

    @cached_property
    def _positions(self) -> Vectors:
        return np.asarray(np.load(self._folder / POSITIONS))

    @cached_property
    def _tokenizer(self) -> Any:
        import sentencepiece

        return sentencepiece.SentencePieceProcessor(model_file=str(self._folder / TOKENIZER))

    @cached_property
    def _session(self) -> Any:
        # The official builds report to their maker unless this is set before they load.
        os.environ["ORT_DISABLE_TELEMETRY"] = "1"
        import onnxruntime

        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        # Planned buffers would be kept for every length of text.
        options.enable_mem_pattern = False
        return onnxruntime.InferenceSession(
            str(self._folder / GRAPH), options, providers=["CPUExecutionProvider"]
        )
