"""What the handoff skill and the inbox share. Both change it only under a conversation's lease."""

import os
from typing import Literal

import msgspec
from msgspec import Struct

from brillig.records import Records
from brillig.settings import Count, Positive

SKILL = "handoff"
PRESENT = "present"  # the record that an open console renews; the others are requests
TIMER = "lapse"  # the intent that ends a wait or a takeover, and the name of its reminder
WEBHOOK_VARIABLE = "BRILLIG_HANDOFF_WEBHOOK"
MAX_MESSAGES = 10


class HandoffSettings(Struct, frozen=True, forbid_unknown_fields=True):
    misses: Count = 2
    wait_minutes: Positive = 3
    idle_minutes: Positive = 15
    live_channels: tuple[str, ...] = ("web", "telegram")


class Request(Struct):
    """Keyed by its conversation, so that it outlasts the transcript but not an erasure."""

    at: float
    status: Literal["waiting", "live", "open"] = "open"  # while "open", the bot answers
    language: str = "und"
    name: str = ""
    opening: str = ""  # the words with which the visitor asked for a person
    messages: list[str] = []
    contact: str = ""
    is_unanswered: bool = False  # the visitor wrote last

    def note(self, message: str) -> None:
        # The first ones say what it is about, and the last how it stands.
        self.messages[MAX_MESSAGES - 1 :] = [message]
        self.is_unanswered = True


async def load_request(records: Records, conversation: str) -> Request | None:
    stored = await records.get(conversation)
    return None if stored is None else msgspec.convert(stored, Request)


def webhook() -> str:
    return os.environ.get(WEBHOOK_VARIABLE, "")
