"""Runs a converted encoder."""

import math
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import accumulate, pairwise
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from brillig_models.runtime import open_session

Vectors = NDArray[np.float32]

GRAPH = "encoder.onnx"
TOKENIZER = "tokenizer.model"
TOKENS = "tokens.npy"
TOKEN_SCALES = "token-scales.npy"
POSITIONS = "positions.npy"
EMBEDDINGS, LENGTHS = "embeddings", "lengths"  # the graph's inputs
MAX_TOKENS = 128
MAX_PIECES = MAX_TOKENS - 2  # between the tokens for the start and the end

# The model numbers its tokens as XLM-R does: one higher than SentencePiece, after four of its own.
_START, _END, _UNKNOWN = 0, 2, 3
_MAX_CHARACTERS = MAX_TOKENS * 12
# One run reads all the weights once, however many tokens it has. Past this, it gains no more.
_TOKENS_AT_ONCE = 256
_CLOSING_MARKS = "?.!。？！؟ "
_CONTEXT_CHARACTERS = 100
_REACH_TOKENS = 5
_READABLE_SHARE = 0.6
_COMMON_TOKENS = 30
_TOKEN_SAMPLE = slice(4, 2000)


def unit(vectors: Vectors) -> Vectors:
    """Scaled to length 1 along the last axis. Zero stays zero."""
    if vectors.ndim == 1:  # four times as fast, and most calls
        return vectors / max(math.sqrt(vectors @ vectors), 1e-9)
    lengths = np.sqrt(np.einsum("...i,...i", vectors, vectors))
    scaled: Vectors = vectors / np.maximum(lengths, 1e-9)[..., None]
    return scaled


def _clip(text: str) -> str:
    """The start of a text, without the lone surrogates that the tokenizer cannot take."""
    return text[:_MAX_CHARACTERS].encode(errors="replace").decode()


def _batches(texts: Iterable[list[int]]) -> Iterator[list[list[int]]]:
    batch, tokens = [], 0
    for pieces in texts:
        batch.append(pieces)
        if (tokens := tokens + len(pieces)) >= _TOKENS_AT_ONCE:
            yield batch
            batch, tokens = [], 0
    if batch:
        yield batch


class Reading(NamedTuple):
    """All that one run of the encoder says about a text."""

    vector: Vectors
    tokens: Vectors  # a unit vector for each token, as it is used in this text
    rarity: Vectors  # of each token in the world's text, adding up to 1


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
        for row, reading in enumerate(self.read(texts)):
            vectors[row] = reading.vector
        return vectors

    def read(self, texts: Iterable[str]) -> Iterator[Reading]:
        """Short texts take half the time together, and each gives just what it would alone."""
        pieces = [self._pieces(text)[:MAX_PIECES] or [0] for text in texts]
        for own, (last, middle) in zip(pieces, self._run(pieces), strict=True):
            # SentencePiece numbers tokens from the commonest: by Zipf's law, their rarity.
            rarity = np.log1p((np.array(own, np.float32) + 1) / _COMMON_TOKENS)
            yield Reading(unit(last.sum(axis=0)), unit(middle[1:-1]), rarity / rarity.sum())

    def sketch(self, text: str) -> Vectors:
        """A rough unit vector from the token table alone, in a hundredth of the time.

        Sketches compare only with each other.
        """
        ids = np.array(self._pieces(text[:_MAX_CHARACTERS].lower()), np.intp)
        ids = ids[ids > 0] + 1
        return unit(self._scales[ids] @ self._tokens[ids] - len(ids) * self._mean_token)

    def encode_words(self, places: Iterable[tuple[str, int, int]]) -> Iterator[list[Vectors]]:
        """Each text as seen from `text[start:end]`: a unit vector from the last layer and one
        from a middle layer, in which a token weighs less the further it is from that word."""
        located = [self._locate(*place) for place in places]
        runs = self._run([pieces for pieces, _ in located])
        for (_, rows), layers in zip(located, runs, strict=True):
            tokens = np.arange(len(layers[0]), dtype=np.float32)
            weights = np.exp(-np.abs(tokens - tokens.clip(rows[0], rows[-1])) / _REACH_TOKENS)
            yield [unit(weights @ layer) for layer in layers]

    def _locate(self, text: str, start: int, end: int) -> tuple[list[int], list[int]]:
        """The pieces around a word, and which rows of their run are the word's own."""
        offset = max(0, start - _CONTEXT_CHARACTERS)
        context = _clip(text[offset : end + _CONTEXT_CHARACTERS])
        found = self._tokenizer.encode(context, return_type="offset_mapping")
        pieces = found["ids"][:MAX_PIECES]
        rows = [
            row
            for row, (first, stop) in enumerate(found["offsets"][:MAX_PIECES], start=1)
            if first < end - offset and stop > start - offset
        ]
        return pieces, rows or [len(pieces) + 1]

    def can_read(self, text: str) -> bool:
        """False for a script that the model never learned, whose vectors mean nothing."""
        if text.isascii():
            return bool(text.strip())
        pieces = self._tokenizer.encode(_clip(text), return_type="offset_mapping")
        lengths = [stop - first for first, stop in pieces["offsets"]]
        known = sum(length for length, id_ in zip(lengths, pieces["ids"], strict=True) if id_)
        return bool(known > _READABLE_SHARE * sum(lengths))

    def inputs(self, batch: Sequence[list[int]]) -> dict[str, NDArray[Any]]:
        """What the graph takes, for texts as SentencePiece numbers their pieces."""
        texts = [[_START, *(p + 1 if p else _UNKNOWN for p in pieces), _END] for pieces in batch]
        ids = np.array([id_ for text in texts for id_ in text])
        positions = np.concatenate([self._positions[: len(text)] for text in texts])
        embeddings = self._tokens[ids] * self._scales[ids, None] + positions
        return {EMBEDDINGS: embeddings[None], LENGTHS: np.array([len(text) for text in texts])}

    def _pieces(self, text: str) -> list[int]:
        # People type a closing mark or not as they please, and ranking is better without it.
        pieces: list[int] = self._tokenizer.encode(_clip(text.rstrip(_CLOSING_MARKS) or text))
        return pieces

    def _run(self, texts: Iterable[list[int]]) -> Iterator[tuple[Vectors, Vectors]]:
        """For each text, its tokens' vectors in the last layer and in a middle one."""
        for batch in _batches(texts):
            inputs = self.inputs(batch)
            (last,), (middle,) = self._session.run(None, inputs)
            for start, stop in pairwise(accumulate(inputs[LENGTHS].tolist(), initial=0)):
                yield last[start:stop], middle[start:stop]

    @cached_property
    def _tokens(self) -> NDArray[np.int8]:
        return np.asarray(np.load(self._folder / TOKENS, mmap_mode="r"))

    @cached_property
    def _scales(self) -> Vectors:
        return np.asarray(np.load(self._folder / TOKEN_SCALES, mmap_mode="r"))

    @cached_property
    def _mean_token(self) -> Vectors:
        scales = self._scales[_TOKEN_SAMPLE]
        mean: Vectors = scales @ self._tokens[_TOKEN_SAMPLE] / len(scales)
        return mean

    @cached_property
    def _positions(self) -> Vectors:
        return np.asarray(np.load(self._folder / POSITIONS))

    @cached_property
    def _tokenizer(self) -> Any:
        import sentencepiece

        return sentencepiece.SentencePieceProcessor(model_file=str(self._folder / TOKENIZER))

    @cached_property
    def _session(self) -> Any:
        return open_session(str(self._folder / GRAPH))
