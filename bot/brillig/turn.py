"""One turn, as a skill sees it."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from datetime import datetime, timedelta
from typing import TYPE_CHECKING, Any, TypeVar, cast
from zoneinfo import ZoneInfo

from brillig.messages import Button, Message, Reply, User
from brillig.payloads import write_payload
from brillig.records import Records
from brillig.session import Later, Pending, channel_of
from brillig_models.errors import BrilligError

if TYPE_CHECKING:
    import aiohttp

    from brillig.analysis import Analysis
    from brillig.candidates import Ranked
    from brillig.intents import LoadedIntent
    from brillig.library import Library
    from brillig.routing.context import Context
    from brillig.settings import Settings
    from brillig_models.entities.found import Found

Value = TypeVar("Value")


class Turn:
    __slots__ = ("_context", "_skill")

    def __init__(self, context: Context, skill: str) -> None:
        self._context = context
        self._skill = skill

    @property
    def id(self) -> str:
        """Unique to this turn, and the same if the turn has to run again."""
        return self._context.turn_id

    @property
    def text(self) -> str:
        """The question being answered: the message, or one part of it."""
        return self._context.analysis.text

    @property
    def message(self) -> str:
        """All that the visitor sent, a greeting in front of the question included."""
        return self._context.incoming.text.strip()

    @property
    def analysis(self) -> Analysis:
        return self._context.analysis

    @property
    def language(self) -> str:
        return self._context.analysis.language

    @property
    def language_is_guess(self) -> bool:
        """Whether only this message speaks for `language`: no channel, and no earlier turn."""
        incoming = self._context.incoming
        return not (incoming.language or incoming.hint or self._context.session.language)

    @property
    def conversation(self) -> str:
        return self._context.incoming.conversation

    @property
    def channel(self) -> str:
        return channel_of(self.conversation)

    @property
    def user(self) -> User | None:
        """Who wrote, where the channel has verified it."""
        return self._context.incoming.user

    @property
    def metadata(self) -> Mapping[str, Any]:
        return self._context.incoming.metadata

    @property
    def state(self) -> dict[str, Any]:
        """This skill's own slice of the session. It holds JSON values only."""
        return self._context.dialogue.skills.setdefault(self._skill, {})

    @property
    def follows_own_reply(self) -> bool:
        """Whether the last answer in this conversation was this skill's."""
        return self._context.dialogue.last_skill == self._skill

    @property
    def misses(self) -> int:
        """How many messages in a row, before this one, went unanswered."""
        return self._context.dialogue.misses

    @property
    def settings(self) -> Any:
        """This skill's table in bot.toml, as the type given to `Skill`."""
        return self._context.bot.skills[self._skill].settings

    @property
    def bot(self) -> Settings:
        return self._context.bot.settings

    @property
    def now(self) -> datetime:
        return datetime.fromtimestamp(self._context.at, ZoneInfo(self.bot.timezone))

    @property
    def http(self) -> aiohttp.ClientSession:
        """A shared client, for async handlers. It keeps no cookies."""
        return self._context.workers.http

    @property
    def records(self) -> Records:
        """This skill's stored data, which all conversations and workers share."""
        return Records(self._context.workers.store, f"skill:{self._skill}")

    def phrase(self, key: str, /, **values: object) -> str:
        """A reply from the skill's locale files, in the visitor's language."""
        return self._context.phrase(self._skill, key, **values)

    def button(
        self, title: str, intent: str | Callable[..., object], /, **arguments: object
    ) -> Button:
        """A button that runs one of this skill's intents with these slot values."""
        return Button(title, self._payload(intent, arguments))

    def format(self, value: object) -> str:
        """A date, an amount or a product, as the visitor would write it."""
        return self._context.format(value)

    async def start(self, intent: str | Callable[..., object], /, **arguments: object) -> Reply:
        """Goes on with another of this skill's intents, which asks for the slots not given."""
        return await self._context.start(self._intent(intent), arguments)

    def index(self, build: Callable[[Library], Value]) -> Value:
        return cast(Value, self._context.bot.indexes[build].value)

    def find(self, kind: type[Value]) -> Sequence[Found[Value]]:
        """The values of a slot type in the message."""
        return self._context.find(kind)

    async def compute(self, work: Callable[[], Value]) -> Value:
        """Runs model work, such as `analysis.vector` or `find`, off the event loop."""
        return await self._context.workers.models.call(work)

    async def rank(self) -> Sequence[Ranked]:
        """Everything that could answer the message, best first."""
        return await self._context.rank()

    def listen(self, listener: Callable[[Turn], object], *, hears_cancel: bool = False) -> None:
        """Sends the visitor's next message to one of this skill's listeners. With `hears_cancel`
        it gets a word such as "stop" too, which then cancels only if it gives None."""
        if listener.__name__ not in self._context.bot.skills[self._skill].skill.listeners:
            raise BrilligError(f"mark {listener.__name__} with @skill.listener")
        self._context.wait_for(Pending(self._skill, listener.__name__, hears_cancel=hears_cancel))

    @property
    def listening(self) -> bool:
        """Whether a question of this skill is still open."""
        return any(pending.skill == self._skill for pending in self._context.dialogue.pending)

    def stop_listening(self) -> None:
        dialogue = self._context.dialogue
        dialogue.pending = [each for each in dialogue.pending if each.skill != self._skill]

    def hide(self, text: str) -> None:
        """Keeps this text out of the transcript of this turn."""
        self._context.hidden.add(text)

    def send_later(
        self, when: datetime | timedelta, *messages: str | Message, name: str = ""
    ) -> None:
        """Says something later, even after a restart. A second one of that name replaces it."""
        self._plan(name, Later(self._due(when), self._skill, Reply.of(*messages).messages))

    def run_later(
        self,
        when: datetime | timedelta,
        intent: str | Callable[..., object],
        arguments: Mapping[str, object] | None = None,
        *,
        name: str = "",
    ) -> None:
        """Like `send_later`, but runs one of this skill's intents."""
        payload = self._payload(intent, arguments or {})
        self._plan(name, Later(self._due(when), self._skill, payload=payload))

    def cancel_later(self, name: str) -> None:
        self._context.session.later.pop(f"{self._skill}.{name}", None)

    def _plan(self, name: str, later: Later) -> None:
        planned = self._context.session.later
        planned[f"{self._skill}.{name or f'{self.id}.{len(planned)}'}"] = later

    def _due(self, when: datetime | timedelta) -> float:
        if isinstance(when, timedelta):
            return self._context.at + when.total_seconds()
        return when.replace(tzinfo=when.tzinfo or self.now.tzinfo).timestamp()

    def _payload(self, intent: str | Callable[..., object], arguments: Mapping[str, object]) -> str:
        return write_payload(f"{self._skill}.{self._intent(intent).name}", arguments)

    def _intent(self, intent: str | Callable[..., object]) -> LoadedIntent:
        for own in self._context.bot.skills[self._skill].intents.values():
            if intent in (own.name, own.handler):
                return own
        raise BrilligError(f'skill "{self._skill}" has no intent {intent!r}')
