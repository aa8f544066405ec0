"""Tells cheaply whether files have changed."""

import os
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import TypeAlias

Stamp: TypeAlias = tuple[tuple[str, int, int, int], ...]


def stamp(*paths: Path) -> Stamp:
    """The name, times and size of these files, and of all in these folders."""
    found = []
    for path in paths:
        for file in _files(path):
            with suppress(OSError):  # it was removed just now
                status = os.stat(file)  # noqa: PTH116 - several times faster than Path
                found.append((file, status.st_mtime_ns, status.st_ctime_ns, status.st_size))
    return tuple(sorted(found))


def _files(path: Path) -> Iterator[str]:
    if not path.is_dir():
        yield str(path)
    for folder, folders, names in os.walk(path):
        folders[:] = [name for name in folders if not name.startswith((".", "__pycache__"))]
        # A linked folder is not walked, but shows when it is swapped, as Kubernetes does.
        names += [name for name in folders if Path(folder, name).is_symlink()]
        yield from (f"{folder}{os.sep}{name}" for name in names if not name.startswith("."))
