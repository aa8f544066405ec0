import json

import pytest
import yaml

from brillig.analysis import Analysis
from brillig.loading import load_analyser
from brillig.paths import DEMO, bot_cache_dir
from brillig.testing import open_bot
from support.bots import FAQ, write_bot
from support.servers import run_brillig

CHARGES = (
    FAQ
    + """\
What is the charge?,A visit costs ten euros.
How long does the battery take to charge?,It is full in four hours.
"""
)

PLUGIN = """\
from brillig import Skill

skill = Skill("power")

@skill.intent(patterns=["charge"], sense="charge:battery")
async def socket(turn):
    return "Use socket two."
"""


@pytest.fixture(scope="module")
def analyser(tmp_path_factory):
    return load_analyser(write_bot(tmp_path_factory.mktemp("bot"), encoder=True))


def senses(analyser, text, language="en", **conversation):
    return [each.sense for each in Analysis(text, language, analyser, **conversation).senses]


@pytest.mark.parametrize(
    ("text", "language", "expected"),
    [
        ("do you charge for a battery replacement", "en", ["fee"]),
        ("the tablet stopped charging", "en", ["battery"]),
        ("I ordered a book", "en", ["purchase", "reading"]),
        ("is the dentist free next week", "en", ["available"]),
        ("mijn scooter staat buiten te laden", "nl", ["battery"]),
        ("Ist der Laden sonntags offen?", "de", ["shop"]),
        ("买电脑送鼠标吗", "zh-Hans", ["gift"]),
        ("你哋收唔收支付寶", "yue", ["accept", "accept"]),
    ],
)
def test_the_rest_of_the_message_gives_the_sense(analyser, text, language, expected):
    assert senses(analyser, text, language) == expected


def test_the_conversation_decides_only_where_the_message_does_not(analyser):
    assert senses(analyser, "and the charge?", history=["how big is the battery"]) == ["battery"]
    assert senses(analyser, "and the charge?", history=["can I pay by card"]) == ["fee"]
    chosen = {"chosen_senses": {"charge": "battery"}, "history": ["can I pay by card"]}
    assert senses(analyser, "and the charge?", **chosen) == ["battery"]
    assert senses(analyser, "what do you charge for shipping", **chosen) == ["fee"]


def test_knowledge_is_tagged_with_each_clear_sense(analyser):
    texts = ["Plug it in and it charges overnight.", "Parking is free for customers."]
    tags = analyser.senses.of(texts, analyser.detector.detect)
    asked = ["charge:battery", "charge:fee", "free:no_cost", "order:purchase"]
    assert [tag in tags for tag in asked] == [True, False, True, False]


def test_what_visitors_write_is_not_kept_on_disk(tmp_path):
    analyser = load_analyser(write_bot(tmp_path, encoder=True))
    senses(analyser, "the tablet stopped charging")
    files = sorted(bot_cache_dir(tmp_path).rglob("*.sqlite"))
    before = [path.read_bytes() for path in files]
    senses(analyser, "my own secret charge", history=["another secret"])
    assert files
    assert [path.read_bytes() for path in files] == before


def test_without_an_encoder_cues_and_the_examples_words_decide(tmp_path):
    analyser = load_analyser(write_bot(tmp_path))
    assert senses(analyser, "no socket here to charge") == ["battery"]
    assert senses(analyser, "my laptop would not charge overnight") == ["battery"]
    assert senses(analyser, "no charge, I hope") == ["fee"]


async def test_the_sense_changes_the_answer(tmp_path):
    faq = FAQ + "Can you charge a battery?,Yes: use our socket.\n"
    answers = []
    for switch in ("false", "true"):
        folder = write_bot(tmp_path / switch, settings=f"senses = {switch}", faq=faq)
        async with open_bot(folder) as bot:
            await (chat := bot.chat()).say("can you charge for a battery?")
            answers.append(chat.last.outcome == "answered")
    assert answers == [True, False]


async def test_an_intent_is_dropped_when_its_sense_is_contradicted(tmp_path):
    async with open_bot(write_bot(tmp_path, {"skills/power.py": PLUGIN})) as bot:
        assert (await bot.chat().say("where can I charge my phone")).text == "Use socket two."
        assert (await bot.chat().say("do you charge for parking")).skill != "power"


async def test_in_doubt_it_asks_and_remembers(tmp_path):
    async with open_bot(write_bot(tmp_path, encoder=True, faq=CHARGES)) as bot:
        chat = bot.chat()
        asked = await chat.say("charge")
        assert asked.outcome == "clarify"
        assert {button.title for button in asked.buttons} == {
            "A price or fee",
            "Charging a battery",
        }
        assert (await chat.press("Charging a battery")).text == "It is full in four hours."
        await chat.say("Where is the shop?")
        assert (await chat.say("charge")).text == "It is full in four hours."
        assert (await bot.chat().say("charge")).outcome == "clarify"


def test_check_names_the_line_of_a_broken_glossary(tmp_path):
    result = run_brillig("check", write_bot(tmp_path, {"glossary.yml": "\nseal: {a: [x]}\n"}))
    assert result.returncode == 1
    assert 'glossary.yml:2: "seal" needs at least two senses' in result.stdout + result.stderr


def test_a_suggested_entry_works_as_a_glossary(tmp_path):
    text = """\
        The pitcher threw a fastball in the ninth inning.
        Our baseball team signed a left-handed pitcher.
        The pitcher struck out five batters in the game.

        Fill the pitcher with cold lemonade and ice.
        This glass pitcher holds two litres of water.
        Pour the milk from the pitcher into a cup.
        """
    folder = write_bot(tmp_path, {"knowledge/notes.md": text}, encoder=True)
    draft = run_brillig("senses", "suggest", folder).stdout
    assert list(entries := yaml.safe_load(draft)) == ["pitcher"]
    (folder / "glossary.yml").write_text(draft, "utf-8")
    [drinks] = senses(load_analyser(folder), "two pitchers of orange juice, please")
    assert "Fill the pitcher with cold lemonade and ice." in entries["pitcher"][drinks]["examples"]


def test_suggesting_needs_the_encoder(tmp_path):
    result = run_brillig("senses", "suggest", write_bot(tmp_path))
    assert result.returncode == 1
    assert "takes the encoder" in result.stderr


def test_the_demo_holds_the_answer_to_each_of_its_labelled_questions():
    knowledge = "".join(path.read_text("utf-8") for path in (DEMO / "knowledge").rglob("*.*"))
    lines = (DEMO / "tests/questions.jsonl").read_text("utf-8").splitlines()
    expected = {json.loads(line)["expect"] for line in lines} - {None}
    assert expected
    assert [piece for piece in expected if piece not in knowledge] == []


async def test_asking_what_is_charged_gets_no_price_of_a_charger(tmp_path):
    prices = {"knowledge/prices.csv": "product,price\nCharger,€78.00\nBell,€8.75\n"}
    async with open_bot(write_bot(tmp_path, prices)) as bot:
        assert "78" not in (await bot.chat().say("how much do you charge?")).text
        assert "78" in (await bot.chat().say("how much is the chargr?")).text
