"""Brillig's own processes under load: killed, stopped, reloaded, overloaded and out of disk."""

import asyncio
import os
import random
import resource

import psutil
import pytest

from brillig.paths import DEMO
from support.bots import FAQ
from support.console import worker
from support.load import SKILL, Load, counting_bot
from support.servers import API_TOKEN, Brillig, eventually


@pytest.mark.slow
async def test_workers_killed(tmp_path, store_options):
    with Brillig(counting_bot(tmp_path), "--workers", 2, *store_options) as server:
        async with Load(server) as load:
            for _ in range(3):
                for child in psutil.Process(server.process.pid).children():
                    child.kill()
                await load.progress()
    assert load.failures["connection"]
    load.assert_nothing_lost_or_doubled()


@pytest.mark.slow
async def test_a_rolling_restart_by_sigterm(tmp_path, store_options):
    folder = counting_bot(tmp_path)
    with Brillig(folder, *store_options) as one, Brillig(folder, *store_options) as other:
        async with Load(one, other) as load:
            for server in (one, other):
                assert await asyncio.to_thread(server.stop) == 0
                await load.progress()
                await asyncio.to_thread(server.start)
    assert load.failures.keys() == {"connection"}
    load.assert_nothing_lost_or_doubled()


async def test_reloads_drop_no_request(tmp_path):
    with Brillig(counting_bot(tmp_path)) as server:
        async with Load(server, visitors=4) as load:
            for path, text in (
                ("skills/counter.py", SKILL + "\n"),
                ("knowledge/faq.csv", FAQ + "a?,b\n"),
            ):
                reloads = server.log.count("reloaded")
                (tmp_path / path).write_text(text)
                await eventually(lambda before=reloads: server.log.count("reloaded") > before)
                await load.progress()
    assert not load.failures
    load.assert_nothing_lost_or_doubled()


async def test_overload_is_shed_and_served_later(tmp_path):
    with Brillig(counting_bot(tmp_path, "waiting_turns = 4")) as server:
        async with Load(server, visitors=40) as load:
            pass
    assert load.failures.keys() == {503}
    load.assert_nothing_lost_or_doubled()


@pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="only Linux limits a running process")
async def test_a_disk_whose_writes_fail(tmp_path, http):
    with Brillig(counting_bot(tmp_path)) as server:
        async with Load(server, visitors=4) as load:
            # Past this size every write to a file fails, which SQLite calls an I/O error.
            before = resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (4096, -1))
            await eventually(lambda: load.failures[503] > 8)
            assert (await http.get(f"{server.url}/healthz")).status == 200
            resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, before)
            await load.progress()
    load.assert_nothing_lost_or_doubled()


async def test_a_full_disk(tmp_path, monkeypatch, caplog):
    monkeypatch.setenv("BRILLIG_API_TOKEN", API_TOKEN)
    async with worker(counting_bot(tmp_path)) as server, Load(server, visitors=4) as load:
        # The file may not grow, which gives the same error as a disk without room.
        await server.store._query("PRAGMA max_page_count=1")
        await eventually(lambda: load.failures[503] > 8)
        await server.store._query("PRAGMA max_page_count=1000000")
        await load.progress()
    assert "database or disk is full" in caplog.text
    load.assert_nothing_lost_or_doubled()


@pytest.mark.slow
async def test_memory_is_flat_over_a_soak(tmp_path, redis_url, http):
    """Ten minutes of messages that are all different, in conversations that keep starting."""
    seconds = float(os.environ.get("SOAK_SECONDS", 600))
    words = " ".join(path.read_text() for path in (DEMO / "knowledge").rglob("*.csv")).split()
    chance, sizes, turns = random.Random(0), [], 0

    async def visit(server):
        nonlocal turns
        while True:
            sender = chance.randbytes(8).hex()
            for _ in range(10):
                text = " ".join(
                    [*chance.sample(words, chance.randint(2, 9)), chance.randbytes(3).hex()]
                )
                await server.rest(http, sender, text)
                turns += 1

    with Brillig(None, "--redis", redis_url) as server:
        visits = asyncio.gather(*(visit(server) for _ in range(8)))
        for _ in range(10):
            await asyncio.sleep(seconds / 10)
            sizes.append(round(psutil.Process(server.process.pid).memory_info().rss / 1e6))
        assert not visits.done(), visits.result()
        visits.cancel()
    print(f"{turns} turns; MB after each tenth: {sizes}")
    assert sizes[-1] < 1.03 * sizes[4]
