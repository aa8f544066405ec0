"""What both stores promise. The `store` fixture is SQLite, then a real Redis."""

import asyncio
import time

import pytest

from brillig import BrilligError, Reply
from brillig.store import open_store
from brillig.store.base import Event, Job, Lease, LeaseLost, UnknownConversation

HOUR = 3600


async def add(store, name, *texts, state=b"{}", at=None, keep=HOUR, jobs=(), notify=False):
    lease = await store.acquire(name, 5)
    events = [
        Event(lease.last + n, at or time.time(), "turn", id=text, text=text, reply=Reply.of("ok"))
        for n, text in enumerate(texts, 1)
    ]
    await store.commit(lease, state, events, time.time() + keep, jobs, notify)


async def texts_of(store, name, after=0, limit=200):
    return [event.text for event in await store.events(name, after, limit)]


async def all_changes(store, cursor=""):
    found = {}
    while True:
        changes, cursor = await store.changes(cursor, 16)
        found |= dict(changes)
        if len(changes) < 16:
            return found, cursor


async def test_a_commit_is_loaded_by_the_next_turn(store):
    await add(store, "a", "one", "two", state=b'{"n":1}')
    lease = await store.acquire("a", 5)
    assert (lease.last, lease.state) == (2, b'{"n":1}')
    assert (await store.peek("a"))[:2] == (b'{"n":1}', 2)


async def test_events_are_read_from_a_cursor(store):
    await add(store, "a", *"abcdefghijkl")
    assert await texts_of(store, "a", after=8, limit=3) == ["i", "j", "k"]
    assert await texts_of(store, "a", after=12) == []


async def test_conversations_are_apart_whatever_their_names(store):
    await add(store, "web:{x}", "one")
    await add(store, "web:{x} *", "two")
    assert await texts_of(store, "web:{x}") == ["one"]
    assert await store.peek("rest:{x}") is None


async def test_only_one_of_many_gets_the_lease(store):
    leases = await asyncio.gather(*(store.acquire("a", 5) for _ in range(10)))
    [lease] = filter(None, leases)
    await store.release(lease)
    assert isinstance(await store.acquire("a", 5), Lease)


async def test_a_lease_that_was_taken_over_cannot_commit(store):
    await add(store, "a", "one")
    stale = await store.acquire("a", 0.02)
    await asyncio.sleep(0.05)
    fresh = await store.acquire("a", 5)
    await store.release(stale)
    with pytest.raises(LeaseLost):
        await store.commit(stale, b"stale", [Event(2, time.time(), "turn")], time.time() + HOUR)
    assert await store.acquire("a", 5) is None
    await store.commit(fresh, b"fresh", [], time.time() + HOUR)
    assert (await store.peek("a"))[:2] == (b"fresh", 1)


async def test_a_lease_commits_once(store):
    lease = await store.acquire("a", 5)
    arguments = (lease, b"{}", [Event(1, time.time(), "turn", text="one")], time.time() + HOUR)
    await store.commit(*arguments)
    with pytest.raises(LeaseLost):
        await store.commit(*arguments)
    assert await texts_of(store, "a") == ["one"]


async def test_a_known_id_gives_its_event_and_takes_no_lease(store):
    await add(store, "a", "one", "two")
    assert (await store.acquire("a", 5, id="one")).text == "one"
    assert isinstance(await store.acquire("a", 5, id="three"), Lease)
    assert isinstance(await store.acquire("b", 5, id="one"), Lease)


async def test_an_unknown_conversation_can_be_refused(store):
    await store.release(await store.acquire("a", 5))
    with pytest.raises(UnknownConversation):
        await store.acquire("a", 5, create=False)


async def test_a_conversation_expires(store):
    await add(store, "a", "one", keep=0.05)
    await asyncio.sleep(0.1)
    assert (await store.peek("a"), await texts_of(store, "a")) == (None, [])
    assert (await store.acquire("a", 5, id="one"))[2:] == (0, None)


async def test_sweeping_removes_old_events_of_a_living_conversation(store):
    await add(store, "a", *map(str, range(250)), at=time.time() - HOUR)
    await add(store, "a", "new")
    await store.sweep(time.time() - 60)
    assert await texts_of(store, "a") == ["new"]
    assert (await store.acquire("a", 5, id="7")).last == 251


async def test_erasing_stops_a_turn_in_flight(store):
    await add(store, "a", "one")
    lease = await store.acquire("a", 5)
    await store.erase("a")
    with pytest.raises(LeaseLost):
        await store.commit(lease, b"{}", [], time.time() + HOUR)
    assert (await store.peek("a"), await texts_of(store, "a")) == (None, [])


async def test_erasing_takes_the_records_that_bear_its_name(store):
    await store.put("notes", "a", b"1")
    await store.put("notes", "b", b"2")
    await store.erase("a")
    assert await store.records("notes") == {"b": b"2"}


async def test_changes_name_what_was_committed_or_erased(store):
    for name in range(40):
        await add(store, str(name), "one")
    first, cursor = await all_changes(store)
    assert first.keys() == set(map(str, range(40)))
    await add(store, "1", "two")
    await store.erase("2")
    await store.erase("3")
    await add(store, "3", "anew")
    later, _ = await all_changes(store, cursor)
    assert later.keys() == {"1", "2", "3"}
    assert (later["1"], later["2"]) == (first["1"], None)
    assert later["3"] > first["3"]


async def test_sweeping_forgets_the_names_of_erased_conversations(store):
    await add(store, "a", "one")
    await store.erase("a")
    await store.sweep(time.time() + 1)
    assert (await all_changes(store))[0] == {}


async def test_jobs_of_a_key_go_one_at_a_time_in_order(store):
    for key, payload in [("a", b"1"), ("a", b"2"), ("b", b"3")]:
        await store.enqueue(Job("queue", key, payload))
    claims = {claim.job.payload: claim for claim in await store.claim("queue", 10, 5)}
    assert claims.keys() == {b"1", b"3"}
    assert await store.claim("queue", 10, 5) == []
    await store.finish(claims[b"1"])
    assert [claim.job.payload for claim in await store.claim("queue", 10, 5)] == [b"2"]
    assert sorted(job.payload for job in await store.jobs()) == [b"2", b"3"]


async def test_claims_reach_every_key_and_keep_to_the_limit(store):
    for key in range(100):
        await store.enqueue(Job("queue", str(key)))
    await store.enqueue(Job("other", "0"))
    rounds = [await store.claim("queue", 40, 5) for _ in range(4)]
    assert [len(claims) for claims in rounds] == [40, 40, 20, 0]
    assert len({claim.job.key for claims in rounds for claim in claims}) == 100


async def test_an_abandoned_job_is_taken_over(store):
    await store.enqueue(Job("queue", "a", b"1"))
    [stale] = await store.claim("queue", 1, 0.02)
    await asyncio.sleep(0.05)
    [fresh] = await store.claim("queue", 1, 5)
    await store.finish(stale)
    await store.postpone(stale, 0)
    assert (fresh.attempts, len(await store.jobs()), await store.claim("queue", 1, 5)) == (2, 1, [])


async def test_a_job_waits_until_it_is_due(store):
    await add(store, "a", "one", jobs=[Job("queue", "key", b"1", time.time() + 0.3)])
    assert await store.claim("queue", 1, 5) == []
    await asyncio.sleep(0.3)
    [claim] = await store.claim("queue", 1, 5)
    await store.postpone(claim, time.time() - 1)
    [claim] = await store.claim("queue", 1, 5)
    await store.finish(claim)
    assert await store.jobs() == []


async def test_a_job_id_is_accepted_once(store):
    accepted = [await store.enqueue(Job("queue", "a"), id) for id in ("7", "3", "7")]
    assert (accepted, len(await store.jobs())) == ([True, True, False], 2)


async def test_records(store):
    await store.put("kept", "a", b"1")
    await store.put("kept", "brief", b"2", seconds=0.02)
    await store.put("other", "a", b"3", seconds=HOUR)
    await asyncio.sleep(0.05)
    assert (await store.records("kept"), await store.get("kept", "brief")) == ({"a": b"1"}, None)
    await store.sweep(0)
    assert sorted(await store.all_records()) == [
        ("kept", "a", b"1", None),
        ("meta", "format", b"1", None),
        ("other", "a", b"3", pytest.approx(time.time() + HOUR, abs=60)),
    ]
    taken = await asyncio.gather(*(store.take("other", "a") for _ in range(5)))
    assert list(filter(None, taken)) == [b"3"]


async def test_a_counter_starts_again(store):
    assert [await store.count("a", 0.3) for _ in range(3)] == [1, 2, 3]
    await asyncio.sleep(0.35)
    assert await store.count("a", 5) == 1


async def test_signals_reach_another_worker(store, redis_url_or_none, tmp_path):
    other = await open_store(redis_url_or_none, tmp_path / "data", "brillig")
    signals = other.signals()
    assert await anext(signals) is None
    await add(store, "quiet", "one")
    await add(store, "watched", "one", notify=True)
    await store.enqueue(Job("queue", "a"))
    await store.signal("topic")
    assert [await anext(signals) for _ in range(3)] == ["watched", "queue", "topic"]
    await signals.aclose()
    await other.close()


async def test_data_of_a_later_format_is_refused(store, redis_url_or_none, tmp_path):
    await store.put("meta", "format", b"99")
    with pytest.raises(BrilligError, match="format 99"):
        await open_store(redis_url_or_none, tmp_path / "data", "brillig")


async def test_namespaces_keep_bots_apart(redis_url):
    one, other = [await open_store(redis_url, None, name) for name in ("one", "other")]
    await add(one, "a", "text")
    assert await other.peek("a") is None
    await asyncio.gather(one.close(), other.close())
