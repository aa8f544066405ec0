"""Brillig and the fastest Rasa, in turn: one FAQ, Redis sessions, the REST channel, one core each.

    python tests/bench/versus_rasa.py DATA

DATA holds knowledge/faq.csv and queries.jsonl, or has them in answers/banking77. The server gets
the first core; Redis and the 32 senders share the last. No question is asked twice of one process.
"""

import argparse
import asyncio
import csv
import json
import os
import random
import shutil
import statistics
import sys
import tempfile
import time
from contextlib import contextmanager, suppress
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))

import aiohttp
import psutil
import rasa_peer
import uvloop

from brillig.paths import cache_dir
from support.servers import API_TOKEN, Brillig, temporary_redis

SENDERS = 32
LONG_CHATS = 5
CORES = sorted(os.sched_getaffinity(0))


@contextmanager
def on_server_core():
    """What starts in here inherits the core."""
    os.sched_setaffinity(0, CORES[:1])
    try:
        yield
    finally:
        os.sched_setaffinity(0, CORES[-1:])


async def say(http, server, sender, text):
    url = f"{server.url}/webhooks/rest/webhook?token={API_TOKEN}"
    async with http.post(url, json={"sender": sender, "message": text}) as response:
        response.raise_for_status()
        messages = await response.json()
    return messages[0]["text"] if messages else ""


@contextmanager
def fresh(server, seconds):
    """Starts the server, and notes how long it takes to give its first answer."""

    async def ask_once():
        async with aiohttp.ClientSession() as http:
            for _ in range(6000):  # Rasa's log does not say when its port opens
                with suppress(aiohttp.ClientConnectorError):
                    return await say(http, server, f"first {time.time()}", "How are my transfers?")
                await asyncio.sleep(0.02)
            raise TimeoutError(server.log)

    began = time.perf_counter()
    with on_server_core():
        server.start()
    try:
        uvloop.run(ask_once())
        seconds.append(time.perf_counter() - began)
        yield psutil.Process(server.process.pid)
    finally:
        server.kill()


async def load(server, texts, turns):
    """Each reply by its question, from conversations of `turns` messages."""
    chats = iter(range(0, len(texts) - turns + 1, turns))
    replies = {}

    async def sender(http):
        for start in chats:
            for text in texts[start : start + turns]:
                replies[text] = await say(http, server, f"{turns} {start}", text)

    async with aiohttp.ClientSession() as http:
        await asyncio.gather(*(sender(http) for _ in range(SENDERS)))
    return replies


def under_load(server, process, texts, turns):
    began, cpu = time.perf_counter(), sum(process.cpu_times()[:2])
    replies = uvloop.run(load(server, texts, turns))
    seconds, cpu = time.perf_counter() - began, sum(process.cpu_times()[:2]) - cpu
    return replies, len(replies) / seconds, 1000 * cpu / len(replies)


async def late_against_early(server, texts):
    """The same questions as turns 6-15 of some conversations, and as turns 196-205 of others."""
    timed, filler = texts[: 10 * LONG_CHATS], iter(texts[10 * LONG_CHATS :])
    seconds = {5: [], 195: []}
    async with aiohttp.ClientSession() as http:
        for chat in range(LONG_CHATS):
            for before in seconds:
                for _ in range(before):
                    await say(http, server, f"long {before} {chat}", next(filler))
            for turn, text in enumerate(timed[chat::LONG_CHATS]):
                # Taking turns at going first, since the second finds the processor's caches warm.
                for before in sorted(seconds, reverse=bool(turn % 2)):
                    began = time.perf_counter()
                    await say(http, server, f"long {before} {chat}", text)
                    seconds[before].append(time.perf_counter() - began)
    return statistics.mean(seconds[195]) / statistics.mean(seconds[5])


def measure(server, expected, answers, training_seconds=0.0):
    texts, starts, row = list(expected), [], {}
    with fresh(server, starts) as process:
        replies, row["Messages/s, first turns"], row["CPU ms a message"] = under_load(
            server, process, texts, 1
        )
        row["Memory, MB"] = process.memory_info().rss / 1e6
    right = sum(expected[text] in reply for text, reply in replies.items())
    row["Right, %"] = 100 * right / len(replies)
    row["Wrong, %"] = (
        100 * (sum(reply in answers for reply in replies.values()) - right) / len(replies)
    )
    with fresh(server, starts) as process:
        row["Messages/s, 30-turn chats"] = under_load(
            server, process, texts[: 30 * SENDERS * 3], 30
        )[1]
    with fresh(server, starts):
        row["Turn 200 against turn 10"] = uvloop.run(late_against_early(server, texts))
    row["New FAQ to first answer, s"] = training_seconds + starts[0]
    row["Restart to first answer, s"] = statistics.mean(starts[1:])
    return row


def with_workers(server, texts):
    """Messages a second on all cores, senders included, and MB with shared pages counted once."""
    os.sched_setaffinity(0, CORES)
    with server:
        parent = psutil.Process(server.process.pid)
        rate = under_load(server, parent, texts, 1)[1]
        memory = sum(each.memory_full_info().pss for each in (parent, *parent.children()))
    os.sched_setaffinity(0, CORES[-1:])
    return f"{rate:.0f} messages/s in {memory / 1e6:.0f} MB"


def read_set(data):
    by_answer = {}
    with (data / "knowledge/faq.csv").open(encoding="utf-8", newline="") as sheet:
        for row in csv.DictReader(sheet):
            by_answer.setdefault(row["answer"], []).append(" ".join(row["question"].split()))
    queries = [
        json.loads(line) for line in (data / "queries.jsonl").read_text("utf-8").splitlines()
    ]
    random.Random(0).shuffle(queries)
    return by_answer, {each["text"]: each["expect"] for each in queries if each["expect"]}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--rasa-env", type=Path, default=cache_dir() / "rasa-3.6")
    parser.add_argument("--without-rasa", action="store_true")
    options = parser.parse_args()
    data = next(p for p in (options.data / "answers/banking77", options.data) if p.is_dir())
    by_answer, expected = read_set(data)

    from brillig_models.encoder import DEFAULT_ENCODER, load_encoder

    load_encoder(DEFAULT_ENCODER, cache_dir())
    rasa = None if options.without_rasa else rasa_peer.install(options.rasa_env)
    os.sched_setaffinity(0, CORES[-1:])
    columns = {}
    with temporary_redis() as redis, tempfile.TemporaryDirectory() as scratch_name:
        scratch = Path(scratch_name)
        shutil.copytree(data / "knowledge", scratch / "bot/knowledge")
        (scratch / "cache").mkdir()
        (scratch / "cache/encoders").symlink_to(cache_dir() / "encoders")
        env = {"BRILLIG_CACHE_DIR": str(scratch / "cache")}
        columns["Brillig"] = measure(
            Brillig(scratch / "bot", "--redis", redis.url, env=env), expected, by_answer
        )
        for count in (1, 2):
            server = Brillig(scratch / "bot", "--redis", redis.url, "--workers", count, env=env)
            print(f"Brillig with --workers {count}:", with_workers(server, list(expected)))
        if rasa:
            began = time.perf_counter()
            with on_server_core():
                rasa_peer.train(rasa, scratch / "rasa", by_answer, redis.port)
            training = time.perf_counter() - began
            columns["Rasa"] = measure(
                rasa_peer.Rasa(rasa, scratch / "rasa"), expected, by_answer, training
            )
    if rasa:
        columns["Ratio"] = {
            name: value / columns["Rasa"][name] for name, value in columns["Brillig"].items()
        }
    print(f"{'':28}" + "".join(f"{name:>10}" for name in columns))
    for name in columns["Brillig"]:
        print(f"{name:28}" + "".join(f"{column[name]:10.2f}" for column in columns.values()))


if __name__ == "__main__":
    main()
