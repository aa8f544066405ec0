from brillig.loading import load_bot
from brillig.taught import Lesson
from brillig.testing import open_bot
from brillig_models.ranking.query import Query
from brillig_skills.faq import faq
from support.bots import FAQ, write_bot

GERMAN = """\
Frage,Antwort
Wann haben Sie geöffnet?,Wir haben von neun bis sechs Uhr geöffnet.
Wie kann ich einen Artikel zurückgeben?,Bringen Sie ihn innerhalb von dreißig Tagen zurück.
"""
PLUGIN = """
from brillig import Skill

skill = Skill("deliveries")

@skill.intent(examples=["book a delivery", "I want to schedule a delivery", "arrange delivery"])
async def book(turn) -> str:
    return "Booked."
"""


async def test_it_answers_in_the_owners_words_with_the_source(tmp_path):
    async with open_bot(write_bot(tmp_path)) as bot:
        reply = await bot.chat().say("what are the opening hours")
    assert (reply.skill, reply.text) == ("faq", "We are open from nine to six.")
    assert reply.messages[0].sources[0].ref == "faq.csv"


async def test_translations_and_a_plugin_share_one_bot(tmp_path):
    files = {"knowledge/de.csv": GERMAN, "skills/deliveries.py": PLUGIN}
    expected = {
        "Wie sind Ihre Öffnungszeiten?": "Wir haben von neun bis sechs Uhr geöffnet.",
        "When are you open?": "We are open from nine to six.",
        "Kann ich mit Kreditkarte bezahlen?": "We take all major credit cards.",
        "Comment puis-je retourner un article ?": "Bring it back within thirty days.",
        "do you deliver to my home": "We deliver within the city.",
        "I'd like to book a delivery": "Booked.",
    }
    async with open_bot(write_bot(tmp_path, files, encoder=True)) as bot:
        assert {text: (await bot.chat().say(text)).text for text in expected} == expected
        assert (await bot.chat().say("Who designed your logo?")).outcome != "answered"
        assert not (await bot.chat().say("blorp zzz qux")).buttons


def test_a_taught_answer_beats_the_sheet(tmp_path):
    lessons = {"1": Lesson(("where is the SHOP",), "We have moved to Mill Lane.")}
    index = load_bot(write_bot(tmp_path), lessons).indexes[faq].value
    answers = [entry.answer for entry, _, _ in index.search(Query("Where is your shop?", "en"))]
    assert answers[0] == "We have moved to Mill Lane."
    assert "The shop is at 12 Canal Street." not in answers


async def test_a_copy_of_the_sheet_is_no_rival(tmp_path):
    async with open_bot(write_bot(tmp_path, {"knowledge/copy.csv": FAQ})) as bot:
        assert (await bot.chat().say("Where is the shop?")).outcome == "answered"


async def test_equals_that_disagree_let_the_visitor_choose(tmp_path):
    files = {
        "knowledge/rooms.csv": "question,answer\nCan I cancel?,Rooms are free to cancel.",
        "knowledge/spa.csv": "question,answer\nCan I cancel?,Treatments are always charged.",
    }
    async with open_bot(write_bot(tmp_path, files)) as bot:
        chat = bot.chat()
        assert (await chat.say("Can I cancel?")).outcome == "clarify"
        assert (await chat.press("Can I cancel? (spa)")).text == "Treatments are always charged."
