"""A conversation under its lease: the only way to change one."""

import asyncio
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field
from typing import Any

import msgspec
from msgspec import Struct

from brillig.messages import Reply
from brillig.routing.stages import note_offers
from brillig.session import Dialogue, Session, channel_of
from brillig.settings import Settings
from brillig.store.base import Event, Job, Lease, Store, StoreUnavailable

LATER_QUEUE = "later"
LEASE_MARGIN_SECONDS = 5
DAY = 86_400

_session = msgspec.json.Decoder(Session).decode


class Delivery(Struct):
    """The payload of an outbox job, whose key is the conversation."""

    number: int  # of the event whose reply is to be sent
    address: dict[str, Any]


class Reminder(Struct, array_like=True):
    """The payload of a job in the `later` queue. What to say stays in the session."""

    conversation: str
    name: str
    due: float


def outbox_of(channel: str) -> str:
    return f"outbox:{channel}"


@dataclass
class Conversation:
    lease: Lease
    settings: Settings
    at: float = field(default_factory=time.time)
    events: list[Event] = field(default_factory=list)
    notify: bool = True

    def __post_init__(self) -> None:
        self.revert()
        self._planned = {name: later.due for name, later in self.session.later.items()}

    def revert(self) -> None:
        """Puts the session back as it was loaded."""
        self.session = _session(self.lease.state or b"{}")
        if self.session.at + self.settings.session_hours * 3600 < self.at:
            self.session.dialogue = Dialogue()

    def add(self, kind: str, **fields: Any) -> Event:
        """Appends an event to the log. A reply in it also goes to the channel's outbox."""
        event = Event(self.lease.last + len(self.events) + 1, self.at, kind, **fields)
        self.events.append(event)
        return event

    def push(self, reply: Reply, **fields: Any) -> Event:
        """Says something that answers no message."""
        reply.language = reply.language or self.session.language or "und"
        note_offers(self.session.dialogue.offers, reply, {})
        return self.add("push", reply=reply, **fields)

    async def commit(self, store: Store) -> None:
        session = self.session
        session.at = self.at
        latest = max([self.at, *(later.due for later in session.later.values())])
        keep_until = latest + self.settings.retention_days * DAY
        state = msgspec.json.encode(session)
        await store.commit(self.lease, state, self.events, keep_until, self._jobs(), self.notify)

    def _jobs(self) -> list[Job]:
        conversation, jobs = self.lease.conversation, []
        for event in self.events:
            if self.session.address is not None and event.reply and event.reply.messages:
                payload = msgspec.json.encode(Delivery(event.number, self.session.address))
                jobs.append(Job(outbox_of(channel_of(conversation)), conversation, payload))
        for name, later in self.session.later.items():
            if self._planned.get(name) != later.due:
                payload = msgspec.json.encode(Reminder(conversation, name, later.due))
                jobs.append(Job(LATER_QUEUE, payload.decode(), payload, later.due))
        return jobs


class Conversations:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._last_in_line: dict[str, asyncio.Future[None]] = {}

    @asynccontextmanager
    async def take(
        self, name: str, settings: Settings, *, id: str | None = None, create: bool = True
    ) -> AsyncIterator[Conversation | Event]:
        """Commits on leaving, unless by an error. Gives the event instead if `id` is known."""
        # This worker's turns wait in line, so that they keep their order and do not poll.
        ahead = self._last_in_line.get(name)
        done = self._last_in_line[name] = asyncio.get_running_loop().create_future()
        try:
            if ahead is not None:
                await asyncio.shield(ahead)
            lease = await self._acquire(name, settings, id, create)
            if isinstance(lease, Event):
                yield lease
                return
            try:
                conversation = Conversation(lease, settings)
                yield conversation
                await conversation.commit(self._store)
            except BaseException:
                with suppress(StoreUnavailable):
                    await self._store.release(lease)
                raise
        finally:
            done.set_result(None)
            if self._last_in_line.get(name) is done:
                del self._last_in_line[name]

    async def _acquire(
        self, name: str, settings: Settings, id: str | None, create: bool
    ) -> Lease | Event:
        seconds = settings.limits.handler_seconds + LEASE_MARGIN_SECONDS
        deadline, pause = time.monotonic() + 2 * seconds, 0.002
        while (lease := await self._store.acquire(name, seconds, id=id, create=create)) is None:
            if time.monotonic() > deadline:
                raise StoreUnavailable("this conversation is busy; send the message again")
            await asyncio.sleep(pause)
            pause = min(pause * 2, 0.1)
        return lease
