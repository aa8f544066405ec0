"""`brillig evaluate`: a Seq2Seq model's scores, beside three baselines."""

from pathlib import Path

import click

from brillig.commands._options import FOLDER, write_json_line
from brillig_models.extras import require_train_extra


@click.command("evaluate", context_settings={"show_default": True})
@click.argument("data", type=FOLDER)
@click.argument("model", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--limit", type=click.IntRange(1), default=1000, help="Most test pairs to score.")
@click.option("--json", "as_json", is_flag=True, help="Print JSON, not a table.")
def command(data: Path, model: Path, limit: int, as_json: bool) -> None:
    """Score MODEL's replies to the test pairs in DATA, a folder from `brillig corpus split`.

    Beside it stand a constant reply, an echo, and the nearest training pair's reply.
    """
    require_train_extra("sacrebleu")
    import random

    from brillig_models.seq2seq.evaluation import evaluate
    from brillig_models.seq2seq.model import Seq2Seq
    from brillig_models.seq2seq.sets import read_usable

    train, test = (read_usable(data / f"{part}.jsonl", 1) for part in ("train", "test"))
    test = random.Random(0).sample(test, min(limit, len(test)))
    systems, signature = evaluate(Seq2Seq(model), train, test)
    if as_json:
        scores = {name: each._asdict() for name, each in systems.items()}
        write_json_line({"pairs": len(test), "signature": signature, "scores": scores})
        return
    click.echo(f"{'':18}{'BLEU':>12}{'embedding':>12}{'distinct-1':>12}{'distinct-2':>12}")
    for name, each in systems.items():
        click.echo(f"{name:18}" + "".join(f"{score:12.2f}" for score in each))
    click.echo(f"{len(test):,} test pairs. BLEU: {signature}")
