"""Imports the Rasa projects of the tests."""

import shutil
from pathlib import Path
from textwrap import dedent

from brillig.rasa.importing.folder import import_project
from support.bots import write_files

PROJECTS = Path(__file__).parents[1] / "bot" / "rasa" / "projects"


def imported(tmp_path, name, files=None, *, encoder=False):
    """The bot made from one of PROJECTS or from `files`. The project is gone afterwards."""
    project, folder = tmp_path / "projects" / name, tmp_path / name
    if files:
        write_files(project, files)
    else:
        shutil.copytree(PROJECTS / name, project)
    import_project(project, folder)
    shutil.rmtree(project)
    settings = folder / "bot.toml"
    settings.write_text(f"encoder = {str(encoder).lower()}\n{settings.read_text()}")
    return folder


async def hold(chat, script):
    """Each line is `what the visitor says > the bot's messages, with | between them`."""
    for line in dedent(script).strip().splitlines():
        said, _, expected = (part.strip() for part in line.partition(">"))
        reply = await chat.say(said)
        answered = " | ".join(each.text for each in reply.messages)
        assert answered == expected, f"{said} > {answered}"
