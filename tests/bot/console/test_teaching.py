import csv
import io

import pytest

from brillig import Button, Message, Reply
from brillig.reading.files import read_file
from brillig.settings import Settings
from brillig.testing import LocalBot
from support.console import append, rating, turn, worker
from support.servers import eventually

UNICYCLES = ["Do you rent out unicycles?", "can I rent unicycles from you", "unicycles to rent?"]
SPAM = "Congratulations, you have won a free cruise! Call 0900 123456 to claim it"


async def answer_to(owner, text):
    return (await LocalBot(owner.service).chat().say(text)).text


async def comes_to_answer(owner, text, answer):
    async def does():
        return await answer_to(owner, text) == answer

    await eventually(does)


@pytest.mark.parametrize(("skill", "titles"), [("products", ["Teapot"]), ("faq", ["Pay", "Cards"])])
async def test_a_did_you_mean_is_a_gap_though_a_skill_was_sure(owner, skill, titles):
    event = turn("Do you sell kettles?", "clarify")
    event.data["candidates"] = [("products", "", "", 0.99)]
    buttons = [Button(title, "/pick") for title in titles]
    event.reply = Reply([Message("Do you mean…", buttons)], "clarify", skill)
    await append(owner.store, "web:near", event)
    assert await owner.topics() == [(1, ["Do you sell kettles?"])]


async def test_gaps_are_grouped_settled_and_reopened(owner):
    chat = LocalBot(owner.service).chat
    for text in [*UNICYCLES, "do you RENT out unicycles", "Where is the shop?", "/nonsense"]:
        await chat().say(text)
    await append(owner.store, "web:down", turn("Which tyre fits?"), rating(1, False))
    await append(owner.store, "web:which", turn("helmet price", "clarify", title="Red or black"))
    wordings = sorted([*UNICYCLES[1:], "do you RENT out unicycles"])
    assert await owner.topics() == [(4, wordings), (1, ["Which tyre fits?"])]

    typical = (await owner.page("gaps"))["topics"][0]["wordings"][0]
    keys = (await owner.get(f"gaps/{typical['key']}"))["keys"]
    await owner.send("PUT", "settled/first", keys=keys)
    assert await owner.topics() == [(1, ["Which tyre fits?"])]
    await owner.send("DELETE", "settled/first")
    assert len(await owner.topics()) == 2

    await owner.send("PUT", "settled/second", keys=keys)
    await chat().say(UNICYCLES[2])
    await append(owner.store, "web:down", rating(1, True))
    assert await owner.topics() == [(2, [UNICYCLES[2]])]


async def test_every_worker_answers_what_one_was_taught(folder, redis_url_or_none):
    async with (
        worker(folder, redis_url_or_none) as owner,
        worker(folder, redis_url_or_none) as other,
    ):
        await owner.sign_in()
        unknown = await answer_to(other, UNICYCLES[0])
        for answer in ("Yes, on Saturdays.", "Only in summer."):
            await owner.send("PUT", "lessons/a", questions=UNICYCLES, answer=answer)
            await comes_to_answer(other, UNICYCLES[0], answer)
        await owner.send("DELETE", "lessons/a")
        await comes_to_answer(other, UNICYCLES[0], unknown)


async def test_a_topic_is_attached_to_an_entry(owner):
    [entry, *_] = (await owner.get("entries", text="credit card"))["entries"]
    assert entry["question"] == "Can I pay by credit card?"
    await owner.send("PUT", "lessons/a", questions=["Is plastic welcome?"], entry=entry["id"])
    await comes_to_answer(owner, "Is plastic welcome?", entry["answer"])
    assert (await owner.get("lessons"))["lessons"][0]["target"] == entry


@pytest.mark.parametrize(
    ("lesson", "cause"),
    [
        ({"questions": [" "], "answer": "Yes."}, "at least one question"),
        ({"questions": ["Why?"], "answer": " "}, "write an answer"),
        ({"questions": ["Why?"], "entry": "gone"}, "no longer has"),
        ({"questions": ["Why?"], "answer": "x" * 4001}, "4000"),
    ],
)
async def test_a_bad_lesson_is_refused(owner, lesson, cause):
    response = await owner.raw("PUT", "lessons/a", json=lesson)
    assert response.status == 400 and cause in await response.text()
    assert (await owner.get("lessons"))["lessons"] == []


async def test_the_exported_sheet_is_an_faq_and_runs_no_formula(owner, tmp_path):
    [entry, *_] = (await owner.get("entries", text="credit card"))["entries"]
    await owner.send("PUT", "lessons/a", questions=UNICYCLES, answer='Yes, "gladly",\nfor €5.')
    await owner.send("PUT", "lessons/b", questions=["收唔收卡？"], entry=entry["id"])
    await owner.send("PUT", "lessons/c", questions=['=HYPERLINK("x")'], answer="- red\n- blue")
    sheet = await (await owner.raw("GET", "lessons.csv")).read()
    cells = [cell for row in csv.reader(io.StringIO(sheet.decode("utf-8-sig"))) for cell in row]
    assert not any(cell.startswith(("=", "-")) for cell in cells)
    (tmp_path / "taught.csv").write_bytes(sheet)
    entries = read_file(tmp_path / "taught.csv", Settings()).entries
    assert [(list(each.questions), each.answer) for each in entries] == [
        (UNICYCLES, 'Yes, "gladly",\nfor €5.'),
        (["收唔收卡？"], entry["answer"]),
        (['=HYPERLINK("x")'], "- red\n- blue"),
    ]


async def test_marked_spam_and_its_like_leave_the_gaps(owner):
    alike = SPAM.replace("123456", "987654").replace("cruise", "cruise now")
    for number, text in enumerate([SPAM, alike, "Which tyre fits?"]):
        await append(owner.store, f"web:{number}", turn(text, "unknown", ago=10 - 2 * number))
    await owner.send("POST", "spam", spam=True, messages=[{"conversation": "web:0", "text": SPAM}])
    assert await owner.topics() == [(1, ["Which tyre fits?"])]
    spam = await owner.page("spam")
    assert [each["text"] for each in spam["wordings"]] == [alike, SPAM]
    assert spam["marked"] == [spam["wordings"][1]["key"]]

    await owner.send(
        "POST", "spam", spam=False, messages=[{"conversation": "web:1", "text": alike}]
    )
    assert [each["text"] for each in (await owner.get("spam"))["wordings"]] == [SPAM]


async def test_files_and_trials_show_their_reasons(owner, folder):
    (folder / "knowledge" / "broken.csv").write_text("question,answer\nAny cake?,\nTea?,Yes.\n")

    async def problems():
        return (await owner.get("files"))["problems"]

    [problem] = await eventually(problems)
    assert (problem["file"], problem["line"]) == ("knowledge/broken.csv", 2)
    files = {each["file"]: each["entries"] for each in (await owner.get("files"))["files"]}
    assert sorted(files.values()) == [1, 5]
    event = await owner.send("POST", "try/mine", text="Where is the shop?")
    assert event["reply"]["outcome"] == "answered" and "confidence" in event["data"]["reason"]
    assert event["data"]["candidates"][0][2] == "Where is the shop?"
