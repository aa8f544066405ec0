"""Answers by quoting the owner's documents."""

from collections.abc import Iterator
from functools import partial

from brillig import Candidate, Decline, Library, Message, Skill, Turn
from brillig_skills.documents.index import DocumentIndex, Excerpt

skill = Skill("documents")


@skill.index
def documents(library: Library) -> DocumentIndex:
    return DocumentIndex(library)


@skill.propose
def quotes(turn: Turn) -> Iterator[Candidate]:
    index = turn.index(documents)
    for excerpt, evidence in index.search(turn.analysis.query):
        yield Candidate(
            excerpt.key,
            excerpt.passage.origin.source.title,
            evidence,
            partial(_word, turn, excerpt),
            remember=_bookmark(excerpt),
            near_miss="quote",
            authority=excerpt.passage.origin.authority,
            senses=index.senses(excerpt.passage),
        )


@skill.intent()
async def more(turn: Turn) -> Message | str:
    """The visitor says "tell me more"."""
    if not turn.follows_own_reply or "passage" not in turn.state:
        raise Decline
    return await read_on(turn, turn.state["passage"], turn.state["after"])


@skill.intent()
async def read_on(turn: Turn, passage: str, after: int) -> Message | str:
    """The visitor presses the button under a quote, however long ago that was."""
    excerpt = await turn.compute(partial(turn.index(documents).following, passage, after))
    if excerpt is None:
        return turn.phrase("no_more")
    turn.state.update(_bookmark(excerpt))
    return _word(turn, excerpt)


def _bookmark(excerpt: Excerpt) -> dict[str, object]:
    return {"passage": excerpt.key, "after": excerpt.stop}


def _word(turn: Turn, excerpt: Excerpt) -> Message:
    message = Message(excerpt.text, sources=[excerpt.passage.origin.source])
    if excerpt.is_cut_short:
        message.buttons = [turn.button(turn.phrase("more"), read_on, **_bookmark(excerpt))]
    return message
