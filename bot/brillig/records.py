"""JSON values by key, in the bot's store."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

import msgspec

if TYPE_CHECKING:
    from brillig.store.base import Store


@dataclass(frozen=True)
class Records:
    """Written at once, not with the turn: key by `turn.id` what must not be stored twice."""

    _store: Store
    _collection: str

    async def put(self, key: str, value: object, seconds: float | None = None) -> None:
        await self._store.put(self._collection, key, msgspec.json.encode(value), seconds)

    async def get(self, key: str) -> Any:
        return msgspec.json.decode(await self._store.get(self._collection, key) or b"null")

    async def take(self, key: str) -> Any:
        """Removes the value. Of all who try at once, only one gets it."""
        return msgspec.json.decode(await self._store.take(self._collection, key) or b"null")

    async def all(self) -> dict[str, Any]:
        stored = await self._store.records(self._collection)
        return {key: msgspec.json.decode(value) for key, value in stored.items()}
