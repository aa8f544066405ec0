from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass

import pytest

from brillig.loading import load_bot
from brillig.service import Service
from brillig.store import open_store
from support.bots import write_bot
from support.loopback import on_loopback
from support.servers import eventually
from support.telegram import HASTE, HASTY_SETTINGS, deliver, stand_in

SKILL = """
import asyncio
from datetime import timedelta

import msgspec

from brillig import Message, Skill

skill = Skill("desk")

@skill.intent(command="count", title="Count on")
async def count(turn):
    turn.state["n"] = turn.state.get("n", 0) + 1
    return str(turn.state["n"])

@skill.intent(command="say")
async def say(turn, words: str = ""):
    return words

@skill.intent(command="show")
async def show(turn, words: str = ""):
    return msgspec.json.decode(words, type=list[Message])

@skill.intent(command="long")
async def long(turn):
    return [letter * 3000 for letter in "abc"]

@skill.intent(command="offer")
async def offer(turn):
    sizes = {"Small": 1, "Large": 30, "Huge": 3000}
    return Message("Pick", [turn.button(t, measure, note="語" * n) for t, n in sizes.items()])

@skill.intent()
async def measure(turn, note: str):
    return str(len(note))

@skill.intent(command="book", ask={"people": "How many?"})
async def book(turn, people: int):
    return f"A table for {people}"

@skill.intent(command="who")
async def who(turn):
    return repr(turn.user)

@skill.intent(command="slow")
async def slow(turn):
    await asyncio.sleep(0.6)
    return "Done"

@skill.intent(command="remind")
async def remind(turn):
    turn.send_later(timedelta(seconds=0.05), "Now")
    return "Later"

@skill.intent(command="café")
async def cafe(turn):
    return "Telegram has no such command"
"""


@dataclass
class Worker:
    service: Service
    url: str
    http: object

    async def post(self, *updates):
        for update in updates:
            assert (await deliver(self.http, self.url, update)).status == 200

    async def settle(self, *updates):
        """Posts them, and waits until nothing is left to do."""
        await self.post(*updates)

        async def is_idle():
            # Twice, since a listing can miss a job that moves from the inbox to the outbox.
            return not (await self.service.store.jobs() or await self.service.store.jobs())

        await eventually(is_idle)


@pytest.fixture(scope="session")
def bot_of(tmp_path_factory):
    loaded = {}

    def load(settings=HASTY_SETTINGS, skill=SKILL):
        if (settings, skill) not in loaded:
            folder = tmp_path_factory.mktemp("bot")
            write_bot(folder, {"skills/desk.py": skill}, settings=f'name = "Shop"\n{settings}')
            loaded[settings, skill] = load_bot(folder)
        return loaded[settings, skill]

    return load


@pytest.fixture
async def telegram(monkeypatch):
    async with stand_in(HASTE) as telegram:
        telegram.webhook = {"url": "https://bot.example.com/webhooks/telegram"}
        for name, value in telegram.environment.items():
            monkeypatch.setenv(name, value)
        yield telegram


@pytest.fixture
def open_worker(telegram, http, bot_of, tmp_path):
    @asynccontextmanager
    async def open_worker(redis_url=None, **bot):
        store = await open_store(redis_url, tmp_path / "data", "brillig")
        async with on_loopback(bot_of(**bot), store) as (service, url):
            yield Worker(service, url, http)

    return open_worker


@pytest.fixture
async def start_worker(open_worker):
    async with AsyncExitStack() as stack:
        yield lambda *store, **bot: stack.enter_async_context(open_worker(*store, **bot))


@pytest.fixture
async def worker(start_worker, redis_url):
    return await start_worker(redis_url)
