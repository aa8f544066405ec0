"""Moves retrieval intents into FAQ sheets, where a sheet answers just as the project did."""

import csv
import io
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator

import msgspec

from brillig.rasa.files import Sections, as_list
from brillig.rasa.nlu import base_intent
from brillig.rasa.project import Project
from brillig.rasa.responses import VARIABLE
from brillig.reading.text import without_markup
from brillig.spreadsheet import write_csv


def move_to_sheets(sections: Sections, project: Project, code: Iterable[str]) -> dict[str, str]:
    """Takes them out of `sections`. Gives each sheet's name and text."""
    responses = sections.domain.get("responses", {})
    mentions = "\n".join([msgspec.json.encode(list(responses.values())).decode(), *code])
    rows: dict[str, list[list[str]]] = defaultdict(list)
    for intent, examples in project.nlu.examples.items():
        base, variants = base_intent(intent), as_list(responses.get(f"utter_{intent}"))
        if base == intent or len(variants) != 1 or variants[0].keys() != {"text"}:
            continue
        answer = str(variants[0]["text"]).strip()
        own = [[intent, example.text, answer] for example in examples]
        is_plain = not VARIABLE.search(answer) and without_markup(answer) == answer
        is_alone = intent not in mentions and not any(each.annotations for each in examples)
        if is_plain and is_alone and _only_answers(project, base) and _read(_sheet(own)) == own:
            rows[base] += own
            del responses[f"utter_{intent}"]
    moved = {row[0] for listed in rows.values() for row in listed}
    sections.items["nlu"] = [it for it in sections.items["nlu"] if it[1].get("intent") not in moved]
    header = ["id", "question", "answer"]
    return {re.sub(r"\W", "_", base): _sheet([header, *listed]) for base, listed in rows.items()}


def _only_answers(project: Project, intent: str) -> bool:
    """Whether the bot does nothing with it but give its response, and go back to any form."""
    mappings = (each for slot in project.domain.slots.values() for each in slot.mappings)
    if any(intent in as_list(each.intent) for each in mappings):
        return False
    return set(_reactions(project, intent)) == {(f"utter_{intent}",)}


def _reactions(project: Project, intent: str) -> Iterator[tuple[str, ...]]:
    for story in project.stories.paths:
        for at, step in enumerate(story.steps):
            if step.name == f"/{intent}":
                later = (each.name for each in story.steps[at + 1 : at + 3])
                yield tuple(name for name in later if name[0] != "/" and name != step.loop)


def _sheet(rows: list[list[str]]) -> str:
    stream = io.StringIO()
    write_csv(stream, rows)
    return stream.getvalue()


def _read(sheet: str) -> list[list[str]]:
    return list(csv.reader(io.StringIO(sheet, newline="")))
