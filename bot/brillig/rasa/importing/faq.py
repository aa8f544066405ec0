"""Moves retrieval intents into FAQ sheets, where a sheet answers just as the project did."""

import io
import re
import tempfile
from collections import defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path

import msgspec

from brillig.rasa.files import Sections, as_list
from brillig.rasa.nlu import base_intent
from brillig.rasa.project import Project
from brillig.rasa.responses import VARIABLE
from brillig.reading.files import read_file
from brillig.settings import Settings
from brillig.spreadsheet import write_csv


def move_to_sheets(sections: Sections, project: Project, code: Iterable[str]) -> dict[str, str]:
    """Takes them out of `sections`. Gives each sheet's name and text."""
    responses = sections.domain.get("responses", {})
    mentions = "\n".join([msgspec.json.encode(list(responses.values())).decode(), *code])
    bases = {base_intent(intent) for intent in project.nlu.examples if "/" in intent}
    bases = {base for base in bases if _only_answers(project, base)}
    rows: list[list[str]] = []
    for intent, examples in project.nlu.examples.items():
        variants = as_list(responses.get(f"utter_{intent}"))
        if base_intent(intent) in bases and [each.keys() for each in variants] == [{"text"}]:
            answer = str(variants[0]["text"]).strip()
            is_alone = intent not in mentions and not any(each.annotations for each in examples)
            if is_alone and not VARIABLE.search(answer):
                rows += ([intent, example.text, answer] for example in examples)
    intact = _read_back(rows)
    sheets = defaultdict(list)
    for intent, question, answer in rows:
        if intact.get(intent) == answer:
            sheets[re.sub(r"\W", "_", base_intent(intent))].append([intent, question, answer])
            responses.pop(f"utter_{intent}", None)
    moved = {row[0] for listed in sheets.values() for row in listed}
    sections.items["nlu"] = [it for it in sections.items["nlu"] if it[1].get("intent") not in moved]
    return {name: _sheet(listed) for name, listed in sheets.items()}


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
    write_csv(stream, [["id", "question", "answer"], *rows])
    return f"\ufeff{stream.getvalue()}"


def _read_back(rows: list[list[str]]) -> dict[str, str]:
    """The answers as a bot would give them: a sheet loses markup and blank lines, for one."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "faq.csv")
        path.write_bytes(_sheet(rows).encode())
        entries = read_file(path, Settings()).entries if rows else []
    return {entry.name: entry.answer for entry in entries}
