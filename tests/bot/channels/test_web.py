import asyncio
import json
import time
from contextlib import AsyncExitStack

import aiohttp
import pytest

from brillig.channels.web import streams
from brillig.channels.web.visitors import SECRET_VARIABLE
from brillig.loading import load_bot
from brillig.session import conversation_id
from brillig.store import open_store
from brillig.throttle import PROXIES_VARIABLE
from brillig_models.errors import BrilligError
from support.loopback import on_loopback
from support.needs import need
from support.servers import API_TOKEN, Process, eventually, free_port
from support.web import SECRET, push, sign, write_showcase


class Api:
    def __init__(self, url, http, store):
        self.url, self.http, self.store = url, http, store

    async def post(self, path="", headers=None, **body):
        return await self.http.post(f"{self.url}/api/chat{path}", json=body, headers=headers)

    async def expect(self, status, path="", headers=None, **body):
        async with await self.post(path, headers, **body) as response:
            assert response.status == status, await response.text()
            if status in (429, 503):
                assert int(response.headers["Retry-After"]) >= 1
            return await response.json()

    async def say(self, text, **fields):
        return (await self.expect(200, text=text, **fields))["messages"][0]["text"]

    async def start(self, **fields):
        return (await self.expect(200, "/start", **fields))["session"]

    async def admitted(self, each_headers):
        responses = [await self.post("/start", headers) for headers in each_headers]
        assert {response.status for response in responses} <= {200, 429}
        return sum(response.ok for response in responses)


async def next_frame(response):
    """None once the stream has ended."""
    async with asyncio.timeout(10):
        async for line in response.content:
            if line.startswith(b"data:"):
                return json.loads(line[5:])
    return None


def texts(frame):
    return [message["text"] for entry in frame["entries"] for message in entry["messages"]]


@pytest.fixture
async def serve(tmp_path, http, monkeypatch):
    monkeypatch.setenv(SECRET_VARIABLE, SECRET)
    async with AsyncExitStack() as stack:

        async def start(web="", top="", redis_url=None):
            bot = load_bot(write_showcase(tmp_path, f"{top}\n[channels.web]\n{web}"))
            store = await open_store(redis_url, None, "brillig")
            _, url = await stack.enter_async_context(on_loopback(bot, store))
            return Api(url, http, store)

        yield start


@pytest.fixture
async def api(serve):
    return await serve()


async def test_a_reply_names_its_source_and_a_new_session(api):
    reply = await api.expect(200, text="Where is the shop?")
    assert reply["messages"][0]["text"] == "The shop is at 12 Canal Street."
    assert reply["messages"][0]["sources"][0]["ref"].startswith("faq.csv")
    assert (reply["skill"], reply["outcome"], reply["language"]) == ("faq", "answered", "en")
    assert "candidates" not in reply
    assert await api.say("/count", session=reply["session"]) == "Count 1."
    assert await api.say("/count", session=reply["session"]) == "Count 2."
    assert await api.say("/count") == "Count 1."


async def test_a_message_sent_twice_runs_once(api):
    session = await api.start()
    twice = [api.say("/count", session=session, id="a") for _ in range(2)]
    assert await asyncio.gather(*twice) == ["Count 1.", "Count 1."]
    assert await api.say("/count", session=session, id="b") == "Count 2."


async def test_a_caller_cannot_choose_a_session_or_reach_another_channel(api, monkeypatch):
    monkeypatch.setenv("BRILLIG_API_TOKEN", API_TOKEN)
    rest = f"{api.url}/webhooks/rest/webhook?token={API_TOKEN}"
    assert (await api.http.post(rest, json={"sender": "a" * 32, "message": "/count"})).ok
    for session in ("a" * 32, "mine", ""):
        assert "unknown" in (await api.expect(404, text="hi", session=session))["error"]
        await api.expect(404, "/events", session=session)
        await api.expect(404, "/rate", session=session, number=1, up=True)


async def test_the_hint_decides_a_message_too_short_to_tell(api):
    dutch = {"Accept-Language": "nl-BE,nl;q=0.9,en;q=0.8"}
    assert (await api.expect(200, headers=dutch, text="ok"))["language"] == "nl"
    assert (await api.expect(200, headers=dutch, text="ok", hint="de"))["language"] == "de"


async def test_bad_input_is_named(api):
    for body, status, cause in [
        (b"{", 400, "JSON"),
        (b'{"text": "\xff"}', 400, "JSON"),
        (b"{}", 400, "`text`"),
        (b'{"text": 5}', 400, "$.text"),
        (b'{"text": " "}', 400, "empty"),
        (b'{"text": "%b"}' % (b"a" * 2001), 413, "2000 characters"),
        (b'{"text": "%b"}' % (b"a" * 300_000), 413, "bytes"),
        (b'{"text": "hi", "x": %b}' % (b"[" * 100_000), 400, "JSON"),
    ]:
        headers = {"Origin": api.url}
        async with api.http.post(f"{api.url}/api/chat", data=body, headers=headers) as response:
            assert response.status == status
            assert cause in (await response.json())["error"]
            assert response.headers["Access-Control-Allow-Origin"] == "*"


async def test_a_stream_catches_up_follows_and_ends_with_an_erasure(serve, redis_url_or_none):
    api = await serve(redis_url=redis_url_or_none)
    session = await api.start()
    for id in "ab":
        await api.say("/count", session=session, id=id)
    stream = await api.post("/events", session=session, after=1)
    assert texts(await next_frame(stream)) == ["Count 2."]

    await api.expect(200, "/rate", session=session, number=2, up=False)
    assert await next_frame(stream) == {"cursor": 3, "entries": []}
    await push(api.store, session, "Hello from the shop.")
    frame = await next_frame(stream)
    assert (texts(frame), frame["entries"][0]["human"]) == (["Hello from the shop."], True)
    assert "staff only" not in json.dumps(frame)

    await api.expect(200, "/erase", session=session)
    assert await next_frame(stream) is None
    await api.expect(404, "/events", session=session)
    assert await api.store.events(conversation_id("web", session)) == []


async def test_a_long_history_comes_in_pages_and_is_bounded(api):
    session = await api.start()
    await push(api.store, session, *map(str, range(1, 1101)))
    stream, shown = await api.post("/events", session=session), []
    while "1100" not in shown:
        shown += texts(await next_frame(stream))
    assert shown == list(map(str, range(101, 1101)))


async def test_a_cursor_beyond_the_log_starts_over(api):
    session = (await api.expect(200, text="/count"))["session"]
    frame = await next_frame(await api.post("/events", session=session, after=9))
    assert (frame["reset"], frame["cursor"], texts(frame)) == (True, 1, ["Count 1."])


async def test_a_rating_is_logged_for_a_reply_only(api):
    session = (await api.expect(200, text="/count"))["session"]
    await api.expect(200, "/rate", session=session, number=1, up=True)
    for number in (0, 2, 3, 10**30):
        await api.expect(400, "/rate", session=session, number=number, up=True)
    [rating] = await api.store.events(conversation_id("web", session), 1)
    assert (rating.kind, rating.data) == ("rating", {"number": 1, "up": True})


async def test_a_signed_users_conversation_is_theirs_alone(api):
    ann = sign(42, name="Ann")
    session = await api.start(user=ann)
    assert await api.say("/who", session=session, user=ann) == "You are 42, Ann."
    for other in (None, sign("43")):
        await api.expect(404, text="/who", session=session, user=other)
        await api.expect(404, "/events", session=session, user=other)
        await api.expect(200, "/erase", session=session, user=other)
    await api.expect(404, "/events", session=f"{session} 42")
    renewed = await api.post("/events", session=session, user=sign("42"))
    assert texts(await next_frame(renewed)) == ["You are 42, Ann."]


async def test_a_user_must_be_signed_and_current(api, monkeypatch):
    for token, cause in [
        (sign("ann", SECRET + "?"), "Signature verification failed"),
        (sign("ann", None, "none"), "alg"),
        (sign("ann", algorithm="HS384"), "alg"),
        (sign("ann", exp=1), "expired"),
        (sign("ann", exp=None), "`exp`"),
        (sign(None), "`sub`"),
        (sign(""), "`sub`"),
        ("ann é", "cannot be used"),
    ]:
        assert cause in (await api.expect(401, text="/who", user=token))["error"]
    monkeypatch.delenv(SECRET_VARIABLE)
    assert SECRET_VARIABLE in (await api.expect(401, text="/who", user=sign("ann")))["error"]


async def test_a_stream_says_nothing_after_its_users_token_has_expired(api, monkeypatch):
    monkeypatch.setattr("brillig.channels.web.visitors.CLOCK_SKEW_SECONDS", 0)
    session, expires = await api.start(user=sign("ann")), int(time.time()) + 2
    stream = await api.post("/events", session=session, user=sign("ann", exp=expires))
    assert await next_frame(stream)
    await asyncio.sleep(expires + 0.01 - time.time())
    await api.say("/who", session=session, user=sign("ann"))
    assert await next_frame(stream) is None


async def test_a_short_secret_stops_the_server(serve, monkeypatch):
    monkeypatch.setenv(SECRET_VARIABLE, "secret")
    with pytest.raises(BrilligError, match="at least 32 characters"):
        await serve()


async def test_only_listed_origins_are_served(serve, caplog):
    listed = ["HTTPS://Shop.Example:443/contact", "*.shops.example", "http://bücher.example:81/"]
    api = await serve(top=f"allowed_origins = {json.dumps(listed)}")
    for headers in (
        {"Origin": api.url},
        {"Origin": "https://bot.example", "Sec-Fetch-Site": "same-origin"},
        {"Origin": "https://shop.example"},
        {"Origin": "https://north.shops.example"},
        {"Origin": "http://xn--bcher-kva.example:81"},
    ):
        await api.expect(200, "/start", headers)
    for origin in 2 * [
        "http://shop.example",
        "https://shop.example:444",
        "https://shop.example.other.example",
        "https://othershops.example",
        "null",
    ]:
        advice = f'allowed_origins = ["{origin}"]'
        assert advice in (await api.expect(403, "", {"Origin": origin}, text="hi"))["error"]
        assert caplog.text.count(advice) == 1
    asked = await api.http.options(
        f"{api.url}/api/chat", headers={"Origin": "https://shop.example"}
    )
    assert asked.headers["Access-Control-Allow-Headers"] == "Content-Type"


async def test_the_defaults_allow_a_test_script_and_stop_a_flood(api):
    session = await api.start()
    for number in range(1, 301):
        assert await api.say("/count", session=session) == f"Count {number}."
    async with asyncio.timeout(60):
        while (await api.post(text="/count", session="unknown")).status == 404:
            pass
    forged = [{"X-Forwarded-For": f"192.0.2.{n}"} for n in range(50)]
    started = time.monotonic()
    assert await api.admitted(forged) <= 1 + (time.monotonic() - started + 0.1) * 1000 / 60


async def test_a_flood_in_one_session_holds_up_no_other(serve):
    api = await serve("session_requests_per_minute = 2")
    session = await api.start()
    for status in (200, 200, 429):
        await api.expect(status, text="/count", session=session)
    await api.expect(429, "/rate", session=session, number=1, up=True)
    assert await api.say("/count") == "Count 1."


async def test_new_sessions_are_bounded(serve):
    api = await serve("address_sessions_per_hour = 2")
    session = await api.start()
    await api.say("/count")
    assert "new sessions" in (await api.expect(429, "/start"))["error"]
    await api.expect(429, text="/count")
    assert await api.say("/count", session=session) == "Count 1."


async def test_behind_nginx_each_visitor_has_a_limit_and_pushes_arrive(
    serve, tmp_path, monkeypatch
):
    monkeypatch.setenv(PROXIES_VARIABLE, "127.0.0.1")
    api, port = await serve("address_sessions_per_hour = 4"), free_port()
    folders = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    (tmp_path / "nginx.conf").write_text(f"""
        daemon off; master_process off; pid nginx.pid; error_log stderr notice; events {{}}
        http {{ access_log off; {" ".join(f"{each}_temp_path {each};" for each in folders)}
            server {{ listen 127.0.0.1:{port}; location /bot/ {{ proxy_pass {api.url}/;
                proxy_set_header X-Forwarded-For $proxy_add_x_forwarded_for; }} }} }}""")
    command = [need("nginx", "/usr/sbin/nginx"), "-p", tmp_path, "-c", "nginx.conf", "-e", "stderr"]

    def visitor(address):
        return aiohttp.ClientSession(connector=aiohttp.TCPConnector(local_addr=(address, 0)))

    with Process(command, "getrlimit"):
        async with visitor("127.0.0.2") as flooder, visitor("127.0.0.3") as other:
            flooding, asking = (
                Api(f"http://127.0.0.1:{port}/bot", h, None) for h in (flooder, other)
            )
            forged = [{"X-Forwarded-For": f"127.0.0.{n}"} for n in range(1, 12)]
            assert await flooding.admitted(forged) == 4
            session = await asking.start()
            stream = await asking.post("/events", session=session)
            assert await next_frame(stream) == {"cursor": 0, "entries": []}
            await push(api.store, session, "Not buffered.")
            assert texts(await next_frame(stream)) == ["Not buffered."]


@pytest.mark.parametrize(
    ("setting", "status"), [("connections", 503), ("address_connections", 429)]
)
async def test_connections_are_bounded_and_given_back(serve, monkeypatch, setting, status):
    monkeypatch.setattr(streams, "HEARTBEAT_SECONDS", 0.05)
    monkeypatch.setattr("brillig.throttle.Throttle.admit", lambda *_: None)
    api = await serve(f"{setting} = 2")
    held = [await api.post("/events", session=await api.start()) for _ in range(2)]
    session = await api.start()
    await api.expect(status, "/events", session=session)
    assert await api.say("/count", session=session) == "Count 1."
    assert (await held[1].content.readuntil(b"\n\n:\n\n")).endswith(b":\n\n")  # a heartbeat
    held[0].close()

    async def is_admitted():
        return (await api.post("/events", session=session)).ok

    await eventually(is_admitted)


async def test_a_session_has_few_connections_but_may_visit_many_pages(api):
    session = await api.start()
    held = [await api.post("/events", session=session) for _ in range(streams.SESSION_CONNECTIONS)]
    await api.expect(429, "/events", session=session)
    for _ in range(5):
        held.pop(0).close()
        await asyncio.sleep(0.02)
        held.append(await api.post("/events", session=session))
        assert held[-1].ok


async def test_a_reader_that_stops_reading_is_dropped(serve, monkeypatch):
    monkeypatch.setattr(streams, "WRITE_SECONDS", 0.05)
    api = await serve("connections = 1")
    session, other = await api.start(), await api.start()
    await push(api.store, session, *["a" * 20_000] * 1000)
    stalled = await api.post("/events", session=session)

    async def is_admitted():
        return (await api.post("/events", session=other)).ok

    await eventually(is_admitted)
    with pytest.raises(aiohttp.ClientError):
        await stalled.read()


async def test_the_script_is_small_and_cached(api):
    async with api.http.get(f"{api.url}/widget.js") as script:
        assert script.headers["Content-Encoding"] == "gzip"
        assert script.content_length <= 12_000
    again = await api.http.get(script.url, headers={"If-None-Match": script.headers["ETag"]})
    assert again.status == 304


async def test_the_name_stays_text_in_the_page(serve):
    api = await serve(top='name = "<b>$Tom & Co"')
    assert "<title>&lt;b&gt;$Tom &amp; Co</title>" in await (await api.http.get(api.url)).text()
