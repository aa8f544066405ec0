"""Vectors kept on disk, so that no text is encoded twice."""

import sqlite3
from collections.abc import Callable, Sequence
from contextlib import closing
from pathlib import Path
from typing import Protocol

import numpy as np
from numpy.typing import NDArray

from brillig_models.encoder.model import Encoder, Vectors
from brillig_models.storage import digest

_SAVE_EVERY = 200
_WAIT_SECONDS = 60


class Encodes(Protocol):
    @property
    def name(self) -> str: ...
    @property
    def dimensions(self) -> int: ...
    def can_read(self, text: str) -> bool: ...
    def encode(self, texts: Sequence[str]) -> Vectors: ...


class VectorStore:
    """Encodes what it has not met before, with a progress bar, saving as it goes."""

    def __init__(self, encoder: Encodes, folder: Path) -> None:
        self.encoder = encoder
        self._path = folder / f"{encoder.name}.sqlite"

    def encode(self, texts: Sequence[str]) -> Vectors:
        """One unit vector a text, or zeros for a text that the encoder cannot read."""
        return self._vectors(self._records(texts)).astype(np.float32)

    def _new_records(self, texts: Sequence[str]) -> list[bytes]:
        return [vector.tobytes() for vector in self.encoder.encode(texts).astype(np.float16)]

    def _vectors(self, records: list[bytes]) -> NDArray[np.float16]:
        size = 2 * self.encoder.dimensions
        joined = b"".join(record[:size] or bytes(size) for record in records)
        return np.frombuffer(joined, np.float16).reshape(len(records), self.encoder.dimensions)

    def _records(self, texts: Sequence[str]) -> list[bytes]:
        self._path.parent.mkdir(parents=True, exist_ok=True)
        with closing(sqlite3.connect(self._path, timeout=_WAIT_SECONDS)) as database:
            database.execute("CREATE TABLE IF NOT EXISTS texts (key TEXT PRIMARY KEY, record)")
            found: dict[str, bytes] = {}
            missing = []
            for text in dict.fromkeys(texts):
                select = "SELECT record FROM texts WHERE key = ?"
                if row := database.execute(select, (digest(text),)).fetchone():
                    found[text] = row[0]
                elif self.encoder.can_read(text):
                    missing.append(text)
            if missing:
                found |= _fill(database, missing, self._new_records)
        return [found.get(text, b"") for text in texts]


class VectorCache(VectorStore):
    """A store for the encoder itself, which also keeps the signs of each token's vector.

    One bit a dimension ranks as well as the whole numbers do, in a thirty-second of the space.
    """

    encoder: Encoder

    def read(self, texts: Sequence[str]) -> tuple[NDArray[np.float16], list[bytes]]:
        """The texts' vectors, and for each text its tokens' packed signs."""
        records = self._records(texts)
        size = 2 * self.encoder.dimensions
        return self._vectors(records), [record[size:] for record in records]

    def _new_records(self, texts: Sequence[str]) -> list[bytes]:
        return [
            vector.astype(np.float16).tobytes() + np.packbits(tokens > 0, axis=1).tobytes()
            for vector, tokens, _ in self.encoder.read(texts)
        ]


def _fill(
    database: sqlite3.Connection, texts: list[str], records: Callable[[list[str]], list[bytes]]
) -> dict[str, bytes]:
    from tqdm import tqdm

    made: dict[str, bytes] = {}
    with tqdm(total=len(texts), desc="Encoding", unit=" texts", delay=2, mininterval=1) as bar:
        for start in range(0, len(texts), _SAVE_EVERY):
            some = texts[start : start + _SAVE_EVERY]
            batch = dict(zip(some, records(some), strict=True))
            with database:
                database.executemany(
                    "INSERT OR IGNORE INTO texts VALUES (?, ?)",
                    [(digest(text), blob) for text, blob in batch.items()],
                )
            made |= batch
            bar.update(len(batch))
    return made
