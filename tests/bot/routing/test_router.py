import asyncio
import logging

import pytest

from brillig.routing.router import BadMessage, Overloaded
from brillig.testing import open_bot
from support.bots import write_bot

SKILL = """
import asyncio, sys, time
from datetime import date, timedelta

from brillig import Button, Candidate, Decline, Evidence, Message, Reply, Skill

skill = Skill("tricks")

@skill.intent(command="count")
def count(turn, how: str = ""):
    turn.state["n"] = turn.state.get("n", 0) + 1
    return {
        "": lambda: str(turn.state["n"]),
        "raise": lambda: 1 / 0,
        "exit": sys.exit,
        "hang": lambda: time.sleep(5),
        "empty": lambda: " ",
        "nothing": lambda: None,
        "number": lambda: 5,
        "buttons": lambda: Message("text", buttons=["a"]),
        "date": lambda: turn.state.update(day=date.today()) or "ok",
        "huge": lambda: turn.state.update(blob="x" * 100_000) or "ok",
    }[how]()

@skill.intent(command="wait")
async def wait(turn):
    await asyncio.sleep(5)

@skill.intent(command="id")
async def show_id(turn):
    return turn.id

@skill.intent(patterns=["opening hours"])
async def shy(turn):
    raise Decline

@skill.intent(command="menu")
async def menu(turn):
    return Message("Pick", [turn.button("Two", double, value=2), Button("Site", url="https://example.com")])

@skill.intent()
async def double(turn, value: int):
    return str(2 * value)

@skill.intent(command="remind")
async def remind(turn):
    turn.send_later(timedelta(seconds=0.01), "never", name="cancelled")
    turn.cancel_later("cancelled")
    turn.send_later(timedelta(seconds=0.02), "replaced", name="twice")
    turn.run_later(timedelta(seconds=0.03), double, {"value": 21}, name="twice")
    return "Later"

@skill.intent(command="echo")
async def echo(turn):
    turn.listen(repeat)
    return "Say a word"

@skill.listener
async def repeat(turn):
    return None if " " in turn.text else turn.text * 2

@skill.index
def questions(library):
    return len(library.entries)

@skill.propose
def propose(turn):
    if turn.text == "stall":
        time.sleep(3)
    if turn.text == "crash":
        raise KeyError
    if turn.text == "census":
        sure = Evidence("entity", lexical=1, entities=1)
        yield Candidate("silent", "", sure, word=lambda: None)
        nearly = Evidence("entity", lexical=0.9, entities=1)
        yield Candidate("census", "", nearly, word=lambda: f"{turn.index(questions)} entries")

@skill.fallback(priority=5)
async def first(turn, near_misses):
    return f"caught after {turn.misses}" if turn.text == "zzz" else None

@skill.intercept
async def mute(turn):
    return Reply([], "handoff") if turn.text == "hush" else None

@skill.review
async def shout(turn, reply):
    return reply.text.upper() if turn.text.endswith("!!") else None
"""


@pytest.fixture
async def bot(tmp_path):
    settings = "[limits]\nhandler_seconds = 2.5\nwaiting_turns = 20"
    folder = write_bot(tmp_path, {"skills/tricks.py": SKILL}, settings=settings)
    async with open_bot(folder) as opened:
        yield opened


@pytest.mark.parametrize(
    ("how", "cause"),
    [
        ("raise", "ZeroDivisionError"),
        ("exit", "SystemExit"),
        ("empty", "the reply is empty"),
        ("nothing", "gave no reply"),
        ("number", "not int"),
        ("buttons", "buttons[0]"),
        ("date", "is not JSON: it holds date"),
        ("huge", "over 65536 bytes"),
    ],
)
async def test_a_failed_turn_costs_one_apology_and_leaves_the_session(bot, caplog, how, cause):
    chat = bot.chat()
    await chat.say("/count")
    with caplog.at_level(logging.ERROR):
        assert (await chat.say(f"/count {how}")).outcome == "error"
    assert 'skill "tricks" failed' in caplog.text
    assert cause in caplog.text
    assert (await chat.say("/count")).text == "2"


async def test_hanging_skills_hold_up_nobody_else(bot):
    chats = {text: bot.chat() for text in ("/count hang", "/wait", "stall")}
    hanging = asyncio.gather(*(chat.say(text) for text, chat in chats.items()))
    await asyncio.sleep(0.1)
    assert "Canal Street" in (await bot.chat().say("Where is the shop?")).text
    assert [reply.outcome for reply in await hanging] == ["error"] * 3
    assert (await chats["/count hang"].say("/count")).text == "1"


async def test_a_failing_proposer_is_not_passed_off_as_not_knowing(bot):
    assert (await bot.chat().say("crash")).outcome == "error"


async def test_visitors_do_not_share_state(bot):
    one, other = bot.chat(), bot.chat()
    assert [(await chat.say("/count")).text for chat in (one, one, other)] == ["1", "2", "1"]


async def test_messages_sent_at_once_are_answered_in_order(bot):
    chat = bot.chat()
    replies = await asyncio.gather(*(chat.say("/count") for _ in range(10)))
    assert [reply.text for reply in replies] == [str(n) for n in range(1, 11)]


async def test_a_repeated_id_gets_the_stored_reply(bot):
    chat = bot.chat()
    said = [(await chat.say("/count", id=id)).text for id in ("a", "b", "a", "c")]
    assert said == ["1", "2", "1", "3"]


async def test_the_turn_id_follows_from_conversation_and_message_id(bot):
    chat = bot.chat()
    first = (await chat.say("/id", id="a")).text
    await bot.service.store.erase(chat.conversation)
    assert (await chat.say("/id", id="a")).text == first
    assert (await bot.chat().say("/id", id="a")).text != first


async def test_a_declined_candidate_gives_way_to_the_next(bot):
    assert "nine to six" in (await bot.chat().say("What are your opening hours?")).text
    assert (await bot.chat().say("census")).text == "5 entries"


async def test_a_button_works_only_where_it_was_offered(bot):
    chat = bot.chat()
    [button, _] = (await chat.say("/menu")).buttons
    assert (await bot.chat().say(button.payload)).outcome == "unknown"
    assert (await chat.say(button.payload.replace("2", "3"))).outcome == "unknown"
    assert (await chat.say(button.payload)).text == "4"
    assert (await bot.service.store.events(chat.conversation))[-1].text == "Two"


async def test_only_the_latest_plan_of_a_name_is_carried_out(bot):
    chat = bot.chat()
    await chat.say("/remind")
    assert (await asyncio.wait_for(chat.pushed(), 10)).text == "42"
    assert len(await bot.service.store.events(chat.conversation)) == 2


async def test_a_listener_may_pass_and_goes_on_listening(bot):
    chat = bot.chat()
    await chat.say("/echo")
    assert (await chat.say("Where is the shop?")).text.endswith("where we were: Say a word")
    assert (await chat.say("ha")).text == "haha"
    assert (await chat.say("qq")).text != "qqqq"


async def test_fallback_intercept_and_review_hooks(bot):
    chat = bot.chat()
    await chat.say("qwrtp")
    assert (await chat.say("zzz")).text == "caught after 1"
    assert (await chat.say("hush")).messages == []
    assert "CANAL STREET" in (await chat.say("Where is the shop!!")).text


@pytest.mark.parametrize(("text", "cause"), [(" \n", "empty"), ("a" * 2001, "over 2000")])
async def test_a_bad_message_is_refused(bot, text, cause):
    with pytest.raises(BadMessage, match=cause):
        await bot.chat().say(text)


async def test_overload_is_shed(bot):
    turns = (bot.chat().say("/count") for _ in range(30))
    results = await asyncio.gather(*turns, return_exceptions=True)
    assert sum(isinstance(result, Overloaded) for result in results) == 10


async def test_the_session_stays_bounded(bot):
    chat, sizes = bot.chat(), []
    for number in range(60):
        await chat.say(f"Where is the shop {number:02}?")
        sizes.append(len((await bot.service.store.peek(chat.conversation)).state))
    assert max(sizes[40:]) < sizes[10] * 1.1


async def test_the_dialogue_is_forgotten_after_silence(tmp_path):
    folder = write_bot(tmp_path, {"skills/tricks.py": SKILL}, settings="session_hours = 0.00001")
    async with open_bot(folder) as bot:
        chat = bot.chat()
        await chat.say("/count")
        await asyncio.sleep(0.05)
        assert (await chat.say("/count")).text == "1"
