"""Reads a Rasa project, and writes the bot folder."""

import re
from dataclasses import dataclass
from pathlib import Path

import msgspec

from brillig import plugins
from brillig.rasa.actions import USUAL_SERVER
from brillig.rasa.files import DATA_KEYS, Sections, as_yaml, yaml_files
from brillig.rasa.importing.code import ActionCode
from brillig.rasa.importing.config import Configuration
from brillig.rasa.importing.conversations import read_conversations
from brillig.rasa.importing.faq import move_to_sheets
from brillig.rasa.importing.review import review
from brillig.rasa.project import Project
from brillig.rasa.slots import VALIDATE_MAPPINGS
from brillig.scaffolding import write_new
from brillig_models.errors import BrilligError
from brillig_models.language import LanguageDetector
from brillig_models.language.tags import normalise_tag, tags_meant_by

_DOMAINS = ("domain.yml", "domain.yaml", "domain")
_VERSION = {"version": "3.1"}
_KEPT_HOURS = 30 * 24

_SKILL = '''\
"""Runs the Rasa files beside this one. An edit to them takes effect at once."""

from pathlib import Path

from brillig.rasa import RasaSkill

skill = RasaSkill("{name}", Path(__file__).parent{options})
'''


@dataclass
class Imported:
    counts: dict[str, int]
    problems: list[str]  # each names what was not carried over, and why


def import_project(source: Path, target: Path) -> Imported:
    sections = _read_sections(source)
    project = Project(sections, source)
    domain = project.domain
    if not domain.intents and not project.nlu.examples:
        raise BrilligError(f"{source}: neither its domain nor its data has any intent")
    code, config = ActionCode(source), Configuration(source, domain.entities)
    is_local = bool(domain.custom_actions) and code.defines_classes
    problems = [*review(sections, project), *_unread_data(source), *config.problems]
    if is_local:
        problems += code.problems
    if is_local or not config.action_server:
        # rasa-sdk's own base class names this one.
        defined = {*code.texts, VALIDATE_MAPPINGS} if is_local else code.texts
        problems += (
            f"action {name}: no code in actions/ has this name; set action_server in bot.toml"
            for name in domain.custom_actions
            if name not in defined
        )
    counts = _count(sections, project)
    name = _skill_name(source)
    texts = {
        ".gitignore": "/data/\n",
        "bot.toml": _settings(source, name, project, config, is_local),
    }
    if conversations := list(read_conversations(source / "tests", domain, problems)):
        texts["tests/conversations.yml"] = as_yaml(conversations)
    for sheet, text in move_to_sheets(sections, project, code.texts).items():
        texts[f"knowledge/{sheet}.csv"] = text
    for path, text in _skill_files(name, sections, config).items():
        texts[f"skills/{name}/{path}"] = text
    copies = {f"skills/{name}/{path}": data for path, data in code.files.items() if is_local}
    write_new(target, copies | {path: text.encode() for path, text in texts.items()})
    (target / "knowledge").mkdir(exist_ok=True)
    return Imported(counts, list(dict.fromkeys(problems)))


def _count(sections: Sections, project: Project) -> dict[str, int]:
    domain, examples = project.domain, project.nlu.examples
    return {
        "intents": len({*domain.intents, *examples}),
        "examples": sum(map(len, examples.values())),
        "responses": len(domain.responses),
        "slots": len(domain.slots),
        "forms": len(domain.forms),
        "rules": len(sections.items["rules"]),
        "stories": len(sections.items["stories"]),
        "actions": len(domain.custom_actions),
    }


def _skill_files(name: str, sections: Sections, config: Configuration) -> dict[str, str]:
    options = f", duckling={_quoted(config.duckling)}" if config.duckling else ""
    files = {
        "__init__.py": _SKILL.format(name=name, options=options),
        "domain.yml": as_yaml(_VERSION | sections.domain),
    }
    for key in DATA_KEYS:
        if items := [item for _, item in sections.items[key]]:
            files[f"{key}.yml"] = as_yaml(_VERSION | {key: items})
    return files


def _read_sections(source: Path) -> Sections:
    files = [path for name in (*_DOMAINS, "data") for path in yaml_files(source / name)]
    sections = Sections.read(path for path in files if not path.name.startswith("test_"))
    if not sections.domain:
        raise BrilligError(f"{source} is no Rasa project: it has no domain.yml or domain folder")
    return sections


def _unread_data(source: Path) -> list[str]:
    return [
        f"file {path.relative_to(source).as_posix()}: training data is read only as YAML"
        for path in sorted((source / "data").rglob("*"))
        if path.suffix in (".md", ".json") and path.stem.lower() != "readme"
    ]


def _skill_name(source: Path) -> str:
    name = re.sub(r"[^a-z0-9]+", "_", source.resolve().name.lower()).strip("_")
    is_taken = name in (*plugins.installed("brillig.skills"), "router", "tests")
    return name if name and not is_taken and not name.startswith("test_") else "rasa_bot"


def _settings(
    source: Path, skill: str, project: Project, config: Configuration, is_local: bool
) -> str:
    lines = [f"name = {_quoted(source.resolve().name)}"]
    tags = list(tags_meant_by(normalise_tag(config.language)))
    if tags and set(tags) <= set(LanguageDetector.load().languages):
        lines.append(f"languages = {_quoted(tags)}")
    if project.domain.slots and project.domain.session.carry_over_slots_to_new_session:
        lines.append(f"session_hours = {_KEPT_HOURS}    # how long slots outlast a silence")
    if project.domain.custom_actions:
        server = f"action_server = {_quoted(config.action_server or USUAL_SERVER)}"
        is_in_use = config.action_server and not is_local
        lines += ["", f"[skills.{skill}]", server if is_in_use else f"# {server}"]
    return "\n".join(lines) + "\n"


def _quoted(value: object) -> str:
    """As TOML and Python both read it."""
    return msgspec.json.format(msgspec.json.encode(value), indent=0).decode()
