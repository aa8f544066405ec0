"""`brillig analyze`: the language, words, senses, prices and sentiment of each line."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING, Any

import click
from msgspec import Struct

from brillig.commands import _options
from brillig.paths import cache_dir
from brillig_models.errors import BrilligError

if TYPE_CHECKING:
    from brillig.analysis import Analyser

MAX_CHARACTERS = 100_000


class Line(Struct):
    text: str
    language: str | None = None


@click.command("analyze")
@click.argument("folder", metavar="[DIR]", type=_options.FOLDER, required=False)
def command(folder: Path | None) -> None:
    """Show what the bot reads in JSON Lines.

    Each line is {"text", "language"?}. Without DIR, the default settings apply.
    """
    from brillig.loading import load_analyser

    # A folder that does not exist has the defaults, and always the same one reuses its cache.
    analyser = load_analyser(folder or cache_dir() / "no-bot")
    is_clean = True
    for number, line in _options.read_json_lines(Line):
        try:
            if isinstance(line, BrilligError):
                raise line
            _options.write_json_line(_analyse(analyser, line))
        except BrilligError as error:
            _options.report_bad_line(number, error)
            is_clean = False
    if not is_clean:
        raise SystemExit(1)


def _analyse(analyser: Analyser, line: Line) -> dict[str, Any]:
    from brillig.analysis import Analysis

    if len(line.text) > MAX_CHARACTERS:
        raise BrilligError(f"the text is over {MAX_CHARACTERS} characters")
    analysis = Analysis(line.text, analyser.language_of(line.text, given=line.language), analyser)
    prices = [
        {
            "amount": f"{found.value.amount:f}",
            "currency": found.value.currency,
            "start": found.start,
            "end": found.end,
        }
        for found in analysis.prices
    ]
    mood = analysis.sentiment
    return {
        "language": analysis.language,
        "tokens": analysis.tokens,
        "senses": analysis.senses,
        "prices": prices,
        "sentiment": {"label": mood.label, "polarity": round(mood.polarity, 3)},
    }
