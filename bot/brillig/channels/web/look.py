"""How the widget looks and reads for one visitor."""

from collections.abc import Iterable, Mapping
from typing import TypeVar

from msgspec import Struct

from brillig.channels.web.labels import built_in_labels
from brillig.channels.web.settings import WebSettings
from brillig.phrases import readable_by
from brillig.settings import Settings
from brillig_models.language.tags import normalise_tag, tags_meant_by

Value = TypeVar("Value")

RIGHT_TO_LEFT = frozenset({"ar", "ckb", "dv", "fa", "he", "ps", "sd", "ug", "ur", "yi"})


class Look(Struct):
    name: str
    color: str
    on_color: str
    language: str
    direction: str
    labels: dict[str, str]
    greeting: str
    suggestions: list[str]
    message_characters: int
    identity: str  # tells the users of one browser apart, without naming them


def look_for(bot: Settings, web: WebSettings, preferred: Iterable[str], identity: str) -> Look:
    """`preferred` holds the visitor's languages, the best first."""
    tags = [normalise_tag(tag) for tag in (*preferred, *bot.languages[:1], "en")]
    readable = [each for tag in tags for each in readable_by(tag)]
    built_in, own = built_in_labels(), _by_tag(web.labels)
    language = next(tag for tag in readable if tag in built_in or tag in own)
    labels = built_in["en"] | built_in.get(language, {}) | own.get(language, {})
    # The owner's greeting in a foreign language is worth less than a plain one that is understood.
    understood = readable[: readable.index(language)] + list(readable_by(language))
    return Look(
        name=bot.name,
        color=web.color,
        on_color=text_color_on(web.color),
        language=language,
        direction="rtl" if language in RIGHT_TO_LEFT else "ltr",
        labels=labels,
        greeting=_pick(web.greeting, understood, labels["greeting"]),
        suggestions=_pick(web.suggestions, readable, []),
        message_characters=bot.limits.message_characters,
        identity=identity,
    )


def text_color_on(color: str) -> str:
    """Black or white, whichever has the higher WCAG contrast, which is always over 4.5."""
    digits = color[1:] if len(color) == 7 else "".join(2 * digit for digit in color[1:])
    levels = [byte / 255 for byte in bytes.fromhex(digits)]
    red, green, blue = (v / 12.92 if v <= 0.04045 else ((v + 0.055) / 1.055) ** 2.4 for v in levels)
    lightness = 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05
    return "#fff" if 1.05 / lightness >= lightness / 0.05 else "#000"


def _by_tag(table: Mapping[str, Value]) -> dict[str, Value]:
    return {tag: value for written, value in table.items() for tag in tags_meant_by(written)}


def _pick(written: Value | dict[str, Value], languages: list[str], default: Value) -> Value:
    if not isinstance(written, dict):
        return written
    table = _by_tag(written)
    return next((table[tag] for tag in languages if tag in table), default)
