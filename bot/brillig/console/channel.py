"""Mounts the console: its files, its sign-in, and the API that only the owner reaches."""

import asyncio
import functools
import logging
from collections.abc import Awaitable, Callable, Iterable
from pathlib import Path
from typing import Annotated

from aiohttp import web
from msgspec import Meta, Struct

from brillig.channels.base import Channel
from brillig.console import credentials
from brillig.console.api.conversations import ConversationsApi
from brillig.console.api.gaps import GapsApi
from brillig.console.api.inbox import InboxApi
from brillig.console.api.knowledge import KnowledgeApi
from brillig.console.api.shared import Desk
from brillig.console.index.keeper import Keeper
from brillig.console.notifying import Notifier
from brillig.console.settings import ConsoleSettings
from brillig.http import HttpError, error_response, json_response, read_json
from brillig.service import Service
from brillig.throttle import client_address, too_many
from brillig_models.errors import BrilligError
from brillig_models.language.tags import UNDETERMINED

log = logging.getLogger(__name__)

Handler = Callable[[web.Request], Awaitable[object]]

STATIC = Path(__file__).with_name("static")
COOKIE = "brillig_console"
OWN_HEADER = "X-Brillig-Console"
SAFE_TOKEN_CHARACTERS = 16

_TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
}
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; "
        "img-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; "
        "require-trusted-types-for 'script'"
    ),
    "Cache-Control": "no-store",
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
}


class SignIn(Struct):
    secret: Annotated[str, Meta(max_length=4096)]  # the admin token, or the key of a link


class ConsoleChannel(Channel):
    settings_shape = ConsoleSettings

    def __init__(self, name: str, service: Service) -> None:
        super().__init__(name, service)
        self._desk = Desk(service, Keeper(service), asyncio.Event())
        self._notifier = Notifier(self._desk, lambda: self.settings.url)

    def routes(self) -> Iterable[web.AbstractRouteDef]:
        yield web.get("/console", _file)
        yield web.get("/console/", _to_console)
        yield web.get("/console/{file}", _file)
        yield web.post("/console/api/sign-in", self._guarded(self._sign_in, is_open=True))
        yield web.post("/console/api/sign-out", self._guarded(self._sign_out))
        yield web.get("/console/api/bot", self._guarded(self._bot))
        for api in (ConversationsApi, GapsApi, InboxApi, KnowledgeApi):
            for method, path, handler in api(self._desk).routes():
                yield web.route(method, f"/console/api/{path}", self._guarded(handler))

    async def start(self) -> None:
        if 0 < len(credentials.admin_token()) < SAFE_TOKEN_CHARACTERS:
            log.warning(
                "%s is short enough to guess; make one with: openssl rand -hex 32",
                credentials.TOKEN_VARIABLE,
            )
        self.service.spawn(self._desk.index.keep())
        self._notifier.start()

    async def stop(self) -> None:
        self._desk.closing.set()

    def _guarded(
        self, handler: Handler, *, is_open: bool = False
    ) -> Callable[[web.Request], Awaitable[web.StreamResponse]]:
        """What the handler gives is sent as JSON, unless it is a response."""

        async def guarded(request: web.Request) -> web.StreamResponse:
            try:
                session = request.cookies.get(COOKIE, "")
                if not (is_open or await credentials.is_signed_in(self.service.store, session)):
                    raise HttpError(401, "sign in first")
                _refuse_other_sites(request)
                result = await handler(request)
            except BrilligError as error:
                result = error_response(error)
            response = result if isinstance(result, web.Response) else json_response(result)
            response.headers.update(_HEADERS)
            return response

        return guarded

    async def _sign_in(self, request: web.Request) -> web.Response:
        store = self.service.store
        # Counted in the store, so that more workers give a guesser no more tries.
        for who, share in client_address(request).shares(self.settings.sign_ins_per_minute):
            if await store.count(f"sign-in {who}", 60) > share:
                raise too_many("attempts to sign in", 60)
        secret = (await read_json(request, SignIn)).secret.strip()
        if not await credentials.is_accepted(store, secret):
            raise HttpError(401, "that is not the admin token, or the link is used or too old")
        seconds = int(self.settings.sign_in_hours * 3600)
        response = json_response({})
        _set_cookie(request, response, await credentials.begin_session(store, seconds), seconds)
        return response

    async def _sign_out(self, request: web.Request) -> web.Response:
        await credentials.end_session(self.service.store, request.cookies[COOKIE])
        await self._desk.leave()
        response = json_response({})
        _set_cookie(request, response, "", 0)
        return response

    async def _bot(self, request: web.Request) -> object:
        from babel import Locale

        bot, names = self.service.bot, Locale("en").languages
        tags = (*bot.analyser.detector.languages, UNDETERMINED)
        return {
            "name": bot.settings.name,
            "retention_days": bot.settings.retention_days,
            "languages": {tag: names.get(tag.replace("-", "_"), tag) for tag in tags},
        }


def _refuse_other_sites(request: web.Request) -> None:
    """No form can send a header, and another site's script may not without a preflight."""
    is_foreign = request.headers.get("Sec-Fetch-Site", "none") not in ("none", "same-origin")
    if is_foreign or (request.method not in ("GET", "HEAD") and OWN_HEADER not in request.headers):
        raise HttpError(403, f"only the console may ask this; a script sends {OWN_HEADER}: 1")


def _set_cookie(request: web.Request, response: web.Response, value: str, seconds: int) -> None:
    is_secure = (
        request.secure
        or request.headers.get("Origin", "").startswith("https:")
        or request.headers.get("X-Forwarded-Proto") == "https"
    )
    # Without a path it goes to the console's API alone, under whatever prefix a proxy adds.
    response.set_cookie(
        COOKIE, value, max_age=seconds, path="", secure=is_secure, httponly=True, samesite="Strict"
    )


@functools.cache
def _files() -> dict[str, bytes]:
    files = {path.name: path.read_bytes() for path in STATIC.iterdir() if path.suffix in _TYPES}
    # Named in the page, all modules load at once and not as their imports are found.
    scripts = (name for name in files if name.endswith(".js"))
    links = "".join(f'<link rel="modulepreload" href="console/{name}">' for name in scripts)
    files["index.html"] = files["index.html"].replace(b"<!-- modules -->", links.encode())
    return files


async def _file(request: web.Request) -> web.Response:
    name = request.match_info.get("file", "index.html")
    if name not in _files():
        raise web.HTTPNotFound
    kind = _TYPES[Path(name).suffix]
    return web.Response(body=_files()[name], content_type=kind, charset="utf-8", headers=_HEADERS)


async def _to_console(request: web.Request) -> web.Response:
    return web.Response(status=308, headers={"Location": "../console"})
