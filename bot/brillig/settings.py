"""bot.toml: its shape, its defaults, and messages that name what is wrong with it."""

import difflib
import re
import tomllib
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Any, Literal, TypeVar
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

import msgspec
import msgspec.inspect
from msgspec import Meta, Struct

from brillig.reading.blocks import Unreadable
from brillig.reading.settings import KnowledgeSettings
from brillig_models.errors import BrilligError
from brillig_models.templates.spec import FieldSpec

Shape = TypeVar("Shape")
Positive = Annotated[float, Meta(gt=0, le=1e6)]
Count = Annotated[int, Meta(gt=0)]
Percent = Annotated[float, Meta(ge=0, le=100)]


class Limits(Struct, frozen=True, forbid_unknown_fields=True):
    message_characters: Count = 2000
    handler_seconds: Positive = 10
    state_bytes: Count = 65_536
    waiting_turns: Count = 1000


class Floors(Struct, frozen=True, forbid_unknown_fields=True):
    """What `brillig test` must measure on labelled questions."""

    min_top1: Percent = 0
    min_right: Percent = 0
    max_wrong: Percent = 100
    min_refused: Percent = 0


class Settings(Struct, frozen=True, forbid_unknown_fields=True):
    name: str = "Brillig"
    languages: list[str] = []
    currency: str | None = None
    timezone: str = "UTC"
    contact: str = ""
    allowed_origins: list[str] = []
    encoder: str | bool = True
    senses: bool = True
    session_hours: Positive = 24
    retention_days: Positive = 30
    namespace: Annotated[str, Meta(pattern=r"^[\w.-]+$")] = "brillig"
    limits: Limits = Limits()
    knowledge: KnowledgeSettings = msgspec.field(default_factory=KnowledgeSettings)
    fields: dict[str, FieldSpec] = {}
    test: Floors = Floors()
    phrases: dict[str, dict[str, str | dict[str, str]]] = {}
    skills: dict[str, dict[str, Any]] = {}
    channels: dict[str, dict[str, Any]] = {}

    def __post_init__(self) -> None:
        try:
            ZoneInfo(self.timezone)
        except (ZoneInfoNotFoundError, ValueError, OSError):
            raise ValueError(
                f'timezone "{self.timezone}" is unknown; write a name such as "Europe/Amsterdam"'
            ) from None
        if self.currency is not None:
            from babel.numbers import is_currency

            if not is_currency(self.currency):
                raise ValueError(
                    f'currency "{self.currency}" is unknown; write an ISO code such as "EUR"'
                )


def load_settings(folder: Path) -> Settings:
    path = folder / "bot.toml"
    if not path.exists():
        if (folder / "bot.toml.txt").exists():  # as Notepad names it, out of sight
            raise BrilligError("bot.toml.txt: take the .txt off this file's name")
        return Settings()
    try:
        written = tomllib.loads(_text_of(path.read_bytes()))
    except (tomllib.TOMLDecodeError, RecursionError, Unreadable) as error:
        raise BrilligError(f"bot.toml: {error}") from None
    return validate(written, Settings, "bot.toml")


def _text_of(data: bytes) -> str:
    with suppress(UnicodeDecodeError):
        return data.decode("utf-8-sig")
    from brillig.reading.text import decode  # slow to import, for every start

    return decode(data)


def plugin_settings(
    settings: Settings, table: Literal["skills", "channels"], name: str, shape: type[Shape] | None
) -> Shape | None:
    """One skill's or channel's own table, checked against the shape that it declares."""
    written = {**getattr(settings, table).get(name, {})}
    written.pop("enabled", None)
    place = f"bot.toml: [{table}.{name}]"
    if shape is not None:
        return validate(written, shape, place)
    if written:
        raise BrilligError(f'{place}: unknown setting "{next(iter(written))}"')
    return None


def is_enabled(settings: Settings, table: Literal["skills", "channels"], name: str) -> bool:
    enabled = getattr(settings, table).get(name, {}).get("enabled", True)
    return validate(enabled, bool, f"bot.toml: [{table}.{name}] enabled")


def refuse_unknown(names: Iterable[str], known: Iterable[str], what: str) -> None:
    """`what` reads like 'bot.toml: unknown skill'."""
    known = list(known)
    for name in names:
        if name not in known:
            near = difflib.get_close_matches(str(name), known, n=1)
            advice = f'did you mean "{near[0]}"?' if near else f"known: {', '.join(sorted(known))}"
            raise BrilligError(f'{what} "{name}"; {advice}')


def validate(written: object, shape: type[Shape], place: str) -> Shape:
    """What an owner wrote, as `shape`, or an error that starts with `place`."""
    _refuse_misspelt(written, msgspec.inspect.type_info(shape), place)
    try:
        return msgspec.convert(written, shape)
    except msgspec.ValidationError as error:
        cause = re.sub(r"(.*) - at `\$\.?(.*)`", r"\2: \1", str(error), flags=re.DOTALL)
        raise BrilligError(f"{place}: {cause}") from None


def _refuse_misspelt(written: object, shape: msgspec.inspect.Type, place: str) -> None:
    # msgspec would let a dataclass take unknown keys, and it suggests no spelling.
    if isinstance(written, list) and isinstance(shape, msgspec.inspect.ListType):
        for number, item in enumerate(written, 1):
            _refuse_misspelt(item, shape.item_type, f"{place}: item {number}")
    if not isinstance(written, dict):
        return
    if isinstance(shape, msgspec.inspect.StructType | msgspec.inspect.DataclassType):
        inner = {field.encode_name: field.type for field in shape.fields}
        refuse_unknown(written, inner, f"{place}: unknown setting")
    elif isinstance(shape, msgspec.inspect.DictType):
        inner = dict.fromkeys(written, shape.value_type)
    else:
        return
    for key, value in written.items():
        _refuse_misspelt(value, inner[key], f"{place}: {key}")
