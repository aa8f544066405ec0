import pytest

from brillig import Authority, Origin, Passage
from brillig.knowledge import Knowledge
from brillig.library import Library
from brillig.loading import load_analyser
from brillig.testing import open_bot
from brillig_models.ranking.confidence import ANSWER, confidence
from brillig_models.ranking.query import Query
from brillig_skills.documents.index import DocumentIndex
from support.bots import write_bot

STORY = " ".join(f"In year {number} we sold more bells than before." for number in range(20))
ITEMS = "\n".join(f"- {thing} of any age, make or condition whatsoever" for thing in [
    *(f"Type {number} mopeds" for number in range(20)), "Unicycles"
])  # fmt: skip
GUIDE = f"""\
# Guide

## Warranty

Frames are guaranteed for five years.

Claims need a receipt.

## History

The founder was a blacksmith from Delft. {STORY}

## Workshop

We do not repair:

{ITEMS}
"""


@pytest.fixture
async def chat(tmp_path):
    async with open_bot(write_bot(tmp_path, {"knowledge/guide.md": GUIDE}, faq="")) as bot:
        yield bot.chat()


async def test_it_quotes_and_names_the_source(chat):
    reply = await chat.say("how many years are frames guaranteed?")
    assert (reply.outcome, reply.text) == ("answered", "Frames are guaranteed for five years.")
    assert reply.messages[0].sources[0].title == "Warranty"


async def test_a_section_asked_for_by_name_is_read_from_its_top(chat):
    assert (await chat.say("warranty")).text.endswith("Frames are guaranteed for five years.")
    assert (await chat.say("tell me more")).text == "Claims need a receipt."


async def test_a_long_passage_goes_on_where_the_quote_stopped(chat):
    first = await chat.say("was the founder a blacksmith?")
    await chat.say("how many years are frames guaranteed?")
    chat.last = first
    second = await chat.press("Tell me more")
    assert len(first.text) <= 500
    assert f"{first.text} {second.text}" in GUIDE


async def test_more_needs_a_quote_before_it_and_ends_with_the_file(chat):
    assert (await chat.say("tell me more")).outcome != "answered"
    await chat.say("do you repair unicycles?")
    assert (await chat.say("go on")).text == "That is all that the document says."


async def test_part_of_a_long_list_keeps_its_not(chat):
    reply = await chat.say("do you repair unicycles?")
    assert reply.text.startswith("We do not repair:\n…\n- Type")
    assert reply.text.endswith("- Unicycles of any age, make or condition whatsoever")
    assert len(reply.text) <= 500


async def test_a_sheet_beats_a_document_that_disagrees(tmp_path):
    sheet = "question,answer\nHow long can I return items?,You can return items within 30 days."
    files = {"knowledge/old.md": "# Returns\n\nYou can return unused sale items within 14 days."}
    async with open_bot(write_bot(tmp_path, files, faq=sheet)) as bot:
        assert "30 days" in (await bot.chat().say("how long can I return unused items?")).text


def best_of(tmp_path, passages, text, language, *, encoder=False):
    analyser = load_analyser(write_bot(tmp_path, encoder=encoder))
    library = Library(Knowledge(passages=passages), [], analyser, tmp_path, tmp_path / "c", None)
    query = Query(text, language)
    if analyser.encoder:
        query.encode(analyser.encoder)
    excerpt, evidence = next(DocumentIndex(library).search(query))
    assert confidence(evidence) >= ANSWER
    return excerpt.passage.origin.file


@pytest.mark.parametrize(
    ("loser", "winner", "days"),
    [
        ({"authority": Authority.CRAWLED, "page_rank": 0.9}, {}, 30),
        ({"page_rank": 0.1}, {"page_rank": 0.6}, 14),
    ],
)
def test_authority_settles_a_conflict_and_links_a_tie(tmp_path, loser, winner, days):
    passages = [
        Passage("Unused helmets can be returned within 14 days.", (), Origin("loser", **loser)),
        Passage(
            f"Unused helmets can be returned within {days} days.", (), Origin("winner", **winner)
        ),
    ]
    assert best_of(tmp_path, passages, "can unused helmets be returned", "en") == "winner"


def test_of_two_translations_the_visitors_own_is_quoted(tmp_path):
    passages = [
        Passage("Children under 12 must wear a helmet on our tours.", (), Origin("en")),
        Passage("Kinder unter 12 müssen auf unseren Touren einen Helm tragen.", (), Origin("de")),
    ]
    question = "must children wear a helmet on the tours?"
    assert best_of(tmp_path, passages, question, "de", encoder=True) == "de"
