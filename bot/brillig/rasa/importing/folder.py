"""Reads a Rasa project, and writes the bot folder."""

import re
from dataclasses import dataclass
from pathlib import Path

import msgspec

from brillig import plugins
from brillig.rasa.files import DATA_KEYS, Sections, as_yaml, yaml_files
from brillig.rasa.importing.code import ActionCode
from brillig.rasa.importing.config import Configuration
from brillig.rasa.importing.conversations import read_conversations
from brillig.rasa.importing.faq import move_to_sheets
from brillig.rasa.importing.review import review
from brillig.rasa.project import Project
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
    custom = [name for name in domain.actions if domain.is_custom(name)]
    is_local = bool(custom) and code.defines_classes
    problems = [*review(sections, project), *_unread_data(source), *config.problems]
    if is_local:
        problems += code.problems
    if is_local or not config.action_server:
        problems += (
            f"action {name}: no code in actions/ has this name; set action_server in bot.toml"
            for name in custom
            if name not in code.texts and not (is_local and name == "action_validate_slot_mappings")
        )
    counts = {
        "intents": len({*domain.intents, *project.nlu.examples}),
        "examples": sum(map(len, project.nlu.examples.values())),
        "responses": len(domain.responses),
        "slots": len(domain.slots),
        "forms": len(domain.forms),
        "rules": len(sections.items["rules"]),
        "stories": len(sections.items["stories"]),
        "actions": len(custom),
    }
    name = _skill_name(source)
    texts = {
        ".gitignore": "/data/\n",
        "bot.toml": _settings(source, name, project, config, bool(custom), is_local),
    }
    if conversations := list(read_conversations(source / "tests", domain, problems)):
        texts["tests/conversations.yml"] = as_yaml(conversations)
    for sheet, text in move_to_sheets(sections, project, code.texts).items():
        texts[f"knowledge/{sheet}.csv"] = text
    own = {"domain.yml": as_yaml(_VERSION | sections.domain)}
    for key in DATA_KEYS:
        if items := [item for _, item in sections.items[key]]:
            own[f"{key}.yml"] = as_yaml(_VERSION | {key: items})
    options = f", duckling={_quoted(config.duckling)}" if config.duckling else ""
    own["__init__.py"] = _SKILL.format(name=name, options=options)
    files = {f"skills/{name}/{path}": data for path, data in code.files.items() if is_local}
    texts |= {f"skills/{name}/{path}": text for path, text in own.items()}
    _write(target, files | {path: text.encode() for path, text in texts.items()})
    return Imported(counts, list(dict.fromkeys(problems)))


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
    source: Path,
    skill: str,
    project: Project,
    config: Configuration,
    has_actions: bool,
    is_local: bool,
) -> str:
    lines = [f"name = {_quoted(source.resolve().name)}"]
    tags = list(tags_meant_by(normalise_tag(config.language)))
    if tags and set(tags) <= set(LanguageDetector.load().languages):
        lines.append(f"languages = {_quoted(tags)}")
    if project.domain.slots and project.domain.session.carry_over_slots_to_new_session:
        lines.append(f"session_hours = {_KEPT_HOURS}    # how long slots outlast a silence")
    if has_actions:
        server = (
            f"action_server = {_quoted(config.action_server or 'http://localhost:5055/webhook')}"
        )
        is_in_use = config.action_server and not is_local
        lines += ["", f"[skills.{skill}]", server if is_in_use else f"# {server}"]
    return "\n".join(lines) + "\n"


def _quoted(value: object) -> str:
    """As TOML and Python both read it."""
    return msgspec.json.format(msgspec.json.encode(value), indent=0).decode()


def _write(target: Path, files: dict[str, bytes]) -> None:
    if taken := next((target / name for name in files if (target / name).exists()), None):
        raise BrilligError(f"{taken} exists already; nothing was written")
    (target / "knowledge").mkdir(parents=True, exist_ok=True)
    for name, data in files.items():
        (target / name).parent.mkdir(parents=True, exist_ok=True)
        (target / name).write_bytes(data)
