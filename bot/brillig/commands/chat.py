import re
import sys
from io import TextIOWrapper
from pathlib import Path
from typing import cast

import click

from brillig.commands import _options
from brillig.messages import Reply
from brillig_models.errors import BrilligError

# A crawled page must not be able to send escape sequences to the terminal.
_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


@click.command("chat")
@_options.bot_folder_or_demo
@click.option("--explain", is_flag=True, help="Show why each reply was chosen.")
@click.option("--user", metavar="ID", help="Chat as this verified user.")
def command(folder: Path, explain: bool, user: str | None) -> None:
    """Chat in the terminal; without DIR, with the demo shop."""
    _options.run(_converse(folder, explain, user))


async def _converse(folder: Path, explain: bool, user: str | None) -> None:
    from brillig.explaining import explanation
    from brillig.testing import open_bot

    stdin = cast("TextIOWrapper", sys.stdin)
    stdin.reconfigure(errors="replace")
    is_terminal = stdin.isatty()
    async with open_bot(folder, reload=is_terminal) as bot:
        chat, service = bot.chat(user=user), bot.service

        async def show_pushes() -> None:
            while True:
                _show(await chat.pushed())

        service.spawn(show_pushes())
        if is_terminal:
            click.echo("Type a question, or #1 to press a button. Ctrl-D ends the chat.", err=True)
        while True:
            if is_terminal:
                click.echo("> ", nl=False, err=True)
            line = await service.router.workers.run("terminal", stdin.readline)
            if not line:
                return
            buttons = {f"#{n}": each.payload for n, each in enumerate(chat.last.buttons, 1)}
            try:
                if text := line.strip():
                    _show(await chat.say(buttons.get(text) or text))
                    if explain:
                        click.secho(_CONTROL.sub("", explanation(chat.last, chat.trace)), dim=True)
            except BrilligError as error:
                click.echo(f"Error: {error}", err=True)


def _show(reply: Reply) -> None:
    lines = []
    for message in reply.messages:
        lines += [message.text, message.image or ""]
        for source in message.sources:
            place = source.url or source.ref
            lines.append(
                f"  Source: {source.title}" + ("" if place == source.title else f" ({place})")
            )
    lines += (f"  #{n} {each.title} {each.url or ''}" for n, each in enumerate(reply.buttons, 1))
    click.echo(_CONTROL.sub("", "\n".join(line.rstrip() for line in lines if line)))
