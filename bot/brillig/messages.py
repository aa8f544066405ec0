"""The neutral messages that skills write and channels deliver."""

from collections.abc import Sequence
from typing import Any, Literal, Self, TypeAlias

from msgspec import UNSET, Struct, UnsetType

Outcome: TypeAlias = Literal["answered", "clarify", "asking", "chat", "unknown", "handoff", "error"]


class Button(Struct, omit_defaults=True):
    """Pressing it sends `payload` (by default the title) as a message, or opens `url`."""

    title: str
    payload: str = ""
    url: str | None = None

    def __post_init__(self) -> None:
        if not self.url:
            self.payload = self.payload or self.title


class Source(Struct, omit_defaults=True):
    title: str
    ref: str
    url: str | None = None


class Message(Struct):
    """Plain text, never markup. Channels turn the addresses in it into links."""

    text: str = ""
    buttons: list[Button] = []
    sources: list[Source] = []
    image: str | UnsetType = UNSET  # an address
    custom: dict[str, Any] | UnsetType = UNSET  # for API clients, passed on as it is
    generated: bool | UnsetType = UNSET  # worded by a model, and by nobody else


class Reply(Struct):
    """All that the bot says in one turn. The router fills in an empty `skill` and `language`."""

    messages: list[Message]
    outcome: Outcome = "answered"
    skill: str = ""
    language: str = ""

    @classmethod
    def of(cls, *parts: str | Message, outcome: Outcome = "answered") -> Self:
        return cls([Message(part) if isinstance(part, str) else part for part in parts], outcome)

    @property
    def text(self) -> str:
        return "\n\n".join(message.text for message in self.messages if message.text)

    @property
    def buttons(self) -> list[Button]:
        return [button for message in self.messages for button in message.buttons]


Response: TypeAlias = str | Message | Sequence[str | Message] | Reply


class User(Struct, frozen=True):
    """An identity that a channel has verified. Ids are unique only within their channel."""

    channel: str
    id: str
    name: str = ""


class Incoming(Struct, frozen=True):
    """A visitor's message, as a channel hands it to the router."""

    conversation: str  # from `conversation_id`
    text: str
    id: str | None = None  # the same id again gets the stored reply
    hint: str | None = None  # the language that the channel expects
    language: str | None = None  # the language, where the caller knows it
    user: User | None = None
    trusted: bool = False  # may send payloads that the bot never offered
    is_button: bool = False  # the channel found it in the log, so it may be of any length
    may_start: bool = True  # if not, an unknown conversation is refused
    address: dict[str, Any] | None = None  # given, every reply is queued in the channel's outbox
    notify: bool = False  # wake those who watch this conversation, on any worker
    metadata: dict[str, Any] = {}
