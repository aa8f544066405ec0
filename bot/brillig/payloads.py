"""Button payloads and commands: `/name`, `/name{"slot": "value"}` and `/name more words`."""

import re
from collections.abc import Mapping
from typing import Any, NamedTuple

import msgspec

NAME = r"\w[\w./+-]*"  # Rasa's intents have names such as faq/hours and greet+order
_PAYLOAD = re.compile(rf"/({NAME})\s*(.*)", re.DOTALL)


class Payload(NamedTuple):
    name: str
    arguments: dict[str, Any]
    words: str  # what follows a command, if it is not JSON


def write_payload(name: str, arguments: Mapping[str, object]) -> str:
    return f"/{name}{msgspec.json.encode(arguments).decode() if arguments else ''}"


def read_payload(text: str) -> Payload | None:
    if not (match := _PAYLOAD.fullmatch(text)):
        return None
    try:
        return Payload(match[1], msgspec.json.decode(match[2], type=dict[str, Any]), "")
    except (msgspec.DecodeError, RecursionError):
        return Payload(match[1], {}, match[2])
