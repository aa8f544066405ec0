import shlex
from pathlib import Path

import click


@click.command("init")
@click.argument("folder", metavar="DIR", type=click.Path(file_okay=False, path_type=Path))
def command(folder: Path) -> None:
    """Make a small working bot to edit."""
    from brillig.scaffolding import scaffold

    for path in scaffold("bot", folder, {}):
        click.echo(path)
    click.echo(f"Replace the samples in {folder / 'knowledge'} with your own files.", err=True)
    click.echo(f"Now run: brillig serve {shlex.quote(str(folder))}", err=True)
