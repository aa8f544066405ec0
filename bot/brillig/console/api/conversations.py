"""The overview, and conversations: to search, read, export, erase and try."""

import time
from typing import Annotated, Any, Literal

import msgspec
from aiohttp import web
from msgspec import Meta, Struct

from brillig.console.api.shared import (
    CONVERSATION,
    INBOX_TOPIC,
    KEY,
    Desk,
    PageQuery,
    Routes,
    download,
    read_query,
)
from brillig.console.decisions import MARKS
from brillig.console.handoff.requests import SKILL, load_request
from brillig.console.index import reports
from brillig.console.index.database import local_hour
from brillig.console.settings import CHANNEL
from brillig.http import HttpError, read_json
from brillig.messages import Incoming
from brillig.session import Session, channel_of, conversation_id
from brillig.store.base import Event

EVENTS_PER_PAGE = 200
WATCH_SECONDS = 2  # not every channel signals its turns

Number = Annotated[int, Meta(ge=0, le=2**53)]


class OverviewQuery(PageQuery):
    days: Annotated[int, Meta(ge=1, le=366)] = 7


class SearchQuery(PageQuery):
    text: Annotated[str, Meta(max_length=500)] = ""
    tag: Literal["", "missed", "down", "handoff", "error"] = ""
    before: Annotated[int, Meta(ge=0, le=reports.LAST_ID)] = reports.LAST_ID


class TranscriptQuery(Struct):
    after: Number | None = None  # waits a little for something newer
    before: Number | None = None


class Trial(Struct):
    text: str


class ConversationsApi:
    def __init__(self, desk: Desk) -> None:
        self._desk, self._service, self._store = desk, desk.service, desk.service.store

    def routes(self) -> Routes:
        yield "GET", "overview", self._overview
        yield "GET", "conversations", self._search
        yield "GET", f"conversations/{CONVERSATION}", self._transcript
        yield "GET", f"conversations/{CONVERSATION}/export", self._export
        yield "DELETE", f"conversations/{CONVERSATION}", self._erase
        yield "POST", f"try/{KEY}", self._try

    async def _overview(self, request: web.Request) -> object:
        query = read_query(request, OverviewQuery)
        hour = local_hour(time.time(), self._service.bot.settings.timezone)
        return await self._desk.page(query, lambda db: reports.overview(db, hour, query.days))

    async def _search(self, request: web.Request) -> object:
        query = read_query(request, SearchQuery)
        return await self._desk.page(
            query, lambda db: reports.conversations(db, query.text, query.tag, query.before)
        )

    async def _transcript(self, request: web.Request) -> object:
        name, query = request.match_info["name"], read_query(request, TranscriptQuery)
        with self._service.watch(name) as changed:
            snapshot = await self._store.peek(name)
            if query.after == (snapshot.last if snapshot else 0):
                await self._desk.wait(changed, WATCH_SECONDS)
                snapshot = await self._store.peek(name)
        inbox = await load_request(self._desk.requests, name)
        if not (snapshot or inbox):
            raise _gone()
        last = snapshot.last if snapshot else 0
        end = last if query.before is None else min(last, query.before - 1)
        after = max(0, end - EVENTS_PER_PAGE) if query.after is None else query.after
        events = await self._store.events(name, after, EVENTS_PER_PAGE)
        session = msgspec.json.decode(snapshot.state if snapshot else b"{}", type=Session)
        handoff = self._service.bot.skills.get(SKILL)
        is_reachable = handoff and channel_of(name) in handoff.settings.live_channels
        return {
            "channel": channel_of(name),
            "user": session.user,
            "events": [event for event in events if event.number <= end],
            "last": last,
            "has_earlier": bool(after and events and events[0].number == after + 1),
            "request": inbox,
            "can_reply": bool(snapshot and is_reachable),
        }

    async def _export(self, request: web.Request) -> object:
        name = request.match_info["name"]
        snapshot = await self._store.peek(name)
        events: list[Event] = []
        while page := await self._store.events(name, events[-1].number if events else 0):
            events += page
        everything: dict[str, Any] = {
            "session": snapshot and msgspec.json.decode(snapshot.state),
            "events": events,
            "request": await load_request(self._desk.requests, name),
            "marks": msgspec.json.decode(await self._store.get(MARKS, name) or b"null"),
        }
        if not any(everything.values()):
            raise _gone()
        body = msgspec.json.format(msgspec.json.encode({"conversation": name} | everything))
        return download(body, "conversation.json", "application/json")

    async def _erase(self, request: web.Request) -> object:
        await self._store.erase(request.match_info["name"])
        await self._store.signal(INBOX_TOPIC)
        await self._desk.index.reaches(time.time())
        return {}

    async def _try(self, request: web.Request) -> object:
        """A real turn, in a conversation that no page counts."""
        text = (await read_json(request, Trial)).text
        incoming = Incoming(conversation_id(CHANNEL, request.match_info["key"]), text)
        return (await self._service.router.handle(incoming)).event


def _gone() -> HttpError:
    return HttpError(404, "this conversation has expired, or was erased")
