"""What goes wrong on the way in and on the way out."""

import asyncio
import itertools
import json
import logging

import pytest
from aiohttp import web

from brillig import BrilligError, Reply, conversation_id
from brillig.channels.telegram import inbox, outbox, polling
from brillig.store.base import StoreUnavailable
from brillig.testing import open_bot
from support.bots import write_bot
from support.servers import eventually, free_port
from support.telegram import (
    HASTY_SETTINGS,
    SENDS,
    TOKEN,
    Refusal,
    chat,
    deliver,
    membership,
    message,
    update,
)


def failing(telegram, *failures):
    """Each of the next sends meets one of these; None lets it through."""
    left = list(failures)

    async def before(method, parameters):
        failure = left.pop(0) if left and method in SENDS else None
        if isinstance(failure, Refusal):
            raise failure
        return failure

    telegram.before = before


async def test_a_wrong_secret_is_refused_and_then_throttled(worker, telegram, http):
    for secret in (None, "", "webhook-secreT"):
        assert (await deliver(http, worker.url, message(1, "/count"), secret)).status == 403
    flood = [await deliver(http, worker.url, b"{}", "wrong") for _ in range(70)]
    assert (flood[-1].status, flood[-1].headers["Retry-After"]) == (429, "1")
    await worker.settle(message(1, "/count"))
    assert telegram.texts(1) == ["1"]


async def test_without_a_secret_the_webhook_takes_nothing(start_worker, http, monkeypatch, caplog):
    monkeypatch.delenv("BRILLIG_TELEGRAM_SECRET")
    worker = await start_worker()
    for secret in (None, ""):
        assert (await deliver(http, worker.url, message(1, "/count"), secret)).status == 403
    await eventually(lambda: "brillig telegram remove" in caplog.text)


async def test_without_a_token_nothing_runs(start_worker, telegram, http, monkeypatch):
    monkeypatch.delenv("BRILLIG_TELEGRAM_TOKEN")
    worker = await start_worker()
    assert (await deliver(http, worker.url, message(1, "/count"))).status == 404
    assert telegram.calls == []


@pytest.mark.parametrize("variable", ["TOKEN", "SECRET", "API"])
async def test_a_mistyped_variable_is_named_and_not_shown(start_worker, monkeypatch, variable):
    monkeypatch.setenv(f"BRILLIG_TELEGRAM_{variable}", '"in quotes"')
    with pytest.raises(BrilligError, match=f"^BRILLIG_TELEGRAM_{variable} must be") as caught:
        await start_worker()
    assert "quotes" not in str(caught.value)


async def test_malformed_and_unknown_updates_are_acknowledged(worker, telegram):
    good = message(1, "/count")
    await worker.settle(
        b"",
        b"\xff{",
        b"[" * 100_000,
        b'{"update_id": 1, "a": ' + b"[" * 50_000 + b"]" * 50_000 + b"}",
        b"x" * 300_000,
        json.dumps(message(1, "a")).replace('"a"', r'"\ud800"').encode(),
        [],
        {"update_id": 2, "message": {"chat": "none"}},
        {"update_id": 3, "message": good["message"] | {"text": 5}},
        {"update_id": 4, "message": good["message"] | {"text": " ", "chat": {"id": 10**30}}},
        {"update_id": 5, "something_new": {}},
        update(channel_post={"message_id": 1, "date": 1, "chat": chat(-5), "text": "/count"}),
        good,
    )
    assert {chat_id: telegram.texts(chat_id) for chat_id in telegram.shown} == {1: ["1"]}


async def test_a_flood_gets_429_and_leaves_other_chats_alone(start_worker, http):
    worker = await start_worker(settings=HASTY_SETTINGS + "member_updates_per_minute = 2")
    flood = [await deliver(http, worker.url, message(1, "/count")) for _ in range(3)]
    assert [each.status for each in flood] == [200, 200, 429]
    assert 1 <= int(flood[-1].headers["Retry-After"]) <= 30
    await worker.post(message(2, "/count"))


async def test_an_update_that_cannot_be_stored_is_not_acknowledged(worker, http, monkeypatch):
    async def fail(*arguments):
        raise StoreUnavailable("the disk is full")

    monkeypatch.setattr(worker.service.store, "enqueue", fail)
    assert (await deliver(http, worker.url, message(1, "/count"))).status == 503


async def test_an_update_that_keeps_failing_does_not_block_its_chat(worker, telegram, monkeypatch):
    detect = worker.service.bot.analyser.detector.detect

    def stumble(text, *others):
        assert "poison" not in text
        return detect(text, *others)

    monkeypatch.setattr(worker.service.bot.analyser.detector, "detect", stumble)
    await worker.settle(message(1, "poison"), message(1, "/count"))
    assert telegram.texts(1) == ["Sorry, something went wrong on my side. Please try again.", "1"]


async def test_overload_is_waited_out(worker, telegram, monkeypatch):
    monkeypatch.setattr(inbox, "MAX_PAUSE_SECONDS", 0.01)
    worker.service.router.turns_in_flight += 10**6
    await worker.post(message(1, "/count"))
    await asyncio.sleep(0.3)
    worker.service.router.turns_in_flight -= 10**6
    await worker.settle()
    assert telegram.texts(1) == ["1"]


async def test_retry_after_holds_up_that_chat_alone(worker, telegram):
    failing(telegram, None, Refusal(429, "Too Many Requests", retry_after=1))
    await worker.post(message(1, "/long"))
    await eventually(lambda: len(telegram.called("sendMessage")) == 2)
    await worker.settle(message(2, "/count"))
    assert [text[0] for text in telegram.texts(1)] == ["a", "b", "c"]
    assert telegram.shown[2][0]["at"] < telegram.shown[1][1]["at"]
    assert telegram.too_fast == []


async def test_a_chat_that_hangs_does_not_hold_up_the_rest(worker, telegram):
    released = asyncio.Event()

    async def hang(method, parameters):
        if parameters.get("chat_id") == 1:
            await released.wait()

    telegram.before = hang
    await worker.post(message(1, "/count"), message(2, "/long"))
    await telegram.until_shown(2, 3)
    released.set()
    await telegram.until_shown(1)


async def test_an_outage_outlasts_ten_attempts(worker, telegram, monkeypatch, caplog):
    monkeypatch.setattr(outbox, "MAX_PAUSE_SECONDS", 0.01)
    pages = [web.Response(status=status, text="<h1>Nope</h1>") for status in (502, 403, 200)]
    failing(telegram, *[Refusal(500, "Internal Server Error")] * 12, *pages)
    await worker.settle(message(1, "/count"), message(1, "/count"))
    assert telegram.texts(1) == ["1", "2"]
    assert caplog.text.count("Internal Server Error") == 1


async def test_a_message_that_never_goes_through_is_left_out(worker, telegram, monkeypatch):
    monkeypatch.setattr(outbox, "MAX_PAUSE_SECONDS", 0.01)
    monkeypatch.setattr(outbox, "MAX_ATTEMPTS", 1)
    failing(telegram, *[Refusal(500, "Internal")] * 2, Refusal(400, "Bad Request: TOPIC_CLOSED"))
    await worker.settle(*(message(1, "/count") for _ in range(3)))
    assert telegram.texts(1) == ["3"]


async def test_a_slip_in_bot_toml_leaves_the_last_good_settings(tmp_path, caplog):
    async with open_bot(write_bot(tmp_path), reload=True) as bot:
        write_bot(tmp_path, settings="[channels.telegram]\nmesages_per_second = 5")
        await eventually(lambda: 'did you mean "messages_per_second"' in caplog.text)
        assert bot.service.bot.settings.channels == {}


async def test_403_stops_sending_until_the_visitor_is_back(worker, telegram):
    async def push(text):
        async with worker.service.router.edit(conversation_id("telegram", "1")) as conversation:
            conversation.push(Reply.of(text))
        await worker.settle()

    telegram.blocked.add(1)
    await worker.settle(message(1, "/long"))
    await push("unwanted")
    assert len(telegram.called("sendMessage")) == 1
    telegram.blocked.clear()
    await worker.settle(message(1, "/count"))
    await worker.settle(membership(1, "kicked"))
    await push("unwanted")
    await worker.settle(membership(1, "member"))
    await push("welcome")
    assert telegram.texts(1) == ["1", "welcome"]


@pytest.mark.parametrize("told_by", ["error", "old chat", "new chat"])
async def test_a_group_keeps_its_conversations_when_it_moves(worker, telegram, told_by):
    old, new = -5, -1005
    await worker.settle(message(old, "/count", member=1))
    telegram.moved[old] = new
    await worker.settle(
        {
            "error": message(old, "/say moved", member=1),
            "old chat": message(old, member=1, migrate_to_chat_id=new),
            "new chat": message(new, member=1, migrate_from_chat_id=old),
        }[told_by]
    )
    await worker.settle(message(new, "/count", member=1))
    assert telegram.texts(new) == (["moved", "2"] if told_by == "error" else ["2"])


async def test_a_restart_finishes_the_send_and_goes_on_from_the_next_part(open_worker, telegram):
    async def linger(method, parameters):
        await asyncio.sleep(0.2 if parameters.get("text", "").startswith("b") else 0)

    telegram.before = linger
    async with open_worker() as worker:
        await worker.post(message(1, "/long"))
        await eventually(lambda: len(telegram.called("sendMessage")) == 2)
    async with open_worker() as worker:
        await worker.settle()
    assert [each["text"][0] for each in telegram.called("sendMessage")] == ["a", "b", "c"]


async def test_workers_share_the_real_limits(start_worker, redis_url, telegram):
    telegram.haste = 1
    workers = [await start_worker(redis_url, settings="") for _ in range(2)]
    updates = [message(-1, "/count", member=member) for member in (1, 2)]
    updates += [message(chat_id, "/count") for chat_id in (1, *range(1, 50))]
    for worker, each in zip(itertools.cycle(workers), updates):
        await worker.post(each)
    await workers[0].settle()
    assert sum(map(len, telegram.shown.values())) == len(updates)
    # A stalled machine lets a few calls bunch up. Unpaced, about twenty would be refused.
    assert len(telegram.too_fast) <= 5
    first, second = telegram.shown[-1]
    assert second["at"] - first["at"] >= 3


async def test_one_worker_polls_and_another_takes_over(
    open_worker, start_worker, redis_url_or_none, telegram, monkeypatch
):
    monkeypatch.delenv("BRILLIG_TELEGRAM_SECRET")
    monkeypatch.setattr(polling, "STANDBY_SECONDS", 0.05)
    telegram.webhook = {}
    async with open_worker(redis_url_or_none):
        await eventually(lambda: telegram.called("getUpdates"))
        await start_worker(redis_url_or_none)
        malformed = {"update_id": 1, "message": "\ud800"}
        telegram.offer(malformed, message(1, "/count"), message(1, "/count"))
        await telegram.until_shown(1, 2)
    telegram.offer(message(1, "/count"))
    await telegram.until_shown(1, 3)
    await eventually(lambda: not telegram.waiting)
    assert telegram.texts(1) == ["1", "2", "3"]


async def test_polling_leaves_a_webhook_alone_and_starts_when_it_is_gone(
    start_worker, telegram, monkeypatch
):
    monkeypatch.setattr(polling, "WEBHOOK_CHECK_SECONDS", 0.02)
    await start_worker()
    await eventually(lambda: len(telegram.called("getWebhookInfo")) > 1)
    assert telegram.webhook and not telegram.called("getUpdates")
    telegram.webhook = {}
    telegram.offer(message(1, "/count"))
    await telegram.until_shown(1)


@pytest.mark.parametrize("fault", ["down", "echo", "wrong token"])
async def test_the_token_reaches_no_log(start_worker, telegram, monkeypatch, caplog, fault):
    async def echo(method, parameters):
        raise Refusal(500, f"cannot serve /bot{TOKEN}/{method}")

    caplog.set_level(logging.DEBUG)
    if fault == "down":
        monkeypatch.setenv("BRILLIG_TELEGRAM_API", f"http://127.0.0.1:{free_port()}")
    elif fault == "echo":
        telegram.before = echo
    else:
        monkeypatch.setenv("BRILLIG_TELEGRAM_TOKEN", TOKEN + "-revoked")
    await (await start_worker()).post(message(1, "/count"), message(-1, "/count", member=1))
    await eventually(lambda: "sendMessage failed" in caplog.text and "getMe failed" in caplog.text)
    assert TOKEN.partition(":")[2] not in caplog.text
    assert ("check BRILLIG_TELEGRAM_TOKEN" in caplog.text) == (fault == "wrong token")
