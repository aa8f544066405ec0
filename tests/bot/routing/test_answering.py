import pytest
import pytest_asyncio
from hypothesis import given
from hypothesis import strategies as st

from brillig import BrilligError
from brillig.phrases import PLACEHOLDER
from brillig.routing.questions import as_follow_up, separate_questions, without_greeting
from brillig.testing import open_bot
from brillig.words import core_locales
from support.bots import FAQ, write_bot

MORE = """\
What does a museum ticket include?,A ticket covers all the galleries.
What does a museum ticket for children include?,Children also get a treasure hunt.
Do you rent out boats?,Rowing boats wait at the jetty.
How do I reset my password?,Use the link on the sign-in page.
How do I reset my router?,Hold its button for ten seconds.
"""
in_one_loop = pytest.mark.asyncio(loop_scope="module")


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def bot(tmp_path_factory):
    settings = 'contact = "desk@example.com"\n[phrases.nl]\nunknown = "Geen flauw idee."'
    folder = tmp_path_factory.mktemp("bot")
    async with open_bot(write_bot(folder, encoder=True, settings=settings, faq=FAQ + MORE)) as bot:
        yield bot


@in_one_loop
@pytest.mark.parametrize("greeting", ["Hi! ", "good morning, ", "Hello there "])
async def test_a_greeting_does_not_hide_the_question(bot, greeting):
    reply = await bot.chat().say(f"{greeting}where is the shop?")
    assert (reply.text, reply.outcome) == ("The shop is at 12 Canal Street.", "answered")


@in_one_loop
@pytest.mark.parametrize("joint", ["? Can", " and can", "? And can"])
async def test_two_questions_get_two_answers(bot, joint):
    reply = await bot.chat().say(f"Where is the shop{joint} I pay by credit card?")
    assert reply.text == "The shop is at 12 Canal Street.\n\nWe take all major credit cards."


@in_one_loop
async def test_one_question_in_two_sentences_gets_one_answer(bot):
    reply = await bot.chat().say("Can I pay by credit card? Is that possible?")
    assert reply.text == "We take all major credit cards."


@in_one_loop
async def test_the_unanswered_one_of_two_questions_is_named(bot):
    first, second = (await bot.chat().say("Who painted Guernica? Where is the shop?")).messages
    assert "Canal Street" in first.text
    assert second.text.endswith("this one: Who painted Guernica?")


@in_one_loop
async def test_a_follow_up_uses_the_conversation(bot):
    chat = bot.chat()
    assert "galleries" in (await chat.say("What does a museum ticket include?")).text
    assert "treasure hunt" in (await chat.say("and for children?")).text


@in_one_loop
async def test_a_follow_up_without_an_answer_does_not_repeat_the_last(bot):
    chat = bot.chat()
    await chat.say("What does a museum ticket include?")
    assert (await chat.say("and for dogs?")).outcome != "answered"


@in_one_loop
async def test_a_change_of_topic_drops_the_last_one(bot):
    chat = bot.chat()
    await chat.say("What does a museum ticket include?")
    assert "Rowing boats" in (await chat.say("and do you rent out boats?")).text
    assert "treasure hunt" not in (await chat.say("and for dogs?")).text


@in_one_loop
async def test_did_you_mean_buttons_lead_to_their_answers(bot):
    chat = bot.chat()
    assert (await chat.say("how do I reset it?")).outcome == "clarify"
    assert "ten seconds" in (await chat.press("How do I reset my router?")).text


@in_one_loop
@pytest.mark.parametrize(
    ("question", "language", "words"),
    [
        ("Who composed the Moonlight Sonata?", "en", "I don't know"),
        ("Wie heeft de Nachtwacht geschilderd?", "nl", "Geen flauw idee."),
        ("邊個發明咗電燈泡？", "yue", "唔知點答"),
        ("ཇོ་མོ་གླང་མའི་མཐོ་ཚད་ག་ཚོད་རེད།", "bo", "ཤེས་ཀྱི་མེད"),
        ("Kuka sävelsi Finlandian ja minä vuonna?", "fi", "I don't know"),
    ],
)
async def test_not_knowing_is_said_in_the_visitors_language(bot, question, language, words):
    reply = await bot.chat().say(question)
    assert (reply.outcome, reply.language) == ("unknown", language)
    assert words in reply.text
    assert "desk@example.com" in reply.text


@in_one_loop
async def test_the_language_is_kept_followed_and_hinted(bot):
    chat = bot.chat(hint="de-AT")
    texts = ["ok", "Wat zijn jullie openingstijden?", "👍", "Where is the shop?"]
    assert [(await chat.say(text)).language for text in texts] == ["de", "nl", "nl", "en"]


@pytest.mark.parametrize(
    ("phrases", "cause"),
    [
        ('[phrases.en]\nunknwon = "x"', 'did you mean "unknown"'),
        ('[phrases.en]\ncontact = "{mail}"', 'unknown value "mail"'),
        ('[phrases.en.nobody]\nunknown = "x"', 'unknown skill "nobody"'),
        ('[phrases.english]\nunknown = "x"', "no language tag"),
    ],
)
async def test_a_wrong_override_is_named(tmp_path, phrases, cause):
    with pytest.raises(BrilligError, match=cause):
        async with open_bot(write_bot(tmp_path, settings=phrases)):
            pass


def test_every_language_has_every_phrase_with_the_same_values():
    shapes = {
        language: {key: PLACEHOLDER.findall(text) for key, text in locale.replies.items()}
        for language, locale in core_locales().items()
    }
    assert shapes.keys() == {"en", "nl", "de", "fr", "es", "zh-Hans", "zh-Hant", "yue", "bo"}
    assert all(shape == shapes["en"] for shape in shapes.values())


@pytest.mark.parametrize(
    ("text", "language", "parts"),
    [
        ("你哋幾點開門？有冇得送貨？", "yue", ["你哋幾點開門？", "有冇得送貨？"]),
        ("Waar zit de winkel en hoe laat?", "nl", ["Waar zit de winkel", "hoe laat?"]),
        ("Do you sell salt and pepper?", "en", []),
        ("I lost my card. What now?", "en", []),
    ],
)
def test_separating_questions(text, language, parts):
    assert separate_questions(text, language) == parts


FRAGMENTS = ["hi", " ", ", ", "and ", "what ", "?", "？", "呢", "你好", "it", "།", "x", "\n", "¿"]


@given(st.lists(st.sampled_from(FRAGMENTS) | st.text(max_size=3)), st.sampled_from(["en", "yue"]))
def test_taking_a_message_apart_invents_no_text(fragments, language):
    text = "".join(fragments)
    assert text.endswith(without_greeting(text, language))
    assert all(part and part in text for part in separate_questions(text, language))
    assert len(as_follow_up(text, language) or "") <= len(text)
