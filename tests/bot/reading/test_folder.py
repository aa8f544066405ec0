import os
import subprocess
import sys

import pytest

from brillig.reading import files
from brillig.reading import folder as folder_module
from brillig.reading.conflicts import find_conflicts
from brillig.reading.folder import read_folder
from brillig.settings import load_settings
from brillig.stamps import stamp
from support.bots import write_bot
from support.reading import pairs, problems, quotable, texts

FAQ = "question,answer\nWhy?,Because.\n"


@pytest.fixture
def bot(tmp_path):
    return write_bot(tmp_path / "bot", faq=FAQ)


def read(bot):
    return read_folder(bot, load_settings(bot), bot.parent / "cache")


def test_a_missing_folder_says_where_files_belong(tmp_path):
    (problem,) = read(tmp_path / "bot").problems
    assert problem.severity == "warning"
    assert str(tmp_path / "bot" / "knowledge") in problem.message


def test_only_visible_files_inside_the_folder_are_read(bot):
    hidden = [".a.md", ".git/a.md", "~$faq.xlsx", ".~lock.faq.csv#", "a.md~", "page_files/a.txt"]
    write_bot(bot, {f"knowledge/{name}": "SECRET." for name in hidden}, faq=FAQ)
    write_bot(bot, {"outside.md": "SECRET.", "knowledge/page.html": "Page."}, faq=FAQ)
    write_bot(
        bot, {"knowledge/deep/er/A.MD": "Deep.", "knowledge/..data/b.md": "Mounted."}, faq=FAQ
    )
    root = bot / "knowledge"
    for name, target in [("out.md", "../outside.md"), ("up", ".."), ("peek.md", ".a.md")]:
        (root / name).symlink_to(target)
    (root / "b.md").symlink_to("..data/b.md")
    (root / "loop").symlink_to(".")
    found = read(bot)
    assert texts(found) == ["Mounted.", "Deep.", "Page."]
    assert [it.file for it in found.problems] == [
        f"knowledge/{it}" for it in ("out.md", "peek.md", "up")
    ]


def test_bad_files_are_named_and_the_rest_are_served(bot, monkeypatch):
    monkeypatch.setattr(files, "MAX_FILE_BYTES", 100)
    contents = {"a.pdf": "junk", "b.xls": "", "c.txt": "x" * 101, "d.md": ""}
    write_bot(bot, {f"knowledge/{name}": text for name, text in contents.items()}, faq=FAQ)
    os.mkfifo(bot / "knowledge/e.txt")
    (bot / "knowledge/f.md").symlink_to("gone.md")
    found = read(bot)
    assert pairs(found) == [("Why?", "Because.")]
    causes = ["damaged", "not read", "too large", "nothing to quote", "ordinary file", "No such"]
    for problem, cause in zip(found.problems, causes, strict=True):
        assert cause in problem.message


def test_only_changed_files_are_read_again(bot, monkeypatch):
    (bot / "knowledge/a.md").write_text("One.")
    first = read(bot)
    opened = []
    real = folder_module.read_knowledge
    monkeypatch.setattr(
        folder_module, "read_knowledge", lambda *given: opened.append(given[1]) or real(*given)
    )
    assert read(bot) == first
    (bot / "knowledge/a.md").write_text("Two.")
    second = read(bot)
    assert (opened, texts(second)) == (["a.md"], ["Two."])
    assert second.fingerprint != first.fingerprint


@pytest.mark.parametrize("broken", ['question,answer\nWhy?,"Oops\n', "question,,\nWhy?,So.,x\n"])
def test_a_broken_edit_keeps_the_last_good_version(bot, broken):
    read(bot)
    (bot / "knowledge/faq.csv").write_text(broken)
    for found in (read(bot), read(bot)):
        assert pairs(found) == [("Why?", "Because.")]
        assert "last good version" in problems(found)
    (bot / "knowledge/faq.csv").write_text(FAQ.replace("Because", "Mended"))
    assert (pairs(read(bot)), read(bot).problems) == ([("Why?", "Mended.")], [])


def test_nothing_outlives_its_file_or_its_permission(bot):
    prices = {"knowledge/p.csv": "Product,Price,Supplier\nBell,5,Acme"}
    write_bot(bot, prices, settings="[knowledge]\npublic_columns = ['Supplier']")
    assert "Acme" in quotable(read(bot))
    write_bot(bot, {"knowledge/p.csv": '"broken'})
    assert "Acme" not in quotable(read(bot))
    (bot / "knowledge/faq.csv").unlink()
    assert not read(bot).entries
    (bot / "knowledge/faq.csv").write_text('"broken')
    assert not read(bot).entries


def test_a_change_shows_in_a_folder_mounted_as_kubernetes_does(bot):
    write_bot(bot, {"knowledge/..1/help/a.md": "One.", "knowledge/..2/help/a.md": "Two."})
    root = bot / "knowledge"
    (root / "..data").symlink_to("..1")
    (root / "help").symlink_to("..data/help")
    before = stamp(root)
    (root / "..data").unlink()
    (root / "..data").symlink_to("..2")
    assert stamp(root) != before
    assert texts(read(bot)) == ["Two."]


def test_a_damaged_cache_is_rebuilt(bot):
    first = read(bot)
    (record,) = (bot.parent / "cache").rglob("*.msgpack")
    record.write_bytes(record.read_bytes()[:20])
    assert read(bot) == first


def test_a_restart_imports_no_reader(bot):
    (bot / "knowledge/a.md").write_text("One.")
    read(bot)
    script = (
        "import sys, pathlib, brillig.settings, brillig.reading.folder as f;"
        "bot = pathlib.Path(sys.argv[1]);"
        "found = f.read_folder(bot, brillig.settings.Settings(), bot.parent / 'cache');"
        "print(len(found.passages), {'chardet', 'markdown_it', 'selectolax'} & {*sys.modules})"
    )
    assert subprocess.check_output([sys.executable, "-c", script, bot], text=True) == "1 set()\n"


def test_sources_link_to_a_folders_public_address(bot):
    urls = "[knowledge.urls]\nhelp = 'https://shop.example/help/'"
    write_bot(bot, {"knowledge/help/a b.html": "<h1 id=top>Hi</h1>One."}, settings=urls)
    assert read(bot).passages[0].origin.source.url == "https://shop.example/help/a%20b.html#top"


def test_conflicts_name_both_places_and_the_winner(bot):
    document = "Q: why\nA: No reason.\n\nQ: How?\nA: So."
    write_bot(bot, {"knowledge/a.txt": document, "knowledge/b.txt": "Q: How?\nA: so"}, faq=FAQ)
    assert [str(problem) for problem in find_conflicts(read(bot))] == [
        'knowledge/a.txt:1: warning: "why" has another answer in knowledge/faq.csv:2, which wins'
    ]
