"""Puts events into the index and takes them out again, keeping its counts in step."""

import sqlite3
import time
import zlib
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from brillig.console.index import database
from brillig.console.index.database import OWNER, TIE_BITS, get_meta, set_meta, writing
from brillig.messages import Reply
from brillig.routing.context import ROUTER
from brillig.store.base import Change, Event
from brillig_models.ranking.confidence import ANSWER

EXPIRED_AT_ONCE = 500
SEARCHED_REPLY_CHARACTERS = 500
SCRUB_REST = 50  # times as long as the last scrubbing took
SHORTEST_REST_SECONDS = 5  # a scrubbing that would earn less is cheap enough to repeat at once


class Row(NamedTuple):
    """Of the table `turns`."""

    id: int
    conversation: int
    number: int
    hour: int
    text: str
    outcome: str
    language: str
    speed: int
    title: str
    opens: bool
    missed: bool
    rating: int
    question: str | None


class Writer:
    """Each public method is one transaction, and may be repeated without harm."""

    def __init__(self, db: sqlite3.Connection, timezone: str, oldest: float) -> None:
        self._db = db
        self._timezone = timezone
        self._oldest = oldest
        # A bot gives the same few answers again and again.
        self._reply_words = lru_cache(maxsize=4096)(database.searchable)

    def reset(self, **meta: object) -> None:
        with writing(self._db):
            for table in ("meta", "conversations", "turns", "search", "counts", "questions"):
                self._db.execute(f"DELETE FROM {table}")
            set_meta(self._db, is_dirty=True, **meta)

    def positions(self, changes: Sequence[Change]) -> dict[Change, int]:
        """How far each living conversation was read. Forgets those that were erased."""
        positions = {}
        with writing(self._db):
            for change in changes:
                select = "SELECT id, born, last FROM conversations WHERE name=?"
                found = self._db.execute(select, (change.conversation,)).fetchone()
                id, born, last = found or (0, None, 0)
                if id and born != change.born:
                    self._remove("conversation=?", id)
                    self._db.execute("DELETE FROM conversations WHERE id=?", (id,))
                    last = 0
                if change.born:
                    positions[change] = last
        return positions

    def add(self, logs: Iterable[tuple[Change, Sequence[Event]]], **meta: object) -> None:
        with writing(self._db):
            rows: dict[int, tuple[Row, str]] = {}
            ratings: list[tuple[int, int, bool]] = []
            for change, events in logs:
                if events:
                    ratings += self._read_log(change, events, rows)
            ordered = sorted(rows.values())  # out of order, the search table is very slow
            self._db.executemany(_INSERT, (row for row, _ in ordered))
            self._db.executemany(
                "INSERT INTO search (rowid, words, tags) VALUES (?, ?, ?)",
                ((row.id, words, _tags(row)) for row, words in ordered),
            )
            self._count(added=[row for row, _ in ordered])
            for rating in ratings:
                self._rate(*rating)
            set_meta(self._db, **meta)

    def expire_some(self) -> bool:
        """Whether there may be more."""
        with writing(self._db):
            aged = f"id IN (SELECT id FROM turns WHERE id<? LIMIT {EXPIRED_AT_ONCE})"
            if self._remove(aged, database.first_id_at(self._oldest)) == EXPIRED_AT_ONCE:
                return True
            self._db.execute("DELETE FROM conversations WHERE at<?", (self._oldest,))
        return False

    def scrub(self) -> None:
        """Deleted words stay in the search table until it is merged, and in SQLite's log."""
        meta, started = get_meta(self._db), time.time()
        if meta.get("is_dirty") and started > meta.get("scrub_after", 0):
            work = time.thread_time()
            with writing(self._db):
                self._db.execute("INSERT INTO search (search) VALUES ('optimize')")
                rest = SCRUB_REST * (time.thread_time() - work)
                after = started + rest if rest > SHORTEST_REST_SECONDS else started
                set_meta(self._db, is_dirty=False, scrub_after=after)
            self._db.execute("PRAGMA wal_checkpoint(TRUNCATE)")

    def _read_log(
        self, change: Change, events: Sequence[Event], rows: dict[int, tuple[Row, str]]
    ) -> list[tuple[int, int, bool]]:
        """Adds each turn and its words to `rows`. Gives each rating, as `_rate` takes it."""
        conversation, last, day = self._db.execute(
            "INSERT INTO conversations VALUES (NULL, ?, ?, 0, 0, 0)"
            " ON CONFLICT DO UPDATE SET born=born RETURNING id, last, day",
            change,
        ).fetchone()
        ratings = []
        for event in events:
            if event.number <= last or event.at < self._oldest:
                continue
            if event.kind == "rating":
                ratings.append(
                    (conversation, event.data.get("number", 0), event.data.get("up") is True)
                )
            elif event.reply and (event.kind == "turn" or event.data.get("from") == OWNER):
                id = database.first_id_at(event.at) + _tie_breaker(change, event)
                while id in rows or self._db.execute(_EXISTS, (id,)).fetchone():
                    id += 1
                row = self._row(id, conversation, event, day)
                said = self._reply_words(event.reply.text[:SEARCHED_REPLY_CHARACTERS])
                rows[id] = row, f"{database.searchable(row.text)} {said}"
                day = row.hour // 24 if row.opens else day
        self._db.execute(
            "UPDATE conversations SET last=max(last, ?), at=max(at, ?), day=? WHERE id=?",
            (events[-1].number, events[-1].at, day, conversation),
        )
        return ratings

    def _row(self, id: int, conversation: int, event: Event, last_day: int) -> Row:
        reply, data = event.reply, event.data
        assert reply
        hour = database.local_hour(event.at, self._timezone)
        is_turn = event.kind == "turn"
        outcome = _outcome(reply, data) if is_turn else OWNER
        missed = outcome in ("unknown", "clarify") and not data.get("pressed")
        return Row(
            id,
            conversation,
            event.number,
            hour,
            event.text if is_turn else reply.text,
            outcome,
            reply.language,
            database.speed_step(data.get("ms", 0)),
            _title(event),
            is_turn and hour // 24 != last_day,
            missed,
            0,
            database.question_key(event.text) if missed else None,
        )

    def _rate(self, conversation: int, number: int, up: bool) -> None:
        select = "SELECT * FROM turns WHERE conversation=? AND number=? AND outcome!=?"
        if found := self._db.execute(select, (conversation, number, OWNER)).fetchone():
            old = Row(*found)
            question = database.question_key(old.text) if old.missed or not up else None
            new = old._replace(rating=1 if up else -1, question=question)
            self._db.execute(_INSERT, new)
            self._db.execute("UPDATE search SET tags=? WHERE rowid=?", (_tags(new), new.id))
            self._count(added=[new], removed=[old])

    def _remove(self, condition: str, value: int) -> int:
        deleted = self._db.execute(f"DELETE FROM turns WHERE {condition} RETURNING *", (value,))
        rows = sorted(Row(*row) for row in deleted)
        self._db.executemany("DELETE FROM search WHERE rowid=?", (row[:1] for row in rows))
        self._count(removed=rows)
        if rows:
            set_meta(self._db, is_dirty=True)
        return len(rows)

    def _count(self, added: Sequence[Row] = (), removed: Sequence[Row] = ()) -> None:
        counts = Counter(fact for row in added for fact in _facts(row))
        counts.subtract(fact for row in removed for fact in _facts(row))
        self._db.executemany(
            "INSERT INTO counts VALUES (?, ?, ?, ?) ON CONFLICT DO UPDATE SET count=count+?4",
            ((*fact, count) for fact, count in counts.items()),
        )
        self._db.executemany(
            "DELETE FROM counts WHERE kind=? AND hour=? AND key=? AND count=0",
            (fact for fact, count in counts.items() if count <= 0),
        )
        gaps = [
            (row.question, sign, sign * (row.rating < 0), database.time_of(row.id))
            for rows, sign in ((added, 1), (removed, -1))
            for row in rows
            if row.question
        ]
        self._db.executemany(
            "INSERT INTO questions VALUES (?1, ?2, ?3, ?4, ?1, 0)"
            " ON CONFLICT DO UPDATE SET asked=asked+?2, down=down+?3, at=max(at, ?4)",
            gaps,
        )
        self._db.executemany(
            "DELETE FROM questions WHERE key=? AND asked=0", (gap[:1] for gap in gaps if gap[1] < 0)
        )
        if gaps:
            set_meta(self._db, questions_changed=time.time())


_INSERT = f"REPLACE INTO turns VALUES ({', '.join('?' * len(Row._fields))})"
_EXISTS = "SELECT 1 FROM turns WHERE id=?"


def _tie_breaker(change: Change, event: Event) -> int:
    """Orders the turns of one millisecond alike on every host."""
    return (zlib.crc32(change.conversation.encode()) + event.number) % (1 << TIE_BITS)


def _outcome(reply: Reply, data: Mapping[str, Any]) -> str:
    """A bot that asks which helmet or which sense is meant has several answers, not none."""
    sure = (skill for skill, *_, confidence in data.get("candidates", ()) if confidence >= ANSWER)
    has_answers = reply.skill in sure and len(reply.buttons) != 1  # one button is a "did you mean"
    if reply.outcome == "clarify" and (has_answers or reply.skill == ROUTER):
        return "asking"
    return reply.outcome


def _title(event: Event) -> str:
    if event.reply and event.reply.outcome == "answered":
        for skill, _, title, _ in event.data.get("candidates", ()):
            if skill == event.reply.skill:
                return str(title)
    return ""


def _tags(row: Row) -> str:
    holds = {
        "missed": row.missed,
        "down": row.rating < 0,
        "handoff": row.outcome in ("handoff", OWNER),
        "error": row.outcome == "error",
    }
    return " ".join(tag for tag, applies in holds.items() if applies)


def _facts(row: Row) -> Iterator[tuple[str, int, str | int]]:
    """The counts that a turn is part of. Those with many keys are kept by the day."""
    if row.outcome == OWNER:
        return
    midnight = row.hour // 24 * 24
    yield "outcome", row.hour, row.outcome
    yield "speed", row.hour, row.speed
    yield "language", midnight, row.language
    if row.title:
        yield "title", midnight, row.title
    if row.opens:
        yield "conversations", row.hour, ""
    if row.rating:
        yield "rating", row.hour, "up" if row.rating > 0 else "down"
