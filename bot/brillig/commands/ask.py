from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import click
from msgspec import Struct
from msgspec.structs import asdict

from brillig.commands import _options
from brillig_models.errors import BrilligError

if TYPE_CHECKING:
    from brillig.testing import LocalBot


class Line(Struct):
    text: str
    session: str | None = None
    language: str | None = None


Numbered = tuple[int, Line | BrilligError]


@click.command("ask")
@_options.bot_folder
def command(folder: Path) -> None:
    """Answer JSON Lines from standard input.

    Each line is {"text", "session"?, "language"?}. One without a session is a new conversation.
    """
    if not _options.run(_answer_lines(folder)):
        raise SystemExit(1)


async def _answer_lines(folder: Path) -> bool:
    from brillig.testing import open_bot

    is_clean = True
    async with open_bot(folder) as bot:
        for batch in _options.read_json_batches(Line):
            for run in _independent_runs(batch):
                async for number, answer in bot.ask_each(partial(_answer, bot), run):
                    if isinstance(answer, BrilligError):
                        _options.report_bad_line(number, answer)
                        is_clean = False
                    else:
                        _options.write_json_line(answer)
    return is_clean


def _independent_runs(lines: list[Numbered]) -> Iterator[list[Numbered]]:
    """A line with a session may build on any line before it, and so runs alone."""
    run: list[Numbered] = []
    for number, line in lines:
        if isinstance(line, Line) and line.session is not None:
            yield run
            yield [(number, line)]
            run = []
        else:
            run.append((number, line))
    yield run


async def _answer(
    bot: LocalBot, numbered: Numbered
) -> tuple[int, dict[str, object] | BrilligError]:
    from brillig.explaining import worded_candidates

    number, line = numbered
    if isinstance(line, BrilligError):
        return number, line
    chat = bot.chat(line.session)
    try:
        reply = await chat.say(line.text, language=line.language)
    except BrilligError as error:
        return number, error
    candidates = [
        {"skill": each.skill, "text": text, "score": round(each.confidence, 3)}
        for each, text in worded_candidates(chat.trace)
    ]
    return number, {"session": chat.name, **asdict(reply), "candidates": candidates}
