"""Where Brillig keeps what is not in a bot folder."""

import hashlib
import os
from pathlib import Path

import platformdirs

DEMO = Path(__file__).parent / "demo"


def cache_dir() -> Path:
    """Rebuildable things: the encoder, vectors and indexes."""
    return Path(os.environ.get("BRILLIG_CACHE_DIR") or platformdirs.user_cache_dir("brillig"))


def bot_cache_dir(folder: Path) -> Path:
    identity = hashlib.sha256(os.fsencode(folder.resolve())).hexdigest()[:16]
    return cache_dir() / "bots" / identity


def default_data_dir(folder: Path) -> Path:
    # The demo lives in site-packages, which is no place to write.
    if folder == DEMO:
        return Path(platformdirs.user_data_dir("brillig")) / "demo"
    return folder / "data"
