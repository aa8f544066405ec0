"""`brillig cluster`: group questions into topics, or the rows of a table of counts."""

from pathlib import Path
from typing import TYPE_CHECKING

import click
import msgspec

from brillig.commands._options import read_json_lines, write_json_line
from brillig.paths import cache_dir
from brillig_models.errors import BrilligError

if TYPE_CHECKING:
    from brillig_models.clustering.core import Linkage


class Question(msgspec.Struct):
    text: str


@click.command()
@click.argument(
    "table", required=False, type=click.Path(exists=True, dir_okay=False, path_type=Path)
)
@click.option("--groups", type=click.IntRange(min=1), help="How many groups to start from.")
@click.option(
    "--linkage",
    type=click.Choice(["ward", "complete", "average", "single"]),
    default="ward",
    show_default=True,
)
@click.option(
    "--distance",
    type=click.Choice(["radius", "skew", "cosine"]),
    help="For a table: information radius, skew divergence or cosine.  [default: radius]",
)
@click.option("--gold", metavar="COLUMN", help="For a table: the column of gold classes.")
@click.option(
    "--encoder",
    metavar="NAME|FOLDER|none",
    help="For texts: another encoder, or none, to group them by their words.",
)
def command(
    table: Path | None,
    groups: int | None,
    linkage: "Linkage",
    distance: str | None,
    gold: str | None,
    encoder: str | None,
) -> None:
    """Group texts into topics, or the rows of a TABLE of counts.

    Without TABLE, reads JSON Lines of {"text"} from standard input, and writes one
    {"cluster"} for each: a number, 0 for the largest group, or null for a text like no other.
    """
    if table and (table.suffix.lower() == ".jsonl" or encoder):
        raise click.UsageError("Texts come from standard input: brillig cluster < texts.jsonl")
    if table:
        _cluster_table(table, groups, linkage, distance or "radius", gold)
    elif distance or gold:
        raise click.UsageError("--distance and --gold are for a TABLE of counts.")
    else:
        _cluster_texts(groups, linkage, encoder)


def _cluster_texts(groups: int | None, linkage: "Linkage", name: str | None) -> None:
    from brillig_models.clustering.texts import MAX_TEXTS, cluster_texts
    from brillig_models.encoder import DEFAULT_ENCODER, VectorCache, load_encoder

    texts = []
    for number, line in read_json_lines(Question):
        if isinstance(line, BrilligError):
            raise BrilligError(f"line {number}: {line}")
        texts.append(line.text)
        if len(texts) > MAX_TEXTS:
            break  # and be refused below
    cache = None
    if texts and name != "none":
        cache = VectorCache(
            load_encoder(name or DEFAULT_ENCODER, cache_dir()), cache_dir() / "vectors"
        )
    clusters = cluster_texts(texts, cache, linkage, groups)
    for label in clusters.labels:
        write_json_line({"cluster": label})


def _cluster_table(
    path: Path, groups: int | None, linkage: "Linkage", distance: str, gold: str | None
) -> None:
    from brillig.count_table import read_count_table
    from brillig_models.clustering.counts import cluster_counts
    from brillig_models.clustering.distances import DISTANCES
    from brillig_models.clustering.measures import agreement

    table = read_count_table(path, gold)
    labels = cluster_counts(table.counts, DISTANCES[distance], linkage, groups).labels
    for name, label in zip(table.names, labels, strict=True):
        write_json_line({"name": name, "cluster": label})
    if table.gold:
        measures = vars(agreement(labels, table.gold))
        write_json_line({name: round(value, 4) for name, value in measures.items()})
