"""Brings the index up to date with the store, in the time that chat leaves free."""

import asyncio
import secrets
import sqlite3
import time
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import TypeVar

from brillig.console.index.database import connect, get_meta, set_meta
from brillig.console.index.writer import Writer
from brillig.console.settings import CHANNEL
from brillig.routing.conversation import DAY
from brillig.service import Service
from brillig.session import channel_of
from brillig.store.base import Change, Event

Value = TypeVar("Value")

CHECKPOINTS = "console:indexes"
CHANGES, EVENTS = 128, 64  # read at a time
READS_AT_ONCE = 8
REST = 12  # while there are turns, it rests up to this many times as long as it worked
MAX_REST_SECONDS, NAP_SECONDS = 1, 0.01
PASS_SECONDS = 30


class Follower:
    """One pass. The caller holds the index's lock."""

    def __init__(self, service: Service, folder: Path) -> None:
        self._service = service
        self._store = service.store
        self._folder = folder
        self._settings = service.bot.settings
        self._rested_at = time.monotonic()

    async def run(self) -> None:
        db = await asyncio.to_thread(connect, self._folder)
        try:
            await self._follow(db)
        finally:
            db.close()

    async def _follow(self, db: sqlite3.Connection) -> None:
        started = time.time()
        oldest = started - self._settings.retention_days * DAY
        writer = Writer(db, self._settings.timezone, oldest)
        cursor = await self._resume(db, writer)
        while await self._step(writer.expire_some):
            pass
        while time.time() < started + PASS_SECONDS:
            asked = time.time()
            changes, cursor = await self._store.changes(cursor, CHANGES)
            if changes:
                await self._read(writer, changes, cursor)
            if len(changes) < CHANGES:
                await self._step(partial(set_meta, db, followed_to=asked))
                break
        await self._step(writer.scrub)

    async def _resume(self, db: sqlite3.Connection, writer: Writer) -> str:
        """A store that was put back to an earlier state has lost the index's last checkpoint."""
        meta = await self._step(lambda: get_meta(db))
        name, checkpoint = meta.get("name") or secrets.token_hex(8), meta.get("checkpoint", 0) + 1
        stored = int(await self._store.get(CHECKPOINTS, name) or 0)
        timezone = self._settings.timezone
        if stored < checkpoint - 1 or meta.get("timezone") != timezone:
            meta = {}
            await self._step(lambda: writer.reset(name=name, timezone=timezone))
        await self._store.put(CHECKPOINTS, name, b"%d" % checkpoint, 30 * DAY)
        await self._step(lambda: set_meta(db, checkpoint=checkpoint))
        return str(meta.get("cursor", ""))

    async def _read(self, writer: Writer, changes: Sequence[Change], cursor: str) -> None:
        visitors = [change for change in changes if channel_of(change.conversation) != CHANNEL]
        positions = await self._step(lambda: writer.positions(visitors))
        while True:
            logs = await self._fetch(positions)
            positions = {change: log[-1].number for change, log in logs if len(log) == EVENTS}
            done = {} if positions else {"cursor": cursor}
            await self._step(partial(writer.add, logs, **done))
            if done:
                return

    async def _fetch(self, positions: dict[Change, int]) -> list[tuple[Change, list[Event]]]:
        """A few at a time, so that no turn waits behind them all."""
        changes, logs = list(positions), []
        for start in range(0, len(changes), READS_AT_ONCE):
            logs += await asyncio.gather(
                *(
                    self._store.events(change.conversation, positions[change], EVENTS)
                    for change in changes[start : start + READS_AT_ONCE]
                )
            )
        return list(zip(changes, logs, strict=True))

    async def _step(self, work: Callable[[], Value]) -> Value:
        running = asyncio.ensure_future(asyncio.to_thread(work))
        try:
            value = await asyncio.shield(running)
        finally:
            await asyncio.wait([running])  # the database must not close under the thread
        now = time.monotonic()
        until = now + min(REST * (now - self._rested_at), MAX_REST_SECONDS)
        while self._service.router.turns_in_flight and time.monotonic() < until:  # noqa: ASYNC110
            await asyncio.sleep(NAP_SECONDS)
        self._rested_at = time.monotonic()
        return value
