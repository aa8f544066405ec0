"""The web's routes. All of the API is POST, which keeps tokens out of addresses and logs."""

from collections.abc import Awaitable, Callable, Iterable
from typing import Annotated, TypeVar

import msgspec
from aiohttp import web
from msgspec import Meta, Struct

from brillig.channels.base import Channel
from brillig.channels.web import pages
from brillig.channels.web.look import look_for
from brillig.channels.web.origins import cors_headers, preflight, require_allowed_origin
from brillig.channels.web.settings import WebSettings
from brillig.channels.web.streams import VISIBLE_KINDS, Streams
from brillig.channels.web.visitors import Visitor, identify, new_session, signing_secret
from brillig.http import HttpError, error_response, json_response, read_json
from brillig.messages import Incoming
from brillig.service import Service
from brillig.throttle import Client, Throttle, client_address
from brillig_models.errors import BrilligError
from brillig_models.storage import digest

Handler = Callable[[web.Request], Awaitable[web.StreamResponse]]
Tag = Annotated[str, Meta(max_length=100)]


class Call(Struct, kw_only=True):
    user: Annotated[str, Meta(max_length=4096)] | None = None  # signed by the owner's site


class LookCall(Call):
    languages: Annotated[list[Tag], Meta(max_length=50)] = []


class ChatCall(Call):
    text: str
    session: str | None = None
    id: str | None = None
    hint: Tag | None = None


class SessionCall(Call):
    session: str


class EventsCall(SessionCall):
    after: Annotated[int, Meta(ge=0, le=2**53)] = 0


class RateCall(SessionCall):
    number: Annotated[int, Meta(ge=1, le=2**53)]
    up: bool


Shape = TypeVar("Shape", bound=Call)


class WebChannel(Channel):
    settings_shape = WebSettings

    def __init__(self, name: str, service: Service) -> None:
        super().__init__(name, service)
        signing_secret()  # a weak one stops the server now
        self._streams = Streams(service)
        self._by_address = Throttle("requests from this address", 60)
        self._by_session = Throttle("requests in this session", 60)
        self._new_sessions = Throttle("new sessions from this address", 3600)
        self._connecting = Throttle("connections from this address", 60)

    def routes(self) -> Iterable[web.AbstractRouteDef]:
        yield web.get("/", self._page)
        yield web.get("/widget.js", pages.script)
        for path, handler in {
            "/api/chat": self._chat,
            "/api/chat/look": self._look,
            "/api/chat/start": self._start,
            "/api/chat/events": self._events,
            "/api/chat/rate": self._rate,
            "/api/chat/erase": self._erase,
        }.items():
            yield web.post(path, self._for_allowed_origins(handler))
            yield web.options(path, preflight)

    async def start(self) -> None:
        self.service.spawn(self._streams.keep_alive())

    async def stop(self) -> None:
        self._streams.close()

    def _for_allowed_origins(self, handler: Handler) -> Handler:
        async def guarded(request: web.Request) -> web.StreamResponse:
            try:
                require_allowed_origin(request, self.service.bot.settings.allowed_origins)
                response = await handler(request)
            except BrilligError as error:
                response = error_response(error)
            if not response.prepared:
                response.headers.update(cors_headers(request))
            return response

        return guarded

    async def _read(self, request: web.Request, shape: type[Shape]) -> tuple[Shape, Visitor]:
        call = await read_json(request, shape)
        return call, identify(self.name, call.user)

    def _admit(self, request: web.Request) -> Client:
        client = client_address(request)
        self._by_address.admit(client, self.settings.address_requests_per_minute)
        return client

    def _admit_session(self, visitor: Visitor, session: str) -> str:
        conversation = visitor.conversation(session)
        self._by_session.admit(conversation, self.settings.session_requests_per_minute)
        return conversation

    def _issue_session(self, client: Client) -> str:
        self._new_sessions.admit(client, self.settings.address_sessions_per_hour)
        return new_session()

    async def _page(self, request: web.Request) -> web.Response:
        return pages.page(self.service.bot.settings.name, self.settings.color)

    async def _look(self, request: web.Request) -> web.Response:
        """Comes with every page view and touches no store, so it counts against no limit."""
        call, visitor = await self._read(request, LookCall)
        identity = digest(visitor.user.id) if visitor.user else ""
        bot = self.service.bot.settings
        return json_response(look_for(bot, self.settings, call.languages, identity))

    async def _chat(self, request: web.Request) -> web.Response:
        client = self._admit(request)
        call, visitor = await self._read(request, ChatCall)
        session = self._issue_session(client) if call.session is None else call.session
        incoming = Incoming(
            self._admit_session(visitor, session),
            call.text,
            id=call.id,
            hint=call.hint or _first_accepted_language(request),
            user=visitor.user,
            may_start=call.session is None,
            notify=call.session is not None,
        )
        handled = await self.service.router.handle(incoming)
        reply = msgspec.structs.asdict(handled.reply)
        return json_response({"session": session, "number": handled.event.number} | reply)

    async def _start(self, request: web.Request) -> web.Response:
        """An empty conversation, so that its first message too can be sent again safely."""
        client = self._admit(request)
        _, visitor = await self._read(request, Call)
        session = self._issue_session(client)
        async with self.service.router.edit(visitor.conversation(session), create=True) as started:
            started.session.user, started.notify = visitor.user, False
        return json_response({"session": session})

    async def _events(self, request: web.Request) -> web.StreamResponse:
        # Counted apart, so that everyone reconnecting after a restart holds up no message.
        client = client_address(request)
        self._connecting.admit(client, self.settings.address_connections)
        call, visitor = await self._read(request, EventsCall)
        conversation = visitor.conversation(call.session)
        return await self._streams.follow(
            request, client, self.settings, conversation, after=call.after, until=visitor.expires
        )

    async def _rate(self, request: web.Request) -> web.Response:
        self._admit(request)
        call, visitor = await self._read(request, RateCall)
        name = self._admit_session(visitor, call.session)
        async with self.service.router.edit(name) as conversation:
            events = await self.service.store.events(name, call.number - 1, limit=1)
            if not any(e.number == call.number and e.kind in VISIBLE_KINDS for e in events):
                raise HttpError(400, f"this conversation has no reply number {call.number}")
            conversation.add("rating", data={"number": call.number, "up": call.up})
        return json_response({})

    async def _erase(self, request: web.Request) -> web.Response:
        self._admit(request)
        call, visitor = await self._read(request, SessionCall)
        await self.service.store.erase(visitor.conversation(call.session))
        return json_response({})


def _first_accepted_language(request: web.Request) -> str | None:
    """Clients list languages in order of preference."""
    first = request.headers.get("Accept-Language", "").partition(",")[0].partition(";")[0]
    return first.strip() or None
