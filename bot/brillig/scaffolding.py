"""Writes the files that a new bot or skill starts from."""

from collections.abc import Mapping
from pathlib import Path

from brillig_models.errors import BrilligError

SCAFFOLDS = Path(__file__).parent / "scaffolds"


def scaffold(kind: str, target: Path, values: Mapping[str, str]) -> list[Path]:
    """Copies a scaffold with each `__key__` filled in. It overwrites nothing."""

    def filled(text: str) -> str:
        for key, value in values.items():
            text = text.replace(f"__{key}__", value)
        return text

    source = SCAFFOLDS / kind
    files = {
        target / filled(str(path.relative_to(source))).removesuffix(".template"): path
        for path in sorted(source.rglob("*"))
        if path.is_file()
    }
    if taken := next((path for path in files if path.exists()), None):
        raise BrilligError(f"{taken} exists already; nothing was written")
    for path, template in files.items():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(filled(template.read_text("utf-8")), "utf-8")
    return list(files)
