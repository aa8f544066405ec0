"""Reading one file in a test."""

from textwrap import dedent

import msgspec

from brillig.reading.files import read_file
from brillig.reading.settings import KnowledgeSettings
from brillig.settings import Settings


def read(path, content=None, **knowledge):
    """Writes the content, if any, and reads the file with these [knowledge] settings."""
    if content is not None:
        path.write_bytes(content if isinstance(content, bytes) else dedent(content).encode())
    return read_file(path, Settings(knowledge=KnowledgeSettings(**knowledge)))


def texts(knowledge):
    return [passage.text for passage in knowledge.passages]


def pairs(knowledge):
    return [(*entry.questions, entry.answer) for entry in knowledge.entries]


def rows(knowledge):
    return [row.cells for price_list in knowledge.price_lists for row in price_list.rows]


def roles(knowledge):
    return [column.role for column in knowledge.price_lists[0].columns]


def problems(knowledge):
    return "\n".join(map(str, knowledge.problems))


def quotable(knowledge):
    """All that could reach a visitor, as one text."""
    everything = [knowledge.entries, knowledge.passages, knowledge.price_lists]
    text = msgspec.json.encode(everything).decode()
    # Neither ids nor the test's folder are content.
    for noise in [*(it.id for it in knowledge.entries), *(it.file for it in knowledge.files)]:
        text = text.replace(noise, "")
    return text
