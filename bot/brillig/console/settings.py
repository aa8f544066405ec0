"""The [channels.console] table of bot.toml."""

from typing import Annotated

from msgspec import Meta, Struct

from brillig.settings import Count, Positive

CHANNEL = "console"


class ConsoleSettings(Struct, frozen=True, forbid_unknown_fields=True):
    url: Annotated[str, Meta(pattern=r"^(https?://\S+)?$")] = ""  # the server's, for links
    sign_in_hours: Positive = 24
    sign_ins_per_minute: Count = 10


def console_address(server: str) -> str:
    return f"{server.rstrip('/').removesuffix('/console')}/console"
