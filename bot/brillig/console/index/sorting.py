"""What a worker and the process that sorts the gaps say to each other."""

from collections.abc import Mapping
from contextlib import closing
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct

from brillig.console.decisions import Mark
from brillig.console.index.database import connect, set_meta, writing
from brillig_models.storage import digest


class Order(Struct):
    index: str  # its folder
    bot: str
    encoder: str | bool  # as the worker has it, since bot.toml may be halfway through an edit
    marks: dict[str, Mark]


def is_sorted(meta: Mapping[str, Any], order: Order) -> bool:
    return "questions_changed" not in meta or meta.get("sorted") == _signature(meta, order)


def note_sorted(meta: Mapping[str, Any], order: Order) -> None:
    """`meta` is as it was when the questions were read."""
    with closing(connect(Path(order.index))) as db, writing(db):
        set_meta(db, sorted=_signature(meta, order), sorted_to=meta.get("followed_to", 0))


def _signature(meta: Mapping[str, Any], order: Order) -> str:
    return digest(msgspec.json.encode([meta.get("questions_changed"), order]).decode())
