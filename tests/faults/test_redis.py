"""Redis under load: restarted, paused, failed over by Sentinel, and as a Cluster."""

import asyncio
import signal
import subprocess
from contextlib import ExitStack

import pytest
import redis

from brillig import conversation_id
from brillig.store import open_store
from support.load import Load, counting_bot
from support.needs import need
from support.servers import Brillig, Process, eventually, free_port, temporary_redis

pytestmark = pytest.mark.slow

DURABLE = ("--appendonly", "yes", "--appendfsync", "always")


def ask_redis(server, *command):
    with redis.Redis(port=server.port, decode_responses=True) as client:
        return client.execute_command(*command)


async def assert_edits_are_heard(server, url):
    """Signals travel by pub/sub, which has to reconnect by itself."""
    store = await open_store(url, None, "brillig")
    reloads = server.log.count("reloaded")
    await store.put("taught", str(reloads), b'{"questions": ["Any news?"], "answer": "None."}')
    await store.signal("taught")
    await eventually(lambda: server.log.count("reloaded") > reloads)
    await store.close()


async def test_redis_killed_and_restarted(tmp_path, http):
    with (
        temporary_redis(*DURABLE) as store,
        Brillig(counting_bot(tmp_path), "--redis", store.url) as server,
    ):
        async with Load(server) as load:
            store.kill()
            await eventually(lambda: load.failures[503] > 30)
            assert (await http.get(f"{server.url}/readyz")).status == 503
            store.start()
            await load.progress()
        await assert_edits_are_heard(server, store.url)
    load.assert_nothing_lost_or_doubled()


async def test_redis_paused_for_longer_than_the_timeout(tmp_path):
    with (
        temporary_redis() as store,
        Brillig(counting_bot(tmp_path), "--redis", store.url) as server,
    ):
        async with Load(server) as load:
            store.process.send_signal(signal.SIGSTOP)
            await eventually(lambda: load.failures[503], seconds=30)
            store.process.send_signal(signal.SIGCONT)
            await load.progress()
        await assert_edits_are_heard(server, store.url)
    load.assert_nothing_lost_or_doubled()


async def test_failover_by_sentinel(tmp_path):
    with ExitStack() as running:
        primary = running.enter_context(temporary_redis("--repl-diskless-sync-delay", "0"))
        replica = running.enter_context(temporary_redis("--replicaof", "127.0.0.1", primary.port))
        await eventually(lambda: "sync: Finished with success" in replica.log)
        port, config = free_port(), tmp_path / "sentinel.conf"
        config.write_text(
            f"bind 127.0.0.1\nport {port}\nsentinel monitor chat 127.0.0.1 {primary.port} 1\n"
            "sentinel down-after-milliseconds chat 500\n"
        )
        running.enter_context(Process([need("redis-server"), config, "--sentinel"], r"\+slave"))
        url = f"redis+sentinel://127.0.0.1:{port}/chat"
        server = running.enter_context(Brillig(counting_bot(tmp_path / "bot"), "--redis", url))
        async with Load(server) as load:
            primary.kill()
            await eventually(lambda: load.failures[503])
            await load.progress()
        await assert_edits_are_heard(server, url)
        # Replication is asynchronous, so the last acknowledged turn of a visitor may be gone.
        store = await open_store(url, None, "brillig")
        for name, counts in load.counts.items():
            ids = [
                event.id for event in await store.events(conversation_id("rest", name), 0, 10_000)
            ]
            assert len(ids) == len(set(ids)) == counts[-1] >= len(counts) - 1
        await store.close()


async def test_a_cluster_of_three_with_one_node_restarted(tmp_path):
    with ExitStack() as running:
        options = ("--cluster-enabled", "yes", *DURABLE)
        nodes = [
            running.enter_context(temporary_redis(*options, "--cluster-port", free_port()))
            for _ in range(3)
        ]
        addresses = [f"127.0.0.1:{node.port}" for node in nodes]
        create = [need("redis-cli"), "--cluster", "create", *addresses, "--cluster-yes"]
        subprocess.run(create, check=True, capture_output=True)
        await eventually(lambda: all("Cluster state changed: ok" in node.log for node in nodes))
        url = f"redis+cluster://{','.join(addresses)}"
        server = running.enter_context(Brillig(counting_bot(tmp_path), "--redis", url))
        async with Load(server, visitors=32) as load:
            assert all(ask_redis(node, "DBSIZE") for node in nodes)
            nodes[0].kill()
            await eventually(lambda: load.failures[503])
            await asyncio.to_thread(nodes[0].start)
            await load.progress()
        await assert_edits_are_heard(server, url)
    load.assert_nothing_lost_or_doubled()
