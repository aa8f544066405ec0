"""The production store. Each operation is one Lua script on the keys of one partition."""

import asyncio
import hashlib
import itertools
import re
import secrets
import zlib
from collections.abc import AsyncIterator, Sequence
from pathlib import Path
from typing import Any

import msgspec
from redis.asyncio import RedisCluster
from redis.exceptions import NoScriptError, RedisClusterException, RedisError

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
from brillig.store.redis_client import TIMEOUT_SECONDS, Pipeline, connect, without_password

PARTITIONS = 16  # part of the stored format
RECORDS = "records"  # the one partition of all records
_FAILURES = (RedisError, RedisClusterException, OSError)

_event = msgspec.json.Decoder(Event).decode


def _load_scripts() -> dict[str, tuple[str, str]]:
    """Each script's source and digest, by name."""
    folder = Path(__file__).parent / "lua"
    prelude = (folder / "prelude.lua").read_text()
    _, *parts = re.split(r"^--- (\w+)$", (folder / "scripts.lua").read_text(), flags=re.MULTILINE)
    sources = {name: prelude + body for name, body in zip(parts[::2], parts[1::2], strict=True)}
    return {name: (text, hashlib.sha1(text.encode()).hexdigest()) for name, text in sources.items()}


def _partition(name: str) -> int:
    return zlib.crc32(name.encode()) % PARTITIONS


class RedisStore(Store):
    def __init__(self, url: str, namespace: str) -> None:
        self._url = url
        self._namespace = namespace
        self._redis: Any = connect(url)
        self._pipeline = Pipeline(self._redis)
        self._scripts = _load_scripts()
        self._first_partitions = itertools.cycle(range(PARTITIONS))

    def _unavailable(self, error: Exception) -> StoreUnavailable:
        return StoreUnavailable(f"cannot use Redis at {without_password(self._url)}: {error}")

    async def _run(self, script: str, partition: int | str, *arguments: str | bytes | float) -> Any:
        source, digest = self._scripts[script]
        prefix = f"{self._namespace}:{{{partition}}}:"
        try:
            try:
                return await self._pipeline.call("EVALSHA", digest, 1, prefix, *arguments)
            except NoScriptError:
                return await self._pipeline.call("EVAL", source, 1, prefix, *arguments)
        except _FAILURES as error:
            raise self._unavailable(error) from error

    async def acquire(
        self, conversation: str, seconds: float, *, id: str | None = None, create: bool = True
    ) -> Lease | Event | None:
        token = secrets.token_hex(8)
        status, *found = await self._run(
            "acquire", _partition(conversation), conversation, token, seconds, id or "", int(create)
        )
        if status == b"taken":
            return Lease(conversation, token, int(found[0]), found[1] or None)
        if status == b"unknown":
            raise UnknownConversation
        return _event(found[0]) if status == b"stored" else None

    async def commit(
        self,
        lease: Lease,
        state: bytes,
        events: Sequence[Event],
        keep_until: float,
        jobs: Sequence[Job] = (),
        notify: bool = False,
    ) -> None:
        arguments: list[Any] = [*lease[:3], state, keep_until, int(notify), len(events)]
        for event in events:
            arguments += event.number, event.at, event.id, msgspec.json.encode(event)
        for job in jobs:
            arguments += job
        if not await self._run("commit", _partition(lease.conversation), *arguments):
            raise LeaseLost

    async def release(self, lease: Lease) -> None:
        await self._run("release", _partition(lease.conversation), lease.conversation, lease.token)

    async def peek(self, conversation: str) -> Snapshot | None:
        state, last, keep_until = await self._run("peek", _partition(conversation), conversation)
        return Snapshot(state, int(last), float(keep_until)) if state else None

    async def events(self, conversation: str, after: int = 0, limit: int = 200) -> list[Event]:
        bodies = await self._run("events", _partition(conversation), conversation, after + 1, limit)
        return [_event(body) for body in bodies]

    async def erase(self, conversation: str) -> None:
        await self._run("erase_records", RECORDS, conversation)
        await self._run("erase", _partition(conversation), conversation)

    async def changes(self, cursor: str = "", limit: int = 500) -> tuple[list[Change], str]:
        positions = cursor.split(",") if cursor else ["0"] * PARTITIONS
        changes: list[Change] = []
        first = next(self._first_partitions)  # so that no partition waits behind busy ones
        for partition in (*range(first, PARTITIONS), *range(first)):
            if room := limit - len(changes):
                found = await self._run("changes", partition, positions[partition], room)
                for name, born, at in found:
                    changes.append(Change(name.decode(), float(born) if born else None))
                    positions[partition] = at.decode()
        return changes, ",".join(positions)

    async def sweep(self, before: float) -> None:
        for partition in range(PARTITIONS):
            while await self._run("sweep", partition, before):
                pass
        while await self._run("sweep_records", RECORDS):
            pass

    async def enqueue(self, job: Job, id: str | None = None) -> bool:
        return bool(await self._run("enqueue", _partition(job.key), *job, id or "", JOB_ID_SECONDS))

    async def claim(self, queue: str, limit: int, seconds: float) -> list[Claim]:
        claims: list[Claim] = []
        first = next(self._first_partitions)  # so that no partition waits behind busy ones
        for partition in sorted(await self._partitions_due(queue), key=lambda each: each < first):
            if len(claims) < limit:
                found = await self._run("claim", partition, queue, limit - len(claims), seconds)
                claims += [
                    Claim(Job(queue, key.decode(), payload), f"{partition} {entry.decode()}", tries)
                    for key, payload, entry, tries in found
                ]
        return claims

    async def _partitions_due(self, queue: str) -> Sequence[int]:
        if isinstance(self._redis, RedisCluster):  # there, no script sees more than one
            return range(PARTITIONS)
        due: list[int] = await self._run("partitions_due", RECORDS, queue, PARTITIONS)
        return due

    async def _settle(self, script: str, claim: Claim, *arguments: float) -> None:
        partition, entry = claim.handle.split()
        await self._run(script, partition, *claim.job[:2], entry, claim.attempts, *arguments)

    async def finish(self, claim: Claim) -> None:
        await self._settle("finish", claim)

    async def postpone(self, claim: Claim, until: float) -> None:
        await self._settle("postpone", claim, until)

    async def jobs(self) -> list[Job]:
        return [
            Job(queue.decode(), key.decode(), payload, float(due))
            for partition in range(PARTITIONS)
            for queue, key, payload, due in await self._run("jobs", partition)
        ]

    async def put(
        self, collection: str, key: str, value: bytes, seconds: float | None = None
    ) -> None:
        await self._run("put", RECORDS, collection, key, value, "" if seconds is None else seconds)

    async def get(self, collection: str, key: str) -> bytes | None:
        value: bytes | None = await self._run("get", RECORDS, collection, key, 0)
        return value

    async def take(self, collection: str, key: str) -> bytes | None:
        value: bytes | None = await self._run("get", RECORDS, collection, key, 1)
        return value

    async def records(self, collection: str) -> dict[str, bytes]:
        found = await self._run("records", RECORDS, collection)
        return {key.decode(): value for _, key, value, _ in found}

    async def all_records(self) -> list[Record]:
        return [
            Record(
                collection.decode(), key.decode(), value, None if until == b"inf" else float(until)
            )
            for collection, key, value, until in await self._run("records", RECORDS)
        ]

    async def count(self, name: str, seconds: float) -> int:
        return int(await self._run("count", _partition(name), name, seconds))

    async def signal(self, topic: str) -> None:
        await self._run("signal", RECORDS, topic)

    async def signals(self) -> AsyncIterator[str | None]:
        subscription = self._redis.pubsub()
        try:
            await subscription.subscribe(f"{self._namespace}:signals")
            while True:
                message = await subscription.get_message(timeout=TIMEOUT_SECONDS)
                if message is None:
                    # A server that was cut off says nothing, just as a quiet one does.
                    await subscription.ping()
                    async with asyncio.timeout(TIMEOUT_SECONDS):
                        message = await subscription.get_message(timeout=None)
                if message and message["type"] in ("subscribe", "message"):
                    yield message["data"].decode() if message["type"] == "message" else None
        except _FAILURES as error:
            raise self._unavailable(error) from error
        finally:
            await subscription.aclose()

    async def close(self) -> None:
        await self._redis.aclose()
