import asyncio
import gzip
import time
from pathlib import Path

import pytest
from click.testing import CliRunner
from hypothesis import given, settings
from hypothesis import strategies as st

from brillig import BrilligError, backup, taught
from brillig.backup import Totals, back_up, restore
from brillig.cli import main
from brillig.console import credentials
from brillig.session import conversation_id
from brillig.store import open_store
from brillig.store.base import Job
from support.bots import write_bot
from support.console import ADMIN_TOKEN, append, keep_busy, rating, turn, worker
from support.servers import run_brillig

FORMAT_1 = Path(__file__).with_name("backup-format-1.jsonl")
NAMES = ["web:long", *(f"web:{number}" for number in range(70))]


async def fill(store):
    await append(store, "web:long", *(turn(f"第{n}句") for n in range(450)), state=b'{"at":1}')
    for name in NAMES[1:]:
        event = turn("hello")
        event.id = "sent-once"
        await append(store, name, event, rating(1, True))
    await append(store, "web:erased", turn("secret"))
    await store.erase("web:erased")
    for payload in (b"first", b"\xff second"):
        await store.enqueue(Job("outbox:test", "web:1", payload, time.time() + 1000))
    await store.put("taught", "a", b'{"questions":["Why?"],"answer":"Because."}')
    await store.put("skill:x", "web:1", b"\x00\xff")


async def contents(store):
    conversations = [
        ((await store.peek(name))[:2], await store.events(name, limit=1000)) for name in NAMES
    ]
    return conversations, [job[:3] for job in await store.jobs()], set(await store.all_records())


@pytest.fixture
async def empty(tmp_path):
    opened = await open_store(None, tmp_path / "empty", "brillig")
    yield opened
    await opened.close()


async def test_all_data_moves_from_sqlite_to_redis_and_back(tmp_path, redis_url, empty):
    folder = write_bot(tmp_path / "bot")
    source = await open_store(None, folder / "data", "brillig")
    await fill(source)
    for arguments in (
        ("backup", folder, tmp_path / "a.jsonl.gz"),
        ("restore", folder, tmp_path / "a.jsonl.gz", "--redis", redis_url),
        ("backup", folder, tmp_path / "b.jsonl", "--redis", redis_url),
        ("restore", folder, tmp_path / "b.jsonl", "--data-dir", tmp_path / "empty"),
    ):
        result = await asyncio.to_thread(run_brillig, *arguments)
        assert result.stdout == "conversations: 71, events: 590, jobs: 2, records: 2\n", (
            result.stderr
        )
    assert await contents(empty) == await contents(source)
    assert (await empty.acquire("web:1", 1, id="sent-once")).number == 1
    assert (tmp_path / "b.jsonl").stat().st_mode & 0o077 == 0
    assert "exists" in run_brillig("backup", folder, tmp_path / "b.jsonl").stderr
    await source.close()


async def test_a_store_in_use_is_overwritten_only_on_request(store, tmp_path, monkeypatch):
    monkeypatch.setattr(backup, "AT_ONCE", 2)  # so that the long one spans batches
    await fill(store)
    before = await contents(store)
    await back_up(store, tmp_path / "backup")
    await append(store, "web:long", turn("later"))
    await append(store, "web:new", turn("kept"))
    with pytest.raises(BrilligError, match="already holds data"):
        await restore(store, tmp_path / "backup", overwrite=False)
    await restore(store, tmp_path / "backup", overwrite=True)
    assert await contents(store) == before and await store.peek("web:new")


async def test_a_record_keeps_its_time_and_no_sign_in_comes_back(store, empty, tmp_path):
    for key, seconds in {"booking": 1000, "code": 0.5}.items():
        await store.put("skill:x", key, b"1", seconds)
    await store.count("attempts", 1000)
    link = await credentials.issue_link_key(store)
    session = await credentials.begin_session(store, 1000)
    await back_up(store, tmp_path / "backup")
    await asyncio.sleep(0.5)
    assert await restore(empty, tmp_path / "backup", overwrite=False) == Totals(records=1)
    assert await empty.records("skill:x") == {"booking": b"1"}
    [until] = [each.until for each in await empty.all_records() if each.key == "booking"]
    assert 900 < until - time.time() < 1000 - 0.4
    assert not await credentials.is_accepted(empty, link)
    assert not await credentials.is_signed_in(empty, session)


async def test_a_backup_of_a_bot_that_is_never_idle_ends(store, tmp_path, monkeypatch):
    monkeypatch.setattr(backup, "CHANGES_AT_ONCE", 20)
    await fill(store)
    keep_busy(store, monkeypatch)
    totals = await asyncio.wait_for(back_up(store, tmp_path / "backup"), 20)
    assert totals.conversations == len(NAMES) + 1


async def test_a_backup_of_format_1_still_opens(tmp_path, monkeypatch):
    monkeypatch.setenv("BRILLIG_ADMIN_TOKEN", ADMIN_TOKEN)
    folder = write_bot(tmp_path, settings="retention_days = 100_000")
    store = await open_store(None, folder / "data", "brillig")
    assert await restore(store, FORMAT_1, overwrite=False) == Totals(1, 5, 0, 2)
    assert (await taught.load_lessons(store))["a"].answer == "Yes, on Saturdays."
    await store.close()
    async with worker(folder) as owner:
        await owner.sign_in()
        assert await owner.found(text="canal") == [conversation_id("local", "ann")]
        assert (await owner.requests())[0]["contact"] == "ann@example.com"


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda lines: lines[:-1], "cut short"),
        (lambda lines: [*lines[:2], lines[2][:20]], ":3: the backup is damaged"),
        (lambda lines: [*lines[:2], *lines[3:]], "lost or gained lines"),
        (lambda lines: lines * 2, "lost or gained lines"),
        (lambda lines: [b"question,answer\n"], "not a Brillig backup"),
        (lambda lines: [], "not a Brillig backup"),
        (lambda lines: [lines[0].replace(b'"format":1', b'"format":99')], "upgrade Brillig"),
    ],
)
async def test_a_damaged_backup_restores_nothing(empty, tmp_path, damage, cause):
    (tmp_path / "bad").write_bytes(b"".join(damage(FORMAT_1.read_bytes().splitlines(True))))
    with pytest.raises(BrilligError, match=cause):
        await restore(empty, tmp_path / "bad", overwrite=False)
    assert (await empty.changes())[0] == [] and len(await empty.all_records()) == 1  # the format


@settings(max_examples=100)
@given(st.integers(0, 3000), st.binary(max_size=8), st.sampled_from(["fuzzed", "fuzzed.gz"]))
def test_no_damage_gives_a_traceback(tmp_path_factory, at, noise, name):
    path = tmp_path_factory.getbasetemp() / name
    with (gzip.open if name.endswith(".gz") else open)(path, "wb") as file:
        file.write(FORMAT_1.read_bytes())
    whole = path.read_bytes()
    at %= len(whole)
    path.write_bytes(whole[:at] + noise + whole[at + 4 :])
    try:
        assert len(list(backup._read(path))) == 3
    except BrilligError as error:
        assert str(path) in str(error)


def test_a_restore_into_a_folder_never_reaches_the_redis_of_the_environment(tmp_path):
    arguments = ["restore", write_bot(tmp_path), FORMAT_1, "--data-dir", tmp_path / "trial"]
    environment = {"BRILLIG_REDIS_URL": f"unix://{tmp_path}/live.sock"}
    result = CliRunner().invoke(main, [*map(str, arguments), "--overwrite"], env=environment)
    assert result.exit_code == 1 and "keep one" in result.stderr
