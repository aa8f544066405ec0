"""The console on a full store: python tests/bench/console.py DATA [--turns N] [--redis] [--keep DIR]

The turns are the banking77 queries with varied openings and endings, five to a conversation, over
29 days. One in six went unanswered, so a million turns leave over 50,000 distinct gaps.
"""

import argparse
import asyncio
import json
import random
import shutil
import statistics
import sys
import tempfile
import time
from contextlib import ExitStack, asynccontextmanager
from pathlib import Path

import psutil
from playwright.async_api import async_playwright

sys.path.insert(0, str(Path(__file__).parents[1]))

from brillig.paths import cache_dir
from brillig.store import open_store
from support.console import ADMIN_TOKEN, DAY, Owner, append, client, rating, turn
from support.needs import need
from support.servers import Brillig, temporary_redis

OPENINGS = ("", "hi, ", "hello ", "excuse me, ", "quick question: ", "sorry, ")
ENDINGS = ("", " thanks", " please", " can you help")
PAGES = {
    "overview": ".chart",
    "gaps": ".topic",
    "spam": ".row",
    "inbox": "a.item",
    "conversations": "a.item",
    "knowledge": ".topic",
    "files": "table",
}
UNTIL_DRAWN = """selector => new Promise(function look(done) {
    if (document.querySelector(selector)) requestAnimationFrame(done);
    else setTimeout(look, 5, done);
})"""
CALLS = (
    ("overview", {"days": 30}),
    ("gaps", {}),
    ("spam", {}),
    ("inbox", {}),
    ("conversations", {}),
    ("conversations", {"text": "card"}),
    ("conversations", {"text": "my card", "tag": "error"}),
    ("conversations", {"text": "why is my transfer pending"}),
    ("conversations/web:7", {}),
)


async def fill(store, cases, turns):
    rng = random.Random(0)

    def conversation(number):
        ago, events = 29 * DAY * (1 - 5 * number / turns) + 200, []
        for position in range(5):
            case = rng.choice(cases)
            events.append(
                turn(
                    rng.choice(OPENINGS) + case["text"] + rng.choice(ENDINGS),
                    "unknown" if rng.random() < 1 / 6 else "answered",
                    ago=ago - 20 * position,
                    language=rng.choice(("en", "en", "nl", "yue", "bo")),
                    ms=rng.lognormvariate(1, 0.7),
                    title=case["expect"],
                    answer=f"{case['expect']} You can see to that in the app, under your account.",
                )
            )
        ratings = [rating(5, rng.random() < 0.8)] if rng.random() < 0.1 else []
        return append(store, f"web:{number}", *events, *ratings)

    for start in range(0, turns // 5, 50):
        await asyncio.gather(*map(conversation, range(start, min(start + 50, turns // 5))))
    for number in range(1000):
        request = {"at": time.time(), "messages": [rng.choice(cases)["text"]]}
        await store.put("skill:handoff", f"web:{number}", json.dumps(request).encode())


def cpu_seconds(server):
    times = psutil.Process(server.process.pid).cpu_times()
    return times.user + times.system, times.children_user + times.children_system


@asynccontextmanager
async def chatting(what, server, http, cases):
    """One visitor asks twenty questions a second meanwhile."""
    waits, started, before = [], time.monotonic(), cpu_seconds(server)

    async def ask():
        for number, case in enumerate(cases * 100):
            sent = time.monotonic()
            await server.rest(http, f"visitor {number}", case["text"])
            waits.append(1000 * (time.monotonic() - sent))
            await asyncio.sleep(0.05)

    asking = asyncio.create_task(ask())
    yield
    asking.cancel()
    own, children = (now - then for now, then in zip(cpu_seconds(server), before, strict=True))
    print(
        f"{what}: {time.monotonic() - started:.0f} s, {own:.1f} CPU s in the worker and "
        f"{children:.1f} in the sorter; chat takes {statistics.median(waits):.1f} ms at the "
        f"median and {statistics.quantiles(waits, n=20)[-1]:.1f} at the 95th percentile"
    )


async def until_fresh(owner, path):
    """Gives the longest that the page took meanwhile."""
    slowest, query = 0, {}
    while True:
        started = time.monotonic()
        page = await owner.get(path, **query)
        slowest, query = max(slowest, time.monotonic() - started), {"asked": page["asked"]}
        if not page["pending"]:
            return slowest
        await asyncio.sleep(1.5)


async def timed(server, action, times=5):
    taken, before = [], cpu_seconds(server)[0]
    for _ in range(times):
        started = time.monotonic()
        await action()
        taken.append(1000 * (time.monotonic() - started))
    work = 1000 * (cpu_seconds(server)[0] - before) / times
    return f"median {statistics.median(taken):.0f} ms, at most {max(taken):.0f}, worker's CPU {work:.0f}"


async def in_chromium(server):
    url = server.url
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=need("chromium"))
        page = await browser.new_page()
        await page.goto(f"{url}/console")
        await page.get_by_label("Admin token").fill(ADMIN_TOKEN)
        await page.keyboard.press("Enter")
        await page.wait_for_selector(".chart")
        for name, selector in PAGES.items():
            await page.goto(f"{url}/console#{name}")

            async def load(selector=selector):
                await page.reload(wait_until="commit")
                await asyncio.wait_for(page.evaluate(UNTIL_DRAWN, selector), 20)

            print(f"Chromium loads {name}: {await timed(server, load)}")
        await browser.close()


async def measure(folder, cases, turns, redis_url):
    if redis_url or not (folder / "data").exists():
        store = await open_store(redis_url, folder / "data", "brillig")
        await fill(store, cases, turns)
        await store.close()
    options = ["--redis", redis_url] if redis_url else []
    env = {"BRILLIG_ADMIN_TOKEN": ADMIN_TOKEN, "BRILLIG_CACHE_DIR": str(folder / "cache")}
    shutil.rmtree(folder / "cache" / "console", ignore_errors=True)
    with Brillig(folder, *options, env=env) as server:
        async with client() as http:
            owner = await Owner(http, server.url).sign_in()
            await server.rest(http, "first", "this loads the encoder")
            async with chatting("console closed", server, http, cases):
                await asyncio.sleep(10)
            for what, path in (("indexing", "overview"), ("grouping", "gaps")):
                async with chatting(what, server, http, cases):
                    print(f"{path} while {what}: {await until_fresh(owner, path):.2f} s at most")
            await measure_teaching(owner, server)
            for path, query in CALLS:
                print(path, query, await timed(server, lambda p=path, q=query: owner.get(p, **q)))
            await in_chromium(server)
    size = sum(path.stat().st_size for path in (folder / "cache" / "console").rglob("*.sqlite"))
    print(f"the index takes {size / 1e6:.0f} MB")


async def measure_teaching(owner, server):
    for topic in (await owner.get("gaps"))["topics"][:10]:
        key = topic["wordings"][0]["key"]
        await owner.send("PUT", f"settled/{key}", keys=(await owner.get(f"gaps/{key}"))["keys"])
    await owner.send("POST", "spam", spam=True, messages=topic["wordings"])
    for _ in range(3):
        key, question = str(time.time_ns()), "Do you lend unicycles?"
        started = time.monotonic()
        await owner.send("PUT", "lessons/unicycles", questions=[question], answer=key)
        while await server.rest(owner.http, key, question) != [key]:
            await asyncio.sleep(0.05)
        print(f"a taught answer is given after {time.monotonic() - started:.2f} s")
    await until_fresh(owner, "gaps")


def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("data", type=Path)
    parser.add_argument("--turns", type=int, default=1_000_000)
    parser.add_argument("--redis", action="store_true")
    parser.add_argument("--keep", type=Path, help="work here, on the store of an earlier run")
    arguments = parser.parse_args()
    bank = arguments.data / "answers" / "banking77"
    cases = [json.loads(line) for line in (bank / "queries.jsonl").read_text("utf-8").splitlines()]
    random.Random(0).shuffle(cases)
    with ExitStack() as stack:
        folder = arguments.keep or Path(stack.enter_context(tempfile.TemporaryDirectory()))
        if not (folder / "cache").exists():
            shutil.copytree(bank / "knowledge", folder / "knowledge", copy_function=shutil.copyfile)
            (folder / "cache").mkdir()
            (folder / "cache" / "encoders").symlink_to(cache_dir() / "encoders")
        redis_url = stack.enter_context(temporary_redis()).url if arguments.redis else None
        asyncio.run(measure(folder, cases, arguments.turns, redis_url))


if __name__ == "__main__":
    main()
