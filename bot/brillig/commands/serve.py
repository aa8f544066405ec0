import sys
from pathlib import Path

import click

from brillig.commands import _options
from brillig.logs import configure_logging
from brillig.paths import default_data_dir


@click.command("serve")
@_options.bot_folder_or_demo
@click.option("--host", default="127.0.0.1", show_default=True, help="The address to listen on.")
@click.option("--port", default=8000, show_default=True, type=click.IntRange(0, 65535))
@click.option("--workers", default=1, show_default=True, type=click.IntRange(1, 256), metavar="N")
@_options.redis_url
@_options.data_dir
@click.option(
    "--log-format",
    type=click.Choice(["text", "json"]),
    help="[default: text on a terminal, and json elsewhere]",
)
@click.option("--debug", is_flag=True, help="Log exceptions' words, which may quote visitors.")
def command(
    folder: Path,
    host: str,
    port: int,
    workers: int,
    redis_url: str | None,
    data_dir: Path | None,
    log_format: str | None,
    debug: bool,
) -> None:
    """Serve a bot; without DIR, the demo shop."""
    from brillig.supervisor import serve

    as_json = log_format == "json" if log_format else not sys.stderr.isatty()
    configure_logging(as_json=as_json, private=not debug)
    serve(folder, host, port, workers, redis_url, data_dir or default_data_dir(folder))
