"""`brillig senses suggest`: drafts glossary entries from a bot's knowledge."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

import click

from brillig.commands import _options
from brillig_models.errors import BrilligError

if TYPE_CHECKING:
    from brillig.knowledge import Knowledge
    from brillig_models.language import LanguageDetector
    from brillig_models.senses.suggest import Suggestion

_LONGEST_EXAMPLE = 300


@click.group("senses")
def command() -> None:
    """Work on the glossary of ambiguous words."""


@command.command()
@_options.bot_folder
@click.option(
    "--top", type=click.IntRange(min=1), default=10, show_default=True, help="How many words."
)
def suggest(folder: Path, top: int) -> None:
    """Draft entries for words that the knowledge uses in clearly different contexts.

    Keep the drafts that do have two meanings, and paste them into DIR/glossary.yml.
    """
    from brillig.loading import load_analyser
    from brillig.paths import bot_cache_dir
    from brillig.reading.folder import read_folder
    from brillig.senses.reader import GLOSSARY_FILE, function_words
    from brillig_models.senses import suggest as drafting
    from brillig_models.senses.glossary import load_glossary
    from brillig_models.text.folding import fold

    analyser = load_analyser(folder)
    if analyser.encoder is None:
        raise BrilligError("suggesting senses takes the encoder, which bot.toml switches off")
    knowledge = read_folder(folder, analyser.settings, bot_cache_dir(folder) / "files")
    for problem in knowledge.problems:
        if problem.severity == "error":
            click.echo(problem, err=True)
    own = load_glossary(folder / GLOSSARY_FILE).own
    ignored = function_words() | {
        fold(form) for word in own.values() for form in (word.name, *word.forms)
    }
    sentences = list(_sentences(knowledge, analyser.detector))
    drafts = drafting.suggest(sentences, analyser.encoder, ignored)
    new = [draft for draft in drafts if draft.word.key not in own][:top]
    for draft in new:
        click.echo(_as_yaml(draft))
    if not new:
        click.echo("Found no new word that is used in two clearly different contexts.", err=True)


def _sentences(knowledge: Knowledge, detector: LanguageDetector) -> Iterator[tuple[str, str]]:
    from brillig_models.text.sentences import sentence_spans

    texts = ["\n".join([*entry.questions, entry.answer]) for entry in knowledge.entries]
    for text in texts + [passage.text for passage in knowledge.passages]:
        language = detector.detect(text).partition("-")[0]
        for start, end in sentence_spans(text):
            if end - start <= _LONGEST_EXAMPLE:
                yield text[start:end], language


def _as_yaml(draft: Suggestion) -> str:
    import yaml

    from brillig_models.senses.glossary import is_built_in

    word = draft.word
    senses = {name: {"examples": list(sense.examples)} for name, sense in word.senses.items()}
    note = "; built in already, and this would replace it" if is_built_in(word.key) else ""
    entry = yaml.safe_dump(
        {word.name: senses}, allow_unicode=True, sort_keys=False, width=2 * _LONGEST_EXAMPLE
    )
    return f"# Its contexts are {draft.gap:.2f} apart{note}.\n{entry}"
