"""The `brillig` command: finds its subcommands, and shows users' errors without a traceback."""

import importlib
import os
import pkgutil
from typing import Any

import click

from brillig import commands
from brillig.logs import configure_logging
from brillig_models.errors import BrilligError


class Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        modules = (module.name for module in pkgutil.iter_modules(commands.__path__))
        return sorted(name.replace("_", "-") for name in modules if not name.startswith("_"))

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in self.list_commands(ctx):
            return None
        module = importlib.import_module(f"{commands.__name__}.{cmd_name.replace('-', '_')}")
        command: click.Command = module.command
        return command

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except BrokenPipeError:
            raise  # click ends quietly on it
        except (BrilligError, OSError) as error:
            raise click.ClickException(str(error)) from error


@click.group(cls=Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="brillig")
def main() -> None:
    """A chatbot that answers from a folder of your own files."""
    # A turn's matrices are small: more BLAS threads only spin, and they do not survive a fork.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    configure_logging()
