"""Keeps all workers together within Telegram's rate limits."""

import asyncio
import math
import time
from collections.abc import Callable

from brillig.channels.telegram.chats import chat_key
from brillig.channels.telegram.settings import TelegramSettings
from brillig.channels.telegram.updates import is_group
from brillig.store.base import Store

MAX_WAIT_SECONDS = 5
MARGIN = 1.07  # calls that leave evenly do not arrive evenly

_HOLDS = "telegram.holds"


class Pacer:
    def __init__(self, store: Store, settings: Callable[[], TelegramSettings]) -> None:
        self._store = store
        self._settings = settings
        self._booked_until = 0.0

    def gap(self, chat: int) -> float:
        if is_group(chat):
            return 60 / self._settings().group_messages_per_minute
        return 1 / self._settings().chat_messages_per_second

    async def take_turn(self, chat: int) -> float | None:
        """None when a message may leave now, or else how long to come back after."""
        key = chat_key(chat)
        if until := await self._store.get(_HOLDS, key):
            return max(float(until) - time.time(), 0.01)
        # Members and topics each have an outbox, and share the chat's limit.
        if await self._store.count(f"sending to {key}", self.gap(chat)) > 1:
            return self.gap(chat)
        return None if await self._wait_for_slot() else MAX_WAIT_SECONDS

    async def hold(self, chat: int, seconds: float) -> None:
        await self._store.put(_HOLDS, chat_key(chat), b"%f" % (time.time() + seconds), seconds)

    async def _wait_for_slot(self) -> bool:
        """Time is cut into slots of one message each, and whoever counts a slot first has it."""
        length = MARGIN / self._settings().messages_per_second
        while self._booked_until < (now := time.time()) + MAX_WAIT_SECONDS:
            slot = math.floor(max(now, self._booked_until) / length) + 1
            self._booked_until = (slot + 0.5) * length
            if await self._store.count(f"telegram slot {slot}", 2 * MAX_WAIT_SECONDS) == 1:
                await asyncio.sleep(slot * length - time.time())
                return True
        return False
