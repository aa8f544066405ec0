"""What matters here of config.yml, endpoints.yml and credentials.yml. No secret is taken."""

from pathlib import Path
from typing import Any

from msgspec import Struct
from yarl import URL

from brillig.rasa.actions import TOKEN_VARIABLE
from brillig.rasa.duckling import DIMENSIONS
from brillig.rasa.files import Json, as_list, convert, read_yaml
from brillig_models.errors import BrilligError

_NOT_FOUND = ("ordinal", "distance", "volume", "temperature", "quantity", "credit-card-number")
_CHANNELS = {
    "rest": None,
    "telegram": "set BRILLIG_TELEGRAM_TOKEN",
    "socketio": "use Brillig's widget",
}
_ENDPOINTS = {
    "tracker_store": "conversations are kept in SQLite, or in Redis with BRILLIG_REDIS_URL",
    "lock_store": "the conversation store does that",
}


class _Config(Struct):
    language: str = ""
    pipeline: list[Json] | str = []
    policies: list[Json] = []
    imports: list[str] = []


class Configuration:
    def __init__(self, project: Path, entities: list[str]) -> None:
        self.problems: list[str] = []
        self.duckling: list[str] = []
        self.action_server = ""
        self._project = project
        config = convert(self._read("config.yml"), _Config, project / "config.yml")
        self.language = config.language
        self.problems += (
            f"import {name}: import that project by itself" for name in config.imports
        )
        pipeline = config.pipeline if isinstance(config.pipeline, list) else []
        for component in (*pipeline, *config.policies):
            self._read_component(component, entities)
        for name, settings in self._read("endpoints.yml").items():
            if name == "action_endpoint":
                self._read_action_endpoint(settings if isinstance(settings, dict) else {})
            else:
                self.problems.append(f"endpoint {name}: {_ENDPOINTS.get(name, 'not supported')}")
        for name, settings in self._read("credentials.yml").items():
            # `rasa init` writes this one, for Rasa Enterprise.
            is_unused = name == "rasa" and "localhost" in str(settings)
            if not is_unused and (advice := _CHANNELS.get(name, "Brillig has no such channel")):
                self.problems.append(f"channel {name}: {advice}")

    def _read(self, name: str) -> Json:
        path = self._project / name
        try:
            written: Any = read_yaml(path) if path.is_file() else None
        except BrilligError:
            if name == "config.yml":
                raise
            written = []  # the error might quote a secret
        if not isinstance(written, dict | None):
            self.problems.append(f"file {name}: it cannot be read")
            return {}
        return written or {}

    def _read_component(self, component: Json, entities: list[str]) -> None:
        name = str(component.get("name"))
        if name.startswith("Duckling") or name.endswith(".DucklingEntityExtractor"):
            wanted = as_list(component.get("dimensions")) or entities
            self.duckling = [each for each in DIMENSIONS if each in wanted]
            self.problems += (
                f"entity {each}: Brillig does not find this dimension of Duckling's"
                for each in _NOT_FOUND
                if each in wanted
            )
        elif name == "SpacyEntityExtractor":
            self.problems.append(
                f"component {name}: its entities are found only where examples show them, "
                "or when a form asks for them"
            )
        elif "." in name and not name.startswith("rasa."):
            self.problems.append(f"component {name}: custom components do not run")

    def _read_action_endpoint(self, settings: Json) -> None:
        try:
            url = URL(str(settings.get("url", "")))
        except ValueError:
            url = URL()
        # A password, a query or an unusual path may be a secret.
        is_plain = url.host and "$" not in url.host and url.path == "/webhook"
        if is_plain and url.scheme in ("http", "https"):
            self.action_server = str(url.origin() / "webhook")
        if settings.keys() & {"token", "basic_auth", "headers"} or url.user or url.query:
            self.problems.append(
                f"the action server's credentials: put its token in {TOKEN_VARIABLE}"
            )
