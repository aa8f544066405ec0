"""The [skills.smalltalk] table of bot.toml."""

from msgspec import Struct


class OwnExchange(Struct, forbid_unknown_fields=True):
    """An owner's changes to a kind of exchange in one language, or a new kind."""

    examples: list[str] = []
    replies: list[str] | None = None  # in place of the shipped ones; none switches the kind off
    add_replies: list[str] = []


class Settings(Struct, forbid_unknown_fields=True):
    model: str | None = None  # a file from `brillig train`
    generate: bool = False
    exchanges: dict[str, dict[str, OwnExchange]] = {}  # by language, then by kind
