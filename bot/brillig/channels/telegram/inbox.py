"""Stores each update in its chat's queue, and then takes its turn on whichever worker is free."""

import asyncio
import logging
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any

import msgspec

from brillig.channels.telegram import buttons, commands
from brillig.channels.telegram.api import ApiError, BotApi
from brillig.channels.telegram.chats import CHANNEL, Address, Chats, chat_key
from brillig.channels.telegram.updates import Arrival, is_group, read_update
from brillig.messages import Incoming, Message, Outcome, Reply, User
from brillig.routing.context import ROUTER, Context
from brillig.routing.conversation import DAY, LEASE_MARGIN_SECONDS
from brillig.routing.router import BadMessage, Overloaded, Responder
from brillig.routing.stages import respond
from brillig.service import Service
from brillig.store.base import Claim, Job, StoreUnavailable
from brillig_models.storage import digest

log = logging.getLogger(__name__)

QUEUE = f"inbox:{CHANNEL}"
MAX_FAILURES = 3
MAX_PAUSE_SECONDS = 10
RECENT_EVENTS = 200  # searched for the message that was edited
TYPING_AFTER_SECONDS = 0.3
TYPING_SECONDS = 4.5  # Telegram shows it for five

_FAILURES = "telegram.failures"


def read_or_skip(body: bytes | msgspec.Raw) -> Arrival | None:
    """Refusing a malformed update would only bring it back, ahead of the rest of its chat."""
    try:
        return read_update(body)
    except ValueError as error:
        log.warning("Telegram: skipped a malformed update: %s", error)
        return None


class Inbox:
    def __init__(self, service: Service, api: BotApi, chats: Chats, token: str) -> None:
        self._service = service
        self._store = service.store
        self._api = api
        self._chats = chats
        self._token = token

    async def accept(self, arrival: Arrival) -> None:
        """Once this returns, the update may be acknowledged."""
        job = Job(QUEUE, chat_key(arrival.chat), msgspec.json.encode(arrival))
        await self._store.enqueue(job, str(arrival.update))

    async def work(self) -> None:
        # Taking over early is safe: the second worker waits for the lease and finds the turn done.
        seconds = self._service.bot.settings.limits.handler_seconds + LEASE_MARGIN_SECONDS
        await self._service.work(QUEUE, self._attempt, seconds=seconds)

    async def _attempt(self, claim: Claim) -> float | None:
        """An outage is waited out. An update that keeps failing or killing workers is let go."""
        arrival = msgspec.json.decode(claim.job.payload, type=Arrival)
        key, failures = f"{claim.job.key} {arrival.update}", 0
        if claim.attempts > 1:  # counted beforehand, since a crash counts nothing
            failures = int(await self._store.get(_FAILURES, key) or 0) + 1
            await self._store.put(_FAILURES, key, b"%d" % failures, DAY)
        if arrival.query:
            self._service.spawn(self._tell("answerCallbackQuery", callback_query_id=arrival.query))
        try:
            await self._process(arrival, has_failed=failures >= MAX_FAILURES)
        except (Overloaded, StoreUnavailable, ApiError) as error:
            await self._store.take(_FAILURES, key)
            pause = min(claim.attempts, MAX_PAUSE_SECONDS)
            if isinstance(error, ApiError):
                self._api.report(error)
                return error.retry_after or pause
            return pause
        except BadMessage:  # a press with nothing in it
            pass
        except Exception:
            log.exception("Telegram: an update failed")
            return None if failures >= MAX_FAILURES else 0.1
        return None

    async def _process(self, arrival: Arrival, *, has_failed: bool) -> None:
        match arrival.kind:
            case "moved":
                await self._chats.move(arrival.moved_from, arrival.chat)
            case "removed":
                await self._chats.block(arrival.chat, arrival.at)
            case "added":
                await self._chats.unblock(arrival.chat)
            case _ if (text := await self._words_for_bot(arrival)) is not None:
                await self._take_turn(arrival, text, has_failed=has_failed)

    async def _words_for_bot(self, arrival: Arrival) -> str | None:
        if arrival.kind == "press":
            return arrival.text
        if not is_group(arrival.chat):
            return commands.without_suffix(arrival.text)
        is_reply = str(arrival.answers) == self._api.bot_id
        username = await self._api.username()
        return commands.said_to_bot(self._service.bot, arrival.text, username, is_reply=is_reply)

    async def _take_turn(self, arrival: Arrival, text: str, *, has_failed: bool) -> None:
        bot = self._service.bot
        conversation = await self._chats.conversation(arrival)
        # The id says which message this is and what it said. The token keeps that unguessable.
        subject = "press" if arrival.kind == "press" else arrival.album or str(arrival.message)
        wording = digest(self._token, text)[:12]
        if arrival.kind == "edit" or (arrival.album and not text):
            earlier = await self._last_wording(conversation, subject)
            if earlier == wording or (earlier and not text):
                return
        responder, is_button = commands.own_command(bot, text) or respond, False
        limit = bot.settings.limits.message_characters
        if arrival.kind == "press" and buttons.is_pointer(text):
            payload = await buttons.find_payload(self._store, conversation, text)
            text, is_button = payload or "…", True
            responder = respond if payload else _saying("no_such_button", "chat")
        elif len(text) > limit:
            text, responder = text[:limit], _saying("too_long", "chat", limit=limit)
        elif arrival.media and not text:
            text, responder = arrival.media, _saying("only_text", "chat")
        if has_failed:
            log.error("Telegram: gave up on an update after %d failures", MAX_FAILURES)
            text, responder = "…", _saying("error", "error")
        quote = arrival.message if is_group(arrival.chat) or arrival.kind == "edit" else None
        is_anonymous = is_group(arrival.member)
        incoming = Incoming(
            conversation,
            text,
            id=f"{arrival.update} {subject} {wording}",
            hint=arrival.language,
            user=None if is_anonymous else User(CHANNEL, str(arrival.member), arrival.name),
            is_button=is_button,
            address=msgspec.to_builtins(Address(arrival.chat, arrival.at, arrival.thread, quote)),
        )
        with self._typing(arrival):
            await self._service.router.handle(incoming, responder)

    async def _last_wording(self, conversation: str, subject: str) -> str | None:
        snapshot = await self._store.peek(conversation)
        after = max(0, snapshot.last - RECENT_EVENTS) if snapshot else 0
        for event in reversed(await self._store.events(conversation, after, RECENT_EVENTS)):
            match event.id.split(" "):
                case [_, about, wording] if about == subject:
                    return wording
        return None

    @contextmanager
    def _typing(self, arrival: Arrival) -> Iterator[None]:
        """Only for a slow turn: arriving after a quick reply, it would show for five seconds."""

        async def keep_typing() -> None:
            await asyncio.sleep(TYPING_AFTER_SECONDS)
            place = {"chat_id": arrival.chat, "message_thread_id": arrival.thread}
            while True:
                await self._tell("sendChatAction", action="typing", **place)
                await asyncio.sleep(TYPING_SECONDS)

        task = self._service.spawn(keep_typing())
        try:
            yield
        finally:
            task.cancel()

    async def _tell(self, method: str, **parameters: Any) -> None:
        """For a call that is worth nothing late."""
        with suppress(ApiError):
            await self._api.call(method, object, **parameters)


def _saying(phrase: str, outcome: Outcome, **values: object) -> Responder:
    async def say(context: Context) -> Reply:
        return Reply([Message(context.say(phrase, **values))], outcome, ROUTER)

    return say
