"""A document's blocks as passages, FAQ entries and tables."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from brillig.knowledge import Passage
from brillig.reading.blocks import MINOR_HEADING, Block, Heading, Table, Text
from brillig.reading.collector import Collector
from brillig.reading.questions import is_question, split_label, without_numbering
from brillig.reading.tables import read_table

_QUESTION_LEVEL = MINOR_HEADING + 1
_LONGEST_ANSWER = 1500  # characters; a longer section is better quoted piece by piece

Section = tuple[Heading | None, list[Text | Table]]


def read_blocks(blocks: Sequence[Block], found: Collector) -> None:
    blocks = _join_lists(_with_bare_questions(_with_labelled_questions(blocks)))
    is_faq = _count_questions(blocks) > 1
    trail: list[Heading] = []
    questions: list[str] = []
    for (heading, body), (following, _) in pairwise([*_sections(blocks), (None, [])]):
        if heading and not heading.text:  # only ends the section before it
            trail, questions = [above for above in trail if above.level < heading.level], []
        elif heading:
            trail = [*(above for above in trail if above.level < heading.level), heading]
            asked = heading.is_question or (is_faq and is_question(heading.text))
            questions = [*questions, without_numbering(heading.text)] if asked else []
            is_parent = following is not None and following.level > heading.level
            if is_parent and not body:
                questions = []
            elif not body and not asked:
                # A bold or large line with nothing under it is a statement: "Closed on Mondays".
                trail.pop()
                body = [Text(heading.text, heading.line, heading.anchor)]
            elif not body and heading.level == _QUESTION_LEVEL and not following:
                found.report(heading.line, "this question has no answer", "warning")
        if body:
            _read_section(trail, questions, body, found)
            questions = []


def _count_questions(blocks: Sequence[Block]) -> int:
    return sum(isinstance(block, Heading) and is_question(block.text) for block in blocks)


def _sections(blocks: Sequence[Block]) -> list[Section]:
    sections: list[Section] = [(None, [])]
    for block in blocks:
        if isinstance(block, Heading):
            sections.append((block, []))
        else:
            sections[-1][1].append(block)
    return sections


def _read_section(
    trail: list[Heading], questions: list[str], body: list[Text | Table], found: Collector
) -> None:
    headings = tuple(heading.text for heading in trail)
    title = headings[-1] if headings else ""
    anchor = next((heading.anchor for heading in reversed(trail) if heading.anchor), "")
    texts = [block for block in body if isinstance(block, Text)]
    answer = "\n\n".join(block.text for block in texts)
    if questions and len(texts) == len(body) and len(answer) <= _LONGEST_ANSWER:
        found.add_entry(questions, answer, found.origin(trail[-1].line, title, anchor))
        return
    for block in body:
        if isinstance(block, Table):
            read_table(block, headings, anchor, found)
        else:
            origin = found.origin(block.line, title, block.anchor or anchor)
            found.passages.append(Passage(block.text, headings, origin, block.kind))


def _with_labelled_questions(blocks: Sequence[Block]) -> list[Block]:
    """Turns "Q: …" into a heading, and takes the "A:" off what follows."""
    result: list[Block] = []
    for block in blocks:
        if isinstance(block, Table):
            result.append(block)
            continue
        before = result[-1] if result else None
        result += _split_at_labels(block, isinstance(before, Heading) and before.is_question)
    return result


def _split_at_labels(block: Heading | Text, awaits_answer: bool) -> Iterator[Block]:
    lines = block.text.split("\n")
    labelled = [split_label(line) for line in lines]
    if not any(role for role, _ in labelled):
        yield block
        return
    level = block.level if isinstance(block, Heading) else _QUESTION_LEVEL
    kept: list[str] = []
    start = 0
    for at, (role, rest) in enumerate(labelled):
        answered = at + 1 < len(lines) and labelled[at + 1][0] == "answer"
        # A lone letter may number a list or be an initial: "D. Smith", "Q. Where…?"
        is_clear = answered or is_question(rest) or lines[at].lower().startswith(("q", "问", "問"))
        if role == "question" and rest and is_clear:
            if kept:
                yield Text("\n".join(kept), block.line and block.line + start, block.anchor)
            yield Heading(rest, level, block.line and block.line + at, block.anchor, True)
            kept, start, awaits_answer = [], at + 1, True
        elif role == "answer" and awaits_answer:
            kept += [rest] if rest else []
            awaits_answer = False
        else:
            kept.append(lines[at])
            awaits_answer = False
    if kept == lines:
        yield block
    elif kept:
        yield Text("\n".join(kept), block.line and block.line + start, block.anchor)


def _with_bare_questions(blocks: list[Block]) -> list[Block]:
    """Where questions and answers simply alternate, makes headings of the questions."""
    split: list[Block] = []
    asked = _count_questions(blocks)
    if asked > 1:
        return blocks  # questions have headings here, so any other is an answer asking back
    for block in blocks:
        if not isinstance(block, Text) or not any(map(is_question, block.text.split("\n"))):
            split.append(block)
            continue
        for at, line in enumerate(block.text.split("\n")):
            number = block.line and block.line + at
            last = split[-1] if at else None
            if is_question(line) and not _has_statement(line):
                asked += not (split and isinstance(split[-1], Heading) and split[-1].is_question)
                split.append(Heading(line, _QUESTION_LEVEL, number, block.anchor, True))
            elif isinstance(last, Text):
                last.text += "\n" + line
            else:
                split.append(Text(line, number, block.anchor))
    paragraphs = sum(isinstance(block, Text) for block in split)
    return split if asked >= 2 and asked * 3 >= paragraphs else blocks


def _has_statement(line: str) -> bool:
    """ "Yes, we do. Why not try?" is an answer; "My bike broke. What now?" is let go for that."""
    return any(stop in without_numbering(line) for stop in (". ", "! ", "。", "！"))


def _join_lists(blocks: list[Block]) -> list[Block]:
    """A list stays with the line that introduces it, which may hold a "not"."""
    joined: list[Block] = []
    for block in blocks:
        before = joined[-1] if joined else None
        if (
            isinstance(block, Text)
            and block.kind == "list"
            and isinstance(before, Text)
            and before.kind == "paragraph"
            and not before.text.endswith((".", "。", "!", "！"))
        ):
            joined[-1] = Text(f"{before.text}\n{block.text}", before.line, before.anchor, "list")
        else:
            joined.append(block)
    return joined
