"""Keeps a visitor's own text from coming back as a payload.

Any payload on a button may be pressed. So where a bot builds one from what was typed, typing
`x","role":"admin` or `/reset_all` would set any slot or fire any intent. The names that a visitor
has typed in such a way are remembered, and no button that was built with one is offered.
"""

import logging
import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import suppress

import msgspec

from brillig.messages import Button, Message
from brillig.payloads import NAME, read_payload
from brillig.rasa.domain import Domain
from brillig.rasa.files import as_list

log = logging.getLogger(__name__)

# Past this many names, nothing that the bot builds is trusted in that conversation.
MAX_NAMES = 100
_NAME_CHARACTERS = 60

_KEY = re.compile(r'(?=("(?:[^"\\]|\\.){1,400}")\s*:)')
_INTENT = re.compile(rf"(?<![\w/])/{NAME}")


def note_names(typed: list[str], text: str) -> None:
    for name in map(_plain, _names_in(text)):
        if name not in typed and len(typed) < MAX_NAMES:
            typed.append(name)


def _names_in(text: str) -> Iterator[str]:
    for key in _KEY.findall(text):
        with suppress(msgspec.DecodeError):
            yield msgspec.json.decode(key)
    yield from _INTENT.findall(text)


def _plain(name: str) -> str:
    return name.strip().lower()[:_NAME_CHARACTERS]


class OfferGuard:
    def __init__(self, domain: Domain, typeable: Iterable[str] = ()) -> None:
        """`typeable` are the intents with examples, which a visitor can fire in any case."""
        self._typeable = {_plain(f"/{intent}") for intent in typeable}
        self._written = {
            str(button.get("payload")).strip()
            for variants in domain.responses.values()
            for _, variant in variants
            for button in as_list(variant.get("buttons"))
            if isinstance(button, dict)
        }

    def clear(
        self, messages: Sequence[Message], typed: Collection[str], values: Iterable[object]
    ) -> list[Message]:
        """Without the buttons that the visitor had a hand in. `values` are typed slot values."""
        bare = (f"/{value}".partition("{")[0] for value in values)
        forged = {*typed, *map(_plain, bare)} - self._typeable

        def is_safe(button: Button) -> bool:
            if button.payload in self._written or not (payload := read_payload(button.payload)):
                return True
            names = map(_plain, (f"/{payload.name}", *payload.arguments))
            if len(typed) < MAX_NAMES and forged.isdisjoint(names):
                return True
            log.warning("left out a button whose payload was shaped by the visitor's text")
            return False

        replace = msgspec.structs.replace
        cleared = (replace(each, buttons=list(filter(is_safe, each.buttons))) for each in messages)
        return [each for each in cleared if each.text or each.buttons or each.image or each.custom]
