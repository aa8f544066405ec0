from pathlib import Path

import click

from brillig.commands import _options


@click.command("check")
@_options.bot_folder
def command(folder: Path) -> None:
    """Show what was read from each file, and what is wrong."""
    from brillig.channels.base import load_channels
    from brillig.loading import load_bot
    from brillig.reading.conflicts import find_conflicts
    from brillig.settings import load_settings

    load_channels(load_settings(folder))
    bot = load_bot(folder)
    for file in bot.knowledge.files:
        counts = {"FAQ entries": file.entries, "passages": file.passages, "products": file.products}
        read = ", ".join(f"{what}: {count}" for what, count in counts.items() if count)
        click.echo(f"{file.file}  {read or 'nothing'}")
    problems = [*bot.problems, *find_conflicts(bot.knowledge)]
    for problem in problems:
        click.echo(problem)
    errors = sum(problem.severity == "error" for problem in problems)
    warnings = sum(problem.severity == "warning" for problem in problems)
    click.echo(f"files: {len(bot.knowledge.files)}, errors: {errors}, warnings: {warnings}")
    if errors:
        raise SystemExit(1)
