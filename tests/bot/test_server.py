import asyncio
import json
import os
import signal
import socket
import sys

import psutil
import pytest

from brillig import conversation_id
from brillig.store import open_store
from support.bots import write_bot
from support.servers import API_TOKEN, Brillig, eventually, free_port, run_brillig

SKILL = """
import asyncio, os
from datetime import timedelta
from brillig import Message, Skill

skill = Skill("desk")

@skill.intent(command="count")
async def count(turn):
    before = turn.state.get("n", 0)
    await asyncio.sleep(0.002)
    turn.state["n"] = before + 1
    return str(before + 1)

@skill.intent(command="book", ask={"people": "How many?"}, confirm="For {people}?")
async def book(turn, people: int):
    await turn.records.put(turn.id, people)
    await asyncio.sleep(0.05)
    return f"Booking {len(await turn.records.all())}"

@skill.intent(command="remind")
async def remind(turn):
    turn.send_later(timedelta(seconds=1), "Now")
    return "Later"

@skill.intent(command="slow")
async def slow(turn):
    print("slow began", flush=True)
    await asyncio.sleep(0.5)
    return "Done"

@skill.intent(command="fail")
async def fail(turn):
    return int(turn.text)

@skill.intent(command="rich")
async def rich(turn):
    return Message("Look", [turn.button("Count", count)], image="https://example.com/a.png")
"""

ORDERS = """
from brillig import Skill, Turn

skill = Skill("orders")

@skill.intent(examples=["where is my parcel", "track order {number}"],
              ask={"number": "What is your order number?"})
async def track(turn: Turn, number: int) -> str:
    return f"Order {number} ships today."
"""


@pytest.fixture
def folder(tmp_path):
    return write_bot(tmp_path, {"skills/desk.py": SKILL})


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Brillig(write_bot(tmp_path_factory.mktemp("bot"), {"skills/desk.py": SKILL})) as running:
        yield running


def webhook(server):
    return f"{server.url}/webhooks/rest/webhook"


async def test_probes(server, http):
    for probe in ("healthz", "readyz"):
        assert await (await http.get(f"{server.url}/{probe}")).json() == {"status": "ok"}


async def test_the_rest_channel_speaks_rasas_format(server, http):
    headers = {"Authorization": f"Bearer {API_TOKEN}"}
    response = await http.post(
        webhook(server), json={"sender": "a", "message": "/rich"}, headers=headers
    )
    assert await response.json() == [
        {
            "recipient_id": "a",
            "text": "Look",
            "buttons": [{"title": "Count", "payload": "/desk.count"}],
        },
        {"recipient_id": "a", "image": "https://example.com/a.png"},
    ]


@pytest.mark.parametrize(
    ("token", "body", "status", "cause"),
    [
        ("", b"{}", 401, "API token"),
        ("é", b"{}", 401, "API token"),
        (API_TOKEN, b'{"message": ', 400, "JSON"),
        (API_TOKEN, b'{"message": "\xff"}', 400, "JSON"),
        (API_TOKEN, b'{"sender": "a"}', 400, "`message`"),
        (API_TOKEN, b'{"message": " "}', 400, "empty"),
        (API_TOKEN, b'{"message": "a", "metadata": {"a": ' + b"[" * 100_000, 400, "nested"),
        (API_TOKEN, b'{"message": "%s"}' % (b"a" * 3000), 413, "2000 characters"),
        (API_TOKEN, b" " * 300_000, 413, "bytes"),
    ],
    ids=range(9),
)
async def test_a_bad_request_gets_its_cause(server, http, token, body, status, cause):
    response = await http.post(webhook(server), data=body, params={"token": token})
    assert response.status == status
    assert cause in (await response.json())["error"]
    assert "Traceback" not in server.log


async def test_the_log_is_structured_and_quotes_nobody(server, http):
    assert "went wrong" in (await server.rest(http, "a", "/fail my secret"))[0]
    entry = json.loads(server.log.splitlines()[-1])
    assert (entry["level"], entry["error"]) == ("error", "ValueError")
    assert "desk.py:" in entry["stack"][-1]
    assert "my secret" not in server.log
    assert API_TOKEN not in server.log


@pytest.mark.parametrize("workers", [1, 2])
async def test_metrics_add_up_over_the_workers(folder, http, workers):
    with Brillig(folder, "--workers", workers) as server:
        await asyncio.gather(*(server.rest(http, str(n), "/count") for n in range(20)))
        assert (await http.get(f"{server.url}/metrics")).status == 401
        shown = await (await http.get(f"{server.url}/metrics?token={API_TOKEN}")).text()
    assert 'brillig_turns_total{channel="rest",outcome="answered",skill="desk"} 20.0' in shown
    assert 'brillig_http_errors_total{status="401"} 1.0' in shown


async def test_the_rest_channel_is_off_without_a_token(folder, http):
    with Brillig(folder, env={"BRILLIG_API_TOKEN": ""}) as server:
        response = await http.post(f"{webhook(server)}?token=", json={"message": "hi"})
        assert response.status == 404


async def test_one_channel_cannot_reach_anothers_conversation(server, http):
    chat = await (await http.post(f"{server.url}/api/chat", json={"text": "/count"})).json()
    assert await server.rest(http, chat["session"], "/count") == ["1"]


async def test_a_skill_dropped_into_a_running_server_answers(tmp_path, http):
    with Brillig(write_bot(tmp_path, encoder=True)) as server:
        write_bot(tmp_path, {"skills/orders.py": ORDERS}, encoder=True)

        async def asks():
            return await server.rest(http, "a", "Where's my parcel?") == [
                "What is your order number?"
            ]

        await eventually(asks)
        assert await server.rest(http, "a", "forty-two") == ["Order 42 ships today."]
        assert await server.rest(http, "b", "track order 7") == ["Order 7 ships today."]


async def test_a_form_and_a_reminder_survive_a_crash(
    folder, store_options, redis_url_or_none, http
):
    with Brillig(folder, *store_options) as first:
        assert await first.rest(http, "a", "/book") == ["How many?"]
        await first.rest(http, "b", "/remind")
    with Brillig(folder, *store_options) as second:
        assert await second.rest(http, "a", "four") == ["For 4?"]
        assert await second.rest(http, "a", "yes") == ["Booking 1"]
        store = await open_store(redis_url_or_none, folder / "data", "brillig")
        [pushed] = await eventually(lambda: store.events(conversation_id("rest", "b"), after=1))
        assert pushed.reply.text == "Now"
        await store.close()


async def test_two_workers_serve_one_conversation_one_turn_at_a_time(folder, store_options, http):
    with Brillig(folder, *store_options) as one, Brillig(folder, *store_options) as other:
        counts = await asyncio.gather(
            *(each.rest(http, "a", "/count") for each in [one, other] * 15)
        )
        assert sorted(int(count) for [count] in counts) == list(range(1, 31))
        assert await other.rest(http, "b", "/count") == ["1"]

        await one.rest(http, "c", "/book 4")
        replies = await asyncio.gather(one.rest(http, "c", "Yes"), other.rest(http, "c", "Yes"))
        assert sum(text.startswith("Booking") for [text] in replies) == 1


def workers_of(server):
    return {child.pid for child in psutil.Process(server.process.pid).children()}


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux deals connections out")
async def test_workers_share_a_burst_of_connections_but_not_their_port(folder, http):
    with Brillig(folder, "--workers", 2) as server:
        await asyncio.gather(*(server.rest(http, str(n), "/count") for n in range(60)))
        for pid in workers_of(server):
            held = [each for each in psutil.Process(pid).net_connections() if each.raddr]
            assert len(held) > 10
        second = run_brillig("serve", folder, "--port", server.port, "--workers", 2)
        assert "already in use" in second.stderr


async def test_a_dead_worker_is_replaced_and_sigterm_finishes_open_turns(folder, http):
    with Brillig(folder, "--workers", 2) as server:
        victim = workers_of(server).pop()
        os.kill(victim, signal.SIGKILL)
        await eventually(lambda: len(workers_of(server) - {victim}) == 2)
        turn = asyncio.create_task(server.rest(http, "a", "/slow"))
        await eventually(lambda: "slow began" in server.log)
        server.process.terminate()
        assert await turn == ["Done"]
        assert server.process.wait(20) == 0


async def test_a_replaced_worker_has_the_last_good_version(tmp_path, http):
    def write_price(price):
        return write_bot(tmp_path, {"knowledge/prices.csv": f"Product,Price\nTeapot,${price}"})

    with Brillig(write_price(24), "--workers", 2) as server:
        write_price(300)
        await eventually(lambda: server.log.count("reloaded") == 2)
        await asyncio.sleep(1)  # for the parent, which says nothing
        (tmp_path / "bot.toml").write_text("oops")
        await eventually(lambda: "keeping the last good version" in server.log)
        victims = workers_of(server)
        for pid in victims:
            os.kill(pid, signal.SIGKILL)
        await eventually(lambda: len(workers_of(server) - victims) == 2)
        assert "$300" in (await server.rest(http, "a", "how much is the teapot?"))[0]


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (
            ["--redis", f"redis://:hunter2@127.0.0.1:{free_port()}"],
            "cannot use Redis at redis://127",
        ),
        (["--redis", "127.0.0.1:6379"], "is no Redis URL"),
        (["--data-dir", "/dev/null/data"], "cannot use the store"),
    ],
    ids=["unreachable", "no URL", "no folder"],
)
def test_a_store_that_cannot_be_used_stops_the_start(folder, options, cause):
    result = run_brillig("serve", folder, "--port", 0, *options)
    [line] = result.stderr.splitlines()
    assert (result.returncode, cause in line, "hunter2" in line) == (1, True, False)


def test_a_busy_port_is_named(folder):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        result = run_brillig("serve", folder, "--port", port)
    assert result.returncode == 1
    assert result.stderr == f"Error: port {port} is already in use; choose another with --port\n"
