from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import click

from brillig.commands import _options
from brillig_models.errors import BrilligError

if TYPE_CHECKING:
    from brillig.evaluation.measures import Result
    from brillig.testing import LocalBot

SCRIPTS = (".yml", ".yaml")
SHOWN_CHARACTERS = 70


@click.command("test")
@_options.bot_folder
@click.argument("files", nargs=-1, type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--show", default=20, show_default=True, help="How many misses and pairs to list.")
def command(folder: Path, files: Sequence[Path], show: int) -> None:
    """Run conversations and labelled questions.

    FILES are .yml conversations and .jsonl questions; by default, all in DIR/tests.
    """
    found = (folder / "tests").rglob("[!.]*")
    files = files or sorted(path for path in found if path.suffix.lower() in (*SCRIPTS, ".jsonl"))
    if not files:
        raise BrilligError(f"there is no .yml or .jsonl file in {folder / 'tests'}")
    if not _options.run(_run(folder, files, show)):
        raise SystemExit(1)


async def _run(folder: Path, files: Sequence[Path], show: int) -> bool:
    from brillig.testing import open_bot

    passed = []
    async with open_bot(folder) as bot:
        for path in files:
            is_script = path.suffix.lower() in SCRIPTS
            passed.append(await (_converse(bot, path) if is_script else _question(bot, path, show)))
    return all(passed)


async def _converse(bot: LocalBot, path: Path) -> bool:
    from brillig.evaluation.conversations import play, read_scripts

    scripts, failed = read_scripts(path), 0
    for script in scripts:
        if fault := await play(bot, script):
            click.echo(f"FAILED {script.name}: {fault}")
            failed += 1
    click.echo(f"{path}: {len(scripts) - failed} of {len(scripts)} conversations passed")
    return not failed


async def _question(bot: LocalBot, path: Path, show: int) -> bool:
    from tqdm.asyncio import tqdm

    from brillig.evaluation import measures

    async def ask(question: measures.Question) -> Result:
        try:
            return await measures.ask(bot, question)
        except BrilligError as error:
            raise BrilligError(f"{path}: {_short(question.text)}: {error}") from None

    questions = measures.read_questions(path)
    asking = tqdm(bot.ask_each(ask, questions), "Asking", len(questions), leave=False, disable=None)
    results = [result async for result in asking]
    misses = [_describe(result) for result in results if result.is_miss]
    _list("Misses", misses, show)
    pairs = measures.confusions(results)
    confused = [f"{count}× {_short(one)} / {_short(other)}" for (one, other), count in pairs]
    _list("Confused with each other", confused, show)
    measured = measures.measure(results)
    figures = ", ".join(f"{name} {value:.1f}" for name, value in measured.items())
    click.echo(f"{path}: {len(results)} questions, {figures}")
    broken = list(measures.broken_floors(measured, bot.service.bot.settings.test))
    for floor in broken:
        click.echo(f"FAILED: {floor}")
    return not broken


def _describe(result: Result) -> str:
    expect = result.question.expect
    wanted = "no answer" if expect is None else _short(expect)
    got = "no answer" if result.answer is None else _short(result.answer)
    return f"{_short(result.question.text)}: expected {wanted}, got {got}"


def _short(text: str) -> str:
    line = " ".join(text.split())
    return f'"{line}"' if len(line) <= SHOWN_CHARACTERS else f'"{line[: SHOWN_CHARACTERS - 1]}…"'


def _list(title: str, lines: list[str], show: int) -> None:
    if lines and show:
        click.echo(f"{title} ({min(show, len(lines))} of {len(lines)}):")
        click.echo("\n".join(f"  {line}" for line in lines[:show]))
