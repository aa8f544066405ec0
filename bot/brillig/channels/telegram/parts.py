"""Turns a reply into messages that Telegram takes. All is plain text, so nothing is markup."""

from collections.abc import Iterator
from typing import Any

import regex
from msgspec import Struct

from brillig.channels.telegram.buttons import callback_data
from brillig.messages import Button, Message, Reply, Source
from brillig_models.text.sentences import sentence_spans

MAX_TEXT = 4096  # code points
MAX_CAPTION = 1024
MAX_BUTTONS = 100
ROW_BUTTONS = 3
ROW_CHARACTERS = 24
POINT_DOWN = "👇"  # a keyboard cannot be sent without text

_WEB = ("https://", "http://")
_LAST_GAP = regex.compile(r"(?r)[\s་]")


class Part(Struct, omit_defaults=True):
    """One call's worth of a reply."""

    text: str = ""
    buttons: list[Button] = []
    image: str | None = None


def parts_of(reply: Reply) -> list[Part]:
    """Joins what can be joined, since a chat gets only one message a second."""
    parts: list[Part] = []
    for message in reply.messages:
        for part in _parts_of(message):
            last = parts[-1] if parts else None
            is_open = last and not (last.buttons or last.image or part.image)
            if last and is_open and len(last.text) + 2 + len(part.text) <= MAX_TEXT:
                parts[-1] = Part(f"{last.text}\n\n{part.text}".strip(), part.buttons)
            else:
                parts.append(part)
    return parts


def _parts_of(message: Message) -> Iterator[Part]:
    keys = [button for button in message.buttons if _can_be_key(button)]
    unfit = [button for button in message.buttons if not _can_be_key(button)]
    sources = dict.fromkeys(filter(None, map(_cite, message.sources)))
    text = _paragraphs(message.text, _links(unfit), "\n".join(sources))
    # Anything but an address would be taken for the id of a file on Telegram's servers.
    image = message.image if (message.image or "").lower().startswith(_WEB) else None
    if image and len(text) <= MAX_CAPTION:
        parts = [Part(text, image=image)]
    else:
        parts = [Part(image=image)] if image else []
        parts += map(Part, split(text))
    for start in range(0, len(keys), MAX_BUTTONS):
        if start or not parts:
            parts.append(Part())
        parts[-1].buttons = keys[start : start + MAX_BUTTONS]
    yield from parts


def _cite(source: Source) -> str | None:
    """The bare name of a file that the visitor cannot open says nothing."""
    if (source.url or "").lower().startswith(_WEB):
        return f"📄 {source.title} {source.url}"
    return None if source.title == source.ref.partition("#")[0] else f"📄 {source.title}"


def _can_be_key(button: Button) -> bool:
    return not button.url or button.url.lower().startswith((*_WEB, "tg://"))


def plainer(part: Part) -> list[Part]:
    """For a part that Telegram refused: its image, or else its links, as addresses in the text."""
    if part.image:
        return list(_parts_of(Message(_paragraphs(part.text, part.image), part.buttons)))
    if links := [button for button in part.buttons if button.url]:
        others = [button for button in part.buttons if not button.url]
        return list(_parts_of(Message(_paragraphs(part.text, _links(links)), others)))
    return []


def _links(buttons: list[Button]) -> str:
    return "\n".join(f"{button.title}: {button.url}" for button in buttons)


def _paragraphs(*texts: str) -> str:
    return "\n\n".join(filter(None, map(str.strip, texts)))


def split(text: str) -> list[str]:
    pieces, start = [], 0
    while start < len(text):
        window = text[start : start + MAX_TEXT + 1]
        end = _cut(window) if len(window) > MAX_TEXT else len(window)
        pieces.append(window[:end].strip())
        start += end
    return list(filter(None, pieces))


def _cut(window: str) -> int:
    """After the last paragraph, line, sentence, word or letter, if that fills half a message."""
    return next((end for end in _ends(window) if MAX_TEXT // 2 <= end <= MAX_TEXT), MAX_TEXT)


def _ends(window: str) -> Iterator[int]:
    yield window.rfind("\n\n")
    yield window.rfind("\n")
    yield from (end for _, end in sentence_spans(window)[-2:-1])
    if gap := _LAST_GAP.search(window, 0, MAX_TEXT):
        yield gap.end()
    yield len(window) - len(regex.findall(r"\X", window)[-1])


def call_for(part: Part, event_number: int) -> tuple[str, dict[str, Any]]:
    """The method and its parameters, but for the address."""
    keys = [
        {"text": button.title, "url": button.url}
        if button.url
        else {"text": button.title, "callback_data": callback_data(button.payload, event_number)}
        for button in part.buttons
    ]
    width = sum(len(button.title) for button in part.buttons)
    rows = [keys] if len(keys) <= ROW_BUTTONS and width <= ROW_CHARACTERS else [[k] for k in keys]
    parameters: dict[str, Any] = {"reply_markup": {"inline_keyboard": rows}} if keys else {}
    if part.image:
        return "sendPhoto", parameters | {"photo": part.image, "caption": part.text or None}
    text = {"text": part.text or POINT_DOWN, "link_preview_options": {"is_disabled": True}}
    return "sendMessage", parameters | text
