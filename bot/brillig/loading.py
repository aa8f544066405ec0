"""Reads a bot folder into a Bot. A changed folder gives a new Bot, to be swapped in whole."""

from __future__ import annotations

import ctypes
import logging
import re
import sys
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

import msgspec

from brillig import plugins
from brillig.analysis import Analyser
from brillig.catalogue import Catalogue
from brillig.intents import LoadedSkill, check_slot_types, load_skill
from brillig.knowledge import Entry, Knowledge, Problem
from brillig.library import Library
from brillig.paths import bot_cache_dir, cache_dir
from brillig.phrases import Phrases
from brillig.reading.folder import read_folder
from brillig.scaffolding import unchanged_samples
from brillig.senses import Senses
from brillig.senses.reader import GLOSSARY_FILE
from brillig.settings import Settings, is_enabled, load_settings, refuse_unknown
from brillig.stamps import Stamp, stamp
from brillig.taught import Lesson, with_lessons
from brillig.words import core_locales
from brillig_models.encoder import DEFAULT_ENCODER, Encoder, VectorCache, load_encoder
from brillig_models.errors import BrilligError
from brillig_models.language import LanguageDetector
from brillig_models.storage import digest

log = logging.getLogger(__name__)

_ANALYSER_FILES = ("bot.toml", GLOSSARY_FILE, "languages")


class Stamps(NamedTuple):
    settings: Stamp
    knowledge: Stamp
    skills: Stamp


class Built(NamedTuple):
    value: Any
    library: Library


@dataclass(frozen=True)
class Bot:
    folder: Path
    stamps: Stamps
    analyser: Analyser
    knowledge: Knowledge
    lessons: Mapping[str, Lesson]
    entries: list[Entry]  # those of the files and the taught ones
    phrases: Phrases
    skills: Mapping[str, LoadedSkill]
    indexes: Mapping[Callable[[Library], object], Built]
    catalogue: Catalogue

    @property
    def settings(self) -> Settings:
        return self.analyser.settings

    @cached_property
    def problems(self) -> list[Problem]:
        found = (problem for built in self.indexes.values() for problem in built.library.problems)
        of_files = [*self.knowledge.problems, *self._misplaced(), *self._forgotten_samples()]
        return list(dict.fromkeys([*of_files, *found]))

    def _forgotten_samples(self) -> Iterator[Problem]:
        """Beside the owner's files, a sample's invented facts pass for theirs."""
        samples = unchanged_samples(self.folder)
        if len(self.knowledge.files) > len(samples):
            advice = "this sample from `brillig init` is quoted to visitors; edit or delete it"
            yield from (Problem(f"knowledge/{name}", 0, advice, "warning") for name in samples)

    def _misplaced(self) -> Iterator[Problem]:
        """Once knowledge/ has files, whatever lies beside it was kept out on purpose."""
        if self.knowledge.files:
            return
        from brillig.reading.files import FORMATS

        for path in sorted(self.folder.glob("[!.~]*")):
            is_own = path.stem.lower() in ("glossary", "readme", "requirements")
            if path.suffix.lower() in FORMATS and not is_own:
                yield Problem(path.name, 0, "this is not read; move it into knowledge/", "warning")


def stamp_folder(folder: Path) -> Stamps:
    return Stamps(
        stamp(*(folder / name for name in _ANALYSER_FILES)),
        stamp(folder / "knowledge"),
        plugins.stamp_skills(folder / "skills"),
    )


def load_bot(
    folder: Path, lessons: Mapping[str, Lesson] | None = None, previous: Bot | None = None
) -> Bot:
    """Takes from `previous` all that has not changed."""
    lessons = lessons or {}
    stamps = stamp_folder(folder)
    cache = bot_cache_dir(folder)
    same = previous if previous and previous.stamps.settings == stamps.settings else None
    analyser = same.analyser if same else load_analyser(folder)
    settings = analyser.settings
    skills = load_skills(folder, settings, previous)
    if same and same.stamps.knowledge == stamps.knowledge:
        knowledge, built = same.knowledge, same.indexes
    else:
        knowledge, built = read_folder(folder, settings, cache / "files"), {}
    entries = with_lessons(knowledge.entries, lessons)
    newly_taught = previous is not None and previous.lessons != lessons
    indexes = {}
    for name, loaded in skills.items():
        for build in loaded.skill.builders:
            if build in built and not (newly_taught and built[build].library.read_entries):
                indexes[build] = built[build]
                continue
            own_cache = cache / "skills" / name
            own_cache.mkdir(parents=True, exist_ok=True)
            library = Library(knowledge, entries, analyser, folder, own_cache, loaded.settings)
            try:
                indexes[build] = Built(build(library), library)
            except Exception as error:
                log.debug("index of %s", name, exc_info=True)
                raise plugins.import_failure(error, loaded.plugin.origin) from error
    intents = [intent for loaded in skills.values() for intent in loaded.intents.values()]
    catalogue = Catalogue(intents, analyser, cache / "intents", entries, knowledge.passages)
    phrases = _core_phrases(settings)
    return_freed_memory()
    return Bot(
        folder, stamps, analyser, knowledge, lessons, entries, phrases, skills, indexes, catalogue
    )


def return_freed_memory() -> None:
    """glibc would keep what loading used, which is tens of megabytes even for a small bot."""
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)


def load_analyser(folder: Path) -> Analyser:
    settings = load_settings(folder)
    detector = LanguageDetector.load(settings.languages, dict(_language_samples(folder)))
    cache = bot_cache_dir(folder)
    encoder = encoder_for(folder, settings.encoder)
    vectors = VectorCache(encoder, cache / "vectors") if encoder else None
    senses = Senses.load(folder, encoder, cache / "vectors", settings.senses)
    files = stamp(*(folder / name for name in _ANALYSER_FILES))
    fingerprint = digest(msgspec.json.encode(files).decode(), encoder.name if encoder else "")
    return Analyser(settings, detector, encoder, vectors, senses, fingerprint)


def encoder_for(folder: Path, setting: str | bool) -> Encoder | None:
    if not setting:
        return None
    name = DEFAULT_ENCODER if setting is True else setting
    local = folder / Path(name).expanduser()
    if not local.is_dir() and not re.fullmatch(r"\w[\w.-]*/[\w.-]+", name):
        raise BrilligError(
            f'bot.toml: encoder "{name}" is neither a folder nor a Hugging Face name such as '
            f'"{DEFAULT_ENCODER}"; true and false take no quotes'
        )
    return load_encoder(local if local.is_dir() else name, cache_dir())


def _language_samples(folder: Path) -> Iterator[tuple[str, str]]:
    """languages/sw.txt and languages/sw.news.html are both samples of sw."""
    samples: dict[str, list[str]] = {}
    for path in sorted((folder / "languages").glob("[!.~]*.*")):
        from brillig.reading.files import plain_text

        samples.setdefault(path.name.partition(".")[0], []).append(plain_text(path))
    return ((tag, "\n".join(texts)) for tag, texts in samples.items())


def _core_phrases(settings: Settings) -> Phrases:
    overrides = {
        language: {key: text for key, text in table.items() if isinstance(text, str)}
        for language, table in settings.phrases.items()
    }
    return Phrases(core_locales(), overrides, settings.languages)


def load_skills(
    folder: Path, settings: Settings, previous: Bot | None = None
) -> dict[str, LoadedSkill]:
    installed = plugins.installed("brillig.skills")
    found = [plugins.load_installed(n) for n in installed if is_enabled(settings, "skills", n)]
    names = list(installed)
    for plugin in _local_plugins(folder, previous):
        names.append(plugin.skill.name)
        # Switching an installed skill off makes room for a local one of that name.
        if plugin.skill.name in installed or is_enabled(settings, "skills", plugin.skill.name):
            found.append(plugin)
    refuse_unknown(settings.skills, names, "bot.toml: [skills]: unknown skill")
    for table in settings.phrases.values():
        tables = (name for name, value in table.items() if isinstance(value, dict))
        refuse_unknown(tables, names, "bot.toml: [phrases]: unknown skill")
    skills: dict[str, LoadedSkill] = {}
    for plugin in found:
        if other := skills.get(plugin.skill.name):
            raise BrilligError(
                f'two skills are named "{plugin.skill.name}": '
                f"{other.plugin.origin} and {plugin.origin}"
            )
        skills[plugin.skill.name] = load_skill(plugin, settings)
    check_slot_types(skills.values())
    return skills


def _local_plugins(folder: Path, previous: Bot | None) -> Iterator[plugins.Plugin]:
    known = (
        {each.plugin.origin: each.plugin for each in previous.skills.values()} if previous else {}
    )
    for path in plugins.local_sources(folder):
        old = known.get(str(path))
        if old and old.stamp == plugins.stamp_local(path):
            yield old
            continue
        try:
            yield plugins.load_local(path)
        except BrilligError as error:
            if previous is None:
                raise
            log.error("%s (%s)", error, "keeping its last good version" if old else "left out")
            if old:
                yield old
