"""Rasa's responses: which variant is used, with its variables, and as which messages."""

import random
import re
from collections.abc import Iterator, Mapping
from typing import Any

import msgspec
from msgspec import UNSET

from brillig.messages import Button, Message
from brillig.rasa.domain import Domain, Variant
from brillig.rasa.files import Json, as_list

VARIABLE = re.compile(r"\{\{|\}\}|\{([^\n{}\"]+)\}")
MESSAGE_PARTS = ("text", "buttons", "quick_replies", "image", "attachment", "elements", "custom")


def render(domain: Domain, name: str, slots: Json, channel: str, extra: Json) -> Json | None:
    """None if no variant suits."""
    suited: dict[tuple[bool, bool], list[Json]] = {}
    for variant, written in domain.responses.get(name, []):
        if variant.channel in (None, channel) and _holds(variant, slots):
            suited.setdefault((bool(variant.channel), bool(variant.condition)), []).append(written)
    if not suited:
        return None
    written, values = random.choice(suited[max(suited)]), slots | extra
    return {key: _filled(written[key], values) for key in MESSAGE_PARTS if key in written}


def _holds(variant: Variant, slots: Json) -> bool:
    def plain(value: object) -> object:
        return value.casefold() if isinstance(value, str) else value

    return all(plain(slots.get(each.name)) == plain(each.value) for each in variant.condition or ())


def _filled(template: Any, values: Mapping[str, object], key: str = "") -> Any:
    if isinstance(template, dict):
        return {name: _filled(each, values, name) for name, each in template.items()}
    if isinstance(template, list):
        return [_filled(each, values) for each in template]
    if not isinstance(template, str):
        return template
    is_json = key == "payload" and template.startswith("/")
    # In a payload that is not written with doubled braces, }} closes two objects.
    is_doubled = not is_json or "{{" in template

    def value_of(match: re.Match[str]) -> str:
        if match[1] is None:
            return match[0][0] if is_doubled else match[0]
        if match[1] not in values:
            return match[0]
        text = str(values[match[1]])
        return msgspec.json.encode(text).decode()[1:-1] if is_json else text

    return VARIABLE.sub(value_of, template)


def bot_event(said: Json, response: str | None = None) -> Json:
    data = {part: said[part] for part in MESSAGE_PARTS if part != "text" and said.get(part)}
    metadata = {"utter_action": response} if response else {}
    return {"event": "bot", "text": said.get("text"), "data": data, "metadata": metadata}


def as_messages(event: Json) -> Iterator[Message]:
    """Those of a bot event."""
    data = event.get("data") or {}
    text = "" if event.get("text") is None else str(event["text"]).strip()
    buttons = _buttons(data.get("quick_replies") or data.get("buttons"))
    custom = data.get("custom") or UNSET
    if custom and not isinstance(custom, dict):
        custom = {"custom": custom}
    image = str(data["image"]) if data.get("image") else UNSET
    if text or buttons or image or custom:
        yield Message(text, buttons, image=image, custom=custom)
    if data.get("attachment"):
        yield Message(custom={"attachment": data["attachment"]})
    for element in as_list(data.get("elements")):
        words = (element.get("title"), element.get("subtitle"))
        if heading := " : ".join(str(each) for each in words if each):
            yield Message(heading, _buttons(element.get("buttons")))


def _buttons(written: object) -> list[Button]:
    return [
        Button(str(each["title"]), str(each.get("payload") or "").strip(), each.get("url"))
        for each in as_list(written)
        if isinstance(each, dict) and each.get("title") is not None
    ]
