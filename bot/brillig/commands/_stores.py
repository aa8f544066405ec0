"""Opens a bot's store for a command that works on stored data."""

from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

if TYPE_CHECKING:
    from brillig.store.base import Store

Value = TypeVar("Value")


def with_store(
    work: "Callable[[Store], Awaitable[Value]]",
    folder: Path,
    redis_url: str | None,
    data_dir: Path | None,
    *,
    create: bool = False,
) -> Value:
    import asyncio

    from brillig.settings import load_settings
    from brillig.store import find_data, open_store

    namespace = load_settings(folder).namespace
    data_dir = find_data(folder, redis_url, data_dir, create=create)

    async def run() -> Value:
        store = await open_store(redis_url, data_dir, namespace)
        try:
            return await work(store)
        finally:
            await store.close()

    return asyncio.run(run())
