"""What a skill's index hook is given."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any

from brillig.paths import cache_dir

if TYPE_CHECKING:
    from brillig.analysis import Analyser
    from brillig.knowledge import Entry, Knowledge, Passage, PriceList, Problem
    from brillig.senses.reader import Tags
    from brillig.settings import Settings
    from brillig_models.encoder import VectorCache


@dataclass
class Library:
    """The bot's knowledge, and the tools to index it."""

    _knowledge: Knowledge
    _entries: list[Entry]
    _analyser: Analyser
    folder: Path  # the bot folder
    cache: Path  # this skill's own; may be emptied at any time, and all workers share it
    settings: Any  # this skill's own
    problems: list[Problem] = field(default_factory=list)  # append to have `check` show them
    read_entries: bool = False  # if not, teaching an answer need not rebuild this index

    @property
    def bot(self) -> Settings:
        return self._analyser.settings

    @property
    def shared_cache(self) -> Path:
        """Like `cache`, but for what is the same in every bot on this machine."""
        return cache_dir() / "skills" / self.cache.name

    @property
    def entries(self) -> list[Entry]:
        """FAQ entries, the taught ones last."""
        self.read_entries = True
        return self._entries

    @property
    def passages(self) -> list[Passage]:
        return self._knowledge.passages

    @property
    def price_lists(self) -> list[PriceList]:
        return self._knowledge.price_lists

    @property
    def fingerprint(self) -> str:
        """Changes when a file, a setting or the glossary does. Taught entries are not in it."""
        return self._knowledge.fingerprint + self._analyser.fingerprint

    @property
    def vectors(self) -> VectorCache | None:
        """Encodes texts, each only once; None for a bot without an encoder."""
        return self._analyser.vectors

    def language_of(self, text: str) -> str:
        return self._analyser.detector.detect(text)

    def senses(self, texts: Sequence[str], context: str = "") -> Tags:
        """The senses of the ambiguous words in these texts, such as "charge:fee".

        `context`, such as the answer to these questions, settles what they leave open.
        """
        return self._analyser.senses.of(texts, self.language_of, context)
