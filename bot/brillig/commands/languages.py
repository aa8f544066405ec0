from pathlib import Path
from typing import TextIO

import click
import msgspec

from brillig_models.errors import BrilligError


class Sentence(msgspec.Struct):
    text: str
    lang: str


@click.group("languages", invoke_without_command=True)
@click.pass_context
def command(context: click.Context) -> None:
    """List the languages that Brillig detects out of the box."""
    if context.invoked_subcommand:
        return
    from babel import Locale

    from brillig_models.language import LanguageDetector

    names = Locale("en").languages
    for tag in LanguageDetector.load().languages:
        click.echo(f"{tag:8} {names.get(tag.replace('-', '_'), '')}")


@command.command()
@click.argument("train", metavar="TRAIN.jsonl", type=click.File(encoding="utf-8-sig"))
@click.option(
    "--output",
    type=click.Path(file_okay=False, path_type=Path),
    help="Write the model to this folder.  [default: over the installed one]",
)
def build(train: TextIO, output: Path | None) -> None:
    """Rebuild the model from JSON Lines of {"text", "lang"}."""
    from brillig_models.language.model import SHIPPED, LanguageModel

    try:
        lines = msgspec.json.Decoder(Sentence).decode_lines(train.read())
    except (msgspec.DecodeError, UnicodeDecodeError) as error:
        raise BrilligError(f"Cannot read the sentences: {error}") from error
    sentences: dict[str, list[str]] = {}
    for line in lines:
        sentences.setdefault(line.lang, []).append(line.text)
    if not sentences:
        raise BrilligError("The file holds no sentences.")
    model = LanguageModel.from_corpus({tag: "\n".join(texts) for tag, texts in sentences.items()})
    model.save(output or SHIPPED)
    click.echo(f"Learned {len({p.tag for p in model.profiles})} languages: {output or SHIPPED}")
