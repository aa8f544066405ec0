"""Stored data: Redis for production, SQLite as the embedded default."""

from pathlib import Path

from brillig.store.base import Store
from brillig_models.errors import BrilligError

FORMAT_VERSION = 1


async def open_store(redis_url: str | None, data_dir: Path | None, namespace: str) -> Store:
    """With neither `redis_url` nor `data_dir`, the store is in memory and ends with the process."""
    store: Store
    if redis_url:
        from brillig.store.redis import RedisStore

        store = RedisStore(redis_url, namespace)
    else:
        from brillig.store.sqlite import SqliteStore

        store = await SqliteStore.open(data_dir)
    try:
        await _check_format(store)
    except BrilligError:
        await store.close()
        raise
    return store


async def _check_format(store: Store) -> None:
    stored = await store.get("meta", "format")
    if stored is None:
        await store.put("meta", "format", b"%d" % FORMAT_VERSION)
    elif int(stored) > FORMAT_VERSION:
        raise BrilligError(
            f"the stored data has format {int(stored)}, and this Brillig reads up to "
            f"{FORMAT_VERSION}; upgrade Brillig"
        )
