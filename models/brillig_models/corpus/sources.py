"""Dialogues from JSON Lines files and SQuAD-style files."""

from collections.abc import Iterator
from pathlib import Path

import msgspec
from msgspec import Struct

from brillig_models.corpus.files import Dialogue, Tally, read_lines
from brillig_models.errors import BrilligError
from brillig_models.storage import digest

MAX_JSON_BYTES = 500_000_000
_UNSPOKEN = ("system", "developer", "tool", "function")  # roles


class _Message(Struct):
    role: str
    content: str


class _Span(Struct):
    text: str


class _Spans(Struct):
    text: list[str]


class _Line(Struct):
    question: str | None = None
    answer: str | None = None
    answers: _Spans | list[_Span] | None = None
    turns: list[str] | None = None
    messages: list[_Message] | None = None
    previous: str | None = None
    language: str | None = None
    source: str | None = None
    domain: str | None = None
    group: str | None = None
    context: object = None  # the passage that a question is about

    def __post_init__(self) -> None:
        if self.messages is not None:
            self.turns = [each.content for each in self.messages if each.role not in _UNSPOKEN]
        elif self.question is not None and self.answer is not None:
            self.turns = [self.question, self.answer]
        elif self.question is not None and isinstance(self.answers, _Spans):
            self.turns = [self.question, *self.answers.text[:1]]
        elif self.question is not None and isinstance(self.answers, list):
            self.turns = [self.question, *(span.text for span in self.answers[:1])]
        elif self.turns is None:
            raise ValueError('expected "question" and "answer", or "turns", or "messages"')


def read_dialogues(path: Path, tally: Tally) -> Iterator[Dialogue]:
    last = Dialogue([])
    for line in read_lines(path, _Line, tally):
        tags = line.previous, line.language, line.source, line.domain, line.group
        dialogue = Dialogue(line.turns or [], *(tag or "" for tag in tags))
        if not dialogue.group and line.context:
            dialogue.group = group_name(str(line.context))
        elif not dialogue.group and len(last.turns) == 2 and dialogue.turns[:1] == last.turns[1:]:
            # Some sets are dialogues that were cut into overlapping pairs.
            last.group = dialogue.group = last.group or group_name(*last.turns)
            dialogue.previous = dialogue.previous or last.turns[0]
        if last.turns:
            yield last
        last = dialogue
        if not dialogue.turns:
            tally.dropped["no turns"] += 1
    if last.turns:
        yield last


def group_name(*texts: str) -> str:
    return digest(*texts)[:12]


class _Paragraph(Struct):
    qas: list[msgspec.Raw]
    context: str = ""


class _Article(Struct):
    paragraphs: list[_Paragraph]


class _Squad(Struct):
    data: list[_Article]


def read_squad(path: Path, tally: Tally) -> Iterator[Dialogue] | None:
    """None for a JSON file of another shape."""
    if path.stat().st_size > MAX_JSON_BYTES:
        raise BrilligError(f"{path} is over {MAX_JSON_BYTES // 10**6} MB. Save it as JSON Lines.")
    try:
        squad = msgspec.json.decode(path.read_bytes().removeprefix(b"\xef\xbb\xbf"), type=_Squad)
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError):
        return None
    paragraphs = (paragraph for article in squad.data for paragraph in article.paragraphs)
    return _questions(path, paragraphs, tally)


def _questions(path: Path, paragraphs: Iterator[_Paragraph], tally: Tally) -> Iterator[Dialogue]:
    for number, paragraph in enumerate(paragraphs, 1):
        for written in paragraph.qas:
            try:
                turns = msgspec.json.decode(written, type=_Line).turns or []
            except (msgspec.DecodeError, UnicodeDecodeError) as error:
                tally.malformed(f"{path}: paragraph {number}", error)
            else:
                yield Dialogue(turns, group=group_name(paragraph.context))
