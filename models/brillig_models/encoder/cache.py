"""Vectors kept on disk, so that no text is encoded twice."""

import sqlite3
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path

import numpy as np

from brillig_models.encoder.model import Encoder, Vectors
from brillig_models.storage import digest

_SAVE_EVERY = 200
_WAIT_SECONDS = 60


class VectorCache:
    """Encodes what it has not met before, with a progress bar, saving as it goes."""

    def __init__(self, encoder: Encoder, folder: Path) -> None:
        self.encoder = encoder
        self._path = folder / f"{encoder.name}.sqlite"

    def encode(self, texts: Sequence[str]) -> Vectors:
        """One unit vector a text, or zeros for a text that the encoder cannot read."""
        vectors = np.zeros((len(texts), self.encoder.dimensions), np.float32)
        self._path.parent.mkdir(parents=True, exist_ok=True)
        with closing(sqlite3.connect(self._path, timeout=_WAIT_SECONDS)) as database:
            database.execute("CREATE TABLE IF NOT EXISTS vectors (key TEXT PRIMARY KEY, vector)")
            missing: dict[str, list[int]] = {}
            for row, text in enumerate(texts):
                found = database.execute(
                    "SELECT vector FROM vectors WHERE key = ?", (digest(text),)
                ).fetchone()
                if found:
                    vectors[row] = np.frombuffer(found[0], np.float16)
                elif self.encoder.can_read(text):
                    missing.setdefault(text, []).append(row)
            if missing:
                self._fill(database, missing, vectors)
        return vectors

    def _fill(
        self, database: sqlite3.Connection, missing: dict[str, list[int]], vectors: Vectors
    ) -> None:
        from tqdm import tqdm

        texts = list(missing)
        with tqdm(total=len(texts), desc="Indexing", unit=" texts", delay=2, mininterval=1) as bar:
            for start in range(0, len(texts), _SAVE_EVERY):
                batch = texts[start : start + _SAVE_EVERY]
                encoded = self.encoder.encode(batch).astype(np.float16)
                with database:
                    for text, vector in zip(batch, encoded, strict=True):
                        vectors[missing[text]] = vector
                        database.execute(
                            "INSERT OR IGNORE INTO vectors VALUES (?, ?)",
                            (digest(text), vector.tobytes()),
                        )
                bar.update(len(batch))
