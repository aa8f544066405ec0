from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from brillig.testing import open_bot
from brillig_models.datafiles import load_yaml

HERE = Path(__file__).parent
CONVERSATIONS = load_yaml(HERE / "conversations.yml")


async def faults_in(chat, turns):
    for turn in turns:
        message, expected = turn.split(" → ")
        outcome, _, pieces = expected.partition(" ")
        title = message.removeprefix("press ")
        reply = await (chat.say(message) if title == message else chat.press(title))
        said = " ".join([reply.text, *(button.title for button in reply.buttons)])
        holds = all(
            (piece.removeprefix("!") in said) != piece.startswith("!")
            for piece in filter(None, pieces.split(" | "))
        )
        if not holds or outcome not in (reply.outcome, "any"):
            yield f"{turn}, but got {reply.outcome}: {said}"
            return


@pytest.mark.parametrize("shop", CONVERSATIONS)
async def test_conversations(shop):
    async with open_bot(HERE / "shops" / shop) as bot:
        chats = [faults_in(bot.chat(), turns) for turns in CONVERSATIONS[shop]]
        faults = [fault for chat in chats async for fault in chat]
    assert not faults, "\n".join(faults)


WORDS = """how much is the and or it one red 2 0 x 4 40 kg of box under over between €5 $ cheaper cheapest
    hammer claw oz rope screws drill price , ? & ' weight yes in stock size 幾錢 一 個 呢 ½ ß ㎏ ﷽ 1e9
    dozen than where from hamer can""".split()  # noqa: SIM905


async def test_no_message_makes_the_skill_fail(caplog):
    conversations = []

    @settings(max_examples=60)
    @given(
        st.lists(st.lists(st.sampled_from(WORDS), min_size=1, max_size=7), min_size=2, max_size=3)
    )
    def collect(messages):
        conversations.append([" ".join(words) for words in messages])

    collect()
    async with open_bot(HERE / "shops" / "hardware") as bot:
        for messages in conversations:
            chat = bot.chat()
            for message in messages:
                assert (await chat.say(message)).outcome != "error", messages
    assert not [record for record in caplog.records if record.exc_info]
