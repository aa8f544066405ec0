"""A conversation's state: bounded JSON, so that any worker can take any turn."""

import hashlib
from typing import Any

from msgspec import Struct, field

from brillig.messages import Message, User


def conversation_id(channel: str, key: str) -> str:
    """Names a conversation within its channel, without giving away a token or a chat's id."""
    return f"{channel}:{hashlib.sha256(key.encode(errors='surrogatepass')).hexdigest()[:32]}"


def channel_of(conversation: str) -> str:
    return conversation.partition(":")[0]


class Offer(Struct, array_like=True):
    """A button that the bot has shown, and so will accept."""

    title: str
    skill: str
    question: str = ""  # for the router's own buttons: the message to answer again


class Pending(Struct, omit_defaults=True):
    """A question that the bot has asked, and the intent or listener that waits for the answer."""

    skill: str
    name: str
    prompt: Message | None = None
    form: dict[str, Any] | None = None  # None for a listener
    detours: int = 0
    hears_cancel: bool = False


class Later(Struct, omit_defaults=True):
    """Something to say, or a payload to act on, at a set time."""

    due: float
    skill: str
    messages: list[Message] = []
    payload: str = ""


class Dialogue(Struct, omit_defaults=True):
    """The part of a session that is forgotten after `session_hours` of silence."""

    skills: dict[str, dict[str, Any]] = {}
    pending: list[Pending] = []  # the latest last
    offers: dict[str, Offer] = {}  # by payload, the latest last
    history: list[str] = []
    topic: str = ""  # the question that follow-ups refer to
    last_skill: str = ""
    last_key: str = ""
    senses: dict[str, str] = {}
    misses: int = 0


class Session(Struct, omit_defaults=True):
    at: float = 0  # the last commit
    language: str | None = None
    user: User | None = None
    address: dict[str, Any] | None = None
    later: dict[str, Later] = {}
    dialogue: Dialogue = field(default_factory=Dialogue)
