"""The JSON Lines files that pass between the steps."""

import logging
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import IO, TypeVar

import msgspec
from tqdm import tqdm

from brillig_models.errors import BrilligError

log = logging.getLogger(__name__)
Shape = TypeVar("Shape")

MAX_LINE_BYTES = 1_000_000
_LINES_REPORTED = 20


class Original(msgspec.Struct):
    question: str
    answer: str
    language: str


class Pair(msgspec.Struct, omit_defaults=True):
    question: str
    answer: str
    previous: str = ""  # the turn before the question
    language: str = ""
    source: str = ""
    domain: str = ""
    group: str = ""  # pairs of one dialogue, passage or FAQ entry; a split keeps them together
    original: Original | None = None  # before translation
    flags: tuple[str, ...] = ()  # what a person should check


class Dialogue(msgspec.Struct, omit_defaults=True):
    """What gathering gives. A pair is a dialogue of two turns."""

    turns: list[str]
    previous: str = ""
    language: str = ""
    source: str = ""
    domain: str = ""
    group: str = ""


@dataclass
class Tally:
    """What a step did."""

    kept: int = 0
    dropped: Counter[str] = field(default_factory=Counter)
    changed: Counter[str] = field(default_factory=Counter)

    def malformed(self, place: str, cause: object) -> None:
        self.dropped["malformed"] += 1
        if self.dropped["malformed"] <= _LINES_REPORTED:
            log.warning("%s: skipped: %s", place, cause)
        elif self.dropped["malformed"] == _LINES_REPORTED + 1:
            log.warning("Further malformed lines are only counted.")

    def __str__(self) -> str:
        parts = [f"kept {self.kept:,}"]
        parts += [f"dropped {count:,} ({why})" for why, count in self.dropped.most_common()]
        parts += [f"{what}: {count:,}" for what, count in self.changed.most_common()]
        return "; ".join(parts)


def read_lines(path: Path, shape: type[Shape], tally: Tally) -> Iterator[Shape]:
    """Malformed lines are reported by number and skipped, as are those that `shape` refuses."""
    decoder = msgspec.json.Decoder(shape)
    size = path.stat().st_size
    with (
        path.open("rb") as file,
        tqdm(desc=path.name, total=size, unit="B", unit_scale=True, delay=2, disable=None) as bar,
    ):
        for number, line in enumerate(_bounded_lines(file), 1):
            bar.update(len(line))
            if number == 1 and b"\0" in line:
                raise BrilligError(f"{path} is not UTF-8 text. Save it as JSON Lines in UTF-8.")
            try:
                if len(line) > MAX_LINE_BYTES:
                    tally.malformed(f"{path}:{number}", f"over {MAX_LINE_BYTES:,} bytes")
                elif text := line.decode().lstrip("\ufeff").strip():
                    yield decoder.decode(text)
            except UnicodeDecodeError:
                tally.malformed(f"{path}:{number}", "not UTF-8 text")
            except (msgspec.DecodeError, RecursionError) as error:
                tally.malformed(f"{path}:{number}", error)


def _bounded_lines(file: IO[bytes]) -> Iterator[bytes]:
    while line := file.readline(MAX_LINE_BYTES + 1):
        rest = line
        while rest and not rest.endswith(b"\n"):
            rest = file.readline(MAX_LINE_BYTES)
        yield line


def read_pairs(path: Path, tally: Tally | None = None) -> Iterator[Pair]:
    return read_lines(path, Pair, tally or Tally())


def line_of(value: object) -> bytes:
    return msgspec.json.encode(value) + b"\n"
