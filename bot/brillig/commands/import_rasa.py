import shlex
from pathlib import Path

import click

from brillig.commands._options import FOLDER


@click.command("import-rasa")
@click.argument("project", type=FOLDER)
@click.argument("folder", metavar="DIR", type=click.Path(file_okay=False, path_type=Path))
def command(project: Path, folder: Path) -> None:
    """Turn a Rasa 3 project into a bot folder."""
    from brillig.rasa.importing.folder import import_project

    imported = import_project(project, folder)
    counts = ", ".join(f"{name} {count}" for name, count in imported.counts.items() if count)
    click.echo(f"Imported: {counts}")
    click.echo("Not carried over:" if imported.problems else "Everything was carried over.")
    for problem in imported.problems:
        click.echo(f"  {problem}")
    click.echo(f"Now run: brillig serve {shlex.quote(str(folder))}", err=True)
