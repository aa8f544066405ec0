"""An index as named arrays: built once, then memory-mapped by every process."""

import time
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

import numpy as np
from numpy.typing import NDArray

from brillig_models.encoder import VectorCache
from brillig_models.storage import build_once, digest, discard

Arrays = dict[str, NDArray[Any]]
Part = TypeVar("Part", bound=NamedTuple)

# Raise when terms, sentences or any stored array are worked out differently.
_FORMAT = "9"
# Long enough for another worker that has just found a version to open it.
_KEEP_OLD_SECONDS = 60


def flatten(**parts: NamedTuple) -> Arrays:
    return {
        f"{name}.{field}": array
        for name, part in parts.items()
        for field, array in part._asdict().items()
    }


def restore(kind: type[Part], name: str, arrays: Mapping[str, NDArray[Any]]) -> Part:
    return kind._make(arrays[f"{name}.{field}"] for field in kind._fields)


def stored(
    cache: Path | None,
    vectors: VectorCache | None,
    content: Iterable[str],
    build: Callable[[], Arrays],
) -> Arrays:
    """What `build` makes of this content. The folder `cache` holds versions of one index only."""
    if cache is None:
        return build()

    def save(folder: Path) -> None:
        for name, array in build().items():
            np.save(folder / f"{name}.npy", array)
        for old in cache.glob("index-*"):
            if old.stat().st_mtime < time.time() - _KEEP_OLD_SECONDS:
                discard(old)

    identity = digest(_FORMAT, vectors.encoder.name if vectors else "", *content)
    folder = build_once(cache / f"index-{identity}", save)
    return {file.stem: np.asarray(np.load(file, mmap_mode="r")) for file in folder.glob("*.npy")}
