"""Reads the questions that went unanswered, as topics and as spam."""

import sqlite3
from collections.abc import Iterable, Mapping
from typing import Any

import msgspec
from msgspec import Struct

from brillig.console.decisions import Mark, Settled

MAX_QUESTIONS = 50_000  # the newest distinct ones are grouped and listed
TOPICS_PER_PAGE = 30
WORDINGS_IN_LIST, WORDINGS_IN_TOPIC = 4, 20
MAX_SETTLED = 10_000  # wordings at a time
SPAM_PER_PAGE = 100
GOOD_TEXTS = 2000
TURNS_FOR_GOOD_TEXTS = 50_000

_NEWEST = f"(SELECT * FROM questions ORDER BY at DESC LIMIT {MAX_QUESTIONS})"
_WITH_DECISIONS = "q LEFT JOIN decided d USING (key)"
_IS_SPAM = "coalesce(d.spam, q.spam)"
_IS_OPEN = f"NOT {_IS_SPAM} AND q.at > coalesce(d.settled, 0)"
_LATEST = """
    SELECT text, language, name FROM turns JOIN conversations c ON c.id=conversation
    WHERE question=? ORDER BY turns.id DESC LIMIT 1
"""


class Wording(Struct):
    key: str
    asked: int
    down: int
    at: float
    text: str
    language: str
    conversation: str  # where it was last asked


def apply_decisions(
    db: sqlite3.Connection, marks: Mapping[str, Mark], settled: Iterable[Settled]
) -> None:
    """For this connection only. The views below need it."""
    db.execute("CREATE TEMP TABLE decided (key TEXT PRIMARY KEY, settled, spam) WITHOUT ROWID")
    for each in sorted(settled, key=lambda each: each.at):
        db.execute(
            "REPLACE INTO decided SELECT value, ?, NULL FROM json_each(?)",
            (each.at, msgspec.json.encode(each.questions).decode()),
        )
    db.executemany(
        "INSERT INTO decided VALUES (?1, NULL, ?2) ON CONFLICT DO UPDATE SET spam=?2",
        ((key, mark.spam) for key, mark in marks.items()),
    )


def topics(db: sqlite3.Connection, skip: int) -> dict[str, Any]:
    """The largest first."""
    rows = db.execute(
        "SELECT topic, sum(asked) n, sum(down), max(at) latest, count(*)"
        f" FROM {_NEWEST} {_WITH_DECISIONS} WHERE {_IS_OPEN} GROUP BY topic"
        " ORDER BY n DESC, latest DESC, topic LIMIT ? OFFSET ?",
        (TOPICS_PER_PAGE + 1, skip),
    ).fetchall()
    shown = [
        {"asked": asked, "down": down, "at": at, "distinct": distinct}
        | {"wordings": [_wording(db, *row) for row in _members(db, topic, WORDINGS_IN_LIST)]}
        for topic, asked, down, at, distinct in rows[:TOPICS_PER_PAGE]
    ]
    return {"topics": shown, "next": skip + len(shown) if len(rows) > len(shown) else None}


def topic_of(db: sqlite3.Connection, key: str) -> dict[str, Any]:
    """The commonest open wordings of a question's topic, and the keys of them all."""
    found = db.execute("SELECT topic FROM questions WHERE key=?", (key,)).fetchone()
    rows = _members(db, found[0], MAX_SETTLED) if found else []
    wordings = [_wording(db, *row) for row in rows[:WORDINGS_IN_TOPIC]]
    return {"wordings": wordings, "keys": [row[0] for row in rows]}


def spam(db: sqlite3.Connection, skip: int) -> dict[str, Any]:
    rows = db.execute(
        f"SELECT key, asked, down, at FROM {_NEWEST} {_WITH_DECISIONS} WHERE {_IS_SPAM}"
        " ORDER BY at DESC, key LIMIT ? OFFSET ?",
        (SPAM_PER_PAGE + 1, skip),
    ).fetchall()
    shown = [_wording(db, *row) for row in rows[:SPAM_PER_PAGE]]
    return {"wordings": shown, "next": skip + len(shown) if len(rows) > len(shown) else None}


def newest_questions(db: sqlite3.Connection) -> dict[str, str]:
    return dict(
        db.execute(
            "SELECT key, (SELECT text FROM turns WHERE question=key ORDER BY id DESC LIMIT 1)"
            f" FROM {_NEWEST}"
        )
    )


def answered_texts(db: sqlite3.Connection) -> list[str]:
    """Recent good messages for the spam filter, oldest first."""
    rows = db.execute(
        "SELECT DISTINCT text FROM (SELECT text, outcome FROM turns ORDER BY id DESC LIMIT ?)"
        " WHERE outcome IN ('answered', 'chat') LIMIT ?",
        (TURNS_FOR_GOOD_TEXTS, GOOD_TEXTS),
    )
    return [text for (text,) in rows][::-1]


def _members(db: sqlite3.Connection, topic: str, limit: int) -> list[Any]:
    """The typical question first."""
    return db.execute(
        f"SELECT key, asked, down, at FROM questions {_WITH_DECISIONS}"
        f" WHERE topic=? AND {_IS_OPEN} ORDER BY key!=topic, asked DESC, at DESC LIMIT ?",
        (topic, limit),
    ).fetchall()


def _wording(db: sqlite3.Connection, key: str, asked: int, down: int, at: float) -> Wording:
    return Wording(key, asked, down, at, *db.execute(_LATEST, (key,)).fetchone())
