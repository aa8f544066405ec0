"""Visitors who wait for a person or have left a message, and the owner's replies."""

from typing import Annotated, Any, Literal

import msgspec
from aiohttp import web
from msgspec import Meta, Struct
from msgspec.structs import asdict

from brillig.console.api.shared import CONVERSATION, INBOX_TOPIC, Desk, Routes, Skip, read_query
from brillig.console.handoff.requests import PRESENT, SKILL, TIMER, Request, load_request, webhook
from brillig.console.index.database import OWNER
from brillig.http import HttpError, read_json
from brillig.messages import Message, Reply
from brillig.payloads import write_payload
from brillig.routing.conversation import Conversation
from brillig.session import Later, Session, channel_of
from brillig_models.storage import digest

WATCH_SECONDS = 15
PRESENT_SECONDS = 3 * WATCH_SECONDS
REQUESTS_PER_PAGE = 100
REPLY_CHARACTERS = 4000
RECENT_EVENTS = 20  # searched for a reply that is sent again

_REMINDER = f"{SKILL}.{TIMER}"
_URGENCY = {"waiting": 0, "live": 1, "open": 2}


class InboxQuery(Struct):
    folder: Literal["inbox", "spam"] = "inbox"
    skip: Skip = 0
    version: str = ""  # of what the console has; it then waits for a change


class OwnerReply(Struct):
    text: Annotated[str, Meta(pattern=r"\S", max_length=REPLY_CHARACTERS)]
    id: Annotated[str, Meta(max_length=100)] = ""  # the same again is not sent twice


class InboxApi:
    def __init__(self, desk: Desk) -> None:
        self._desk, self._service, self._store = desk, desk.service, desk.service.store

    def routes(self) -> Routes:
        yield "GET", "inbox", self._watch
        yield "POST", f"inbox/{CONVERSATION}/reply", self._reply
        yield "POST", f"inbox/{CONVERSATION}/hand-back", self._hand_back
        yield "POST", f"inbox/{CONVERSATION}/close", self._close

    async def _watch(self, request: web.Request) -> object:
        """An open console keeps asking this, which is how the bot knows that someone is there."""
        query = read_query(request, InboxQuery)
        await self._desk.requests.put(PRESENT, True, PRESENT_SECONDS)
        with self._service.watch(INBOX_TOPIC) as changed:
            listing = await self._list(query)
            if listing["version"] == query.version:
                await self._desk.wait(changed, WATCH_SECONDS)
                listing = await self._list(query)
        return listing

    async def _list(self, query: InboxQuery) -> dict[str, Any]:
        stored = await self._desk.requests.all()
        stored.pop(PRESENT, None)
        requests = msgspec.convert(stored, dict[str, Request])
        spam = await self._desk.spam_among(requests)
        names = [name for name in requests if (name in spam) == (query.folder == "spam")]
        names.sort(key=lambda name: _order(requests[name]))
        end = query.skip + REQUESTS_PER_PAGE
        listing = {
            "requests": [
                {"conversation": name} | asdict(requests[name]) for name in names[query.skip : end]
            ],
            "next": end if end < len(names) else None,
            "total": len(names),
            "waiting": sum(_needs_reply(requests[name]) for name in names),
            "has_webhook": bool(webhook()),
        }
        return listing | {"version": digest(msgspec.json.encode(listing).decode())}

    async def _reply(self, request: web.Request) -> object:
        """Takes the conversation over, if the bot still had it."""
        name, said = request.match_info["name"], await read_json(request, OwnerReply)
        handoff = self._service.bot.skills.get(SKILL)
        if not handoff or channel_of(name) not in handoff.settings.live_channels:
            raise HttpError(409, "this conversation cannot take live replies")
        async with self._service.router.edit(name) as conversation:
            recent = await self._store.events(name, max(0, conversation.lease.last - RECENT_EVENTS))
            if said.id and any(event.data.get("reply_id") == said.id for event in recent):
                return {}
            reply = Reply([Message(said.text.strip())], "handoff", SKILL)
            conversation.push(reply, data={"from": OWNER, "reply_id": said.id})
            until = conversation.at + handoff.settings.idle_minutes * 60
            dialogue = conversation.session.dialogue
            dialogue.skills[SKILL] = {"until": until}
            dialogue.pending = [each for each in dialogue.pending if each.skill != SKILL]
            payload = write_payload(_REMINDER, {})
            conversation.session.later[_REMINDER] = Later(until, SKILL, payload=payload)
            inbox = await load_request(self._desk.requests, name) or Request(conversation.at)
            inbox.status, inbox.is_unanswered = "live", False
            await self._desk.requests.put(name, inbox)
        await self._store.signal(INBOX_TOPIC)
        return {}

    async def _hand_back(self, request: web.Request) -> object:
        name = request.match_info["name"]
        async with self._service.router.edit(name) as conversation:
            self._release(conversation)
            if inbox := await load_request(self._desk.requests, name):
                inbox.status = "open"
                await self._desk.requests.put(name, inbox)
        await self._store.signal(INBOX_TOPIC)
        return {}

    async def _close(self, request: web.Request) -> object:
        name = request.match_info["name"]
        snapshot = await self._store.peek(name)
        # An edit would make the conversation last longer, so only a held one gets it.
        if snapshot and _is_held(msgspec.json.decode(snapshot.state, type=Session)):
            async with self._service.router.edit(name) as conversation:
                self._release(conversation)
                await self._desk.requests.take(name)
        else:
            await self._desk.requests.take(name)
        await self._store.signal(INBOX_TOPIC)
        return {}

    def _release(self, conversation: Conversation) -> None:
        session, handoff = conversation.session, self._service.bot.skills.get(SKILL)
        if handoff and _is_held(session):
            text = handoff.phrases.reply("handed_back", session.language or "und")
            conversation.push(Reply([Message(text)], "chat", SKILL))
        session.dialogue.skills.pop(SKILL, None)
        session.later.pop(_REMINDER, None)


def _is_held(session: Session) -> bool:
    return "until" in session.dialogue.skills.get(SKILL, {})


def _needs_reply(request: Request) -> bool:
    return request.status == "waiting" or (request.status == "live" and request.is_unanswered)


def _order(request: Request) -> tuple[int, float]:
    """Who has waited longest comes first; of the messages that were left, the newest."""
    return _URGENCY[request.status], -request.at if request.status == "open" else request.at
