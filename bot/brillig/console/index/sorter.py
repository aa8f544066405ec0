"""A process of its own that sorts the gaps into spam and topics. Its order comes on stdin."""

import os
import sqlite3
import sys
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path

import msgspec
import numpy as np

from brillig.console.decisions import spam_filter
from brillig.console.index.database import connect, get_meta, reading, writing
from brillig.console.index.gaps import answered_texts, newest_questions
from brillig.console.index.sorting import Order, note_sorted
from brillig.loading import encoder_for
from brillig_models.clustering.texts import cluster_texts
from brillig_models.encoder import Encoder, VectorCache, Vectors

CHARACTERS = 300
NICENESS = 10


class _IndexedVectors(VectorCache):
    """Keeps each vector with its question, so that the two are deleted together."""

    def __init__(self, encoder: Encoder, db: sqlite3.Connection, keys: dict[str, str]) -> None:
        self.encoder = encoder
        self._db, self._keys = db, keys

    def encode(self, texts: Sequence[str]) -> Vectors:
        return self._vectors([self._stored(text) for text in texts]).astype(np.float32)

    def _stored(self, text: str) -> bytes:
        place = self._keys.get(text), self.encoder.name
        select = "SELECT vector FROM vectors WHERE key=? AND encoder=?"
        if found := self._db.execute(select, place).fetchone():
            return bytes(found[0])
        vector = self.encoder.encode([text]).astype(np.float16).tobytes()
        self._db.execute(
            "REPLACE INTO vectors SELECT key, ?2, ?3 FROM questions WHERE key=?1", (*place, vector)
        )
        return vector


def sort(order: Order) -> None:
    with reading(Path(order.index)) as db:
        meta, texts = get_meta(db), newest_questions(db)
        is_spam = spam_filter(order.marks, answered_texts(db) if order.marks else [])
    spam = {key for key, text in texts.items() if is_spam(text)}
    keys = sorted(texts.keys() - spam)
    starts = [texts[key][:CHARACTERS].strip() for key in keys]
    encoder = encoder_for(Path(order.bot), order.encoder)
    key_of = dict(zip(starts, keys, strict=True))
    with closing(connect(Path(order.index))) as db:
        vectors = _IndexedVectors(encoder, db, key_of) if encoder else None
        clusters = cluster_texts(starts, vectors)
        topics = {
            key: keys[clusters.typical[label]]
            for key, label in zip(keys, clusters.labels, strict=True)
            if label is not None
        }
        with writing(db):
            db.execute("UPDATE questions SET topic=key WHERE topic!=key")
            db.executemany(
                "UPDATE questions SET topic=?, spam=? WHERE key=?",
                ((topics.get(key, key), key in spam, key) for key in sorted(texts)),
            )
    note_sorted(meta, order)


if __name__ == "__main__":
    if hasattr(os, "nice"):
        os.nice(NICENESS)
    sort(msgspec.json.decode(sys.stdin.buffer.read(), type=Order))
