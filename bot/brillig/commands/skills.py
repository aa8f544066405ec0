import re
from pathlib import Path

import click

from brillig.commands import _options
from brillig_models.errors import BrilligError


class _ListByDefault(click.Group):
    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        is_named = args and args[0] in (*self.commands, *ctx.help_option_names)
        return super().parse_args(ctx, args if is_named else ["list", *args])


@click.group("skills", cls=_ListByDefault)
def command() -> None:
    """List a bot's skills, or make a new one."""


@command.command("list")
@click.argument("folder", metavar="[DIR]", type=_options.FOLDER, default=".")
def list_skills(folder: Path) -> None:
    """List the installed skills and those in DIR/skills. This is the default."""
    from brillig.loading import load_skills
    from brillig.settings import load_settings

    settings = load_settings(folder)
    skills = load_skills(folder, settings)
    for name, loaded in skills.items():
        click.echo(f"{name}  {loaded.plugin.origin}")
        for intent in loaded.intents.values():
            ways = [f"/{each}" for each in sorted(intent.commands)]
            for what, found in (("examples", intent.examples), ("patterns", intent.patterns)):
                ways += [f"{what}: {len(found)}"] if found else []
            if ways:
                click.echo(f"  {intent.name}({', '.join(intent.parameters)})  {', '.join(ways)}")
    for name in sorted(settings.skills.keys() - skills.keys()):
        click.echo(f"{name}  switched off in bot.toml")


@command.command("new")
@click.argument("name")
@click.argument("folder", metavar="[DIR]", type=_options.FOLDER, default=".")
@click.option("--package", is_flag=True, help="Make a package that pip can install.")
def new_skill(name: str, folder: Path, package: bool) -> None:
    """Make a skill and its test in the bot folder DIR, or a package in DIR."""
    from brillig.plugins import installed
    from brillig.scaffolding import scaffold

    if not re.fullmatch(r"(?!test_)[a-z][a-z0-9_]*", name):
        raise BrilligError(f'"{name}" will not do: use small letters, digits and _, as in my_skill')
    if name in installed("brillig.skills"):
        raise BrilligError(f'an installed skill is named "{name}" already')
    for path in scaffold("package" if package else "skill", folder, {"skill": name}):
        click.echo(path)
