from pathlib import Path
from typing import TYPE_CHECKING

import click

from brillig.commands import _options
from brillig.commands._stores import with_store

if TYPE_CHECKING:
    from brillig.store.base import Store


@click.command("restore")
@_options.bot_folder
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@_options.redis_url
@_options.data_dir
@click.option("--overwrite", is_flag=True, help="Allow a store that already holds data.")
def command(
    folder: Path, file: Path, redis_url: str | None, data_dir: Path | None, overwrite: bool
) -> None:
    """Read a backup into a bot's store, SQLite or Redis."""
    from brillig import taught
    from brillig.backup import restore

    async def run(store: "Store") -> None:
        click.echo(await restore(store, file, overwrite=overwrite))
        await store.signal(taught.TOPIC)

    with_store(run, folder, redis_url, data_dir, create=True)
