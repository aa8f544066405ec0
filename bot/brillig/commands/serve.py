from pathlib import Path

import click

from brillig.commands import _options
from brillig.paths import default_data_dir


@click.command("serve")
@_options.bot_folder_or_demo
@click.option("--host", default="127.0.0.1", show_default=True, help="The address to listen on.")
@click.option("--port", default=8000, show_default=True, type=click.IntRange(0, 65535))
@click.option("--workers", default=1, show_default=True, type=click.IntRange(1, 256), metavar="N")
@_options.redis_url
@_options.data_dir
def command(
    folder: Path, host: str, port: int, workers: int, redis_url: str | None, data_dir: Path | None
) -> None:
    """Serve a bot; without DIR, the demo shop."""
    from brillig.supervisor import serve

    serve(folder, host, port, workers, redis_url, data_dir or default_data_dir(folder))
