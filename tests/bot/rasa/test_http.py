"""Rasa's clients, against real servers."""

import asyncio
import json

import pytest

from support.needs import need_package
from support.rasa import imported
from support.servers import API_TOKEN, Brillig

need_package("rasa_sdk")


@pytest.fixture(scope="module")
def servers(tmp_path_factory, redis_server):
    """Two workers of the bistro, which share a Redis."""
    folder = imported(tmp_path_factory.mktemp("http"), "bistro")
    options = ("--redis", redis_server.url)
    with Brillig(folder, *options) as first, Brillig(folder, *options) as second:
        yield first, second, folder


async def post(http, server, path, body, token=API_TOKEN):
    async with http.post(f"{server.url}{path}", json=body, params={"token": token}) as response:
        return response.status, await response.json()


async def test_the_rest_channel_answers_in_rasas_form(servers, http):
    async def messages(message, **fields):
        return (
            await post(http, servers[0], "/webhooks/rest/webhook", {"message": message} | fields)
        )[1]

    assert await messages("/greet", sender=7) == [
        {
            "recipient_id": "7",
            "text": "Welcome to the bistro.",
            "buttons": [
                {"title": "Book", "payload": "/book_table"},
                {"title": "Book for two", "payload": '/book_table{"guests": 2}'},
            ],
        }
    ]
    assert await messages("/faq/map", sender=None) == [
        {"recipient_id": "default", "text": "Here is the map."},
        {"recipient_id": "default", "image": "https://example.com/map.png"},
    ]
    texts = [each["text"] for each in await messages("do you have vegan food?")]
    assert texts == ["Half of the menu is vegan.", "Just ask the waiter."]
    assert "over 200 characters" in (await messages("hi", sender="x" * 201))["error"]


async def test_parse_gives_intents_and_entities(servers, http):
    async def parse(text):
        return (await post(http, servers[0], "/model/parse", {"text": text}))[1]

    parsed = await parse("book a table for 4 outside")
    assert parsed["intent"] == parsed["intent_ranking"][0]
    assert parsed["intent"]["name"] == "book_table"
    assert parsed["entities"] == [
        {"entity": "guests", "value": "4", "start": 17, "end": 18},
        {"entity": "seating", "value": "terrace", "start": 19, "end": 26},
    ]
    faq = await parse("where can I park?")
    assert faq["intent"]["name"] == "faq"
    assert faq["response_selector"]["faq"]["response"]["intent_response_key"] == "faq/parking"
    assert (await parse("zzz qqq"))["intent"]["name"] == "nlu_fallback"
    assert (await parse('/inform{"guests": 2}'))["entities"][0]["value"] == 2


@pytest.mark.parametrize(
    ("body", "token", "status"),
    [({"text": "hi"}, "wrong", 401), ({}, API_TOKEN, 400), ({"text": "a" * 3000}, API_TOKEN, 413)],
)
async def test_parse_refuses(servers, http, body, token, status):
    assert (await post(http, servers[0], "/model/parse", body, token))[0] == status


async def test_a_form_moves_to_a_restarted_worker_and_books_once(servers, http):
    first, second, folder = servers
    opening = '/book_table{"guests": 2, "seating": "inside", "name": "Ann"}'
    assert await first.rest(http, "ann", opening) == ["Any wishes, Ann?"]
    second.kill()
    second.start()
    assert await second.rest(http, "ann", "a candle") == ["Book 2 seats, inside?"]
    answers = await asyncio.gather(first.rest(http, "ann", "yes"), second.rest(http, "ann", "yes"))
    assert answers.count(["Booked."]) == 1
    booked = (folder / "skills/bistro/actions/bookings.txt").read_text()
    assert json.loads(booked) == [2, "inside", "Ann", "a candle"]
