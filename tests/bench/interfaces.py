"""Times each feature through each interface, on both stores, at a usual size and at ten times that.

    python tests/bench/interfaces.py DATA

The bot is the demo with more knowledge: FAQ rows from answers/clinc150, documents from
answers/wikiqa and invented products. Served figures are medians for one visitor.
"""

import asyncio
import itertools
import json
import random
import shutil
import statistics
import sys
import tempfile
import time
from collections import defaultdict
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))

import aiohttp

from brillig.paths import DEMO, cache_dir
from support import telegram
from support.servers import Brillig, run_brillig, temporary_redis

MESSAGES = 100
ADMIN_TOKEN = "benchmark-admin-token"
RASA_SKILL = """
from rasa_sdk import Action
from brillig import Skill
from brillig.rasa import Actions, ActionSettings

class Greet(Action):
    def name(self):
        return "action_greet"

    def run(self, dispatcher, tracker, domain):
        dispatcher.utter_message(text="Greetings")
        return []

skill = Skill("legacy", settings=ActionSettings)
actions = Actions(Greet)

@skill.intent(command="greet")
async def greet(turn):
    return await actions.run(turn, "action_greet")
"""


def write_bot(folder, answers, scale):
    """Gives the questions to ask of it, by feature."""
    chance = random.Random(scale)
    shutil.copytree(DEMO, folder)
    knowledge = folder / "knowledge"
    rows = (answers / "clinc150/knowledge/faq.csv").read_text().splitlines()
    (knowledge / "more.csv").write_text("\n".join(rows[:1] + rows[1 :: 10 // scale]))
    for page in sorted((answers / "wikiqa/knowledge").iterdir())[: 29 * scale]:
        shutil.copy(page, knowledge)
    syllables = ["ba", "ko", "ri", "mu", "te", "zan", "lo", "vi", "dro", "sel"]
    kinds = ["bottle", "cap", "glove", "mirror", "pedal"]
    names = [
        f"{''.join(p).title()} {chance.choice(kinds)}" for p in itertools.permutations(syllables, 4)
    ]
    names = chance.sample(names, 200 * scale)
    lines = (f"{name},€{chance.randint(5, 99)}.50\n" for name in names)
    (knowledge / "extras.csv").write_text("product,price\n" + "".join(lines))
    (folder / "skills/legacy.py").write_text(RASA_SKILL)
    with (folder / "bot.toml").open("a") as settings:
        settings.write(telegram.HASTY_SETTINGS)

    def asked(name):
        queries = (answers / name / "queries.jsonl").read_text().splitlines()
        return [json.loads(line)["text"] for line in chance.sample(queries, MESSAGES)]

    return {
        "FAQ": asked("clinc150"),
        "document": asked("wikiqa"),
        "price": [f"how much is the {name}?" for name in chance.sample(names, MESSAGES)],
        "small talk": ["hello", "thanks a lot", "are you a real robot?", "bye for now"] * 25,
        "plugin form": ["I want to book a repair", "brakes", "on Friday", "a@example.com", "no"]
        * 20,
        "Rasa action": ["/greet"] * MESSAGES,
    }


async def median_ms(send, texts):
    seconds = []
    for number, text in enumerate(texts):
        began = time.perf_counter()
        await send(number, text)
        seconds.append(time.perf_counter() - began)
    return 1000 * statistics.median(seconds), 1000 * max(seconds)


async def served(folder, questions, options, env):
    cookies = aiohttp.CookieJar(unsafe=True)
    async with (
        telegram.stand_in(telegram.HASTE) as api,
        aiohttp.ClientSession(cookie_jar=cookies) as http,
    ):
        server = Brillig(
            folder, *options, env=env | api.environment | {"BRILLIG_ADMIN_TOKEN": ADMIN_TOKEN}
        )
        await asyncio.to_thread(server.start)
        sessions = {}

        async def post(path, body):
            async with http.post(
                server.url + path, json=body, headers={"X-Brillig-Console": "1"}
            ) as response:
                response.raise_for_status()
                return await response.json()

        async def by_widget(number, text):
            reply = await post("/api/chat", {"text": text, "session": sessions.get(number // 5)})
            assert reply["outcome"] != "error", text
            sessions[number // 5] = reply["session"]

        async def by_telegram(number, text):
            await telegram.deliver(http, server.url, telegram.message(number + 1, text))
            while not api.shown[number + 1]:
                await asyncio.sleep(0.001)

        try:
            for feature, texts in questions.items():
                sessions.clear()
                yield f"Widget, {feature}", await median_ms(by_widget, texts)
            yield "Telegram, price", await median_ms(by_telegram, questions["price"])
            await post("/console/api/sign-in", {"secret": ADMIN_TOKEN})
            tried = await median_ms(
                lambda n, text: post(f"/console/api/try/{n:016x}", {"text": text}),
                questions["price"],
            )
            yield "Console, try a price", tried
        finally:
            server.kill()


def seconds_for(*arguments, **options):
    began = time.perf_counter()
    result = run_brillig(*arguments, **options)
    assert result.returncode == 0, result.stderr
    return time.perf_counter() - began


async def main(data):
    table = defaultdict(list)
    for scale in (1, 10):
        with tempfile.TemporaryDirectory() as scratch, temporary_redis() as redis:
            folder, cache = Path(scratch) / "bot", Path(scratch) / "cache"
            questions = write_bot(folder, data / "answers", scale)
            cache.mkdir()
            (cache / "encoders").symlink_to(cache_dir() / "encoders")
            env = {"BRILLIG_CACHE_DIR": str(cache)}
            lines = "".join(json.dumps({"text": text}) + "\n" for text in questions["FAQ"])
            pages = sorted((folder / "knowledge").glob("*.md"))
            for name, seconds in {
                "First indexing, s": seconds_for("ask", folder, env=env),
                "Start from the cache, s": seconds_for("ask", folder, env=env),
                f"ask, {MESSAGES} lines, s": seconds_for("ask", folder, stdin=lines, env=env),
                "extract, the documents, s": seconds_for("extract", *pages, env=env),
                "--help, s": seconds_for("--help"),
            }.items():
                table[name] += [f"{seconds:.2f}", ""]
            for options in ([], ["--redis", redis.url]):
                async for name, (median, slowest) in served(folder, questions, options, env):
                    table[f"{name}, ms (slowest)"].append(f"{median:.1f} ({slowest:.0f})")
    print(
        f"{'':36}"
        + "".join(f"{name:>14}" for name in ("SQLite", "Redis", "10× SQLite", "10× Redis"))
    )
    for name, cells in table.items():
        print(f"{name:36}" + "".join(f"{cell:>14}" for cell in cells))


if __name__ == "__main__":
    asyncio.run(main(Path(sys.argv[1])))
