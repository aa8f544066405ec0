import asyncio
import time
from contextlib import asynccontextmanager

import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer

from brillig import BrilligError
from brillig.console.handoff import wishes
from brillig.plugins import load_installed
from brillig.testing import LocalBot, open_bot
from brillig_models.sentiment import Sentiment
from support.bots import FAQ, write_bot
from support.console import worker
from support.servers import eventually
from support.telegram import HASTE, HASTY_SETTINGS, deliver, message, stand_in

PERSON, WHERE, ADDRESS = "I want to talk to a human", "Where is the shop?", "12 Canal Street"
RING = "Ring us on weekdays between nine and six."
LIVE = '[skills.handoff]\nlive_channels = ["local"]\n'
SPAM = "Congratulations, you have won a free cruise! Call 0900 123456 to claim it"


@asynccontextmanager
async def desk(folder, settings="", redis_url=None, *, is_open=True):
    async with worker(write_bot(folder, settings=LIVE + settings), redis_url) as owner:
        await owner.sign_in()
        if is_open:
            await owner.requests()
        yield owner, LocalBot(owner.service).chat()


async def statuses(owner):
    return [each["status"] for each in await owner.requests()]


async def pushed(chat):
    return await asyncio.wait_for(chat.pushed(), 20)


@pytest.mark.parametrize(
    "text",
    [
        "Could I please speak with a real person?", "agent", "live agent please!",
        "Mag ik een medewerker spreken?", "Ich will mit einem Menschen reden",
        "Je voudrais parler à quelqu'un", "¿Puedo hablar con un asesor?", "帮我转人工",
        "我要找真人客服", "可唔可以搵個職員", "ངས་མི་ཞིག་དང་སྐད་ཆ་བཤད་འདོད།",
    ],
)  # fmt: skip
def test_asking_for_a_person(text):
    assert wishes.plain_request(text)


@pytest.mark.parametrize(
    "text",
    [
        "Are you a human?", "How much is it per person?", "Can someone else collect it?",
        "I don't want to talk to a person", "Do you work with a travel agent?", "你是真人吗",
        "換呔人工幾多錢", "Kan iemand anders hem ophalen?", "Preis pro Person",
    ],
)  # fmt: skip
def test_only_speaking_of_a_person(text):
    assert not wishes.plain_request(text)


def test_every_language_has_every_phrase():
    locales = load_installed("handoff").locales
    assert len(locales) == 9
    assert all(each.replies.keys() == locales["en"].replies.keys() for each in locales.values())


async def test_the_encoder_finds_other_wordings_and_anger(folder):
    async with open_bot(write_bot(folder, encoder=True)) as bot:
        for text in (
            "Voglio parlare con una persona vera",
            "I would rather deal with a real person",
        ):
            assert (await bot.chat().say(text)).outcome == "handoff", text
        angry = await bot.chat().say("This is outrageous, the worst service I have ever had!!")
        assert angry.outcome != "handoff" and angry.buttons[-1].title == "Leave a message"
        for calm in (
            "Do you sell unicycles?",
            "hey, what's up",
            "ich will plaudern",
            "am I speaking to a real person",
        ):
            reply = await bot.chat().say(calm)
            assert reply.skill != "handoff" and "/handoff.person" not in str(reply.buttons), calm
        for insult in ("stupid bot", "you are useless"):
            assert (await bot.chat().say(insult)).buttons[-1].title == "Leave a message"


async def test_the_owners_own_answer_comes_first(folder):
    faq = f"{FAQ}Phone hours?,{RING}\nCan I speak to someone?,{RING}\n"
    async with open_bot(write_bot(folder, faq=faq)) as bot:
        reply = await bot.chat().say("can I speak to someone")
    assert (reply.outcome, reply.messages[0].text) == ("answered", RING)
    assert [each.title for each in reply.buttons] == ["Leave a message"]


async def test_without_a_console_nothing_is_offered(folder):
    async with open_bot(write_bot(folder, settings="[channels.console]\nenabled = false")) as bot:
        chat = bot.chat()
        for text in (PERSON, "/human", "xyzzy"):
            assert "message" not in (await chat.say(text)).text and chat.last.outcome != "handoff"


async def test_a_whole_takeover(folder, redis_url_or_none):
    async with desk(folder, redis_url=redis_url_or_none) as (owner, chat):
        first, second = await chat.say("xyzzy quux"), await chat.say("plugh frobnicate")
        assert (first.outcome, second.outcome) == ("unknown", "unknown")
        assert not first.buttons and second.buttons[-1].title == "Talk to a person"
        assert (await chat.say("yes please")).outcome == "handoff"
        assert (await chat.say(WHERE)).messages == []
        [request] = await owner.requests()
        assert (request["status"], request["messages"]) == ("waiting", [WHERE])

        path = f"inbox/{chat.conversation}"
        for _ in range(2):
            await owner.send("POST", f"{path}/reply", text="By the bridge.", id="once")
        assert (await pushed(chat)).text == "By the bridge."
        assert (await owner.get("inbox"))["waiting"] == 0
        assert (await chat.say("cancel")).messages == []  # said to the owner
        assert (await owner.get("inbox"))["waiting"] == 1

        await owner.send("POST", f"{path}/hand-back")
        assert "assistant again" in (await pushed(chat)).text
        assert ADDRESS in (await chat.say(WHERE)).text and await statuses(owner) == ["open"]
        await owner.send("POST", f"{path}/close")
        assert await statuses(owner) == []


async def test_a_message_is_kept_beyond_its_transcript(folder):
    async with desk(folder, is_open=False) as (owner, chat):
        assert "Nobody is available" in (await chat.say(PERSON)).text
        assert (
            "e-mail address" in (await chat.say(WHERE)).text
        )  # a message, though it could be answered
        assert "passed on" in (await chat.say("ann@example.com")).text
        assert ADDRESS in (await chat.say(WHERE)).text
        lease = await owner.store.acquire(chat.conversation, 1)
        await owner.store.commit(lease, lease.state, [], keep_until=time.time() - 1)
        await owner.store.sweep(time.time())

        kept = await owner.get(f"conversations/{chat.conversation}")
        assert (kept["events"], kept["can_reply"]) == ([], False)
        [request] = await owner.requests()
        assert (request["messages"], request["contact"]) == ([WHERE], "ann@example.com")
        await owner.send("POST", f"inbox/{chat.conversation}/close")
        assert await owner.requests() == []


async def test_a_visitor_can_always_leave(folder):
    async with desk(folder) as (owner, chat):
        await chat.say(PERSON)
        await chat.press("Back to the assistant")
        assert ADDRESS in (await chat.say(WHERE)).text and await owner.requests() == []

        await owner.send("POST", "sign-out")
        assert "Nobody is available" in (await chat.say("/human")).text
        await chat.press("No, thanks")
        assert ADDRESS in (await chat.say(WHERE)).text
        await chat.say(PERSON)
        await chat.say("My bell is broken.")
        assert ADDRESS in (await chat.say(WHERE)).text  # in place of contact details
        [request] = await (await owner.sign_in()).requests()
        assert (request["messages"], request["contact"]) == (["My bell is broken."], "")


async def test_contact_details_may_be_a_handle_but_not_small_talk(folder):
    async with desk(folder, is_open=False) as (owner, _):
        for last in ("thank you", "ann_88 on WeChat"):
            chat = LocalBot(owner.service).chat()
            for text in (PERSON, "My bell is broken.", last):
                await chat.say(text)
        assert [each["contact"] for each in await owner.requests()] == ["ann_88 on WeChat", ""]


async def test_when_nobody_comes_the_visitor_can_leave_a_message(folder):
    async with desk(folder, "wait_minutes = 0.001") as (owner, chat):
        await chat.say(PERSON)
        assert "nobody could come" in (await pushed(chat)).text
        assert "passed on" in (await chat.say("Ring me on +31 6 12345678")).text
        [request] = await owner.requests()
        assert (request["status"], request["contact"]) == ("open", "+31 6 12345678")


async def test_a_forgotten_takeover_returns_to_the_bot(folder):
    async with desk(folder, "idle_minutes = 0.001") as (owner, chat):
        await chat.say(WHERE)
        await owner.send("POST", f"inbox/{chat.conversation}/reply", text="One moment.")
        await pushed(chat)
        assert "assistant again" in (await pushed(chat)).text
        assert ADDRESS in (await chat.say(WHERE)).text and await statuses(owner) == ["open"]


async def test_a_channel_that_cannot_deliver_gets_no_live_person(owner):
    await owner.requests()
    chat = LocalBot(owner.service).chat()
    assert "Nobody is available" in (await chat.say(PERSON)).text
    refused = await owner.raw("POST", f"inbox/{chat.conversation}/reply", json={"text": "Hello"})
    assert refused.status == 409


async def test_the_inbox_waits_for_news_and_keeps_spam_apart(folder):
    async with desk(folder) as (owner, chat):
        waiting = asyncio.create_task(
            owner.get("inbox", version=(await owner.get("inbox"))["version"])
        )
        await chat.say(PERSON)
        assert (await asyncio.wait_for(waiting, 10))["waiting"] == 1
        await owner.send(
            "POST", "spam", spam=True, messages=[{"conversation": "web:a", "text": SPAM}]
        )
        await chat.say(SPAM.replace("123456", "555555"))
        assert await owner.requests() == [] and len(await owner.requests(folder="spam")) == 1
        await chat.say("Sorry, wrong window. My bell is broken.")
        assert await statuses(owner) == ["waiting"]


async def test_the_webhook_is_told_until_it_has_heard(folder, monkeypatch, caplog):
    heard = []

    async def hook(request):
        heard.append(await request.json())
        return web.Response(status=500 if len(heard) == 1 else 204)

    app = web.Application()
    app.router.add_post("/s3cret", hook)
    settings = '[channels.console]\nurl = "https://bot.example/"'
    async with TestServer(app) as server:
        monkeypatch.setenv("BRILLIG_HANDOFF_WEBHOOK", str(server.make_url("/s3cret")))
        async with desk(folder, settings, is_open=False) as (owner, chat):
            assert "asked someone to join" in (await chat.say(PERSON)).text
            await chat.say("<!channel> my bell")

            async def is_done():
                return heard and not any(job.queue != "later" for job in await owner.store.jobs())

            await eventually(is_done)
    assert len(heard) == 2 and heard[0] == heard[1] and heard[0]["event"] == "waiting"
    assert heard[0]["url"] == f"https://bot.example/console#inbox/{chat.conversation}"
    assert "bell" not in str(heard) and "status 500" in caplog.text and "s3cret" not in caplog.text


async def test_a_misspelt_webhook_stops_the_start(folder, monkeypatch):
    monkeypatch.setenv("BRILLIG_HANDOFF_WEBHOOK", "s3cret")
    with pytest.raises(BrilligError, match="must be an address") as raised:
        async with worker(folder):
            pass
    assert "s3cret" not in str(raised.value)


async def test_the_owner_replies_to_telegram(folder, http, monkeypatch):
    async with stand_in(HASTE) as telegram:
        telegram.webhook = {"url": "https://bot.example/webhooks/telegram"}
        for name, value in telegram.environment.items():
            monkeypatch.setenv(name, value)
        async with worker(write_bot(folder, settings=HASTY_SETTINGS)) as owner:
            await (await owner.sign_in()).requests()
            for text in (PERSON, WHERE):
                await deliver(http, owner.url, message(7, text))

            async def has_written():
                return [each for each in await owner.requests() if each["messages"]]

            [request] = await eventually(has_written)
            await owner.send(
                "POST", f"inbox/{request['conversation']}/reply", text="By the bridge."
            )
            await telegram.until_shown(7, 2)
            assert telegram.texts(7)[1:] == ["By the bridge."]


async def test_an_answered_turn_reads_no_record_and_no_sentiment(folder, monkeypatch):
    async with open_bot(folder) as bot:
        monkeypatch.setattr(bot.service.store, "get", None)
        monkeypatch.setattr(Sentiment, "read", None)
        assert ADDRESS in (await bot.chat().say(WHERE)).text
        assert (await bot.chat().say("xyzzy quux")).outcome == "error"  # a miss does need them
