"""Opens a bot's store for a command that works on stored data."""

from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from brillig.paths import default_data_dir
from brillig_models.errors import BrilligError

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
    from brillig.store import open_store

    namespace = load_settings(folder).namespace
    data_dir = data_dir or default_data_dir(folder)
    if not (redis_url or create or any(data_dir.glob("*.sqlite"))):
        raise BrilligError(
            f"{data_dir} holds no stored data; give the same DIR, --redis or --data-dir "
            "as to `brillig serve`"
        )

    async def run() -> Value:
        store = await open_store(redis_url, data_dir, namespace)
        try:
            return await work(store)
        finally:
            await store.close()

    return asyncio.run(run())
