"""brillig extract: the records that the templates find in documents."""

from __future__ import annotations

import io
from pathlib import Path

import click

from brillig.commands._options import FOLDER


@click.command()
@click.argument(
    "files",
    metavar="FILE…",
    nargs=-1,
    required=True,
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
)
@click.option(
    "--bot",
    "folder",
    type=FOLDER,
    help="The bot whose bot.toml declares the fields.  "
    "[default: the one that holds the first file, or this folder]",
)
@click.option(
    "--format",
    "style",
    type=click.Choice(["table", "csv", "json"]),
    default="table",
    show_default=True,
)
def command(files: tuple[Path, ...], folder: Path | None, style: str) -> None:
    """Print the prices and other fields found in documents, with the thing that each describes."""
    from brillig.extraction import as_json, as_rows, extract_files
    from brillig.spreadsheet import write_csv

    holders = (parent for parent in files[0].resolve().parents if (parent / "bot.toml").is_file())
    things = extract_files(files, folder or next(holders, Path()))
    if style == "json":
        click.echo(as_json(things))
    elif style == "csv":
        write_csv(sheet := io.StringIO(), as_rows(things, missing=""))
        click.echo(sheet.getvalue().encode(), nl=False)
    else:
        from tabulate import tabulate

        click.echo(
            tabulate(as_rows(things, missing="(missing)"), "firstrow", disable_numparse=True)
        )
