"""Folders of rebuildable files that several processes share."""

import hashlib
import shutil
import tempfile
from collections.abc import Callable
from pathlib import Path

from filelock import FileLock


def digest(*texts: str) -> str:
    joined = "\0".join(texts).encode(errors="surrogatepass")
    return hashlib.blake2b(joined, digest_size=16).hexdigest()


def build_once(folder: Path, build: Callable[[Path], None]) -> Path:
    """Have `build` fill the folder, unless it is there. It appears whole or not at all.

    A process that finds another one building waits for it instead of repeating the work.
    """
    if folder.is_dir():
        return folder
    folder.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(folder.parent / ".lock"):
        if not folder.is_dir():
            for abandoned in folder.parent.glob(".building-*"):
                shutil.rmtree(abandoned)
            draft = Path(tempfile.mkdtemp(prefix=".building-", dir=folder.parent))
            build(draft)
            # An image may be built by one user and run by another.
            draft.chmod(0o755)
            draft.rename(folder)
    return folder
