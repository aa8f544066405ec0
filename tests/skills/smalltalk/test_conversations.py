import shutil
import subprocess
import sys

import pytest
import pytest_asyncio

from brillig import BrilligError
from brillig.paths import DEMO
from brillig.testing import open_bot
from brillig_skills.smalltalk.exchanges import read_languages
from support.bots import FAQ, write_bot
from support.chat_data import animal_model
from support.needs import need_package
from support.servers import Brillig

pytestmark = pytest.mark.asyncio(loop_scope="module")
LANGUAGES = read_languages()


def replies(language, kind):
    written = LANGUAGES[language].exchanges[kind].replies
    return [reply.replace("{name}", "Spokes") for reply in written]


@pytest_asyncio.fixture(scope="module", loop_scope="module", params=[False, True])
async def bot(request, tmp_path_factory):
    """Without the encoder, and with it."""
    folder = tmp_path_factory.mktemp("bot")
    settings = 'name = "Spokes"\ncontact = "ask@example.com"'
    async with open_bot(write_bot(folder, encoder=request.param, settings=settings)) as opened:
        yield opened


@pytest.mark.parametrize(
    ("text", "language", "kind"),
    [
        ("Heyyy!", "en", "greeting"),
        ("oh, thanks a lot mate", "en", "thanks"),
        ("could you tell me what your name is?", "en", "bot_name"),
        ("thanks ever so much", "en", "thanks"),
        ("Hi, my name is Xiomara", "en", "nice_to_meet"),
        ("What's your favourite season?", "en", "bot_likes"),
        ("slaap lekker", "nl", "good_night"),
        ("Bist du etwa ein echter Mensch?", "de", "is_bot"),
        ("Tu peux me raconter une petite blague ?", "fr", "joke"),
        ("¿Qué edad tiene usted?", "es", "bot_age"),
        ("大家好", "zh-Hans", "greeting"),
        ("謝謝你的詳細說明", "zh-Hant", "thanks"),
        ("你究竟住喺邊度㗎？", "yue", "bot_home"),
        ("ཁྱེད་སྐུ་གཟུགས་བདེ་མོ་ཡིན་ནམ།", "bo", "how_are_you"),
        ("👍🏽", "en", "acknowledge"),
    ],
)
async def test_small_talk_gets_an_approved_reply_in_its_language(bot, text, language, kind):
    reply = await bot.chat().say(text)
    assert (reply.outcome, reply.skill) == ("chat", "smalltalk")
    assert reply.text in replies(language, kind)
    assert not reply.messages[0].generated


@pytest.mark.parametrize(
    "text",
    [
        "How old does my child have to be?",
        "Hello! Do you have wifi?",
        "Thanks for that, price?",
        "Who built the Eiffel Tower?",
        "自行车多少钱？",
        "ལྷ་སའི་མི་གྲངས་ག་ཚོད་ཡོད།",
        "thanks " * 100,
    ],
)
async def test_a_factual_question_is_never_small_talk(bot, text):
    reply = await bot.chat().say(text)
    assert reply.outcome != "chat"
    assert reply.outcome != "unknown" or "ask@example.com" in reply.text


async def test_a_plain_greeting_needs_no_encoder(bot):
    chat = bot.chat()
    assert (await chat.say("hi")).outcome == "chat"
    assert chat.trace.analysis.query.vector is None


@pytest.mark.parametrize(
    ("before", "text", "kind"),
    [
        ([], "no", "decline"),
        (["thanks"], "no", "goodbye"),
        (["thanks"], "yes", "have_question"),
        (["thanks", "Where is the shop?"], "no", "decline"),
        (["how are you"], "fine", "user_fine"),
    ],
)
async def test_the_turn_before_is_context(bot, before, text, kind):
    chat = bot.chat()
    for earlier in before:
        await chat.say(earlier)
    assert (await chat.say(text)).text in replies("en", kind)


async def test_a_second_joke_is_another_joke(bot):
    chat = bot.chat()
    told = [(await chat.say(text)).text for text in ("tell me a joke", "another one", "one more")]
    assert set(told[:2]) == set(replies("en", "joke"))
    assert told[2] == told[0]


async def test_the_conversation_keeps_its_language(bot):
    chat = bot.chat()
    assert (await chat.say("slaap lekker")).language == "nl"
    assert (await chat.say("ok")).text in replies("nl", "acknowledge")
    assert (await bot.chat().say("hello", language="de")).text in replies("de", "greeting")


async def test_it_offers_topics_when_asked_what_it_can_do(bot):
    chat = bot.chat()
    await chat.say("what can you do?")
    assert (await chat.press("Where is the shop?")).text == "The shop is at 12 Canal Street."


async def test_other_languages_get_the_bots_first(tmp_path):
    async with open_bot(write_bot(tmp_path, settings='languages = ["nl", "en"]')) as bot:
        for text in ("спасибо", "merci beaucoup", "grazie"):
            assert (await bot.chat().say(text)).text in replies("nl", "thanks")


async def test_the_encoder_understands_small_talk_in_other_languages(tmp_path):
    async with open_bot(write_bot(tmp_path, encoder=True)) as bot:
        assert (await bot.chat().say("Сколько тебе лет?")).text in replies("en", "bot_age")


async def test_the_owners_entry_wins(tmp_path):
    faq = FAQ + "Who are you?,We are a family firm.\nHello,Welcome to Spokes!\n"
    async with open_bot(write_bot(tmp_path, faq=faq)) as bot:
        assert (await bot.chat().say("who are you")).text == "We are a family firm."
        assert (await bot.chat().say("hello!")).text == "Welcome to Spokes!"


async def test_the_owners_entry_wins_in_other_words_too(tmp_path):
    faq = FAQ + "What's your age?,As old as the shop.\n"
    async with open_bot(write_bot(tmp_path, faq=faq, encoder=True)) as bot:
        for text in ("how old are you", "do you know how old you are"):
            assert (await bot.chat().say(text)).text == "As old as the shop."


async def test_an_entry_that_merely_holds_the_word_does_not():
    async with open_bot(DEMO) as bot:
        for text in ("Hello!", "你好", "yes", "help", "how are you?", "what is your name?"):
            assert (await bot.chat().say(text)).skill == "smalltalk", text


async def test_an_owner_replaces_adds_and_switches_off_replies(tmp_path):
    settings = """
        [skills.smalltalk.exchanges.en]
        greeting.replies = ["Ahoy from {name}!"]
        joke.replies = []
        wait.add_replies = ["No rush."]
        cycling = {examples = ["(do you|can you) ride a unicycle"], replies = ["I lack the legs."]}
        [skills.smalltalk.exchanges.it]
        thanks.replies = ["Prego!"]
    """
    async with open_bot(write_bot(tmp_path, settings=settings)) as bot:
        chat = bot.chat()
        assert (await chat.say("hello there, my friend")).text == "Ahoy from Brillig!"
        assert (await chat.say("tell me a joke")).outcome != "chat"
        assert {(await chat.say("wait")).text for _ in "ab"} == {"Take your time.", "No rush."}
        assert (await chat.say("can you even ride a unicycle?")).text == "I lack the legs."
        assert (await bot.chat().say("grazie mille")).text == "Prego!"


@pytest.mark.parametrize(
    ("setting", "cause"),
    [
        ('exchanges.en.greting.replies = ["Hi"]', "The shipped kinds: greeting"),
        ('exchanges.en.greeting.examples = ["(hi"]', r'examples: a "\)" is missing'),
        ('exchanges.en.greeting.replies = [" "]', "a reply is empty"),
        ('exchanges.English.greeting.replies = ["Hi"]', "by its tag"),
        ('model = "bot.toml"', "is not a model"),
        ('model = "gone.model"', "Cannot read the model"),
    ],
)
async def test_a_wrong_setting_is_named_at_the_start(tmp_path, setting, cause):
    with pytest.raises(BrilligError, match=cause):
        async with open_bot(write_bot(tmp_path, settings=f"[skills.smalltalk]\n{setting}")):
            pass


async def test_an_owners_model_chooses_among_the_approved_replies(tmp_path):
    need_package("torch")
    shutil.copy(animal_model(), tmp_path)
    settings = """
        [skills.smalltalk]
        model = "m.model"
        exchanges.en.animal = {examples = ["look, a (cow|duck)"], replies = ["Moo.", "Quack."]}
    """
    async with open_bot(write_bot(tmp_path, settings=settings)) as bot:
        assert (await bot.chat().say("Look, a duck")).text == "Quack."
        assert (await bot.chat().say("Look, a cow")).text == "Moo."
        assert (await bot.chat().say("hi")).text in replies("en", "greeting")


async def test_free_generation_through_the_server_is_marked_and_names_no_figure(tmp_path):
    need_package("torch")
    import aiohttp

    shutil.copy(animal_model(), tmp_path)
    write_bot(tmp_path, settings='[skills.smalltalk]\nmodel = "m.model"\ngenerate = true')
    with Brillig(tmp_path) as server:
        async with aiohttp.ClientSession() as http:

            async def say(text):
                async with http.post(f"{server.url}/api/chat", json={"text": text}) as response:
                    return await response.json()

            [message] = (await say("look, a dog"))["messages"]
            assert (message["text"], message["generated"]) == ("Woof, says the dog.", True)
            assert "25" not in (await say("I want a pony"))["messages"][0]["text"]
            assert (await say("How heavy is a cow?"))["outcome"] != "chat"
            assert "generated" not in (await say("Where is the shop?"))["messages"][0]


async def test_serving_small_talk_imports_no_torch(tmp_path):
    script = f"""
import asyncio, sys
from brillig.testing import open_bot

async def main():
    async with open_bot({str(write_bot(tmp_path))!r}) as bot:
        assert "onnxruntime" not in sys.modules
        assert (await bot.chat().say("hello")).outcome == "chat"
    assert "onnxruntime" in sys.modules and "torch" not in sys.modules

asyncio.run(main())
"""
    subprocess.run([sys.executable, "-c", script], check=True)
