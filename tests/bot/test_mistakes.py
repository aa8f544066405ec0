"""Slips that a new owner or skill writer makes."""

import signal
import subprocess
import sys

import pytest
from click.testing import CliRunner

from brillig import BrilligError
from brillig.cli import main
from brillig.loading import load_bot
from brillig.settings import load_settings
from brillig.testing import open_bot
from support.bots import FAQ, write_bot


def skill(handler, options=""):
    return {
        "skills/own.py": "from __future__ import annotations\n"
        "import asyncio\nfrom typing import Literal\nfrom brillig import Skill\n"
        f'skill = Skill("own")\n@skill.intent(command="go", {options})\n{handler}\n'
    }


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_settings_as_notepad_saves_them(tmp_path, encoding):
    (tmp_path / "bot.toml").write_bytes('name = "Café du Marché"\r\n'.encode(encoding))
    assert load_settings(tmp_path).name == "Café du Marché"


def test_settings_with_a_txt_ending_are_not_passed_over(tmp_path):
    (tmp_path / "bot.toml.txt").write_text("encoder = false")
    with pytest.raises(BrilligError, match=r"take the \.txt off"):
        load_settings(tmp_path)


def test_files_beside_an_empty_knowledge_folder_are_named(tmp_path):
    write_bot(tmp_path, {"faq.csv": FAQ, "README.md": "Our bot"}, faq=None)
    (tmp_path / "knowledge").mkdir()
    assert [each.file for each in load_bot(tmp_path).problems] == ["faq.csv"]
    assert load_bot(write_bot(tmp_path)).problems == []


@pytest.mark.parametrize("name", ["false", "./models/gone"])
def test_an_encoder_that_cannot_exist_is_not_downloaded(tmp_path, name):
    (tmp_path / "bot.toml").write_text(f'encoder = "{name}"')
    with pytest.raises(BrilligError, match="neither a folder nor"):
        load_bot(tmp_path)


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        (skill("def go(number: int): ..."), "the turn as its first"),
        (skill("def go(turn, day: int): ...", "confirm='On {dya}?'"), 'did you mean "day"'),
    ],
)
def test_a_slip_in_a_handler_stops_the_start(tmp_path, files, cause):
    with pytest.raises(BrilligError, match=cause):
        load_bot(write_bot(tmp_path, files))


async def test_turn_need_only_be_imported_for_typing(tmp_path):
    files = skill("def go(turn: Turn, size: int) -> Reply: return str(size)")
    async with open_bot(write_bot(tmp_path, files)) as bot:
        assert (await bot.chat().say("/go three")).text == "3"


async def test_a_cancelled_task_in_a_handler_costs_one_apology(tmp_path):
    files = skill("async def go(turn): raise asyncio.CancelledError")
    async with open_bot(write_bot(tmp_path, files)) as bot:
        assert (await bot.chat().say("/go")).outcome == "error"


@pytest.mark.parametrize("edited", ["pet: Literal['fish']", "animal: Literal['fish']"])
async def test_an_open_form_survives_an_edit_of_its_slots(tmp_path, edited):
    def with_slot(slot):
        handler = f"def go(turn, {slot}): return 'done'"
        return write_bot(tmp_path, skill(handler, "confirm='Sure?'"))

    async with open_bot(with_slot("pet: Literal['cat']")) as bot:
        chat = bot.chat()
        assert (await chat.say("/go cat")).text == "Sure?"
        bot.service.router.bot = load_bot(with_slot(edited))
        await chat.say("yes")
        await chat.press("fish")
        assert (await chat.say("yes")).text == "done"


def test_chat_goes_on_after_bytes_that_are_not_text(tmp_path):
    typed = b"caf\xe9\nWhere is the shop?\n"
    result = CliRunner().invoke(main, ["chat", str(write_bot(tmp_path))], input=typed)
    assert (result.exit_code, "Canal Street" in result.stdout) == (0, True)


def test_chat_passes_no_escape_sequence_to_the_terminal(tmp_path):
    write_bot(tmp_path, faq="question,answer\nWhere is the \x9b2J shop?,Here \x9b2J it is.\n")
    result = CliRunner().invoke(
        main, ["chat", str(tmp_path), "--explain"], input="Where is the shop"
    )
    assert "Here 2J it is." in result.stdout
    assert "\x9b" not in result.stdout


def test_a_question_that_cannot_be_asked_is_named(tmp_path):
    write_bot(tmp_path, {"tests/q.jsonl": '{"text": " ", "expect": null}'})
    result = CliRunner().invoke(main, ["test", str(tmp_path)])
    assert 'q.jsonl: "": the message is empty' in result.stderr


def test_ctrl_c_ends_a_command_that_waits_for_input(tmp_path):
    program = (
        "import signal; signal.signal(signal.SIGINT, signal.default_int_handler)\n"
        "from brillig.cli import main; main()"
    )
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen(
        [sys.executable, "-c", program, "ask", write_bot(tmp_path)], **pipes
    ) as ask:
        ask.stdin.write(b'{"text": "Where is the shop?"}\n')
        ask.stdin.flush()
        assert b"Canal Street" in ask.stdout.readline()
        ask.send_signal(signal.SIGINT)
        assert ask.wait(10) == 1
        assert b"Traceback" not in ask.stderr.read()
