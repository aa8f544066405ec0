"""What the bot could not answer: its topics, setting them aside, and spam."""

import sqlite3
import time
from collections import defaultdict
from collections.abc import Callable
from typing import Annotated, Any

from aiohttp import web
from msgspec import Meta, Struct

from brillig.console import decisions
from brillig.console.api.shared import INBOX_TOPIC, KEY, Desk, PageQuery, Routes, Skip, read_query
from brillig.console.index import gaps
from brillig.http import read_json
from brillig.routing.conversation import DAY

View = Callable[[sqlite3.Connection], dict[str, Any]]
Short = Annotated[str, Meta(min_length=1, max_length=200)]


class ListQuery(PageQuery):
    skip: Skip = 0


class Settling(Struct):
    keys: Annotated[list[Short], Meta(max_length=gaps.MAX_SETTLED)]


class Said(Struct):
    conversation: Short
    text: Annotated[str, Meta(min_length=1)]


class Marking(Struct):
    messages: Annotated[list[Said], Meta(max_length=200)]
    spam: bool


class GapsApi:
    def __init__(self, desk: Desk) -> None:
        self._desk, self._store = desk, desk.service.store

    def routes(self) -> Routes:
        yield "GET", "gaps", self._topics
        yield "GET", f"gaps/{KEY}", self._topic
        yield "PUT", f"settled/{KEY}", self._settle
        yield "DELETE", f"settled/{KEY}", self._reopen
        yield "GET", "spam", self._spam
        yield "POST", "spam", self._mark

    async def _as_decided(self, view: View) -> View:
        marks = await decisions.load_marks(self._store)
        settled = await decisions.load_settled(self._store)

        def decided(db: sqlite3.Connection) -> dict[str, Any]:
            gaps.apply_decisions(db, marks, settled.values())
            return view(db)

        return decided

    async def _topics(self, request: web.Request) -> object:
        query = read_query(request, ListQuery)
        view = await self._as_decided(lambda db: gaps.topics(db, query.skip))
        return await self._desk.page(query, view, topics=True)

    async def _topic(self, request: web.Request) -> object:
        key = request.match_info["key"]
        return await self._desk.index.read(
            await self._as_decided(lambda db: gaps.topic_of(db, key))
        )

    async def _settle(self, request: web.Request) -> object:
        keys = (await read_json(request, Settling)).keys
        oldest = time.time() - self._desk.service.bot.settings.retention_days * DAY
        await decisions.settle(self._store, request.match_info["key"], keys, oldest)
        return {}

    async def _reopen(self, request: web.Request) -> object:
        return {"keys": await decisions.reopen(self._store, request.match_info["key"])}

    async def _spam(self, request: web.Request) -> object:
        query = read_query(request, ListQuery)
        view = await self._as_decided(lambda db: gaps.spam(db, query.skip))
        marks = await decisions.load_marks(self._store)
        marked = [key for key, mark in marks.items() if mark.spam]
        page = await self._desk.page(query, view, topics=True)
        shown = {wording.key for wording in page["wordings"]}
        return page | {"marked": [key for key in marked if key in shown], "learned": len(marked)}

    async def _mark(self, request: web.Request) -> object:
        marking = await read_json(request, Marking)
        texts = defaultdict(list)
        for said in marking.messages:
            texts[said.conversation].append(said.text)
        for conversation, own in texts.items():
            await decisions.mark(self._store, conversation, own, marking.spam)
        await self._store.signal(INBOX_TOPIC)
        return {}
