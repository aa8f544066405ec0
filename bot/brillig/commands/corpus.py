"""`brillig corpus`: the steps that build a question-answer set."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from itertools import chain, islice
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from brillig.commands._options import FOLDER, data_dir, redis_url
from brillig_models.errors import BrilligError
from brillig_models.extras import require_train_extra

if TYPE_CHECKING:
    from brillig_models.corpus.files import Dialogue, Pair, Tally

_EXISTING = click.Path(exists=True, dir_okay=False, path_type=Path)
_NEW = click.Path(dir_okay=False, path_type=Path)
_source = click.argument("source", metavar="IN", type=_EXISTING)
_target = click.argument("target", metavar="OUT", type=_NEW)
_limit = click.option("--limit", type=click.IntRange(1), help="Take only the first so many pairs.")


class _InOrder(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(self.commands)


@click.group("corpus", cls=_InOrder, context_settings={"show_default": True})
def command() -> None:
    """Build a question-answer set for `brillig train`, step by step.

    Each step reads one JSON Lines file and writes the next, and can be used alone. A pair is a
    line like {"question": "…", "answer": "…"}.
    """


def _language(_: click.Context, __: click.Parameter, tag: str | None) -> str:
    from brillig_models.language.tags import UNDETERMINED, normalise_tag

    if tag and normalise_tag(tag) == UNDETERMINED:
        raise click.BadParameter("give a language tag, such as en, zh or bo")
    return normalise_tag(tag) if tag else ""


def _run(
    work: Callable[[Tally], Iterable[object]], source: Path | None, target: Path, **options: object
) -> None:
    from brillig_models.corpus.files import Tally
    from brillig_models.corpus.steps import run_step

    name, tally = click.get_current_context().command.name or "", Tally()
    run_step(name, work(tally), tally, source, target, **options)
    click.echo(f"{name}: {tally}")


def _run_on_pairs(
    work: Callable[[Iterable[Pair], Tally], Iterable[Pair]],
    source: Path,
    target: Path,
    limit: int | None = None,
    **options: object,
) -> None:
    from brillig_models.corpus.files import read_pairs

    def on_pairs(tally: Tally) -> Iterator[Pair]:
        pairs = read_pairs(source, tally)
        yield from work(islice(pairs, limit), tally)
        tally.dropped.update("past --limit" for _ in pairs)

    _run(on_pairs, source, target, limit=limit, **options)


@command.command()
@click.argument(
    "sources", metavar="[FILE|FOLDER]...", nargs=-1, type=click.Path(exists=True, path_type=Path)
)
@click.option("-o", "--out", "target", type=_NEW, required=True, help="The file to write.")
@click.option("--transcripts", metavar="DIR", type=FOLDER, help="Also this bot's conversations.")
@click.option("--domain", default="", help="Tags what has no domain of its own, such as chat.")
@click.option("--language", callback=_language, help="Tags what has no language of its own.")
@redis_url
@data_dir
def gather(
    sources: tuple[Path, ...],
    target: Path,
    transcripts: Path | None,
    domain: str,
    language: str,
    **store: Any,
) -> None:
    """Step 1: collect pairs and dialogues.

    Reads sheets with question and answer columns, FAQ pages, SQuAD-style JSON, and JSON Lines
    with "question" and "answer", "turns" or "messages".
    """
    from brillig.corpus.gathering import from_files, from_transcripts

    if not sources and not transcripts:
        raise click.UsageError("Name some files or folders, or give --transcripts.")
    if any(target.resolve().is_relative_to(source.resolve()) for source in sources):
        raise BrilligError(f"{target} is among the sources. Write it somewhere else.")

    def dialogues(tally: Tally) -> Iterator[Dialogue]:
        stored = from_transcripts(transcripts, tally=tally, **store) if transcripts else ()
        for dialogue in chain(from_files(sources, tally), stored):
            dialogue.domain = dialogue.domain or domain
            dialogue.language = dialogue.language or language
            yield dialogue

    _run(dialogues, None, target, domain=domain, language=language)


@command.command()
@_source
@_target
@click.option("--split", is_flag=True, help="Cut longer dialogues into pairs; do not drop them.")
def turns(source: Path, target: Path, split: bool) -> None:
    """Step 2: keep the dialogues of one exchange, as pairs."""
    from brillig_models.corpus.sources import read_dialogues
    from brillig_models.corpus.turns import as_pairs

    _run(
        lambda tally: as_pairs(read_dialogues(source, tally), tally, split=split),
        source,
        target,
        split=split,
    )


@command.command()
@_source
@_target
@click.option(
    "--model",
    default="nlptown/bert-base-multilingual-uncased-sentiment",
    help="Its name or folder.",
)
@click.option("--threshold", type=click.FloatRange(1, 5), default=3.0, help="In stars, 1 to 5.")
@_limit
def sentiment(source: Path, target: Path, model: str, threshold: float, limit: int | None) -> None:
    """Step 3: keep the pairs that a BERT model rates above a threshold."""
    require_train_extra("torch", "transformers")
    from brillig_models.corpus.pretrained import SentimentModel

    rater = SentimentModel(model)
    _run_on_pairs(
        lambda pairs, tally: rater.keep_above(pairs, tally, threshold),
        source, target, limit, model=model, threshold=threshold,
    )  # fmt: skip


@command.command()
@_source
@_target
@click.option("--model", required=True, help="A Hugging Face translation model's name or folder.")
@click.option("--from", "before", required=True, callback=_language, help="Such as en.")
@click.option("--to", "after", required=True, callback=_language, help="Such as bo.")
@click.option("--prefix", help='What the model expects before each text, such as ">>yue<< ".')
@click.option("--codes", nargs=2, help="The model's own names for the two languages.")
@_limit
def translate(
    source: Path, target: Path, model: str, before: str, after: str, limit: int | None, **how: Any
) -> None:
    """Step 4: translate the pairs, and keep the originals beside them."""
    require_train_extra("torch", "transformers")
    from brillig_models.corpus.pretrained import Translator

    translator = Translator(model, (before, after), **how)
    _run_on_pairs(
        translator.translate, source, target, limit, model=model, languages=f"{before} to {after}"
    )


@command.command()
@_source
@_target
def normalise(source: Path, target: Path) -> None:
    """Step 5: remove repeats, emoticons, stray symbols and markup from the pairs."""
    from brillig_models.corpus.normalising import normalised

    _run_on_pairs(normalised, source, target)


@command.command()
@_source
@_target
@click.option("--language", callback=_language, help="The one to keep.  [default: each pair's own]")
def clean(source: Path, target: Path, language: str) -> None:
    """Step 6: drop duplicates and other languages; mask personal details.

    Also flags the translated pairs in which a number or a currency changed.
    """
    from brillig_models.corpus.cleaning import cleaned

    _run_on_pairs(
        lambda pairs, tally: cleaned(pairs, tally, language), source, target, language=language
    )


@command.command()
@_source
@click.argument("sheet", type=_NEW)
@click.option("--size", type=click.IntRange(1, 50_000), default=200)
def sample(source: Path, sheet: Path, size: int) -> None:
    """Step 7a: write some pairs as a CSV sheet for a person to correct.

    Edit a question or an answer, or write ok or drop in the verdict column.
    """
    from brillig.corpus.review import write_sample
    from brillig_models.corpus.files import read_pairs

    if sheet.suffix.lower() != ".csv":
        raise click.BadParameter("its name must end in .csv", param_hint="SHEET")
    if sheet.exists():
        raise BrilligError(f"{sheet} exists and may hold corrections. Choose another name.")
    pairs = write_sample(read_pairs(source), sheet, size)
    click.echo(f"sample: {len(pairs):,} pairs, {sum(bool(pair.flags) for pair in pairs):,} flagged")


@command.command()
@_source
@click.argument("sheet", type=_EXISTING)
@_target
def correct(source: Path, sheet: Path, target: Path) -> None:
    """Step 7b: apply the corrected sheet to the pairs that it was sampled from."""
    from brillig.corpus.review import corrected

    _run_on_pairs(
        lambda pairs, tally: corrected(pairs, sheet, tally), source, target, sheet=sheet.name
    )


@command.command()
@_source
@click.argument("folder", type=click.Path(file_okay=False, path_type=Path))
@click.option(
    "--held",
    type=click.FloatRange(0.0001, 0.4),
    default=0.05,
    help="The share for validation, and again for test.",
)
@click.option("--seed", default=0)
def split(source: Path, folder: Path, held: float, seed: int) -> None:
    """Step 7c: split the pairs into train, validation and test; write the data card."""
    from brillig_models.corpus import splitting
    from brillig_models.corpus.files import Tally

    tally = Tally()
    sizes = splitting.split(source, folder, tally, held, seed)
    click.echo(f"split: {tally}; " + ", ".join(f"{part} {size:,}" for part, size in sizes.items()))
