"""Stored data: Redis for production, SQLite as the embedded default."""

from pathlib import Path

from brillig.paths import default_data_dir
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


def find_data(
    folder: Path, redis_url: str | None, data_dir: Path | None, *, create: bool = False
) -> Path:
    """SQLite's folder, for a command that must not work on another store than was meant."""
    if redis_url and data_dir:
        raise BrilligError(
            "both --data-dir and Redis (--redis or BRILLIG_REDIS_URL) are given; keep one"
        )
    data_dir = data_dir or default_data_dir(folder)
    if not (redis_url or create or any(data_dir.glob("*.sqlite"))):
        raise BrilligError(
            f"{data_dir} holds no stored data; give the same DIR, --redis or --data-dir "
            "as to `brillig serve`"
        )
    return data_dir


async def _check_format(store: Store) -> None:
    stored = await store.get("meta", "format")
    if stored is None:
        await store.put("meta", "format", b"%d" % FORMAT_VERSION)
    elif int(stored) > FORMAT_VERSION:
        raise BrilligError(
            f"the stored data has format {int(stored)}, and this Brillig reads up to "
            f"{FORMAT_VERSION}; upgrade Brillig"
        )
