"""`brillig train`: a Seq2Seq model from question-answer pairs."""

from pathlib import Path

import click

from brillig_models.errors import BrilligError
from brillig_models.extras import require_train_extra


@click.command("train", context_settings={"show_default": True})
@click.argument("data", type=click.Path(exists=True, path_type=Path))
@click.argument("model", type=click.Path(dir_okay=False, path_type=Path))
@click.option("--minutes", type=click.FloatRange(0), default=20.0, help="This run's time budget.")
@click.option("--epochs", type=click.IntRange(1), default=100, help="Most passes over the data.")
@click.option(
    "--patience",
    type=click.IntRange(1),
    default=4,
    help="Stop after this many validations without a gain.",
)
@click.option("--width", type=click.IntRange(32, 2048), default=128, help="A multiple of 32.")
@click.option("--layers", type=click.IntRange(1, 24), default=2, help="In encoder and in decoder.")
@click.option(
    "--vocabulary",
    type=click.IntRange(50, 100_000),
    default=2000,
    help="Subwords to learn, besides single characters.",
)
@click.option("--seed", type=click.IntRange(0, 2**32), default=0)
@click.option("--restart", is_flag=True, help="Discard the checkpoint instead of resuming.")
def command(
    data: Path,
    model: Path,
    minutes: float,
    epochs: int,
    patience: int,
    restart: bool,
    **design: int,
) -> None:
    """Train a small-talk model on DATA, and write it to the file MODEL.

    DATA is a folder from `brillig corpus split`, or one JSON Lines file of pairs. The same
    command again resumes from MODEL.checkpoint.
    """
    require_train_extra("torch")
    from brillig_models.seq2seq.model import read_card
    from brillig_models.seq2seq.sets import read_for_training

    if design["width"] % 32:
        raise click.BadParameter("it must be a multiple of 32", param_hint="--width")
    if model.exists():
        read_card(model)  # so that a slip of the hand overwrites no other file
    train, validation = read_for_training(data, design["seed"])

    from brillig_models.seq2seq.training import Design, Limits, Trainer

    checkpoint = model.with_name(f"{model.name}.checkpoint")
    if restart:
        checkpoint.unlink(missing_ok=True)
    try:
        trainer = Trainer(train, validation, Design(**design), checkpoint)
        reason = trainer.run(Limits(minutes, epochs, patience))
    except KeyboardInterrupt:
        raise BrilligError(
            f"Interrupted, and {model} is as it was. The same command resumes from the last "
            "validation."
        ) from None
    card = trainer.export(model)
    click.echo(
        f"Stopped: {reason}. Wrote {model} ({model.stat().st_size / 1e6:.1f} MB, "
        f"{card.parameters:,} parameters) from step {card.steps}, "
        f"validation loss {card.validation_loss:.3f}."
    )
