"""One turn: limits, load the session, analyse, route, commit."""

import asyncio
import logging
import re
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Collection
from contextlib import asynccontextmanager, suppress
from typing import Any, NamedTuple

import msgspec

from brillig.analysis import Analysis
from brillig.loading import Bot
from brillig.messages import Incoming, Message, Reply
from brillig.routing.context import Context, Trace
from brillig.routing.conversation import Conversation, Conversations, Reminder
from brillig.routing.stages import note_offers, respond
from brillig.routing.workers import Workers
from brillig.session import Session
from brillig.store.base import Event, Store, UnknownConversation
from brillig_models.errors import BrilligError
from brillig_models.language.tags import UNDETERMINED
from brillig_models.storage import digest

log = logging.getLogger(__name__)

MASK = "•••"
MAX_ID_CHARACTERS = 200
_FEW_LETTERS = re.compile("[A-Za-z]{1,3}")

Responder = Callable[[Context], Awaitable[Reply]]


class BadMessage(BrilligError):
    """Sending it again will not help."""


class MessageTooLong(BadMessage):
    pass


class Overloaded(BrilligError):
    """Sending it again later may help."""


class Handled(NamedTuple):
    reply: Reply
    event: Event  # as stored, so with sensitive values masked
    trace: Trace | None  # None for a message that had been answered before


class Router:
    def __init__(self, bot: Bot, store: Store) -> None:
        self.bot = bot
        self.workers = Workers(store)
        self.observers: list[Callable[[Incoming, Event], None]] = []  # told of each committed turn
        self.turns_in_flight = 0
        self._conversations = Conversations(store)

    async def handle(self, incoming: Incoming, respond: Responder = respond) -> Handled:
        """Raises BadMessage, UnknownConversation, Overloaded or StoreUnavailable.

        A channel passes `respond` for what no skill can read, such as a photo.
        """
        bot = self.bot
        self.admit(incoming)
        self.turns_in_flight += 1
        try:
            async with self._conversations.take(
                incoming.conversation, bot.settings, id=incoming.id, create=incoming.may_start
            ) as conversation:
                if isinstance(conversation, Event):
                    return Handled(conversation.reply or Reply([]), conversation, None)
                conversation.notify = incoming.notify
                handled = await self._turn(bot, conversation, incoming, "turn", respond)
        finally:
            self.turns_in_flight -= 1
        for observe in self.observers:
            observe(incoming, handled.event)
        return handled

    @asynccontextmanager
    async def edit(self, name: str, *, create: bool = False) -> AsyncIterator[Conversation]:
        """For changes outside a turn, such as a push. They are committed on leaving."""
        async with self._conversations.take(name, self.bot.settings, create=create) as conversation:
            assert isinstance(conversation, Conversation)  # only an id can give an Event
            yield conversation

    async def remind(self, reminder: Reminder) -> None:
        """Does what a skill planned, unless that was done, moved or cancelled since."""
        with suppress(UnknownConversation):
            async with self.edit(reminder.conversation) as conversation:
                later = conversation.session.later.get(reminder.name)
                if later is None or later.due != reminder.due:
                    return
                if later.payload:
                    user = conversation.session.user
                    incoming = Incoming(
                        reminder.conversation, later.payload, user=user, trusted=True
                    )
                    await self._turn(self.bot, conversation, incoming, "push", respond)
                else:
                    conversation.push(Reply(later.messages, "answered", later.skill))
                if conversation.session.later.get(reminder.name) == later:
                    del conversation.session.later[reminder.name]

    def context_apart(self, incoming: Incoming) -> Context:
        """For ranking a text outside any conversation, which runs no handler and stores nothing."""
        bot, text = self.bot, incoming.text
        analysis = Analysis(text, bot.analyser.language_of(text), bot.analyser)
        return Context(bot, self.workers, incoming, Session(), "", time.time(), analysis)

    def admit(self, incoming: Incoming) -> None:
        """Raises BadMessage or Overloaded."""
        limits = self.bot.settings.limits
        if len(incoming.text) > limits.message_characters and not incoming.is_button:
            raise MessageTooLong(f"the message is over {limits.message_characters} characters")
        if not incoming.text.strip():
            raise BadMessage("the message is empty")
        if incoming.id and len(incoming.id) > MAX_ID_CHARACTERS:
            raise BadMessage(f"the id is over {MAX_ID_CHARACTERS} characters")
        if self.turns_in_flight >= limits.waiting_turns:
            raise Overloaded("the server is too busy; try again shortly")

    async def _turn(
        self,
        bot: Bot,
        conversation: Conversation,
        incoming: Incoming,
        kind: str,
        respond: Responder,
    ) -> Handled:
        started = time.perf_counter()
        session = conversation.session
        if session.user is not None and incoming.user != session.user:
            session.dialogue.pending.clear()  # nobody finishes what another user began
        text = incoming.text.strip()
        offer = session.dialogue.offers.get(text)
        language = bot.analyser.language_of(
            "" if text.startswith("/") else text,  # a payload says nothing about the visitor
            given=incoming.language,
            current=session.language,
            hint=incoming.hint,
        )
        analysis = Analysis(
            text, language, bot.analyser, session.dialogue.history, session.dialogue.senses
        )
        # Without an id, the same words in the same state are the same turn, tried again.
        place = f"{session.at} {text}" if session.at else conversation.lease.token
        turn_id = digest(incoming.conversation, incoming.id or place)
        context = Context(bot, self.workers, incoming, session, turn_id, conversation.at, analysis)
        context.is_planned = kind == "push"
        reply = await _respond_or_apologise(respond, context, conversation)
        language = reply.language = reply.language or language
        session = conversation.session
        session.user, session.address = incoming.user, incoming.address or session.address
        if language != UNDETERMINED:
            session.language = language
        event = conversation.add(
            kind,
            id=incoming.id or "",
            text="" if kind == "push" else _mask(offer.title if offer else text, context.hidden),
            reply=_masked(reply, context.hidden),
            data=_details(context.trace, started, pressed=text.startswith("/")),
        )
        return Handled(reply, event, context.trace)


async def _respond_or_apologise(
    respond: Responder, context: Context, conversation: Conversation
) -> Reply:
    limits, trace = context.bot.settings.limits, context.trace
    limit = asyncio.timeout(limits.handler_seconds)
    try:
        async with limit:
            reply = await respond(context)
        reply = msgspec.json.decode(msgspec.json.encode(reply), type=Reply)  # checks its types
        note_offers(context.dialogue.offers, reply, trace.about)
        _check_state(context.session, limits.state_bytes)
        return reply
    except (Exception, SystemExit, asyncio.CancelledError) as error:
        # A skill that awaits a cancelled task of its own has failed like any other.
        if isinstance(error, asyncio.CancelledError) and _is_being_cancelled():
            raise
        if limit.expired():
            trace.reason = f"it took over {limits.handler_seconds:g} s"
        else:
            is_clear = isinstance(error, BrilligError | msgspec.ValidationError)
            trace.reason = str(error) if is_clear else f"it raised {type(error).__name__}"
        has_clue = not limit.expired() and not isinstance(error, BrilligError)
        log.error('skill "%s" failed: %s', trace.skill, trace.reason, exc_info=has_clue)
    conversation.revert()
    return Reply([Message(context.say("error"))], "error", trace.skill)


def _is_being_cancelled() -> bool:
    task = asyncio.current_task()
    return task is not None and task.cancelling() > 0


def _check_state(session: Session, limit: int) -> None:
    skills = session.dialogue.skills
    for name, state in list(skills.items()):
        _check_json(state, f'the state of "{name}"')
        if not state:
            del skills[name]
    if len(msgspec.json.encode([skills, session.later])) > limit:
        raise BrilligError(f"the session's state is over {limit} bytes")


def _check_json(value: object, place: str) -> None:
    """msgspec would store a date or a set too, but the next turn would get something else."""
    if isinstance(value, dict) and all(isinstance(key, str) for key in value):
        for key, inner in value.items():
            _check_json(inner, f"{place}[{key!r}]")
    elif isinstance(value, list | tuple):
        for inner in value:
            _check_json(inner, place)
    elif not isinstance(value, str | int | float | None):
        what = "a dict with keys that are not text" if isinstance(value, dict) else type(value)
        raise BrilligError(f"{place} is not JSON: it holds {getattr(what, '__name__', what)}")


def _mask(text: str, hidden: Collection[str]) -> str:
    # A letter or two are part of many innocent words.
    patterns = [
        rf"(?<![a-z]){secret}(?![a-z])" if _FEW_LETTERS.fullmatch(secret) else re.escape(secret)
        for secret in sorted(filter(None, hidden), key=len, reverse=True)
    ]
    return re.sub("|".join(patterns), MASK, text, flags=re.I) if patterns else text


def _masked(reply: Reply, hidden: Collection[str]) -> Reply:
    if not hidden:
        return reply
    replace = msgspec.structs.replace
    messages = [replace(message, text=_mask(message.text, hidden)) for message in reply.messages]
    return replace(reply, messages=messages)


def _details(trace: Trace, started: float, *, pressed: bool) -> dict[str, Any]:
    details: dict[str, Any] = {
        "ms": round((time.perf_counter() - started) * 1000, 2),
        "reason": trace.reason,
        "candidates": [
            (each.skill, each.candidate.key, each.candidate.title[:80], round(each.confidence, 3))
            for each in trace.ranked[:3]
        ],
    }
    return details | {"pressed": True} if pressed else details
