"""Questions that the files answer in more than one way."""

from brillig.knowledge import Entry, Knowledge, Problem
from brillig_models.text.tokens import words


def find_conflicts(knowledge: Knowledge) -> list[Problem]:
    """One warning for each entry that shares a question with another, and not its answer."""
    problems = []
    first: dict[str, list[Entry]] = {}
    for entry in sorted(knowledge.entries, key=lambda entry: -entry.origin.authority):
        clash = None
        for question in entry.questions:
            rivals = first.setdefault(" ".join(words(question)) or question, [])
            rival = next((it for it in rivals if _same_language(it, entry)), None)
            if rival is None:
                rivals.append(entry)
            elif rival is not entry and not clash and words(rival.answer) != words(entry.answer):
                clash = _describe(question, entry, rival)
        if clash:
            problems.append(clash)
    return problems


def _same_language(one: Entry, other: Entry) -> bool:
    return not one.language or not other.language or one.language == other.language


def _describe(question: str, entry: Entry, rival: Entry) -> Problem:
    there = f"knowledge/{rival.origin.file}" + (
        f":{rival.origin.line}" if rival.origin.line else ""
    )
    outcome = (
        "which wins" if rival.origin.authority > entry.origin.authority else "so keep only one"
    )
    message = f'"{question}" has another answer in {there}, {outcome}'
    return Problem(f"knowledge/{entry.origin.file}", entry.origin.line, message, "warning")
