"""Follows conversations for open widgets, as server-sent events read from the log."""

import asyncio
import sys
import time
from collections import Counter
from collections.abc import Hashable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass

import msgspec
from aiohttp import web
from msgspec import Struct

from brillig.channels.web.origins import cors_headers
from brillig.channels.web.settings import WebSettings
from brillig.messages import Message
from brillig.routing.router import Overloaded
from brillig.service import Service
from brillig.store.base import Event, StoreUnavailable, UnknownConversation
from brillig.throttle import Client, suspect_proxy, too_many

HEARTBEAT_SECONDS = 20
BEATS_AT_ONCE = 50
WRITE_SECONDS = 20  # a reader that stops reading is dropped
SESSION_CONNECTIONS = 20
HISTORY_EVENTS = 1000
READS_AT_ONCE = 8  # when all wake together, turns still get at the store
VISIBLE_KINDS = ("turn", "push")

_HEADERS = {
    "Content-Type": "text/event-stream",
    "Cache-Control": "no-store, no-transform",
    "X-Accel-Buffering": "no",  # for nginx
}


class Entry(Struct, omit_defaults=True):
    """As much of an event as its visitor may see."""

    number: int
    id: str
    text: str
    messages: list[Message]
    language: str
    outcome: str
    human: bool = False


class Frame(Struct, omit_defaults=True):
    cursor: int
    entries: list[Entry]
    reset: bool = False  # the store has lost what the widget was shown, so it starts over
    more: bool = False  # the next frame follows at once, as the pages of a long history do


@dataclass(eq=False, slots=True)
class Stream:
    request: web.Request
    response: web.StreamResponse
    changed: asyncio.Event
    until: float  # when its user's token expires
    is_idle: bool = False

    @property
    def is_over(self) -> bool:
        transport = self.request.transport
        return transport is None or transport.is_closing() or time.time() > self.until

    async def send(self, frame: Frame) -> None:
        async with asyncio.timeout(WRITE_SECONDS):
            await self.response.write(b"data: %b\n\n" % msgspec.json.encode(frame))

    async def beat(self) -> None:
        """Never waits for a slow reader, since it writes only to an empty buffer."""
        transport = self.request.transport
        if transport is None or self.is_over:
            self.changed.set()
        elif self.is_idle and not transport.get_write_buffer_size():
            with suppress(ConnectionError):
                await self.response.write(b":\n\n")


class Streams:
    def __init__(self, service: Service) -> None:
        self._service = service
        self._open: dict[str, list[Stream]] = {}
        self._held: Counter[Hashable] = Counter()
        self._count = 0
        self._room = _open_files_allowed() * 3 // 4  # the rest are for requests and the store
        self._reading = asyncio.Semaphore(READS_AT_ONCE)
        self._is_closing = False

    def close(self) -> None:
        self._is_closing = True
        for stream in self._all():
            stream.changed.set()

    async def keep_alive(self) -> None:
        """One task for all: renewing a timer for each sets off long garbage collections."""
        while True:
            await asyncio.sleep(HEARTBEAT_SECONDS)
            for count, stream in enumerate(self._all()):
                await stream.beat()
                if count % BEATS_AT_ONCE == 0:
                    await asyncio.sleep(0.001)

    def _all(self) -> list[Stream]:
        return [stream for streams in self._open.values() for stream in streams]

    async def follow(
        self,
        request: web.Request,
        client: Client,
        settings: WebSettings,
        conversation: str,
        *,
        after: int,
        until: float,
    ) -> web.StreamResponse:
        """Sends what came `after`, then what comes. The widget reconnects however this ends."""
        response = web.StreamResponse(headers=_HEADERS | cors_headers(request))
        with self._service.watch(conversation) as changed:
            stream = Stream(request, response, changed, until)
            with self._place(stream, client, settings, conversation):
                await self._feed(stream, conversation, after)
        return response

    async def _feed(self, stream: Stream, conversation: str, after: int) -> None:
        frame = await self._read(conversation, after, stream.changed)  # may fail with a status
        try:
            await stream.response.prepare(stream.request)
            cursor = None
            while True:
                if frame.cursor != cursor:  # a signal may be for something already sent
                    await stream.send(frame)
                cursor, stream.is_idle = frame.cursor, True
                del frame  # it can be a long history
                await stream.changed.wait()
                stream.is_idle = False
                if self._is_closing or stream.is_over:
                    return
                frame = await self._read(conversation, cursor, stream.changed)
        except (ConnectionError, TimeoutError):
            if transport := stream.request.transport:
                transport.abort()
        except (UnknownConversation, StoreUnavailable):
            pass  # the next connection is told by its status

    @contextmanager
    def _place(
        self, stream: Stream, client: Client, settings: WebSettings, conversation: str
    ) -> Iterator[None]:
        shares = client.shares(settings.address_connections)
        for key, share in shares:
            if self._held[key] >= share:
                if key != shares[0][0]:
                    suspect_proxy(client.address)
                raise too_many("connections from this address", HEARTBEAT_SECONDS)
        if self._count_living(conversation) >= SESSION_CONNECTIONS:
            raise too_many("connections for this session", HEARTBEAT_SECONDS)
        if self._count >= min(settings.connections, self._room) or self._is_closing:
            raise Overloaded("the server has no room for another connection; try again shortly")
        self._open.setdefault(conversation, []).append(stream)
        self._held.update(key for key, _ in shares)
        self._count += 1
        try:
            yield
        finally:
            self._count -= 1
            for key, _ in shares:
                self._held[key] -= 1
                if not self._held[key]:
                    del self._held[key]
            self._open[conversation].remove(stream)
            if not self._open[conversation]:
                del self._open[conversation]

    def _count_living(self, conversation: str) -> int:
        """Also ends the streams of pages that the visitor has left, ahead of their heartbeat."""
        living = 0
        for stream in self._open.get(conversation, ()):
            if stream.is_over:
                stream.changed.set()
            else:
                living += 1
        return living

    async def _read(self, conversation: str, after: int, changed: asyncio.Event) -> Frame:
        """Leaves `changed` set while there is more."""
        store = self._service.store
        async with self._reading:
            changed.clear()
            if (snapshot := await store.peek(conversation)) is None:
                raise UnknownConversation
            reset = after > snapshot.last
            after = max(0 if reset else after, snapshot.last - HISTORY_EVENTS)
            events = await store.events(conversation, after) if after < snapshot.last else []
        cursor = events[-1].number if events else snapshot.last
        if more := cursor < snapshot.last:
            changed.set()
        return Frame(cursor, list(_entries(events)), reset, more)


def _entries(events: list[Event]) -> Iterator[Entry]:
    for event in events:
        if event.kind in VISIBLE_KINDS and (reply := event.reply):
            human = event.data.get("from") == "owner"
            said = reply.messages, reply.language, reply.outcome
            yield Entry(
                event.number, event.id if event.kind == "turn" else "", event.text, *said, human
            )


def _open_files_allowed() -> int:
    """First lifts the usual 1,024 as far as the system allows."""
    if sys.platform == "win32":
        return sys.maxsize
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    with suppress(ValueError, OSError):
        wanted = max(soft, 65_536) if hard == resource.RLIM_INFINITY else hard
        resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
    return resource.getrlimit(resource.RLIMIT_NOFILE)[0]
