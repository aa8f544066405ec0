"""Follows conversations for open widgets, as server-sent events read from the log."""

import asyncio
import sys
import time
from collections import Counter
from collections.abc import Hashable, Iterator
from contextlib import contextmanager, suppress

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
from brillig.waiting import wait

HEARTBEAT_SECONDS = 20
WRITE_SECONDS = 20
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


class Streams:
    def __init__(self, service: Service) -> None:
        self._service = service
        self._open: dict[str, dict[asyncio.Event, web.Request]] = {}
        self._held: Counter[Hashable] = Counter()
        self._count = 0
        self._room = _open_files_allowed() * 3 // 4  # the rest are for requests and the store
        self._reading = asyncio.Semaphore(READS_AT_ONCE)
        self._is_closing = False

    def close(self) -> None:
        self._is_closing = True
        for streams in self._open.values():
            for changed in streams:
                changed.set()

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
        with self._place(request, client, settings, conversation) as changed:
            frame = await self._read(conversation, after, changed)  # may still fail with a status
            try:
                await response.prepare(request)
                await _write(response, frame)
                while True:
                    await wait(changed, HEARTBEAT_SECONDS)
                    if self._is_closing or _is_gone(request) or time.time() > until:
                        break
                    if changed.is_set():
                        frame = await self._read(conversation, frame.cursor, changed)
                        await _write(response, frame)
                    else:
                        await _write(response, None)
            except (ConnectionError, TimeoutError):
                if request.transport:
                    request.transport.abort()
            except (UnknownConversation, StoreUnavailable):
                pass  # the next connection is told by its status
        return response

    @contextmanager
    def _place(
        self, request: web.Request, client: Client, settings: WebSettings, conversation: str
    ) -> Iterator[asyncio.Event]:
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
        with self._service.watch(conversation) as changed:
            self._open.setdefault(conversation, {})[changed] = request
            self._held.update(key for key, _ in shares)
            self._count += 1
            try:
                yield changed
            finally:
                self._count -= 1
                for key, _ in shares:
                    self._held[key] -= 1
                    if not self._held[key]:
                        del self._held[key]
                del self._open[conversation][changed]
                if not self._open[conversation]:
                    del self._open[conversation]

    def _count_living(self, conversation: str) -> int:
        """Also ends the streams of pages that the visitor has left, ahead of their heartbeat."""
        living = 0
        for changed, request in self._open.get(conversation, {}).items():
            if _is_gone(request):
                changed.set()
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
        if cursor < snapshot.last:
            changed.set()
        return Frame(cursor, list(_entries(events)), reset)


def _entries(events: list[Event]) -> Iterator[Entry]:
    for event in events:
        if event.kind in VISIBLE_KINDS and (reply := event.reply):
            human = event.data.get("from") == "owner"
            said = reply.messages, reply.language, reply.outcome
            yield Entry(
                event.number, event.id if event.kind == "turn" else "", event.text, *said, human
            )


async def _write(response: web.StreamResponse, frame: Frame | None) -> None:
    """None is a heartbeat. A reader that stops reading is dropped."""
    async with asyncio.timeout(WRITE_SECONDS):
        await response.write(b"data: %b\n\n" % msgspec.json.encode(frame) if frame else b":\n\n")


def _is_gone(request: web.Request) -> bool:
    return request.transport is None or request.transport.is_closing()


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
