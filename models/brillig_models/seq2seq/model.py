"""Runs an exported model: it chooses among given replies, or writes its own."""

import zipfile
import zlib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

import msgspec
import numpy as np
from numpy.typing import NDArray

from brillig_models.errors import BrilligError
from brillig_models.runtime import open_session
from brillig_models.seq2seq.vocabulary import END, MAX_TOKENS, START, Vocabulary

CARD, MESSAGES, REPLIES = "card.json", "messages.model", "replies.model"
ENCODER, DECODER = "encoder.onnx", "decoder.onnx"
BEAMS = 4
# Every token lowers a reply's probability. Unchecked, that favours the shortest and dullest.
_LENGTH_POWER = 0.7

Floats = NDArray[np.float32]


class Card(msgspec.Struct):
    """How a model came to be."""

    languages: list[str]
    pairs: int
    parameters: int
    steps: int
    validation_loss: float


class Prompt(NamedTuple):
    message: str
    previous: str = ""
    language: str = ""


@contextmanager
def _opened(path: Path) -> Iterator[zipfile.ZipFile]:
    try:
        with zipfile.ZipFile(path) as archive:
            yield archive
    except OSError as error:
        raise BrilligError(f"Cannot read the model {path}: {error.strerror}.") from None
    except (zipfile.BadZipFile, zlib.error, KeyError, msgspec.DecodeError):
        raise BrilligError(f"{path} is not a model that `brillig train` wrote.") from None


def read_card(path: Path) -> Card:
    with _opened(path) as archive:
        return msgspec.json.decode(archive.read(CARD), type=Card)


class Seq2Seq:
    def __init__(self, path: Path) -> None:
        with _opened(path) as archive:
            self.card = msgspec.json.decode(archive.read(CARD), type=Card)
            self.vocabulary = Vocabulary(
                archive.read(MESSAGES), archive.read(REPLIES), self.card.languages
            )
            self._encoder = open_session(archive.read(ENCODER))
            self._decoder = open_session(archive.read(DECODER))

    def score(self, prompt: Prompt, replies: Sequence[str]) -> list[float]:
        """Each reply's log probability. Taking the highest is decoding constrained to these
        replies, and exact: all are followed to their ends, in one run of the decoder."""
        targets = [self.vocabulary.target(reply) for reply in replies]
        lengths = np.array([len(target) for target in targets])
        used = np.arange(lengths.max()) < lengths[:, None]
        prefixes = np.zeros(used.shape, np.int64)
        prefixes[used] = [token for target in targets for token in (START, *target[:-1])]
        following = self._follow(self._read(prompt), prefixes, np.flatnonzero(used))
        chosen = following[np.arange(len(following)), np.concatenate(targets)]
        return list(np.add.reduceat(chosen, lengths.cumsum() - lengths).tolist())

    def generate(self, prompt: Prompt, beams: int = BEAMS) -> list[str]:
        """The replies that a beam search finds, best first."""
        memory = self._read(prompt)
        prefixes, scores = np.array([[START]], np.int64), np.zeros(1, np.float32)
        finished: list[tuple[float, str]] = []
        for length in range(1, MAX_TOKENS + 1):
            last = np.arange(1, len(prefixes) + 1) * length - 1
            totals = self._follow(memory, prefixes, last) + scores[:, None]
            _forbid(totals, prefixes)
            width = beams - len(finished)
            best = np.argpartition(totals.ravel(), -width)[-width:]
            rows, tokens = np.divmod(best, totals.shape[1])
            prefixes, scores = np.column_stack([prefixes[rows], tokens]), totals[rows, tokens]
            ended = (tokens == END) | (length == MAX_TOKENS)
            for prefix, score in zip(prefixes[ended].tolist(), scores[ended], strict=True):
                finished.append((score / length**_LENGTH_POWER, self.vocabulary.text(prefix)))
            prefixes, scores = prefixes[~ended], scores[~ended]
            if not len(prefixes):
                break
        return [text for _, text in sorted(finished, reverse=True)]

    def _read(self, prompt: Prompt) -> Floats:
        tokens, positions = self.vocabulary.source(*prompt)
        inputs = {
            "tokens": np.array([tokens], np.int64),
            "positions": np.array(positions, np.int64),
        }
        memory: Floats = self._encoder.run(None, inputs)[0]
        return memory

    def _follow(
        self, memory: Floats, prefixes: NDArray[np.int64], wanted: NDArray[np.int64]
    ) -> Floats:
        steps = np.arange(prefixes.shape[1], dtype=np.int64)
        inputs = {"memory": memory, "tokens": prefixes, "positions": steps, "wanted": wanted}
        following: Floats = self._decoder.run(None, inputs)[0][0]
        return following


def _forbid(totals: Floats, prefixes: NDArray[np.int64]) -> None:
    """No marks but the end, no empty reply, and no three tokens twice, which is how loops begin."""
    totals[:, : END + (prefixes.shape[1] == 1)] = -np.inf
    if prefixes.shape[1] > 2:
        again = (prefixes[:, :-2] == prefixes[:, -2:-1]) & (prefixes[:, 1:-1] == prefixes[:, -1:])
        rows, places = np.nonzero(again)
        totals[rows, prefixes[rows, places + 2]] = -np.inf
