"""A field as its owner declares it, in a [fields.NAME] table of bot.toml."""

from msgspec import Struct


class FieldSpec(Struct, frozen=True, forbid_unknown_fields=True):
    templates: list[str] = []
