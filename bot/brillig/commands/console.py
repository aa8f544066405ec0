from pathlib import Path

import click

from brillig.commands import _options
from brillig.commands._stores import with_store


@click.command("console")
@_options.bot_folder_or_demo
@click.option("--port", type=click.IntRange(1, 65535), help="The server's port on this machine.")
@click.option("--url", help="The server's address.  [default: http://127.0.0.1:8000]")
@_options.redis_url
@_options.data_dir
def command(
    folder: Path, port: int | None, url: str | None, redis_url: str | None, data_dir: Path | None
) -> None:
    """Print a link that signs in to the console once."""
    from brillig.console.credentials import LINK_SECONDS, issue_link_key
    from brillig.console.settings import CHANNEL, ConsoleSettings, console_address
    from brillig.settings import load_settings, plugin_settings

    settings = plugin_settings(load_settings(folder), "channels", CHANNEL, ConsoleSettings)
    public = settings.url if settings and not port else ""
    server = url or public or f"http://127.0.0.1:{port or 8000}"
    key = with_store(issue_link_key, folder, redis_url, data_dir)
    # Browsers send no fragment, so the key reaches no proxy's log.
    click.echo(f"{console_address(server)}#key={key}")
    click.echo(f"The link works once, within {LINK_SECONDS // 60} minutes.", err=True)
