"""The rows of an FAQ sheet, grouped into entries."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

import regex

from brillig.knowledge import Column, Origin
from brillig.reading.blocks import SheetRow
from brillig.reading.collector import Collector, quoted
from brillig.reading.headers import read_header
from brillig.reading.questions import is_question
from brillig.reading.text import without_markup

# "Yes, we do." and "Of course you can!" may answer anything; a longer answer has one subject.
_SUBSTANTIAL_LETTERS = 22
_LETTER = regex.compile(r"[\p{L}\p{M}\p{N}]")
_DENSE_LETTER = regex.compile(r"[\p{Han}\p{Hangul}]")
_LANGUAGE_TAG = regex.compile(r"[a-zA-Z]{2,3}(?:[-_][a-zA-Z0-9]{2,4})*")
_BETWEEN_PHRASINGS = regex.compile(r"[\n|;；]|(?<=[?？؟])[,，]?")


@dataclass
class _Group:
    row: SheetRow
    name: str
    answer: str
    language: str | None
    questions: list[str] = field(default_factory=list)


def _is_substantial(answer: str) -> bool:
    start = answer[:100]
    # A Chinese character or Korean syllable counts as two and a half letters.
    letters = len(_LETTER.findall(start)) + 1.5 * len(_DENSE_LETTER.findall(start))
    return letters >= _SUBSTANTIAL_LETTERS


def read_faq(
    rows: Sequence[SheetRow],
    columns: dict[int, Column],
    origin_of: Callable[[SheetRow], Origin],
    report: Callable[[int, str], None],
    found: Collector,
) -> None:
    for answer_at, own_columns in _pair_columns(columns).items():
        for group in _group(rows, own_columns, answer_at, report):
            if group.questions:
                answer = without_markup(group.answer)
                origin = origin_of(group.row)
                questions = map(without_markup, group.questions)
                found.add_entry(questions, answer, origin, group.language, group.name)
            else:
                report(group.row.line, "this answer has no question, so it was left out")


def _pair_columns(columns: dict[int, Column]) -> dict[int, dict[int, Column]]:
    """For each answer column, the columns that go with it: a sheet may hold several languages."""
    answers = [at for at, column in columns.items() if column.role == "answer"]
    languages = {columns[at].language: at for at in reversed(answers)}

    def answer_for(position: int) -> int:
        language = columns[position].language
        if language in languages and (language or len(languages) > 1):
            return languages[language]
        return next((at for at in answers if at > position), answers[-1])

    asked = {
        at: answer_for(at) for at, it in columns.items() if it.role in ("question", "phrasings")
    }
    return {
        answer: {
            at: column
            for at, column in columns.items()
            if at not in asked or asked[at] == answer or answer not in asked.values()
        }
        for answer in answers
    }


def _group(
    rows: Sequence[SheetRow],
    columns: dict[int, Column],
    answer_at: int,
    report: Callable[[int, str], None],
) -> list[_Group]:
    positions = {column.role: at for at, column in reversed(columns.items())}
    asking = {at: it.role for at, it in columns.items() if it.role in ("question", "phrasings")}
    extras = {at: it.name for at, it in columns.items() if it.role == "other"}
    groups: list[_Group] = []
    by_name: dict[tuple[str, str | None], _Group] = {}
    by_answer: dict[tuple[str, str | None], _Group] = {}
    unanswered = []
    for row in rows:
        cells = row.cells
        questions = [text for at, role in asking.items() for text in _phrasings(cells[at], role)]
        answer = cells[answer_at]
        name = cells[positions["id"]] if "id" in positions else ""
        language = columns[answer_at].language
        if "language" in positions:
            language = _language(cells[positions["language"]]) or language
        if not answer:
            unanswered.append((row, questions, (name, language)))
            continue
        answer += "".join(f"\n{label}: {cells[at]}" for at, label in extras.items() if cells[at])
        group = by_name.get((name, language))
        if group and group.answer != answer:
            where = f"row {group.row.line} has the same id {quoted([name])} and another answer"
            report(row.line, f"{where}; both were kept")
            group = None
        group = group or by_answer.get((answer, language))
        if group is None:
            group = _Group(row, name, answer, language)
            groups.append(group)
            if _is_substantial(answer):
                by_answer[answer, language] = group
        if name:
            by_name.setdefault((name, language), group)
        group.questions += questions
    for row, questions, key in unanswered:
        if key in by_name:
            by_name[key].questions += questions
        elif questions:
            report(row.line, f"{quoted(questions[:1])} has no answer, so it was left out")
    return groups


def _phrasings(cell: str, role: str) -> list[str]:
    if role == "phrasings":
        return [text.strip() for text in _BETWEEN_PHRASINGS.split(cell) if text.strip()]
    lines = cell.splitlines()
    if len(lines) > 1 and not all(map(is_question, lines[:-1])):
        return [" ".join(lines)]
    return lines


def _language(cell: str) -> str | None:
    if known := read_header(cell).language:
        return known
    return cell.replace("_", "-").split("-")[0].lower() if _LANGUAGE_TAG.fullmatch(cell) else None
