"""5,000 updates at Telegram's real rates, with faults on both sides. It takes four minutes."""

import asyncio
import itertools
import random
import time

import aiohttp
import pytest
from aiohttp import web

from brillig import conversation_id
from brillig.store import open_store
from support.bots import write_bot
from support.servers import Brillig, eventually
from support.telegram import SENDS, Refusal, deliver, message, stand_in

pytestmark = pytest.mark.slow

CHATS, UPDATES_PER_CHAT = 200, 25
KILLS_AFTER = (1000, 2500, 4000)  # acknowledged updates
LONGEST_SILENCE = 20  # seconds; updates then come faster than the bot may answer

SKILL = """
import asyncio, os
from brillig import Skill

skill = Skill("desk")

@skill.intent(command="note")
async def note(turn, words: str = ""):
    await asyncio.sleep(0.1)  # so that a kill finds turns under way
    turn.state["turns"] = turn.state.get("turns", 0) + 1
    return f"{words} in turn {turn.state['turns']}"

@skill.intent(command="crash")
async def crash(turn):
    os._exit(1)
"""


async def until_acknowledged(http, urls, update):
    """As Telegram does, through a load balancer that knows nothing of who is down."""
    for url in itertools.cycle(urls):
        try:
            if (await deliver(http, url, update)).status == 200:
                return
        except aiohttp.ClientError:
            await asyncio.sleep(0.1)


async def test_every_update_is_answered_in_order_through_three_kills(tmp_path, redis_url, http):
    chance = random.Random(6)
    bot = write_bot(tmp_path, {"skills/desk.py": SKILL})
    tally = {"acknowledged": 0, "duplicates": 0, "429": 0, "5xx": 0}
    kills = []

    async def misbehave(method, parameters):
        if method not in SENDS:
            return None
        luck = chance.random()
        if luck < 0.02:
            tally["429"] += 1
            raise Refusal(429, "Too Many Requests", retry_after=chance.randint(1, 5))
        if luck < 0.05:
            tally["5xx"] += 1
            if luck < 0.035:
                raise Refusal(500, "Internal Server Error")
            return web.Response(status=502, text="Bad Gateway")
        return None

    async def visitor(chat, urls):
        sent = []
        for position in range(1, UPDATES_PER_CHAT + 1):
            if position == 1 or chance.random() < 0.5:  # the others come in bursts
                await asyncio.sleep(chance.uniform(0, LONGEST_SILENCE))
            sent.append(message(chat, f"/note message {position}"))
            await until_acknowledged(http, chance.sample(urls, 2), sent[-1])
            tally["acknowledged"] += 1
            if chance.random() < 0.1:
                tally["duplicates"] += 1
                await until_acknowledged(http, chance.sample(urls, 2), chance.choice(sent))

    async def killer(workers):
        for acknowledged, worker in zip(KILLS_AFTER, itertools.cycle(workers)):
            await eventually(lambda least=acknowledged: tally["acknowledged"] >= least, 600)
            worker.kill()
            kills.append(time.monotonic())
            await asyncio.to_thread(worker.start)

    store = await open_store(redis_url, None, "brillig")
    async with stand_in() as telegram:
        telegram.webhook, telegram.before = {"url": "https://bot.example.com"}, misbehave
        telegram.seconds_to_confirm = 0.1
        options = {"env": telegram.environment}
        with (
            Brillig(bot, "--redis", redis_url, **options) as first,
            Brillig(bot, "--redis", redis_url, **options) as second,
        ):
            started, chats = time.monotonic(), range(1, CHATS + 1)
            visitors = (visitor(chat, [first.url, second.url]) for chat in chats)
            await asyncio.gather(killer([first, second]), *visitors)
            while await store.jobs() or await store.jobs():
                assert time.monotonic() < started + 900
                await asyncio.sleep(1)
            logs = first.log + second.log

    expected = [f"message {n} in turn {n}" for n in range(1, UPDATES_PER_CHAT + 1)]
    repeated = []
    for chat in chats:
        events = await store.events(conversation_id("telegram", str(chat)))
        assert [event.reply.text for event in events] == expected
        assert [text for text, _ in itertools.groupby(telegram.texts(chat))] == expected
        pairs = itertools.pairwise(telegram.shown[chat])
        repeated += [one["at"] for one, other in pairs if one["text"] == other["text"]]
    await store.close()
    seconds, too_fast = round(time.monotonic() - started), len(telegram.too_fast)
    print(tally, f"{len(repeated)} shown twice, {too_fast} too fast, {seconds} s")
    assert len(kills) == 3 and all(tally.values())
    # A reply shows twice only if its worker was killed while Telegram had yet to confirm it.
    assert all(any(abs(at - kill) < 2 for kill in kills) for at in repeated)
    assert too_fast < 0.02 * tally["acknowledged"]
    assert "Traceback" not in logs


async def test_an_update_that_kills_its_worker_is_let_go(tmp_path, http):
    bot = write_bot(tmp_path, {"skills/desk.py": SKILL}, settings="limits.handler_seconds = 1")
    async with stand_in() as telegram:
        telegram.webhook = {"url": "https://bot.example.com"}
        with Brillig(bot, "--workers", 2, env=telegram.environment) as server:
            for text in ("/crash", "/note after"):
                await until_acknowledged(http, [server.url], message(1, text))
            await telegram.until_shown(1, 2, seconds=120)
            assert server.log.count("a worker ended") == 3
    apology, after = telegram.texts(1)
    assert "something went wrong" in apology and after == "after in turn 1"
