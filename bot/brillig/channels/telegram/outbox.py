"""Sends one part of a reply at each claim, and stores what is left of it."""

import logging
import time

import msgspec
from msgspec import Struct

from brillig.channels.base import Outgoing
from brillig.channels.telegram.api import CALL_SECONDS, ApiError, BotApi
from brillig.channels.telegram.chats import Address, Chats
from brillig.channels.telegram.pacing import MAX_WAIT_SECONDS, Pacer
from brillig.channels.telegram.parts import Part, call_for, parts_of, plainer
from brillig.channels.telegram.updates import is_group
from brillig.routing.conversation import DAY
from brillig.service import Service

log = logging.getLogger(__name__)

CLAIM_SECONDS = MAX_WAIT_SECONDS + CALL_SECONDS + 5
AT_ONCE = 64
MAX_PAUSE_SECONDS = 30
MAX_ATTEMPTS = DAY // MAX_PAUSE_SECONDS

_PROGRESS = "telegram.progress"


class Progress(Struct, array_like=True):
    """Of a conversation's latest reply."""

    event: tuple[int, float]  # its number and time, as numbers start again after an erasure
    left: list[Part]


class Outbox:
    def __init__(self, service: Service, api: BotApi, chats: Chats, pacer: Pacer) -> None:
        self._service = service
        self._api = api
        self._chats = chats
        self._pacer = pacer

    async def send(self, outgoing: Outgoing) -> float | None:
        """None when the reply is dealt with, or else how long to wait before the next step."""
        address = await self._chats.follow(msgspec.convert(outgoing.address, Address))
        left = await self._left_of(outgoing)
        if not left or await self._chats.is_blocked(address):
            return None
        if pause := await self._pacer.take_turn(address.chat):
            return pause
        started, pause = time.time(), self._pacer.gap(address.chat)
        method, parameters = call_for(left[0], outgoing.event.number)
        try:
            await self._api.call(method, object, **_aimed(outgoing, address, left) | parameters)
            left = left[1:]
        except ApiError as error:
            if error.migrate_to:
                await self._chats.move(address.chat, error.migrate_to)
                return pause if error.migrate_to == address.chat else 0
            if error.code == 403:
                await self._chats.block(address.chat, started)
                return None
            if error.code == 400 or outgoing.attempts > MAX_ATTEMPTS:
                instead = plainer(left[0])
                log.warning("%s (%s)", error, "sending it as text" if instead else "left out")
                left = [*instead, *left[1:]]
            else:
                self._api.report(error)
                backoff = min(2 ** min(outgoing.attempts, 10) / 4, MAX_PAUSE_SECONDS)
                pause = max(pause, error.retry_after or backoff)
        await self._note(outgoing, left)
        await self._pacer.hold(address.chat, pause)
        return pause if left else None

    async def _left_of(self, outgoing: Outgoing) -> list[Part]:
        if stored := await self._service.store.get(_PROGRESS, outgoing.conversation):
            progress = msgspec.json.decode(stored, type=Progress)
            if progress.event == (outgoing.event.number, outgoing.event.at):
                return progress.left
        return parts_of(outgoing.reply)

    async def _note(self, outgoing: Outgoing, left: list[Part]) -> None:
        progress = msgspec.json.encode(Progress((outgoing.event.number, outgoing.event.at), left))
        seconds = self._service.bot.settings.retention_days * DAY
        await self._service.store.put(_PROGRESS, outgoing.conversation, progress, seconds)


def _aimed(outgoing: Outgoing, address: Address, left: list[Part]) -> dict[str, object]:
    aim: dict[str, object] = {"chat_id": address.chat, "message_thread_id": address.thread}
    in_group = is_group(address.chat)
    if address.quote and (in_group or outgoing.event.kind == "turn"):
        aim["reply_parameters"] = {"message_id": address.quote, "allow_sending_without_reply": True}
        if in_group and len(left) == 1 and outgoing.reply.outcome == "asking":
            # The bot hears the answer only if it is a reply. Buttons, if any, take this place.
            aim["reply_markup"] = {"force_reply": True, "selective": True}
    return aim
