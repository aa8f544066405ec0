"""What the console's routes have in common."""

import asyncio
import sqlite3
import time
from collections.abc import Awaitable, Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Annotated, Any, TypeAlias, TypeVar

import msgspec
from aiohttp import web
from msgspec import Meta, Struct

from brillig.console.decisions import Mark, load_marks, spam_filter
from brillig.console.handoff.requests import PRESENT, SKILL, Request
from brillig.console.index.gaps import answered_texts
from brillig.console.index.keeper import Keeper
from brillig.http import HttpError
from brillig.records import Records
from brillig.service import Service

Shape = TypeVar("Shape")
Routes: TypeAlias = Iterable[tuple[str, str, Callable[[web.Request], Awaitable[object]]]]
Skip = Annotated[int, Meta(ge=0, le=2**31)]

INBOX_TOPIC = "inbox"
CONVERSATION = r"{name:[\w.-]{1,64}:[\w.-]{1,128}}"
KEY = r"{key:[\w-]{1,64}}"


class PageQuery(Struct, kw_only=True):
    asked: float | None = None  # on asking again: when the page was first asked for


def read_query(request: web.Request, shape: type[Shape]) -> Shape:
    try:
        return msgspec.convert(dict(request.query), shape, strict=False)
    except msgspec.ValidationError as error:
        raise HttpError(400, f"the query cannot be used: {error}") from None


def download(body: bytes, name: str, kind: str) -> web.Response:
    headers = {"Content-Disposition": f'attachment; filename="{name}"'}
    return web.Response(body=body, content_type=kind, charset="utf-8", headers=headers)


@dataclass
class Desk:
    service: Service
    index: Keeper
    closing: asyncio.Event
    _filter: "tuple[dict[str, Mark], asyncio.Future[Callable[[str], bool]]] | None" = None

    @property
    def requests(self) -> Records:
        return Records(self.service.store, f"skill:{SKILL}")

    async def leave(self) -> None:
        await self.requests.take(PRESENT)

    async def page(
        self,
        query: PageQuery,
        view: Callable[[sqlite3.Connection], dict[str, Any]],
        *,
        topics: bool = False,
    ) -> dict[str, Any]:
        """The view as the index has it now. While it is `pending`, the page asks again."""
        asked = min(time.time(), query.asked or time.time())
        is_fresh = await self.index.reaches(asked, topics=topics)
        return await self.index.read(view) | {"asked": asked, "pending": not is_fresh}

    async def wait(self, event: asyncio.Event, seconds: float) -> None:
        """Holds a request open, but never holds up a stopping server."""
        waits = [asyncio.ensure_future(each.wait()) for each in (event, self.closing)]
        try:
            await asyncio.wait(waits, timeout=seconds, return_when=asyncio.FIRST_COMPLETED)
        finally:
            for each in waits:
                each.cancel()

    async def spam_among(self, requests: Mapping[str, Request]) -> set[str]:
        """The conversations whose every message is spam."""
        marks = await load_marks(self.service.store) if requests else {}
        if not marks:
            return set()
        if self._filter is None or self._filter[0] != marks:
            good = await self.index.read(answered_texts)
            self._filter = marks, asyncio.ensure_future(asyncio.to_thread(_learn, marks, good))
        is_spam = await asyncio.shield(self._filter[1])

        def judge() -> set[str]:
            written = ((name, each.messages) for name, each in requests.items())
            return {name for name, texts in written if texts and all(map(is_spam, texts))}

        return await asyncio.to_thread(judge)


def _learn(marks: Mapping[str, Mark], good: list[str]) -> Callable[[str], bool]:
    return lru_cache(maxsize=20_000)(spam_filter(marks, good))
