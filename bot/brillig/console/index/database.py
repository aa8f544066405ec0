"""Opens the index, and holds what its readers and writers must agree on."""

import math
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import datetime
from functools import lru_cache
from pathlib import Path
from typing import Any
from zoneinfo import ZoneInfo

import regex

from brillig_models.storage import digest
from brillig_models.text.tokens import words

FILE = "index-1.sqlite"  # a new layout takes a new name
OWNER = "owner"  # stands for the outcome of what the owner wrote
SPEED_STEP = 1.15
TIE_BITS = 20  # of a turn's id, below its millisecond

_BUSY_SECONDS = 60
_QUARTER_HOUR = 900  # every time zone's offset is a whole number of these
_UNSPACED = regex.compile(r"[\p{Thai}\p{Lao}\p{Khmer}\p{Myanmar}]")


def connect(folder: Path) -> sqlite3.Connection:
    """For one thread at a time."""
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    db = sqlite3.connect(
        folder / FILE, _BUSY_SECONDS, isolation_level=None, check_same_thread=False
    )
    db.executescript(
        "PRAGMA synchronous=NORMAL; PRAGMA foreign_keys=ON; PRAGMA secure_delete=ON;"
        "PRAGMA temp_store=MEMORY;"
    )
    if not db.execute("PRAGMA user_version").fetchone()[0]:
        schema = Path(__file__).with_name("schema.sql").read_text()
        db.executescript(
            f"PRAGMA journal_mode=WAL; BEGIN IMMEDIATE; {schema} PRAGMA user_version=1; COMMIT"
        )
    return db


@contextmanager
def reading(folder: Path) -> Iterator[sqlite3.Connection]:
    with closing(connect(folder)) as db:
        db.execute("BEGIN")
        yield db


@contextmanager
def writing(db: sqlite3.Connection) -> Iterator[None]:
    with db:
        db.execute("BEGIN IMMEDIATE")
        yield


def get_meta(db: sqlite3.Connection) -> dict[str, Any]:
    return dict(db.execute("SELECT key, value FROM meta"))


def set_meta(db: sqlite3.Connection, **values: object) -> None:
    db.executemany("REPLACE INTO meta VALUES (?, ?)", values.items())


def first_id_at(at: float) -> int:
    return int(at * 1000) << TIE_BITS


def time_of(turn_id: int) -> float:
    """Rounded up, so that a turn never seems to come before what it followed."""
    return ((turn_id >> TIE_BITS) + 1) / 1000


def local_hour(at: float, timezone: str) -> int:
    return _local_hour(int(at // _QUARTER_HOUR) * _QUARTER_HOUR, timezone)


@lru_cache(maxsize=4096)
def _local_hour(at: int, timezone: str) -> int:
    offset = datetime.fromtimestamp(at, ZoneInfo(timezone)).utcoffset()
    return int(at + (offset.total_seconds() if offset else 0)) // 3600


def speed_step(milliseconds: float) -> int:
    return round(math.log(max(milliseconds, 0.01), SPEED_STEP))


def searchable(text: str) -> str:
    """Words between spaces. Where a script marks no words, each letter counts as one."""
    joined = " ".join(words(text))
    return joined if joined.isascii() else _UNSPACED.sub(r" \g<0> ", joined)


def question_key(text: str) -> str:
    """The same for wordings that differ only in case, accents and punctuation."""
    return digest(searchable(text) or text)[:16]
