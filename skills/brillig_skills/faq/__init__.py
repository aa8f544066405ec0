"""Answers with the FAQ entry that a message asks for, in the owner's words."""

from collections.abc import Iterator
from functools import partial

from brillig import Candidate, Entry, Library, Message, Skill, Turn
from brillig_skills.faq.index import FaqIndex

skill = Skill("faq")


@skill.index
def faq(library: Library) -> FaqIndex:
    return FaqIndex(library)


@skill.propose
def entries(turn: Turn) -> Iterator[Candidate]:
    index = turn.index(faq)
    for entry, is_readable, evidence in index.search(turn.analysis.query):
        yield Candidate(
            entry.id,
            index.title(entry),
            evidence,
            partial(_word, entry),
            near_miss="button" if is_readable else "hide",
            authority=entry.origin.authority,
            senses=index.senses(entry),
        )


def _word(entry: Entry) -> Message:
    return Message(entry.answer, sources=[entry.origin.source])
