"""Writes the files that a new bot or skill starts from."""

import filecmp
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


def unchanged_samples(folder: Path) -> list[str]:
    """The files in folder/knowledge that are still as `brillig init` wrote them."""
    samples = SCAFFOLDS / "bot/knowledge"
    names = sorted(path.name for path in samples.iterdir())
    same, _, _ = filecmp.cmpfiles(samples, folder / "knowledge", names, shallow=False)
    return same


def write_new(target: Path, files: Mapping[str, bytes]) -> list[Path]:
    """Writes all these files, named from `target`, or none if one exists.

    Only a .gitignore may exist, and is added to.
    """
    paths = {target / name: content for name, content in files.items()}
    if taken := next((it for it in paths if it.exists() and it.name != ".gitignore"), None):
        raise BrilligError(f"{taken} exists already; nothing was written")
    for path, content in paths.items():
        path.parent.mkdir(parents=True, exist_ok=True)
        lines = path.read_bytes().splitlines() if path.exists() else []
        if not lines or content.strip() not in lines:
            with path.open("ab") as file:
                file.write(b"\n" + content if lines else content)
    return list(paths)
