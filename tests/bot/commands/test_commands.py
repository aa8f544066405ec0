import json
import subprocess
import sys

import pytest

from brillig.paths import DEMO
from support.bots import write_bot
from support.servers import run_brillig


def lines_of(*values):
    return "".join(json.dumps(value) + "\n" for value in values)


def parsed(result):
    return [json.loads(line) for line in result.stdout.splitlines()]


def test_help_loads_no_model_or_server():
    code = (
        "import sys; from brillig.cli import main; main(['--help'], standalone_mode=False);"
        "sys.exit(str({'numpy', 'aiohttp', 'torch', 'regex'} & sys.modules.keys() or '') or 0)"
    )
    result = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert (result.returncode, result.stderr) == (0, "")


def test_a_new_bot_and_a_new_skill_pass_their_own_tests(tmp_path):
    assert run_brillig("init", tmp_path).returncode == 0
    assert run_brillig("skills", "new", "dice", tmp_path).returncode == 0
    assert "roll(count)  /dice" in run_brillig("skills", tmp_path).stdout
    result = run_brillig("test", tmp_path)
    assert result.returncode == 0, result.stdout
    assert "1 of 1 conversations passed" in result.stdout
    assert "right 100.0, wrong 0.0, refused 100.0" in result.stdout
    assert not (tmp_path / "data").exists()


def test_samples_left_beside_the_owners_files_are_reported(tmp_path):
    assert "Replace the samples" in run_brillig("init", tmp_path).stderr
    assert "warnings: 0" in run_brillig("check", tmp_path).stdout
    (tmp_path / "knowledge/faq.csv").write_text("question,answer\nIs there parking?,Yes.\n")
    (tmp_path / "knowledge/returns.md").unlink()
    report = run_brillig("check", tmp_path).stdout
    assert "knowledge/prices.csv: warning: this sample" in report
    assert "warnings: 1" in report


def test_init_overwrites_nothing(tmp_path):
    (tmp_path / "bot.toml").write_text("mine")
    result = run_brillig("init", tmp_path)
    assert (result.returncode, "exists already" in result.stderr) == (1, True)
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine"]


@pytest.mark.parametrize(
    ("before", "after"), [("*.log", "*.log\ndata/\n"), ("data/\n*.log\n", "data/\n*.log\n")]
)
def test_init_works_in_a_new_repository_and_keeps_its_gitignore(tmp_path, before, after):
    (tmp_path / ".git").mkdir()
    (tmp_path / ".gitignore").write_text(before)
    assert run_brillig("init", tmp_path).returncode == 0
    assert (tmp_path / "bot.toml").exists()
    assert (tmp_path / ".gitignore").read_text() == after


def test_the_demo_holds_its_conversations():
    result = run_brillig("test", DEMO, DEMO / "tests/conversations.yml")
    assert result.returncode == 0, result.stdout


def test_ask_gives_one_line_for_each_line(tmp_path):
    stdin = lines_of(
        {"text": "Where is the shop?"},
        {"text": "Wat zijn jullie openingstijden?", "session": "a"},
        {"text": "ok", "session": "a"},
        {"text": "ok", "language": "fr"},
        {"text": ""},
    )
    result = run_brillig("ask", write_bot(tmp_path), stdin=f"\ufeff{stdin}{{oops\n")
    first, _, kept, given, empty, broken = parsed(result)
    assert (first["outcome"], first["skill"]) == ("answered", "faq")
    assert first["messages"][0]["sources"][0]["ref"].startswith("faq.csv")
    assert first["candidates"][0]["text"] == first["messages"][0]["text"]
    assert (kept["session"], kept["language"], given["language"]) == ("a", "nl", "fr")
    assert (empty, list(broken)) == ({"error": "the message is empty"}, ["error"])
    assert (result.returncode, "line 6" in result.stderr) == (1, True)


def test_analyze(tmp_path):
    folder = write_bot(tmp_path, settings='currency = "HKD"')
    stdin = lines_of(
        {"text": "凍檸茶賣廿二蚊"}, {"text": "Is there a charge for it?", "language": "en"}
    )
    price, sense = parsed(run_brillig("analyze", folder, stdin=stdin))
    assert price["prices"] == [{"amount": "22", "currency": "HKD", "start": 4, "end": 7}]
    assert sense["tokens"][:2] == ["is", "there"]
    assert [(each["word"], each["start"]) for each in sense["senses"]] == [("charge", 11)]


def test_an_owner_adds_a_language_with_a_saved_page(tmp_path):
    text = (
        "Karibu kwenye duka letu. Tunauza baiskeli na vifaa vyake kwa bei nafuu. Duka linafunguliwa "
        "kila siku asubuhi na linafungwa jioni. Unaweza kulipa kwa simu au kwa pesa taslimu. Kama una "
        "swali lolote, tafadhali wasiliana nasi. Tunapeleka mizigo nyumbani kwako ndani ya siku mbili."
    )
    folder = write_bot(tmp_path, {"languages/sw.html": f"<html><body><p>{text}</p></body></html>"})
    stdin = lines_of({"text": "Je, ninaweza kulipa kwa simu?"}, {"text": "Can I pay by phone?"})
    languages = [each["language"] for each in parsed(run_brillig("analyze", folder, stdin=stdin))]
    assert languages == ["sw", "en"]


def test_chat_explains_its_replies(tmp_path):
    result = run_brillig("chat", write_bot(tmp_path), "--explain", stdin="where is the shop\n")
    assert result.stdout.startswith("The shop is at 12 Canal Street.\n  Source: faq.csv\n")
    assert "| answered by faq in en: confidence" in result.stdout


def test_check_names_what_was_read_and_what_is_wrong(tmp_path):
    assert run_brillig("check", write_bot(tmp_path)).returncode == 0
    result = run_brillig("check", write_bot(tmp_path, {"knowledge/terms.pdf": "not a PDF"}))
    assert "faq.csv  FAQ entries: 5" in result.stdout
    assert (result.returncode, "terms.pdf: error:" in result.stdout) == (1, True)


@pytest.mark.parametrize("command", ["check", "chat"])
def test_the_knowledge_folder_is_not_taken_for_a_bot(tmp_path, command):
    folder = write_bot(tmp_path)
    result = run_brillig(command, folder / "knowledge", stdin="")
    assert (result.returncode, f"give the bot's folder, {folder}\n" in result.stderr) == (2, True)


def test_a_bot_may_be_called_knowledge(tmp_path):
    assert run_brillig("check", write_bot(tmp_path / "knowledge")).returncode == 0


def test_test_measures_and_fails_under_the_floor(tmp_path):
    questions = lines_of(
        {"text": "Where is the shop?", "expect": "Canal"},
        {"text": "What are your opening hours?", "expect": "never"},
        {"text": "Do you deliver at home?", "expect": None},
        {"text": "xylophone zebra", "expect": None},
    )
    files = {
        "tests/questions.jsonl": questions,
        "tests/talk.yml": "- {name: lost, steps: [{say: Where is the shop, expect: Mill}]}",
    }
    result = run_brillig("test", write_bot(tmp_path, files, settings="[test]\nmax_wrong = 10"))
    assert result.returncode == 1
    assert "4 questions, top1 50.0, right 50.0, wrong 50.0, refused 50.0" in result.stdout
    assert '"What are your opening hours?": expected "never"' in result.stdout
    assert "FAILED: wrong is 50.0, and max_wrong in bot.toml is 10" in result.stdout
    assert 'FAILED lost: step 1 ("Where is the shop"): "Mill" is missing' in result.stdout


def test_test_reads_files_as_people_save_them_and_passes_no_empty_one(tmp_path):
    talk = "- {name: a, steps: [{say: Where is it, expect: cafe\u0301}]}"
    write_bot(tmp_path, {"tests/TALK.YML": talk}, faq="question,answer\nWhere is it?,By the café.")
    questions = tmp_path / "tests/questions.jsonl"
    questions.write_text('{"text": "Where is it?", "expect": "cafe\u0301"}\r\n', "utf-16")
    result = run_brillig("test", tmp_path)
    assert "1 of 1 conversations passed" in result.stdout
    assert "right 100.0" in result.stdout
    questions.write_text("")
    assert "holds no questions" in run_brillig("test", tmp_path).stderr


@pytest.mark.parametrize(
    ("toml", "cause"),
    [
        ('langauges = ["en"]', 'unknown setting "langauges"; did you mean "languages"?'),
        ("[limits]\nhandler_seconds = 0", "limits.handler_seconds: Expected `float` > 0"),
        ('timezone = "Mars/Base"', 'timezone "Mars/Base" is unknown'),
        ('currency = "euro"', 'currency "euro" is unknown'),
        ("name = ", "bot.toml: Invalid value"),
        ("[channels.wbe]", 'did you mean "web"?'),
    ],
)
def test_a_wrong_setting_gets_one_line(tmp_path, toml, cause):
    (tmp_path / "bot.toml").write_text(toml)
    result = run_brillig("check", tmp_path)
    [line] = result.stderr.splitlines()
    assert (result.returncode, cause in line) == (1, True)
