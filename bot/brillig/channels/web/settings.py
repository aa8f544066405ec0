"""The [channels.web] table of bot.toml."""

import re

from msgspec import Struct

from brillig.channels.web.labels import built_in_labels
from brillig.settings import Count, refuse_unknown
from brillig_models.language.tags import UNDETERMINED, normalise_tag


class WebSettings(Struct, frozen=True, forbid_unknown_fields=True):
    color: str = "#4f46e5"
    greeting: str | dict[str, str] = {}  # for everyone, or by language
    suggestions: list[str] | dict[str, list[str]] = []
    labels: dict[str, dict[str, str]] = {}
    address_requests_per_minute: Count = 1000
    session_requests_per_minute: Count = 400
    address_sessions_per_hour: Count = 2000
    address_connections: Count = 2000
    connections: Count = 20_000

    def __post_init__(self) -> None:
        if not re.fullmatch(r"#([0-9a-fA-F]{3}){1,2}", self.color):
            raise ValueError(f'color "{self.color}" is not understood; write it like "#0f766e"')
        for table in (self.greeting, self.suggestions, self.labels):
            for language in table if isinstance(table, dict) else ():
                if normalise_tag(language) == UNDETERMINED:
                    raise ValueError(f'"{language}" is no language tag, such as en or zh-Hant')
        for language, labels in self.labels.items():
            place = f"bot.toml: [channels.web.labels.{language}]"
            refuse_unknown(labels, built_in_labels()["en"], f"{place}: unknown label")
