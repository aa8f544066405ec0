"""Files and folders that appear whole or not at all, whoever else is reading or writing."""

import hashlib
import os
import secrets
import shutil
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import IO

from filelock import FileLock

from brillig_models.errors import BrilligError

_UNFINISHED = ".unfinished-"


def digest(*texts: str) -> str:
    joined = "\0".join(texts).encode(errors="surrogatepass")
    return hashlib.blake2b(joined, digest_size=16).hexdigest()


@contextmanager
def replacing(path: Path, permissions: int = 0o666) -> Iterator[IO[bytes]]:
    """The file is replaced whole when the block ends, or not at all."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.{secrets.token_hex(4)}.part")
    try:
        with open(draft, "xb", opener=partial(os.open, mode=permissions)) as file:
            yield file
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def build_once(folder: Path, build: Callable[[Path], None]) -> Path:
    """Have `build` fill the folder, unless it is there. It appears whole or not at all.

    A process that finds another one building waits for it instead of repeating the work.
    """
    if folder.is_dir():
        return folder
    try:
        folder.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(folder.parent / ".lock"):
            if not folder.is_dir():
                _build(folder, build)
    except (OSError, sqlite3.Error) as error:
        raise BrilligError(f"Could not write to the cache at {folder.parent}: {error}") from error
    return folder


def _build(folder: Path, build: Callable[[Path], None]) -> None:
    for abandoned in folder.parent.glob(f"{_UNFINISHED}*"):
        shutil.rmtree(abandoned, ignore_errors=True)
    draft = folder.with_name(_UNFINISHED + folder.name)
    draft.mkdir()
    build(draft)
    draft.rename(folder)


def discard(folder: Path) -> None:
    """Removes what `build_once` made, never leaving a part that could pass for the whole."""
    with suppress(OSError):  # Windows keeps files that are mapped
        shutil.rmtree(folder.rename(folder.with_name(_UNFINISHED + folder.name)))
