"""All that the router knows while it answers one message."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Any

import msgspec

from brillig.analysis import Analysis
from brillig.forms.filling import start_form
from brillig.forms.finders import FINDERS
from brillig.forms.wording import format_value
from brillig.messages import Incoming, Message, Reply
from brillig.phrases import fill
from brillig.routing.ranking import rank
from brillig.session import Dialogue, Pending, Session
from brillig.turn import Turn
from brillig_models.errors import BrilligError

if TYPE_CHECKING:
    from brillig.candidates import Ranked
    from brillig.intents import LoadedIntent
    from brillig.loading import Bot
    from brillig.routing.workers import Workers
    from brillig_models.entities.found import Found

ROUTER = "router"  # stands for the skill in the router's own replies
MAX_PENDING = 3


@dataclass
class Trace:
    """How a reply came about."""

    reason: str = ""
    skill: str = ROUTER  # the one whose code ran last
    analysis: Analysis | None = None
    ranked: Sequence[Ranked] = ()
    failed: bool = False  # a skill could not propose, so "I don't know" might be untrue
    asked: Pending | None = None
    about: dict[str, str] = field(default_factory=dict)  # a new button's payload → its question


@dataclass
class Context:
    bot: Bot
    workers: Workers
    incoming: Incoming
    session: Session
    turn_id: str
    at: float
    analysis: Analysis
    is_planned: bool = False  # by `run_later`, so no visitor sent it
    trace: Trace = field(default_factory=Trace)
    hidden: set[str] = field(default_factory=set)
    ranked: list[Ranked] | None = None

    @property
    def dialogue(self) -> Dialogue:
        return self.session.dialogue

    def about(self, text: str) -> Context:
        """The same turn, for a part or a rewording of the message."""
        if text == self.analysis.text:
            return self
        return replace(self, analysis=replace(self.analysis, text=text), ranked=None)

    def phrase(self, skill: str, key: str, /, **values: object) -> str:
        phrases = self.bot.phrases if skill == ROUTER else self.bot.skills[skill].phrases
        return fill(phrases.reply(key, self.analysis.language), values)

    def say(self, key: str, /, **values: object) -> str:
        return self.phrase(ROUTER, key, **values)

    def find(self, kind: object) -> Sequence[Found[Any]]:
        return self.analysis.query.remember((Context, kind), lambda: self._find(kind))

    def _find(self, kind: object) -> Sequence[Found[Any]]:
        for name, loaded in self.bot.skills.items():
            if find := loaded.skill.finders.get(kind):
                return find(Turn(self, name))
        if kind not in FINDERS:
            raise BrilligError(f"no skill finds values of the type {kind!r}")
        return FINDERS[kind](Turn(self, ROUTER))

    async def rank(self) -> list[Ranked]:
        if self.ranked is None:
            self.ranked = await rank(self)
        return self.ranked

    def format(self, value: object) -> str:
        return format_value(value, self.analysis.language)

    async def start(self, intent: LoadedIntent, given: Mapping[str, object]) -> Reply:
        return await start_form(self.about(""), intent, msgspec.to_builtins(given))

    def wait_for(self, pending: Pending) -> None:
        same = (pending.skill, pending.name)
        others = [each for each in self.dialogue.pending if (each.skill, each.name) != same]
        self.dialogue.pending = [*others, pending][-MAX_PENDING:]
        self.trace.asked = pending

    async def call(
        self, skill: str, handler: Callable[..., Any], /, *args: Any, **named: Any
    ) -> Reply | None:
        """Runs a skill's handler on this turn."""
        before, self.trace.skill = self.trace.skill, skill
        response = await self.workers.run(skill, handler, Turn(self, skill), *args, **named)
        if response is None:
            self.trace.skill = before
        return as_reply(response, skill)


def as_reply(response: object, skill: str) -> Reply | None:
    """A copy that the router may change. Only a Reply may be silent: the rest is a slip."""
    if response is None:
        return None
    outcome, parts, language = "answered", response, ""
    if isinstance(response, Reply):
        outcome, parts, skill = response.outcome, response.messages, response.skill or skill
        language = response.language
    messages = []
    for part in parts if isinstance(parts, list | tuple) else [parts]:
        if not isinstance(part, str | Message):
            raise BrilligError(f"a reply is text or a Message, not {type(part).__name__}")
        message = Message(part) if isinstance(part, str) else part
        if not (message.text.strip() or message.image or message.custom or message.buttons):
            raise BrilligError("the reply is empty")
        messages.append(message)
    if not messages and not isinstance(response, Reply):
        raise BrilligError("the reply is empty")
    return Reply(messages, outcome, skill, language)  # type: ignore[arg-type]
