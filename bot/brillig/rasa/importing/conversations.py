"""Turns Rasa's test stories into conversations for `brillig test`."""

from collections.abc import Iterator
from pathlib import Path

from brillig.rasa.domain import Domain
from brillig.rasa.files import Json, Sections, as_list, yaml_files
from brillig.rasa.nlu import Nlu
from brillig.rasa.responses import VARIABLE


def read_conversations(folder: Path, domain: Domain, problems: list[str]) -> Iterator[Json]:
    files = [path for path in yaml_files(folder) if path.name.startswith("test_")]
    for path, story in Sections.read(files).items["stories"]:
        steps: list[Json] = []
        for step in (each for each in as_list(story.get("steps")) if isinstance(each, dict)):
            text = str(step.get("user") or "").strip()
            if ("intent" in step and not text) or text.startswith("/"):
                problems.append(f'test story "{story.get("story")}": a message has no typed text')
                break
            if text:
                example = Nlu([(path, {"intent": "", "examples": [text]})]).examples[""][0]
                steps.append({"say": example.text})
            elif steps and (expected := _sure_words(domain, str(step.get("action")))):
                steps[-1].setdefault("expect", []).append(expected)
        else:
            if steps:
                yield {"name": str(story.get("story")), "steps": steps}


def _sure_words(domain: Domain, response: str) -> str:
    """The longest stretch that the response always has."""
    variants = domain.responses.get(response, [])
    if len(variants) != 1:
        return ""
    pieces = VARIABLE.split(str(variants[0][1].get("text") or ""))[::2]
    return max(pieces, key=len).strip()
