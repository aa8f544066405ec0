"""The embedded store: one SQLite file, which the workers of one machine can share."""

import asyncio
import functools
import math
import secrets
import sqlite3
import time
from collections.abc import AsyncIterator, Callable, Coroutine, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from typing import Any, Concatenate, ParamSpec, Self, TypeVar

import msgspec

from brillig.store.base import (
    JOB_ID_SECONDS,
    Change,
    Claim,
    Event,
    Job,
    Lease,
    LeaseLost,
    Record,
    Snapshot,
    Store,
    StoreUnavailable,
    UnknownConversation,
)
from brillig.waiting import wait

Arguments = ParamSpec("Arguments")
Value = TypeVar("Value")

SIGNAL_POLL_SECONDS = 0.05
SIGNAL_SECONDS = 60  # how long other workers have to find one
SWEEP_ROWS = 1000

_event = msgspec.json.Decoder(Event).decode


class _Transaction:
    """A decorator: the method becomes a coroutine, run as one transaction on the store's thread."""

    def __init__(self, begin: str) -> None:
        self._begin = begin

    def __call__(
        self, method: Callable[Concatenate["SqliteStore", Arguments], Value]
    ) -> Callable[Concatenate["SqliteStore", Arguments], Coroutine[Any, Any, Value]]:
        @functools.wraps(method)
        async def run(store: "SqliteStore", /, *args: Any, **kwargs: Any) -> Value:
            def work() -> Value:
                with store._db:
                    store._db.execute(self._begin)
                    return method(store, *args, **kwargs)

            return await store._in_thread(work)

        return run


_reads, _writes = _Transaction("BEGIN"), _Transaction("BEGIN IMMEDIATE")


class SqliteStore(Store):
    _db: sqlite3.Connection

    def __init__(self, path: Path | None) -> None:
        self._path = path
        self._loop = asyncio.get_running_loop()
        self._signalled = asyncio.Event()
        self._thread = ThreadPoolExecutor(1, "sqlite")
        self._has_erased = False

    @classmethod
    async def open(cls, data_dir: Path | None) -> Self:
        store = cls(data_dir / "brillig.sqlite" if data_dir else None)
        await store._in_thread(store._connect)
        return store

    def _connect(self) -> None:
        if self._path:
            self._path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        self._db = sqlite3.connect(self._path or ":memory:", isolation_level=None)
        self._db.executescript(
            "PRAGMA journal_mode=WAL; PRAGMA synchronous=NORMAL; PRAGMA foreign_keys=ON;"
            "PRAGMA secure_delete=ON;" + (Path(__file__).parent / "schema.sql").read_text()
        )

    async def _in_thread(self, work: Callable[[], Value]) -> Value:
        try:
            return await asyncio.get_running_loop().run_in_executor(self._thread, work)
        except (sqlite3.DatabaseError, OSError) as error:
            raise StoreUnavailable(f"cannot use the store {self._path}: {error}") from error

    def _one(self, query: str, *values: object) -> Any:
        return self._db.execute(query, values).fetchone()

    def _all(self, query: str, *values: object) -> list[Any]:
        return self._db.execute(query, values).fetchall()

    @_writes
    def acquire(
        self, conversation: str, seconds: float, *, id: str | None = None, create: bool = True
    ) -> Lease | Event | None:
        now = time.time()
        self._all("DELETE FROM conversations WHERE id=? AND keep_until<=?", conversation, now)
        last, state, lease_until = self._one(
            "SELECT last, state, lease_until FROM conversations WHERE id=?", conversation
        ) or (0, None, 0)
        if state is None and not create:
            raise UnknownConversation
        if id and (
            stored := self._one(
                "SELECT body FROM events WHERE conversation=? AND id=?", conversation, id
            )
        ):
            return _event(stored[0])
        if lease_until > now:
            return None
        token = secrets.token_hex(8)
        self._all(
            "INSERT INTO conversations (id, lease, lease_until, keep_until) VALUES (?1, ?2, ?3, ?3)"
            " ON CONFLICT DO UPDATE SET lease=?2, lease_until=?3, keep_until=max(keep_until, ?3)",
            *(conversation, token, now + seconds),
        )
        return Lease(conversation, token, last, state)

    @_writes
    def commit(
        self,
        lease: Lease,
        state: bytes,
        events: Sequence[Event],
        keep_until: float,
        jobs: Sequence[Job] = (),
        notify: bool = False,
    ) -> None:
        if not self._all(
            "UPDATE conversations SET state=?, last=?, keep_until=?, born=coalesce(born, ?),"
            " lease=NULL, lease_until=0 WHERE id=? AND lease=? AND last=? RETURNING 1",
            *(state, events[-1].number if events else lease.last, keep_until, time.time()),
            *(lease.conversation, lease.token, lease.last),
        ):
            raise LeaseLost
        for event in events:
            self._all(
                "INSERT INTO events VALUES (?, ?, ?, ?, ?)",
                *(lease.conversation, event.number, event.at, event.id or None),
                msgspec.json.encode(event),
            )
        for job in jobs:
            self._add_job(job)
        self._note_change(lease.conversation, notify)

    def _note_change(self, conversation: str, notify: bool) -> None:
        self._all("REPLACE INTO changes VALUES (NULL, ?, ?)", conversation, time.time())
        if notify:
            self._signal(conversation)

    @_writes
    def release(self, lease: Lease) -> None:
        self._all(
            "UPDATE conversations SET lease=NULL, lease_until=0 WHERE id=? AND lease=?",
            *(lease.conversation, lease.token),
        )

    @_reads
    def peek(self, conversation: str) -> Snapshot | None:
        row = self._one(
            "SELECT state, last, keep_until FROM conversations"
            " WHERE id=? AND keep_until>? AND state IS NOT NULL",
            *(conversation, time.time()),
        )
        return Snapshot(*row) if row else None

    @_reads
    def events(self, conversation: str, after: int = 0, limit: int = 200) -> list[Event]:
        rows = self._all(
            "SELECT body FROM events JOIN conversations c ON c.id=conversation"
            " WHERE conversation=? AND number>? AND keep_until>? ORDER BY number LIMIT ?",
            *(conversation, after, time.time(), limit),
        )
        return [_event(body) for (body,) in rows]

    @_writes
    def erase(self, conversation: str) -> None:
        self._has_erased = True
        self._all("DELETE FROM records WHERE key=?", conversation)
        if self._all("DELETE FROM conversations WHERE id=? RETURNING 1", conversation):
            self._note_change(conversation, notify=True)

    @_reads
    def changes(self, cursor: str = "", limit: int = 500) -> tuple[list[Change], str]:
        rows = self._all(
            "SELECT conversation, born, position FROM changes"
            " LEFT JOIN conversations ON id=conversation AND keep_until>?"
            " WHERE position>? ORDER BY position LIMIT ?",
            *(time.time(), int(cursor or 0), limit),
        )
        return [Change(*row[:2]) for row in rows], str(rows[-1][2]) if rows else cursor

    async def sweep(self, before: float) -> None:
        now = time.time()
        for table, column, bound in (
            ("events", "at", before),
            ("conversations", "keep_until", now),
            ("records", "until", now),
            ("signals", "at", now - SIGNAL_SECONDS),
        ):
            while await self._delete_some(table, f"{column}<?", bound):
                pass
        gone = "at<? AND conversation NOT IN (SELECT id FROM conversations)"
        while await self._delete_some("changes", gone, before):
            pass
        if self._has_erased:
            await self._in_thread(self._empty_log)

    def _empty_log(self) -> None:
        """Erased text stays in the write-ahead log until something happens to overwrite it."""
        was_busy = self._one("PRAGMA wal_checkpoint(TRUNCATE)")[0]
        self._has_erased = bool(was_busy)

    @_writes
    def _delete_some(self, table: str, condition: str, bound: float) -> bool:
        """A few rows at a time, so that turns get in between."""
        chosen = f"SELECT rowid FROM {table} WHERE {condition} LIMIT {SWEEP_ROWS}"
        return bool(self._all(f"DELETE FROM {table} WHERE rowid IN ({chosen}) RETURNING 1", bound))

    @_writes
    def enqueue(self, job: Job, id: str | None = None) -> bool:
        if id is not None and self._count(f"{job.queue} {job.key} {id}", JOB_ID_SECONDS) > 1:
            return False
        self._add_job(job)
        return True

    def _add_job(self, job: Job) -> None:
        waits = self._one("SELECT 1 FROM jobs WHERE queue=? AND key=?", job.queue, job.key)
        self._all(
            "INSERT INTO jobs (queue, key, payload, due) VALUES (?, ?, ?, ?)",
            *(job.queue, job.key, job.payload, None if waits else job.due or time.time()),
        )
        self._signal(job.queue)

    @_writes
    def claim(self, queue: str, limit: int, seconds: float) -> list[Claim]:
        now = time.time()
        rows = self._all(
            "UPDATE jobs SET due=?, attempts=attempts+1 WHERE position IN"
            " (SELECT position FROM jobs WHERE queue=? AND due<=? ORDER BY due LIMIT ?)"
            " RETURNING key, payload, position, attempts",
            *(now + seconds, queue, now, limit),
        )
        return [Claim(Job(queue, *row[:2]), str(row[2]), row[3]) for row in rows]

    @_writes
    def finish(self, claim: Claim) -> None:
        if self._all(
            "DELETE FROM jobs WHERE position=? AND attempts=? RETURNING 1",
            *(int(claim.handle), claim.attempts),
        ):
            self._all(
                "UPDATE jobs SET due=? WHERE position="
                "(SELECT min(position) FROM jobs WHERE queue=? AND key=?)",
                *(time.time(), claim.job.queue, claim.job.key),
            )

    @_writes
    def postpone(self, claim: Claim, until: float) -> None:
        self._all(
            "UPDATE jobs SET due=? WHERE position=? AND attempts=?",
            *(until, int(claim.handle), claim.attempts),
        )

    @_reads
    def jobs(self) -> list[Job]:
        rows = self._all("SELECT queue, key, payload, coalesce(due, 0) FROM jobs ORDER BY position")
        return [Job(*row) for row in rows]

    @_writes
    def put(self, collection: str, key: str, value: bytes, seconds: float | None = None) -> None:
        until = math.inf if seconds is None else time.time() + seconds
        self._all("REPLACE INTO records VALUES (?, ?, ?, ?)", collection, key, value, until)

    @_reads
    def get(self, collection: str, key: str) -> bytes | None:
        query = "SELECT value FROM records WHERE collection=? AND key=? AND until>?"
        row = self._one(query, collection, key, time.time())
        return bytes(row[0]) if row else None

    @_writes
    def take(self, collection: str, key: str) -> bytes | None:
        query = "DELETE FROM records WHERE collection=? AND key=? AND until>? RETURNING value"
        rows = self._all(query, collection, key, time.time())
        return bytes(rows[0][0]) if rows else None

    @_reads
    def records(self, collection: str) -> dict[str, bytes]:
        query = "SELECT key, value FROM records WHERE collection=? AND until>?"
        return dict(self._all(query, collection, time.time()))

    @_reads
    def all_records(self) -> list[Record]:
        rows = self._all(
            "SELECT collection, key, value, nullif(until, ?) FROM records"
            " WHERE collection!='' AND until>?",
            *(math.inf, time.time()),
        )
        return [Record(*row) for row in rows]

    @_writes
    def count(self, name: str, seconds: float) -> int:
        return self._count(name, seconds)

    def _count(self, name: str, seconds: float) -> int:
        # Counters are the records of the collection without a name.
        [(count,)] = self._all(
            "INSERT INTO records VALUES ('', ?1, 1, ?2 + ?3) ON CONFLICT DO UPDATE SET"
            " value=iif(until>?2, value + 1, 1), until=iif(until>?2, until, ?2 + ?3)"
            " RETURNING value",
            *(name, time.time(), seconds),
        )
        return int(count)

    @_writes
    def signal(self, topic: str) -> None:
        self._signal(topic)

    def _signal(self, topic: str) -> None:
        self._all("INSERT INTO signals VALUES (NULL, ?, ?)", topic, time.time())
        # Other workers find it by polling; this one need not wait for that.
        self._loop.call_soon_threadsafe(self._signalled.set)

    async def signals(self) -> AsyncIterator[str | None]:
        [(position,)] = await self._query("SELECT coalesce(max(position), 0) FROM signals")
        yield None
        while True:
            rows = await self._query(
                "SELECT position, topic FROM signals WHERE position>?", position
            )
            for row in rows:
                position = row[0]
                yield row[1]
            await wait(self._signalled, SIGNAL_POLL_SECONDS)
            self._signalled.clear()

    @_reads
    def _query(self, query: str, *values: object) -> list[Any]:
        return self._all(query, *values)

    async def close(self) -> None:
        with suppress(StoreUnavailable):
            await self._in_thread(self._db.close)
        self._thread.shutdown()
