"""Finds an encoder: in the cache, in a folder, or on the Hugging Face hub."""

import logging
from pathlib import Path

from brillig_models.encoder.model import Encoder
from brillig_models.errors import BrilligError
from brillig_models.storage import build_once, digest

DEFAULT_ENCODER = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
SOURCE_FILES = ("config.json", "sentencepiece.bpe.model", "model.safetensors")
# Raise when the converted files change, so that vectors made with the old ones are not reused.
_FORMAT = "3"

log = logging.getLogger(__name__)


def load_encoder(name_or_folder: str | Path, cache_dir: Path) -> Encoder:
    """The encoder with this name on the hub, or in this folder. Only the first call is slow."""
    source = Path(name_or_folder)
    local = isinstance(name_or_folder, Path) or source.is_absolute() or source.is_dir()
    identity = _describe(source) if local else [str(name_or_folder)]

    def build(target: Path) -> None:
        from brillig_models.encoder.convert import convert

        convert(source if local else _download(str(name_or_folder)), target)

    name = f"{source.name}-{digest(_FORMAT, *identity)[:8]}"
    return Encoder(build_once(cache_dir / "encoders" / name, build))


def _describe(folder: Path) -> list[str]:
    """What changes when the model in a folder does."""
    if missing := [name for name in SOURCE_FILES if not (folder / name).is_file()]:
        raise BrilligError(f"The encoder folder {folder} lacks {', '.join(missing)}.")
    stats = [(folder / name).stat() for name in SOURCE_FILES]
    return [f"{stat.st_size} {stat.st_mtime_ns}" for stat in stats]


def _download(name: str) -> Path:
    from huggingface_hub import hf_hub_download

    log.info("Downloading the encoder %s. This happens once.", name)
    try:
        paths = [hf_hub_download(name, file) for file in SOURCE_FILES]
    except Exception as error:  # The hub's client lets its transports' own errors through.
        cause = str(error).strip().partition("\n")[0] or type(error).__name__
        raise BrilligError(
            f"Could not download the encoder {name}: {cause}\n"
            f"Put its files ({', '.join(SOURCE_FILES)}) in a folder and set "
            '`encoder = "path/to/folder"` in bot.toml, or set `encoder = false` to match by '
            "words alone."
        ) from error
    return Path(paths[0]).parent
