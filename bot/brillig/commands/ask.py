from pathlib import Path

import click
from msgspec import Struct

from brillig.commands import _options
from brillig_models.errors import BrilligError


class Line(Struct):
    text: str
    session: str | None = None
    language: str | None = None


@click.command("ask")
@_options.bot_folder
def command(folder: Path) -> None:
    """Answer JSON Lines from standard input.

    Each line is {"text", "session"?, "language"?}. One without a session is a new conversation.
    """
    if not _options.run(_answer_lines(folder)):
        raise SystemExit(1)


async def _answer_lines(folder: Path) -> bool:
    from msgspec.structs import asdict

    from brillig.explaining import worded_candidates
    from brillig.testing import open_bot

    is_clean = True
    async with open_bot(folder) as bot:
        for number, line in _options.read_json_lines(Line):
            try:
                if isinstance(line, BrilligError):
                    raise line
                chat = bot.chat(line.session)
                reply = await chat.say(line.text, language=line.language)
            except BrilligError as error:
                _options.report_bad_line(number, error)
                is_clean = False
                continue
            candidates = [
                {"skill": each.skill, "text": text, "score": round(each.confidence, 3)}
                for each, text in worded_candidates(chat.trace)
            ]
            _options.write_json_line(
                {"session": chat.name, **asdict(reply), "candidates": candidates}
            )
    return is_clean
