import asyncio
import logging
import os

import msgspec
import pytest

from brillig import BrilligError, taught
from brillig.testing import open_bot
from support.bots import FAQ, write_bot
from support.servers import eventually

ECHO = """\
from brillig import Skill
skill = Skill("{name}")
@skill.intent(command="{name}")
def answer(turn):
    return "{text}"
"""
WITH_SETTINGS = """
from dataclasses import dataclass
from pathlib import Path
from brillig import Skill

@dataclass
class Settings:
    diary: str
    size: int = 1

skill = Skill("keeper", settings=Settings)

def note(settings, what):
    with Path(settings.diary).open("a") as diary:
        diary.write(f"{what}{settings.size} ")

skill.startup(lambda settings: note(settings, "start"))

@skill.shutdown
async def stop(settings):
    note(settings, "stop")
"""
YAML_ONLY = """
intents:
  wifi:
    examples: [what is the wifi password]
    reply: Ask {contact}.
    buttons: [{title: More, payload: /more}]
    image: https://example.com/wifi.png
  more:
    reply: "No"
"""


def echo(name="echo", text="one"):
    return ECHO.format(name=name, text=text)


async def until_said(bot, message, text):
    async def is_said():
        return text in (await bot.chat().say(message)).text

    await eventually(is_said)


@pytest.mark.parametrize(
    ("files", "settings", "cause"),
    [
        ({"skills/a.py": "x = 1\nimport nowhere"}, "", r"a\.py:2: ModuleNotFoundError"),
        ({"skills/a.py": "\n\ndef broken(:"}, "", r"a\.py:3: SyntaxError"),
        ({"skills/a.py": "x = 1"}, "", "defines 0 skills"),
        ({"skills/a/skill.py": echo()}, "", "needs an __init__.py"),
        ({"skills/a.py": echo(), "skills/b.py": echo()}, "", 'two skills are named "echo"'),
        ({"skills/a.py": echo("faq")}, "", 'two skills are named "faq"'),
        ({"skills/a.py": echo() + echo().split("\n", 2)[2]}, "", r"a\.py:\d: .* two intents"),
        ({"skills/a.py": echo().replace("command", "patterns")}, "", "lists of strings"),
        ({"skills/a.py": echo().replace('command="echo"', 'ask={"x": "?"}')}, "", 'parameter "x"'),
        ({"skills/a.py": echo().replace("(turn)", "(turn, x: set)")}, "", 'slot "x"'),
        ({"skills/a.yml": "intents: {a: {patterns: ['('], reply: b}}"}, "", "is broken"),
        ({"skills/a.yml": "intents: {a: {examples: [b]}}"}, "", "a handler or a reply"),
        ({"skills/a.yml": "intents: {a: {sense: 'charge:fees', reply: b}}"}, "", '"charge:fee"'),
        ({"skills/a.yml": "intents: {a: {replay: b}}"}, "", 'did you mean "reply"'),
        ({"skills/a.yml": "a: [\nb: }"}, "", r"a\.yml:2: not valid YAML"),
        ({"skills/a.yml": "replies:\n  a: b\n  c: a\n  a: d"}, "", r'a\.yml:4: "a" is there twice'),
        ({"skills/a.yml": "intents: {a: {command: my hours, reply: b}}"}, "", "is one word"),
        ({"skills/a/pt.yml": "{}", "skills/a/pt-BR.yml": "{}"}, "", r"pt-BR\.yml and pt\.yml"),
        ({"skills/a.py": WITH_SETTINGS}, "[skills.keeper]", "missing required field `diary`"),
        ({"skills/a.py": WITH_SETTINGS}, "[skills.keeper]\ndairy='x'", 'did you mean "diary"'),
        ({}, "[skills.fqa]\nenabled = false", 'unknown skill "fqa"'),
    ],
)
async def test_a_broken_plugin_stops_the_start_with_its_cause(tmp_path, files, settings, cause):
    with pytest.raises(BrilligError, match=cause):
        async with open_bot(write_bot(tmp_path, files, settings=settings)):
            pass


async def test_skills_can_be_switched_off(tmp_path):
    settings = "[skills.faq]\nenabled = false\n[skills.echo]\nenabled = false"
    async with open_bot(write_bot(tmp_path, {"skills/a.py": echo()}, settings=settings)) as bot:
        for message in ("/echo", "Where is the shop?"):
            assert (await bot.chat().say(message)).outcome == "unknown"


@pytest.mark.parametrize(
    "path", ["skills/desk.yml", "skills/desk/en.yml", "skills/desk/locales/en.yml"]
)
async def test_a_skill_of_fixed_replies_needs_no_python(tmp_path, path):
    async with open_bot(write_bot(tmp_path, {path: YAML_ONLY}, settings='contact = "us"')) as bot:
        chat = bot.chat()
        reply = await chat.say("What is the wifi password?")
        assert (reply.text, reply.skill) == ("Ask us.", "desk")
        assert reply.messages[0].image == "https://example.com/wifi.png"
        assert (await chat.press("More")).text == "No"


async def test_replies_follow_the_language_and_examples_cross_it(tmp_path):
    files = {
        "skills/desk/en.yml": "intents: {dog: {examples: [can I bring my dog], reply: Dogs are fine.}}",
        "skills/desk/zh-Hant.yml": "intents: {dog: {reply: 歡迎帶狗。}}",
    }
    async with open_bot(write_bot(tmp_path, files, encoder=True)) as bot:
        assert (await bot.chat().say("Mag ik mijn hond meenemen?")).text == "Dogs are fine."
        assert (await bot.chat().say("我可唔可以帶埋我隻狗？")).text == "歡迎帶狗。"


async def test_an_edit_runs_its_new_code_with_no_dropped_request(tmp_path):
    files = {
        "skills/echo/__init__.py": "from .words import WORD\n" + echo().replace('"one"', "WORD"),
        "skills/echo/words.py": 'WORD = "one"',
    }
    async with open_bot(write_bot(tmp_path, files), reload=True) as bot:
        words = tmp_path / "skills/echo/words.py"
        before = words.stat()
        words.write_text('WORD = "two"')
        os.utime(words, ns=(before.st_atime_ns, before.st_mtime_ns))  # as bytecode cannot tell
        async with asyncio.timeout(20):
            while (said := (await bot.chat().say("/echo")).text) != "two":
                assert said == "one"
                await asyncio.sleep(0.005)


async def test_a_broken_edit_keeps_the_last_good_version(tmp_path, caplog):
    caplog.set_level(logging.ERROR)
    async with open_bot(write_bot(tmp_path, {"skills/a.py": echo()}), reload=True) as bot:
        (tmp_path / "skills/a.py").write_text("\n1 / 0")
        (tmp_path / "skills/b.py").write_text(echo("other", "two"))
        await until_said(bot, "/other", "two")
        assert "a.py:2: ZeroDivisionError" in caplog.text
        (tmp_path / "bot.toml").write_text("nmae = 1")
        await eventually(lambda: 'did you mean "name"' in caplog.text)
        assert (await bot.chat().say("/echo")).text == "one"


async def test_changed_knowledge_and_taught_answers_are_picked_up(tmp_path):
    async with open_bot(write_bot(tmp_path), reload=True) as bot:
        (tmp_path / "knowledge/faq.csv").write_text(FAQ.replace("Canal", "Mill"))
        await until_said(bot, "Where is the shop?", "Mill Street")
        lesson = taught.Lesson(("Are ferrets welcome?",), "On a lead.")
        await bot.service.store.put(taught.COLLECTION, "1", msgspec.json.encode(lesson))
        await bot.service.store.signal(taught.TOPIC)
        await until_said(bot, "are ferrets welcome", "On a lead.")


async def test_hooks_run_at_start_on_new_settings_and_at_the_end(tmp_path):
    diary = tmp_path / "diary.txt"
    settings = f"[skills.keeper]\ndiary = '{diary}'\n"
    files = {"skills/a.py": WITH_SETTINGS}
    async with open_bot(write_bot(tmp_path, files, settings=settings), reload=True):
        (tmp_path / "bot.toml").write_text(f"encoder = false\n{settings}size = 2")
        await eventually(lambda: "stop1" in diary.read_text())
    assert diary.read_text() == "start1 start2 stop1 stop2 "
