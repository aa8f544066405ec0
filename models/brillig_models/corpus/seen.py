"""A set of texts that lives on disk, so that a step's memory does not grow with its input."""

import hashlib
import sqlite3

from brillig_models.text.tokens import words


def _number(texts: tuple[str, ...]) -> int:
    """The same for texts that differ only in case, punctuation, spacing or Chinese script."""
    plain = "\0".join("".join(words(text)) or text for text in texts)
    return int.from_bytes(hashlib.blake2b(plain.encode(), digest_size=8).digest(), signed=True)


def fraction(*texts: str) -> float:
    """A number from 0 to 1 that these texts always get."""
    return _number(texts) / 2**64 + 0.5


class Seen:
    def __init__(self) -> None:
        self._database = sqlite3.connect("")  # a temporary file, removed on closing
        self._database.executescript(
            "PRAGMA journal_mode = OFF; CREATE TABLE seen (key INTEGER PRIMARY KEY, owner)"
        )

    def claim(self, owner: int, *texts: str) -> int:
        """The owner that first claimed these texts."""
        query = (
            "INSERT INTO seen VALUES (?, ?) ON CONFLICT DO UPDATE SET owner = owner RETURNING owner"
        )
        return int(self._database.execute(query, (_number(texts), owner)).fetchone()[0])

    def close(self) -> None:
        self._database.close()
