"""A document's blocks as passages, FAQ entries and tables."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from brillig.knowledge import Passage
from brillig.reading.blocks import MINOR_HEADING, Block, Heading, Table, Text
from brillig.reading.collector import Collector, quoted
from brillig.reading.questions import is_question, opening_question, split_label, without_numbering
from brillig.reading.tables import read_table

_QUESTION_LEVEL = MINOR_HEADING + 1
_LONGEST_ANSWER = 1500  # characters; a longer section is better quoted piece by piece

Section = tuple[Heading | None, list[Text | Table]]


def read_blocks(blocks: Sequence[Block], found: Collector) -> None:
    blocks = _join_lists(_with_bare_questions(_with_labelled_questions(blocks)))
    is_faq = _count_questions(blocks) > 1
    sections = _sections(blocks)
    answered = {without_numbering(heading.text) for heading, body in sections if heading and body}
    trail: list[Heading] = []
    for (heading, body), (following, _) in pairwise([*sections, (None, [])]):
        question = ""
        if heading:
            trail = [above for above in trail if above.level < heading.level]
            if heading.is_question or (is_faq and is_question(heading.text)):
                question = without_numbering(heading.text)
            if body or (following and following.level > heading.level):
                trail += [heading] if heading.text else []  # an empty one only ends a section
            elif question and question not in answered:  # and so not in a table of contents
                found.report(heading.line, f"{quoted([question])} has no answer", "warning")
            elif heading.text and not question:
                # A bold or large line with nothing under it is a statement: "Closed on Mondays".
                body = [Text(heading.text, heading.line, heading.anchor)]
        if body:
            _read_section(trail, question, body, found)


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
    trail: list[Heading], question: str, body: list[Text | Table], found: Collector
) -> None:
    headings = tuple(heading.text for heading in trail)
    title = headings[-1] if headings else ""
    anchor = next((heading.anchor for heading in reversed(trail) if heading.anchor), "")
    texts = [block for block in body if isinstance(block, Text)]
    answer = "\n\n".join(block.text for block in texts)
    if question and len(texts) == len(body) and len(answer) <= _LONGEST_ANSWER:
        found.add_entry([question], answer, found.origin(trail[-1].line, title, anchor))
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
    if _count_questions(blocks) > 1:
        return blocks  # questions have headings here, so any other is an answer asking back
    texts = [block for block in blocks if isinstance(block, Text)]
    # Articles open the odd paragraph with a question too, but not most of them.
    openings = sum(bool(opening_question(line)) for it in texts for line in it.text.split("\n"))
    if not openings:
        return blocks
    run_in = openings >= 0.6 * len(texts)
    split = [
        part
        for block in blocks
        for part in (_split_at_questions(block, run_in) if isinstance(block, Text) else [block])
    ]
    asked = sum(_count_questions([a]) for a, b in pairwise(split) if isinstance(b, Text))
    paragraphs = sum(isinstance(block, Text) for block in split)
    return split if asked >= 2 and asked * 3 >= paragraphs else blocks


def _split_at_questions(block: Text, run_in: bool) -> Iterator[Block]:
    """With `run_in`, an answer may follow on its question's line."""
    kept: list[str] = []
    start = block.line
    for number, line in enumerate(block.text.split("\n"), block.line):
        question = opening_question(line)
        if question and (run_in or question == line):
            if kept:
                yield Text("\n".join(kept), start, block.anchor, block.kind)
            kept, start = [], block.line and number
            yield Heading(question, _QUESTION_LEVEL, start, block.anchor, True)
            line = line[len(question) :].strip()
        kept += [line] if line else []
    if kept:
        yield Text("\n".join(kept), start, block.anchor, block.kind)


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
