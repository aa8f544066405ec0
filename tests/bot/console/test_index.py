"""The pages that are derived from the event log, and what keeps them true to it."""

import json
import os
import shutil
import sqlite3

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from brillig.console.index import database, keeper, reports
from support.bots import write_bot
from support.console import DAY, append, keep_busy, rating, turn, worker
from support.servers import eventually


def cached_bytes(tmp_path):
    return b"".join(path.read_bytes() for path in (tmp_path / "cache").rglob("*.sqlite*"))


async def test_the_overview_counts_what_was_said(owner_on_each_store):
    owner = owner_on_each_store
    hours = turn("when open", title="Opening hours?", ms=4)
    await append(owner.store, "web:a", turn("old", ago=3 * DAY, ms=4), hours, rating(2, False))
    await append(owner.store, "web:b", turn("waar", "unknown", language="nl", ms=4))
    await append(owner.store, "web:b", turn("hoi", "chat", language="nl", ms=100))
    await owner.page("overview")
    await append(owner.store, "web:a", rating(2, True))  # a change of mind
    await owner.send("POST", "try/mine", text="This counts nowhere")

    week = await owner.page("overview", days=7)
    assert week["total"] == {
        "conversations": 3, "messages": 4, "questions": 3, "answered": 2, "up": 1, "down": 0,
        "median_ms": pytest.approx(4, rel=0.1), "slow_ms": pytest.approx(100, rel=0.1),
    }  # fmt: skip
    assert [day["messages"] for day in week["series"]] == [0, 0, 0, 1, 0, 0, 3]
    assert week["languages"] == [["en", 2], ["nl", 2]]
    assert week["questions"] == [["Opening hours?", 1]]
    today = await owner.page("overview", days=1)
    assert (len(today["series"]), today["total"]["messages"]) == (24, 3)


async def test_the_index_catches_up_with_a_bot_that_is_never_idle(owner_on_each_store, monkeypatch):
    owner = owner_on_each_store
    for number in range(300):
        await append(owner.store, f"web:{number}", turn("hello"))
    keep_busy(owner.store, monkeypatch)
    assert (await owner.page("overview", seconds=20))["total"]["conversations"] == 301


def test_days_follow_the_bots_clock():
    assert database.local_hour(20 * 3600, "Asia/Hong_Kong") // 24 == 1
    assert database.local_hour(20 * 3600, "UTC") // 24 == 0
    assert database.local_hour(1800, "Asia/Kolkata") == 6


async def test_search_finds_words_in_any_script(owner):
    said = {
        "web:en": turn("Is the Café open on Sundays?", answer="Only until noon."),
        "web:yue": turn("請問單車幾多錢？", "unknown"),
        "web:bo": turn("ཁྱེད་ཚོའི་ཚོང་ཁང་ག་པར་ཡོད་རེད།"),
        "web:th": turn("ร้านเปิดกี่โมง", "error"),
    }
    for name, event in said.items():
        await append(owner.store, name, event)
    await append(owner.store, "web:bo", rating(1, False))
    for text, found in {
        "CAFE sunday": ["web:en"], "noon": ["web:en"], "单车": ["web:yue"], "車單": [],
        "ཚོང་ཁང": ["web:bo"], "เปิด": ["web:th"], "cafe 單車": [], '" OR *': [], "?": [],
    }.items():  # fmt: skip
        assert await owner.found(text=text) == found, text
    for tag, found in {"missed": "web:yue", "down": "web:bo", "error": "web:th"}.items():
        assert await owner.found(tag=tag) == [found]
    assert await owner.found(tag="missed", text="cafe") == []


@settings(max_examples=150)
@given(st.text(), st.sampled_from(["", "missed"]))
def test_no_search_is_an_error(tmp_path_factory, text, tag):
    with database.reading(tmp_path_factory.getbasetemp() / "empty-index") as db:
        assert reports.conversations(db, text, tag, reports.LAST_ID)["conversations"] == []


async def test_long_lists_and_long_conversations_come_in_pages(owner):
    for number in range(50):
        await append(owner.store, f"web:{number}", turn("hello", ago=100 - number))
    await append(owner.store, "web:long", *(turn(f"line {n}", ago=200) for n in range(450)))
    first = await owner.page("conversations")
    second = await owner.page("conversations", before=first["next"])
    listed = [each["name"] for each in first["conversations"] + second["conversations"]]
    assert listed == [*(f"web:{number}" for number in range(49, -1, -1)), "web:long"]
    assert second["conversations"][-1]["turns"] == 450 and second["next"] is None

    numbers, page = [], await owner.get("conversations/web:long")
    while numbers.extend(event["number"] for event in page["events"]) or page["has_earlier"]:
        page = await owner.get("conversations/web:long", before=min(numbers))
    assert sorted(numbers) == list(range(1, 451))
    export = await owner.raw("GET", "conversations/web:long/export")
    assert "attachment" in export.headers["Content-Disposition"]
    assert len(json.loads(await export.text())["events"]) == 450


async def test_a_rebuilt_index_gives_the_same_pages(owner_on_each_store, tmp_path):
    owner = owner_on_each_store

    async def pages():
        found = [await owner.page(path) for path in ("overview", "conversations")]
        return [page | {"asked": None} for page in found]

    for number in range(6):
        name = f"web:{number % 3}"
        await append(owner.store, name, turn(f"q{number}", "unknown"), turn("hi"), rating(2, False))
        await pages()
    await owner.store.erase("web:1")
    await append(owner.store, "web:1", turn("begun again"))
    followed = await pages()
    assert followed[0]["total"]["messages"] == 9
    shutil.rmtree(tmp_path / "cache")
    assert await pages() == followed


async def test_a_damaged_index_is_rebuilt(owner, tmp_path):
    await append(owner.store, "web:a", turn("hello"))
    await owner.found()
    await eventually(lambda: not list((tmp_path / "cache").rglob("*-wal")))
    next((tmp_path / "cache").rglob("*.sqlite")).write_bytes(b"noise" * 1000)
    assert (await owner.raw("GET", "conversations")).status == 503
    assert await owner.found() == ["web:a"]


async def test_a_store_that_was_put_back_is_read_afresh(folder, tmp_path):
    async with worker(folder) as owner:
        await append(owner.store, "web:kept", turn("hello"))
        await (await owner.sign_in()).found()
    shutil.copytree(folder / "data", tmp_path / "copy")
    async with worker(folder) as owner:
        await append(owner.store, "web:lost", turn("hello"))
        assert len(await (await owner.sign_in()).found()) == 2
    shutil.rmtree(folder / "data")
    shutil.copytree(tmp_path / "copy", folder / "data")
    async with worker(folder) as owner:
        await append(owner.store, "web:new", turn("hello"))
        assert await (await owner.sign_in()).found() == ["web:new", "web:kept"]


async def test_erasure_and_expiry_reach_an_index_that_nobody_opens(
    folder, redis_url_or_none, tmp_path, monkeypatch
):
    async with worker(folder, redis_url_or_none) as owner:
        await append(owner.store, "web:erased", turn("quagga", "unknown"))
        await append(owner.store, "web:aged", turn("thylacine", ago=3 * DAY), turn("wombat"))
        await (await owner.sign_in()).found()
    assert all(word in cached_bytes(tmp_path) for word in (b"quagga", b"thylacine"))
    abandoned = tmp_path / "cache" / "console" / "of-another-store"
    abandoned.mkdir()
    os.utime(abandoned, (0, 0))

    monkeypatch.setattr(keeper, "KEEP_SECONDS", 0.05)
    write_bot(folder, settings="retention_days = 2")
    async with worker(folder, redis_url_or_none) as unopened:
        await unopened.store.erase("web:erased")

        def is_clean():
            try:
                left = cached_bytes(tmp_path)
            except FileNotFoundError:  # SQLite's log comes and goes
                return False
            return b"quagga" not in left and b"thylacine" not in left and b"wombat" in left

        await eventually(lambda: is_clean() and not abandoned.exists())
    with sqlite3.connect(next((tmp_path / "cache").rglob("*.sqlite"))) as db:
        assert db.execute("SELECT count(*) FROM questions").fetchone() == (0,)


async def test_nothing_is_copied_until_the_console_is_opened(folder, tmp_path, monkeypatch):
    monkeypatch.setattr(keeper, "KEEP_SECONDS", 0)
    async with worker(folder) as unopened:
        for _ in range(20):
            await append(unopened.store, "web:a", turn("hello"))
    assert not (tmp_path / "cache").exists()


async def test_the_owner_erases_a_conversation(owner):
    await append(owner.store, "web:a", turn("my secret", "unknown"))
    await owner.send(
        "POST", "spam", spam=True, messages=[{"conversation": "web:a", "text": "my secret"}]
    )
    await owner.send("POST", "inbox/web:a/reply", text="Hello")
    assert await owner.found() == ["web:a"] and await owner.requests()
    await owner.send("DELETE", "conversations/web:a")
    assert not await owner.found() and not await owner.requests()
    assert "secret" not in str(await owner.store.all_records())
    for path in ("conversations/web:a", "conversations/web:a/export"):
        assert (await owner.raw("GET", path)).status == 404


async def test_erased_text_leaves_the_stores_files_too(owner, folder):
    await append(owner.store, "web:a", turn("quagga"))
    await owner.store.erase("web:a")
    await owner.store.sweep(0)
    assert not any(b"quagga" in path.read_bytes() for path in (folder / "data").iterdir())
