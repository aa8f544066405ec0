"""The [knowledge] table of bot.toml."""

from typing import Annotated

from msgspec import Meta, Struct


class KnowledgeSettings(Struct, frozen=True, forbid_unknown_fields=True):
    public_columns: list[str] = []  # further columns of tables that visitors may see
    # A file or folder in knowledge/, and the address at which visitors can open it.
    urls: dict[str, Annotated[str, Meta(pattern=r"^https?://")]] = {}
