"""Runs a step from file to file, and keeps the record of steps that ends in the data card."""

from collections.abc import Iterable
from pathlib import Path

import msgspec

from brillig_models.corpus.files import Tally, line_of
from brillig_models.errors import BrilligError
from brillig_models.storage import replacing


class Step(msgspec.Struct):
    name: str
    options: dict[str, str]
    kept: int
    dropped: dict[str, int]
    changed: dict[str, int]

    @classmethod
    def of(cls, name: str, tally: Tally, **options: object) -> "Step":
        given = {key: str(value) for key, value in options.items() if value not in (None, "", ())}
        return cls(name, given, tally.kept, dict(tally.dropped), dict(tally.changed))


def _record_of(path: Path) -> Path:
    return path.with_name(f"{path.name}.steps")


def history(path: Path | None) -> list[Step]:
    """The steps that led to a file; none for one that was made some other way."""
    if path is None or not _record_of(path).exists():
        return []
    try:
        return msgspec.json.decode(_record_of(path).read_bytes(), type=list[Step])
    except msgspec.DecodeError:
        raise BrilligError(f"{_record_of(path)} is damaged. Delete it, and run again.") from None


def run_step(
    name: str,
    lines: Iterable[object],
    tally: Tally,
    source: Path | None,
    target: Path,
    /,
    **options: object,
) -> None:
    """`target` appears whole when the step has finished, and not before."""
    before = history(source)
    with replacing(target) as file:
        for line in lines:
            file.write(line_of(line))
            tally.kept += 1
        if not tally.kept:
            raise BrilligError(
                f"{name}: {tally}. Nothing is left, so {target} was not written. "
                f"`brillig corpus {name} --help` says what this step reads and keeps."
            )
    with replacing(_record_of(target)) as file:
        file.write(line_of([*before, Step.of(name, tally, **options)]))
