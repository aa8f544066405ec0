"""Writes the files that a new bot or skill starts from."""

from collections.abc import Mapping
from pathlib import Path

from brillig_models.errors import BrilligError

SCAFFOLDS = Path(__file__).parent / "scaffolds"


def scaffold(kind: str, target: Path, values: Mapping[str, str]) -> list[Path]:
    """Copies a scaffold with each `__key__` filled in."""

    def filled(text: str) -> str:
        for key, value in values.items():
            text = text.replace(f"__{key}__", value)
        return text

    source = SCAFFOLDS / kind
    templates = sorted(path for path in source.rglob("*") if path.is_file())
    names = (filled(str(path.relative_to(source))).removesuffix(".template") for path in templates)
    contents = (filled(path.read_text("utf-8")).encode() for path in templates)
    return write_new(target, dict(zip(names, contents, strict=True)))


def write_new(target: Path, files: Mapping[str, bytes]) -> list[Path]:
    """Writes all these files, named from `target`, or none if one exists."""
    paths = {target / name: content for name, content in files.items()}
    if taken := next((path for path in paths if path.exists()), None):
        raise BrilligError(f"{taken} exists already; nothing was written")
    for path, content in paths.items():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)
    return list(paths)
