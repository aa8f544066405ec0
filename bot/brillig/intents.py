"""A skill as one bot runs it: its code joined with its locale files and its settings."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterator, Mapping
from dataclasses import dataclass
from typing import Any

import regex
from msgspec import UNSET

from brillig.forms.finders import FINDERS
from brillig.forms.parameters import Parameter, read_parameters
from brillig.messages import Message
from brillig.payloads import NAME
from brillig.phrases import PLACEHOLDER, IntentTexts, Phrases, fill
from brillig.plugins import Plugin
from brillig.settings import Settings, plugin_settings, refuse_unknown
from brillig.skill import Intent, Result, Skill
from brillig.turn import Turn
from brillig.words import GAP
from brillig_models.errors import BrilligError


class LoadedIntent:
    def __init__(self, skill: str, name: str, intent: Intent | None, phrases: Phrases) -> None:
        self.skill = skill
        self.name = name
        self._phrases = phrases
        self._in_code = _texts_of(intent) if intent else IntentTexts()
        written = [self._in_code]
        written += (each.intents[name] for each in phrases.locales.values() if name in each.intents)
        if bool(intent) == any(texts.reply for texts in written):
            raise BrilligError("it needs either a handler or a reply, and not both")
        self.handler: Callable[..., Result] = intent.handler if intent else self._fixed_reply
        self.parameters: dict[str, Parameter] = read_parameters(self.handler)
        self.examples = [example for texts in written for example in texts.examples]
        self.patterns = [_compile(pattern) for texts in written for pattern in texts.patterns]
        self.templates = [_template(each) for each in self.examples if PLACEHOLDER.search(each)]
        self.commands = {_command(texts.command) for texts in written if texts.command}
        self.sense = next((texts.sense for texts in written if texts.sense), None)
        self._refuse_unknown_slots(written)

    def _refuse_unknown_slots(self, written: list[IntentTexts]) -> None:
        named = [name for each in self.patterns + self.templates for name in each.groupindex]
        named += (name for texts in written for name in texts.ask)
        questions = (each for t in written for each in (*t.ask.values(), t.confirm or ""))
        named += (name for each in questions for name in PLACEHOLDER.findall(each))
        refuse_unknown(named, self.parameters, "the handler has no parameter")

    @property
    def is_public(self) -> bool:
        """Whether typing can start it. A button's arguments may be of any JSON type."""
        return bool(self.examples or self.patterns or self.commands)

    def texts(self, language: str) -> Iterator[IntentTexts]:
        return self._phrases.intent(self.name, language, self._in_code)

    def title(self, language: str) -> str:
        for texts in self.texts(language):
            plain = (each for each in texts.examples if not PLACEHOLDER.search(each))
            if title := texts.title or next(plain, None):
                return title
        return PLACEHOLDER.sub("…", self.examples[0]) if self.examples else self.name

    def as_only_argument(self, words: str) -> dict[str, str]:
        """The words after a command, if there is just one slot that they could be."""
        slots = list(self.parameters.values())
        is_one_text = len(slots) == 1 and slots[0].is_free_text
        return {slots[0].name: words} if words and is_one_text else {}

    def _fixed_reply(self, turn: Turn) -> Message:
        texts = next(texts for texts in self.texts(turn.language) if texts.reply)
        text = fill(texts.reply or "", {"name": turn.bot.name, "contact": turn.bot.contact})
        return Message(text, list(texts.buttons), image=texts.image or UNSET)


@dataclass(frozen=True)
class LoadedSkill:
    plugin: Plugin
    settings: Any
    phrases: Phrases
    intents: Mapping[str, LoadedIntent]

    @property
    def skill(self) -> Skill:
        return self.plugin.skill


def load_skill(plugin: Plugin, settings: Settings) -> LoadedSkill:
    skill = plugin.skill
    overrides = {
        language: own
        for language, table in settings.phrases.items()
        if isinstance(own := table.get(skill.name), dict)
    }
    phrases = Phrases(plugin.locales, overrides, settings.languages)
    names = [*skill.intents, *(name for each in plugin.locales.values() for name in each.intents)]
    intents = {}
    for name in dict.fromkeys(names):
        try:
            intents[name] = LoadedIntent(skill.name, name, skill.intents.get(name), phrases)
        except BrilligError as error:
            raise BrilligError(f'{plugin.origin}: intent "{name}": {error}') from None
    own_settings = plugin_settings(settings, "skills", skill.name, skill.settings_shape)
    return LoadedSkill(plugin, own_settings, phrases, intents)


def check_slot_types(skills: Collection[LoadedSkill]) -> None:
    known = {str, bool, *FINDERS, *(kind for each in skills for kind in each.skill.finders)}
    for loaded in skills:
        for intent in loaded.intents.values():
            for slot in intent.parameters.values():
                if intent.is_public and not slot.choices and slot.kind not in known:
                    raise BrilligError(
                        f'{loaded.plugin.origin}: intent "{intent.name}": no skill finds values '
                        f'of the type {slot.kind!r}, which the slot "{slot.name}" has'
                    )


def _texts_of(intent: Intent) -> IntentTexts:
    return IntentTexts(
        examples=list(intent.examples),
        patterns=list(intent.patterns),
        command=intent.command,
        sense=intent.sense,
        title=intent.title,
        ask=dict(intent.ask or {}),
        confirm=intent.confirm,
    )


def _command(written: str) -> str:
    name = written.removeprefix("/").lower()
    if not regex.fullmatch(NAME, name):
        raise BrilligError(f'a command is one word, such as /hours, not "{written}"')
    return name


def _compile(pattern: str) -> regex.Pattern[str]:
    try:
        return regex.compile(pattern, regex.IGNORECASE)
    except regex.error as error:
        raise BrilligError(f"the pattern {pattern} is broken: {error}") from None


def _template(example: str) -> regex.Pattern[str]:
    """An example such as "track order {number}", as a pattern for a whole message."""
    pieces = PLACEHOLDER.split(example.strip(" .?!。？！"))
    pieces[::2] = (GAP.join(map(regex.escape, literal.split(" "))) for literal in pieces[::2])
    pieces[1::2] = (rf"(?P<{name}>\S.*?)" for name in pieces[1::2])
    return _compile(r"^" + "".join(pieces) + r"[\s.?!。？！]*$")
