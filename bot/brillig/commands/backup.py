from pathlib import Path

import click

from brillig.commands import _options
from brillig.commands._stores import with_store
from brillig_models.errors import BrilligError


@click.command("backup")
@_options.bot_folder
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
@_options.redis_url
@_options.data_dir
@click.option("--overwrite", is_flag=True, help="Replace FILE if it exists.")
def command(
    folder: Path, file: Path, redis_url: str | None, data_dir: Path | None, overwrite: bool
) -> None:
    """Write a bot's stored data to FILE.

    It is compressed if FILE ends in .gz. The server may go on running.
    """
    from brillig.backup import back_up

    if not file.parent.is_dir():
        raise BrilligError(f"the folder {file.parent} does not exist")
    if file.exists() and not (overwrite and file.is_file()):
        raise BrilligError(f"{file} exists; choose another name, or add --overwrite")
    click.echo(with_store(lambda store: back_up(store, file), folder, redis_url, data_dir))
