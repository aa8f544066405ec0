"""Arguments and input handling that several commands share."""

import sys
from collections.abc import Awaitable, Iterator
from io import BufferedReader, BytesIO
from itertools import chain, count
from pathlib import Path
from typing import TypeVar, cast

import click
import msgspec

from brillig.paths import DEMO
from brillig_models.errors import BrilligError

Line = TypeVar("Line")
Result = TypeVar("Result")

FOLDER = click.Path(exists=True, file_okay=False, path_type=Path)


def _not_its_knowledge(_context: click.Context, _parameter: click.Parameter, folder: Path) -> Path:
    whole = folder.resolve()
    is_bot = (folder / "knowledge").exists() or (folder / "bot.toml").exists()
    if whole.name == "knowledge" and not is_bot:
        raise click.BadParameter(
            f"this is a bot's knowledge; give the bot's folder, {whole.parent}"
        )
    return folder


bot_folder = click.argument("folder", metavar="DIR", type=FOLDER, callback=_not_its_knowledge)
bot_folder_or_demo = click.argument(
    "folder", metavar="[DIR]", type=FOLDER, default=DEMO, callback=_not_its_knowledge
)
redis_url = click.option(
    "--redis",
    "redis_url",
    metavar="URL",
    envvar="BRILLIG_REDIS_URL",
    help="Keep conversations in Redis, not in SQLite.  [env: BRILLIG_REDIS_URL]",
)
data_dir = click.option(
    "--data-dir",
    type=click.Path(file_okay=False, path_type=Path),
    help="Where SQLite keeps conversations.  [default: DIR/data]",
)


def run(main: Awaitable[Result]) -> Result:
    """Like `asyncio.run`, under which Ctrl-C would wait for indexing or a read to end."""
    import asyncio
    import signal

    async def interruptible() -> Result:
        signal.signal(signal.SIGINT, signal.default_int_handler)
        return await main

    return asyncio.run(interruptible())


def read_json_lines(shape: type[Line]) -> Iterator[tuple[int, Line | BrilligError]]:
    """Each line of standard input that is not blank, by number, or what is wrong with it."""
    return chain.from_iterable(read_json_batches(shape))


def read_json_batches(shape: type[Line]) -> Iterator[list[tuple[int, Line | BrilligError]]]:
    """As `read_json_lines`, together with the lines that have arrived too. It waits for no more."""
    decoder, numbers = msgspec.json.Decoder(shape), count(1)
    stdin = cast(BufferedReader, sys.stdin.buffer)
    while arrived := stdin.read1():
        arrived += b"" if arrived.endswith(b"\n") else stdin.readline()
        batch: list[tuple[int, Line | BrilligError]] = []
        for line, number in zip(BytesIO(arrived), numbers, strict=False):
            try:
                if text := line.decode("utf-8-sig").strip():
                    batch.append((number, decoder.decode(text)))
            except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
                batch.append((number, BrilligError(str(error))))
        yield batch


def write_json_line(value: object) -> None:
    sys.stdout.buffer.write(msgspec.json.encode(value) + b"\n")
    sys.stdout.buffer.flush()


def report_bad_line(number: int, error: BrilligError) -> None:
    """Writes a line of output too, so that the results still line up with the input."""
    click.echo(f"Error: line {number}: {error}", err=True)
    write_json_line({"error": str(error)})
