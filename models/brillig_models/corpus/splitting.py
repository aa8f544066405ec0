"""Splits pairs into train, validation and test sets that share nothing, and writes the card."""

import tempfile
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from contextlib import ExitStack, closing
from pathlib import Path

import msgspec

from brillig_models.corpus.files import Pair, Tally, line_of, read_pairs
from brillig_models.corpus.seen import Seen, fraction
from brillig_models.corpus.steps import Step, history
from brillig_models.errors import BrilligError
from brillig_models.storage import replacing

PARTS = ("train", "validation", "test")
CARD = "data-card.md"
_TAGS = ("language", "source", "domain")
_VALUES_LISTED = 50


def split(source: Path, folder: Path, tally: Tally, held: float, seed: int) -> dict[str, int]:
    """`held` is the share of validation, and of test. Gives the size of each part."""
    before = history(source)
    sizes = dict.fromkeys(PARTS, 0)
    tags: dict[str, Counter[str]] = {tag: Counter() for tag in _TAGS}
    with ExitStack() as stack:
        files = {part: stack.enter_context(replacing(folder / f"{part}.jsonl")) for part in PARTS}
        for part, pair in _assigned(read_pairs(source, tally), tally, held, seed):
            files[part].write(line_of(pair))
            sizes[part] += 1
            for tag, counts in tags.items():
                value = getattr(pair, tag) or "not given"
                counts[value if value in counts or len(counts) < _VALUES_LISTED else "others"] += 1
        tally.kept = sum(sizes.values())
        if empty := [part for part in PARTS if not sizes[part]]:
            raise BrilligError(
                f"split: {tally}. That leaves no pair for {' or '.join(empty)}. "
                "Gather more pairs, or raise --held."
            )
    steps = [*before, Step.of("split", tally, held=held, seed=seed)]
    with replacing(folder / CARD) as file:
        file.write("\n".join(_card(folder.resolve().name, sizes, tags, steps)).encode())
    return sizes


def _assigned(
    pairs: Iterable[Pair], tally: Tally, held: float, seed: int
) -> Iterator[tuple[str, Pair]]:
    """A group goes to one part whole. A question belongs to the first part that has it, and the
    training pairs come first, so that it is a held-out copy that is dropped."""
    with closing(Seen()) as seen, tempfile.TemporaryFile() as waiting:
        for pair in pairs:
            draw = fraction(str(seed), pair.group or pair.question)
            if pair.flags:
                tally.dropped["flagged and not checked"] += 1
            elif draw < 2 * held:
                waiting.write(line_of((1 + (draw < held), pair)))
            else:
                seen.claim(0, pair.question)
                yield PARTS[0], pair
        waiting.seek(0)
        for line in waiting:
            part, pair = msgspec.json.decode(line, type=tuple[int, Pair])
            if seen.claim(part, pair.question) == part:
                yield PARTS[part], pair
            else:
                tally.dropped["question is in another part"] += 1


def _card(
    name: str, sizes: Mapping[str, int], tags: Mapping[str, Counter[str]], steps: list[Step]
) -> Iterator[str]:
    yield f"# Data card: {name}\n"
    yield "Question-answer pairs, built with `brillig corpus`. No question, dialogue, passage or"
    yield "FAQ entry is in two parts. Each source keeps its own licence.\n"
    done = {step.name for step in steps}
    if "translate" in done:
        yield "The text is machine-translated.\n"
    if "clean" in done:
        yield "Contact details and account numbers are masked. Names and addresses are not.\n"
    else:
        yield "No step on record has masked personal details.\n"
    for title, counts in {"part": sizes, **tags}.items():
        yield from _table(
            [title.capitalize(), "Pairs"], ([key, f"{n:,}"] for key, n in counts.items())
        )
    yield from _table(
        ["Step", "Options", "Kept", "Dropped", "Changed"],
        (
            [
                step.name,
                _listed(step.options),
                f"{step.kept:,}",
                *map(_listed, (step.dropped, step.changed)),
            ]
            for step in steps
        ),
    )


def _listed(values: Mapping[str, object]) -> str:
    return "; ".join(f"{name}: {value}" for name, value in values.items())


def _table(header: list[str], rows: Iterable[list[str]]) -> Iterator[str]:
    for row in (header, ["---"] * len(header), *rows):
        cells = (" ".join(cell.split()).replace("|", r"\|").replace("<", r"\<") for cell in row)
        yield f"| {' | '.join(cells)} |"
    yield ""
