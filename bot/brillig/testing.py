"""Talks to a bot in this process: for pytest, and for `chat`, `ask` and `test`.

async def test_tracking():
    async with open_bot("my-bot") as bot:
        reply = await bot.chat().say("track order 42")
    assert reply.text == "Order 42 ships today."
"""

import asyncio
import os
import secrets
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import asynccontextmanager
from pathlib import Path
from typing import TypeVar

from msgspec.structs import replace

from brillig.loading import load_bot
from brillig.messages import Incoming, Reply, User
from brillig.reloading import report_problems
from brillig.routing.context import Trace
from brillig.service import Service
from brillig.session import conversation_id
from brillig.store import open_store
from brillig_models.errors import BrilligError

CHANNEL = "local"
AT_ONCE = 32

Item = TypeVar("Item")
Result = TypeVar("Result")


class Chat:
    """One visitor's conversation."""

    def __init__(self, service: Service, name: str, blank: Incoming) -> None:
        """`blank` is a message without text, which says who the visitor is."""
        self.name = name
        self.conversation = blank.conversation
        self.last = Reply([])
        self.trace = Trace()  # how the last reply came about
        self._service = service
        self._blank = blank
        self._events_read = 0

    async def say(self, text: str, *, language: str | None = None, id: str | None = None) -> Reply:
        incoming = replace(self._blank, text=text, id=id, language=language)
        handled = await self._service.router.handle(incoming)
        self.last, self.trace = handled.reply, handled.trace or Trace()
        return self.last

    async def press(self, title: str) -> Reply:
        """Presses a button of the last reply."""
        for button in self.last.buttons:
            if button.title == title:
                return await self.say(button.payload)
        titles = [button.title for button in self.last.buttons]
        raise BrilligError(f'the last reply has no button "{title}"; it has {titles}')

    async def pushed(self) -> Reply:
        """Waits for the next message that the bot sends by itself, such as a reminder."""
        with self._service.watch(self.conversation) as changed:
            while True:
                changed.clear()
                events = await self._service.store.events(self.conversation, self._events_read)
                for event in events:
                    self._events_read = event.number
                    if event.kind == "push" and event.reply:
                        self.last = event.reply
                        return self.last
                if not events:
                    await changed.wait()


class LocalBot:
    def __init__(self, service: Service) -> None:
        self.service = service

    def chat(
        self,
        name: str | None = None,
        *,
        user: str | User | None = None,
        hint: str | None = None,
        trusted: bool = False,
    ) -> Chat:
        """A new conversation, or the one of that name. `user` counts as verified."""
        verified = User(CHANNEL, user) if isinstance(user, str) else user
        name = secrets.token_urlsafe(12) if name is None else name
        conversation = conversation_id(CHANNEL, name)
        blank = Incoming(conversation, "", hint=hint, user=verified, trusted=trusted)
        return Chat(self.service, name, blank)

    async def ask_each(
        self, ask: Callable[[Item], Awaitable[Result]], items: Sequence[Item]
    ) -> AsyncIterator[Result]:
        """The results in order. Several may run at once, for speed, so each needs its own chat."""
        bot = self.service.bot
        # A plugin may be slow, or share records between chats, and then fare worse in a crowd.
        has_plugins = not all(each.plugin.is_built_in for each in bot.skills.values())
        size = 1 if has_plugins else min(AT_ONCE, bot.settings.limits.waiting_turns)
        for start in range(0, len(items), size):
            for result in await asyncio.gather(*map(ask, items[start : start + size])):
                yield result


@asynccontextmanager
async def open_bot(
    folder: str | os.PathLike[str], *, reload: bool = False
) -> AsyncIterator[LocalBot]:
    """Keeps conversations in memory, and leaves the bot's stored data alone."""
    path = Path(folder)
    if not await asyncio.to_thread(path.is_dir):
        raise BrilligError(f"{path} is not a folder")
    bot = load_bot(path)
    report_problems(bot)
    store = await open_store(None, None, bot.settings.namespace)
    async with Service.running(bot, store, reload=reload) as service:
        yield LocalBot(service)
