"""A field as its owner declares it, in a [fields.NAME] table of bot.toml."""

from msgspec import Struct


class FieldSpec(Struct, frozen=True, forbid_unknown_fields=True):
    templates: list[str] = []
    regex: str | list[str] = []
    type: str | None = None  # by default, that of the template's one placeholder, or text
    choices: list[str] = []  # the only values that it can have
    words: list[str] = []  # other names for it, in labels and in visitors' questions
