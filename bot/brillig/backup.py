"""Copies a store to a file of JSON Lines and back, through the interface that all stores share."""

import asyncio
import gzip
import time
import zlib
from collections import Counter
from collections.abc import AsyncIterator, Iterator
from contextlib import AbstractContextManager, nullcontext
from pathlib import Path
from typing import IO

import msgspec
from msgspec import Struct
from tqdm import tqdm

from brillig.console import credentials
from brillig.store import FORMAT_VERSION
from brillig.store.base import Event, Job, Store
from brillig_models.errors import BrilligError
from brillig_models.storage import replacing

AT_ONCE = 32  # conversations
CHANGES_AT_ONCE = 500
EVENTS_PER_LINE = 200
MAX_LINE_BYTES = 256 * 1024 * 1024
LEASE_SECONDS = 60
# The first is about one store. The others would undo signing out, and using up a link.
LEFT_OUT = ("meta", credentials.SESSIONS, credentials.LINKS)


class Header(Struct, tag="brillig-backup"):
    format: int
    at: float


class Conversation(Struct, tag="conversation"):
    """A long one goes on in the lines that follow."""

    name: str
    state: bytes
    keep_until: float
    events: list[Event]


class QueuedJob(Struct, tag="job"):
    job: Job


class Record(Struct, tag="record", omit_defaults=True):
    collection: str
    key: str
    value: bytes
    keep_until: float | None = None


class Totals(Struct, tag="end"):
    """The last line, without which the file was cut short."""

    conversations: int = 0
    events: int = 0
    jobs: int = 0
    records: int = 0

    def __str__(self) -> str:
        return ", ".join(f"{name}: {n}" for name, n in msgspec.structs.asdict(self).items())


Line = Conversation | QueuedJob | Record


class _Tally:
    def __init__(self) -> None:
        self.totals = Totals()
        self._last_name = ""

    def add(self, line: Line) -> None:
        if isinstance(line, Conversation):
            self.totals.conversations += line.name != self._last_name
            self.totals.events += len(line.events)
            self._last_name = line.name
        elif isinstance(line, QueuedJob):
            self.totals.jobs += 1
        else:
            self.totals.records += 1


async def back_up(store: Store, path: Path) -> Totals:
    """The file appears whole or not at all, and only its owner can read it."""
    tally = _Tally()
    with replacing(path, permissions=0o600) as raw, _gzip_by_name(path, raw, "wb") as file:
        file.write(msgspec.json.encode(Header(FORMAT_VERSION, time.time())) + b"\n")
        async for line in _stored_lines(store):
            tally.add(line)
            file.write(msgspec.json.encode(line) + b"\n")
        file.write(msgspec.json.encode(tally.totals) + b"\n")
    return tally.totals


async def restore(store: Store, path: Path, *, overwrite: bool) -> Totals:
    """Reads the file to its end before it writes anything. Leaves out what has expired since."""
    for _ in _read(path):
        pass
    if not overwrite and await _holds_data(store):
        raise BrilligError(
            "the store already holds data; restore to an empty one, or add --overwrite to "
            "replace what the backup also has and keep the rest"
        )
    tally = _Tally()
    queued = Counter(job[:3] for job in await store.jobs())
    batch: dict[str, list[Conversation]] = {}
    begun = ""

    async def flush() -> None:
        await asyncio.gather(*(_write(store, parts, begun) for parts in batch.values()))
        batch.clear()

    for line in tqdm(_read(path), "Restoring", unit=" lines", delay=2):
        if not isinstance(line, QueuedJob) and line.keep_until and line.keep_until < time.time():
            continue
        if isinstance(line, Conversation):
            batch.setdefault(line.name, []).append(line)
            if sum(map(len, batch.values())) >= AT_ONCE:
                await flush()
                begun = line.name
        else:
            await flush()
            if isinstance(line, Record):
                seconds = line.keep_until - time.time() if line.keep_until else None
                await store.put(line.collection, line.key, line.value, seconds)
            elif queued[line.job[:3]]:
                queued[line.job[:3]] -= 1
            else:
                await store.enqueue(line.job)
        tally.add(line)
    await flush()
    return tally.totals


async def _holds_data(store: Store) -> bool:
    async for names in conversation_names(store):
        if names:
            return True
    return any(record.keep_until is None for record in await _records(store))


async def conversation_names(store: Store) -> AsyncIterator[list[str]]:
    seen: set[str] = set()  # a running server moves conversations to the end of the changes
    cursor = ""
    while True:
        changes, cursor = await store.changes(cursor, CHANGES_AT_ONCE)
        names = [name for name, born in changes if born and name not in seen]
        seen.update(names)
        yield names
        if len(changes) < CHANGES_AT_ONCE:
            return


async def _records(store: Store) -> list[Record]:
    return [Record(*each) for each in await store.all_records() if each.collection not in LEFT_OUT]


async def _write(store: Store, parts: list[Conversation], begun: str) -> None:
    if parts[0].name != begun:
        await store.erase(parts[0].name)
    for part in parts:
        lease = await store.acquire(part.name, LEASE_SECONDS)
        if lease is None or isinstance(lease, Event):
            raise BrilligError(f"{part.name} is in use; stop the server, and restore again")
        await store.commit(lease, part.state, part.events, part.keep_until)


async def _stored_lines(store: Store) -> AsyncIterator[Line]:
    with tqdm(desc="Backing up", unit=" conversations", delay=2) as progress:
        async for names in conversation_names(store):
            for start in range(0, len(names), AT_ONCE):
                parts = [_parts(store, name) for name in names[start : start + AT_ONCE]]
                firsts = await asyncio.gather(*(anext(each, None) for each in parts))
                for first, rest in zip(firsts, parts, strict=True):
                    if first:
                        yield first
                    async for part in rest:
                        yield part
            progress.update(len(names))
    for job in await store.jobs():
        yield QueuedJob(job)
    for record in await _records(store):
        yield record


async def _parts(store: Store, name: str) -> AsyncIterator[Conversation]:
    """The conversation as it stood at one moment, whatever is said meanwhile."""
    snapshot = await store.peek(name)
    after = 0
    while snapshot:
        events = await store.events(name, after, EVENTS_PER_LINE)
        events = [event for event in events if event.number <= snapshot.last]
        yield Conversation(name, snapshot.state, snapshot.keep_until, events)
        if not events or (after := events[-1].number) == snapshot.last:
            return


def _gzip_by_name(
    path: Path, file: IO[bytes], mode: str
) -> AbstractContextManager[IO[bytes] | gzip.GzipFile]:
    if path.suffix.lower() == ".gz":
        return gzip.GzipFile(path.name, mode, compresslevel=4, fileobj=file)
    return nullcontext(file)


def _read(path: Path) -> Iterator[Line]:
    decode = msgspec.json.Decoder(Line | Totals).decode
    tally, number = _Tally(), 1
    with path.open("rb") as raw, _gzip_by_name(path, raw, "rb") as file:
        try:
            header = msgspec.json.decode(file.readline(1000), type=Header)
            if header.format > FORMAT_VERSION:
                raise BrilligError(
                    f"{path} has format {header.format}, and this Brillig reads up to "
                    f"{FORMAT_VERSION}; upgrade Brillig"
                )
            while written := file.readline(MAX_LINE_BYTES):
                number += 1
                line = decode(written)
                if isinstance(line, Totals):
                    if line != tally.totals or file.read(1000).strip():
                        raise BrilligError(f"{path} has lost or gained lines since it was written")
                    return
                tally.add(line)
                yield line
        except (ValueError, RecursionError, EOFError, zlib.error, gzip.BadGzipFile) as error:
            if number == 1:
                raise BrilligError(
                    f"{path} is not a Brillig backup, or is compressed without ending in .gz"
                ) from None
            raise BrilligError(f"{path}:{number}: the backup is damaged: {error}") from None
    raise BrilligError(f"{path} was cut short after line {number}")
