"""A button carries 64 bytes, so a longer payload stays in the log and the button points there."""

import re

from brillig.store.base import Store
from brillig_models.storage import digest

MAX_DATA_BYTES = 64

_POINTER = re.compile(r"#([1-9][0-9]{0,14}):([0-9a-f]{32})")


def is_pointer(data: str) -> bool:
    return _POINTER.fullmatch(data) is not None


def callback_data(payload: str, event_number: int) -> str:
    if len(payload.encode()) <= MAX_DATA_BYTES and not is_pointer(payload):
        return payload
    return f"#{event_number}:{digest(payload)}"


async def find_payload(store: Store, conversation: str, pointer: str) -> str | None:
    """None once the reply has expired, and for a button that was offered to someone else."""
    number, _, wanted = pointer.removeprefix("#").partition(":")
    for event in await store.events(conversation, int(number) - 1, limit=1):
        for button in event.reply.buttons if event.reply else ():
            if digest(button.payload) == wanted:
                return button.payload
    return None
