"""The [knowledge] table of bot.toml."""

from msgspec import Struct


class KnowledgeSettings(Struct, frozen=True, forbid_unknown_fields=True):
    public_columns: list[str] = []  # further columns of price lists that visitors may see
