"""A worker in the test's own process, the console's API as a script calls it, and stored turns."""

import time
from contextlib import asynccontextmanager

import aiohttp

from brillig.loading import load_bot
from brillig.messages import Message, Reply
from brillig.store import open_store
from brillig.store.base import Event
from support.loopback import on_loopback
from support.servers import eventually

ADMIN_TOKEN = "an admin token for the tests"
OWN_HEADER = {"X-Brillig-Console": "1"}
DAY = 86_400


class Owner:
    def __init__(self, http, url):
        self.http, self.url = http, url

    async def sign_in(self, secret=ADMIN_TOKEN):
        await self.send("POST", "sign-in", secret=secret)
        return self

    async def raw(self, method, path, **options):
        options.setdefault("headers", OWN_HEADER)
        response = await self.http.request(method, f"{self.url}/console/api/{path}", **options)
        await response.read()
        return response

    async def send(self, method, path, **body):
        response = await self.raw(method, path, json=body)
        assert response.status == 200, await response.text()
        return await response.json()

    async def get(self, path, **query):
        response = await self.raw("GET", path, params=query)
        assert response.status == 200, await response.text()
        return await response.json()

    async def page(self, path, seconds=60, **query):
        """Asks again, as the console does, until all that was said before is in it."""

        async def fresh():
            page = await self.get(path, **query)
            query["asked"] = page["asked"]
            return not page["pending"] and page

        return await eventually(fresh, seconds)

    async def topics(self):
        topics = (await self.page("gaps"))["topics"]
        return [(each["asked"], sorted(w["text"] for w in each["wordings"])) for each in topics]

    async def found(self, **query):
        return [
            each["name"] for each in (await self.page("conversations", **query))["conversations"]
        ]

    async def requests(self, **query):
        return (await self.get("inbox", **query))["requests"]


def client():
    return aiohttp.ClientSession(cookie_jar=aiohttp.CookieJar(unsafe=True))


@asynccontextmanager
async def worker(folder, redis_url=None):
    """Gives an Owner who is not signed in yet, with the worker's `service` and `store`."""
    store = await open_store(redis_url, folder / "data", "brillig")
    async with (
        on_loopback(load_bot(folder), store, reload=True) as (service, url),
        client() as http,
    ):
        owner = Owner(http, url)
        owner.service, owner.store = service, store
        yield owner


def turn(text, outcome="answered", *, ago=0, language="en", ms=2, title="", answer="As you wish."):
    data = {"ms": ms, "reason": "stored", "candidates": [("faq", "", title, 0.9)] if title else []}
    reply = Reply([Message(answer)], outcome, "faq", language)
    return Event(0, time.time() - ago, "turn", text=text, reply=reply, data=data)


def rating(number, up):
    return Event(0, time.time(), "rating", data={"number": number, "up": up})


async def append(store, name, *events, state=b"{}"):
    lease = await store.acquire(name, 10)
    for number, event in enumerate(events, lease.last + 1):
        event.number = number
    await store.commit(lease, state, events, time.time() + 30 * DAY)


def keep_busy(store, monkeypatch):
    """As on a bot that is never idle, someone has written whenever its changes are read."""
    changes = store.changes

    async def after_a_turn(*arguments):
        await append(store, "web:busy", turn("hello again"))
        return await changes(*arguments)

    monkeypatch.setattr(store, "changes", after_a_turn)
