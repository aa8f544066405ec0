"""One bot's senses: of the words in a message, and of those in its knowledge."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np
from msgspec import Struct

from brillig.settings import refuse_unknown
from brillig.words import core_locales
from brillig_models.senses.distance import Measurer
from brillig_models.senses.glossary import Glossary, load_glossary
from brillig_models.senses.lexicon import Lexicon, Occurrence, surroundings, units
from brillig_models.text.folding import fold

if TYPE_CHECKING:
    from brillig.analysis import Analysis
    from brillig_models.encoder import Encoder, Vectors

GLOSSARY_FILE = "glossary.yml"

CLOSE = 0.03
"""Two senses whose distances differ by less cannot be told apart."""
_CLEAR = 0.06  # a message that leaves a smaller margin is read in the light of the conversation
_CUED = 0.25  # only a cue phrase gives such a margin, and the encoder will not overturn it
_CHOSEN = 0.2
_HISTORY_MESSAGES = 2
_FEW_CHARACTERS = 6
_PLACES_READ = 5  # an entry with fifty phrasings shows its sense in the first few
_LEAST_SHARE = 0.5  # an entry whose phrasings mostly do without a word is not about that word


class Sense(Struct, frozen=True):
    word: str
    start: int
    sense: str
    margin: float  # how much further the next sense lies
    distances: dict[str, float]  # nearest first


@cache
def function_words() -> frozenset[str]:
    """The router's small words in every language, whole and as units."""
    lists = (listed for locale in core_locales().values() for listed in locale.words.values())
    phrases = [phrase for listed in lists for phrase in listed]
    return frozenset(word for one in phrases for word in (*fold(one).split(), *units(one)))


def _margin(distances: Vectors) -> float:
    nearest, next_nearest = np.sort(distances)[:2]
    return float(next_nearest - nearest)


def _sense(found: Occurrence, distances: Vectors) -> Sense:
    pairs = sorted(zip(found.word.senses, distances.tolist(), strict=True), key=lambda p: p[1])
    rounded = {name: round(distance, 3) for name, distance in pairs}
    return Sense(found.word.name, found.span[0], pairs[0][0], round(_margin(distances), 3), rounded)


@dataclass(frozen=True)
class Use:
    """An ambiguous word in a message. Its sense is worked out only when asked for."""

    found: Occurrence
    _measurer: Measurer
    _history: Sequence[str]
    _chosen: str | None

    @cached_property
    def by_words(self) -> Sense:
        """Without the encoder or the conversation."""
        return _sense(self.found, self._by_words)

    @property
    def is_cued(self) -> bool:
        return self.by_words.margin >= _CUED

    @property
    def is_vague(self) -> bool:
        """Unlike any of the word's senses in particular, and so probably another word."""
        may_be_other = self.found.may_be_fragment and len(self.found.units) > _FEW_CHARACTERS
        return may_be_other and self.sense.margin < _CLEAR

    @property
    def is_bare(self) -> bool:
        """The message says nothing but this word: "and the charge?"."""
        return function_words().issuperset(surroundings(self.found))

    @property
    def is_chosen(self) -> bool:
        return self.sense.sense == self._chosen

    @cached_property
    def sense(self) -> Sense:
        if self.is_cued:
            return self.by_words
        distances = self._by_words - self._measurer.meaning_nearness(self.found, keep=False)
        if _margin(distances) < _CLEAR:
            distances -= self._conversation_nearness(distances)
        return _sense(self.found, distances)

    @cached_property
    def _by_words(self) -> Vectors:
        return self._measurer.by_words(self.found)

    def _conversation_nearness(self, distances: Vectors) -> Vectors:
        word = self.found.word
        if self._chosen in word.senses:
            return np.array([_CHOSEN * (name == self._chosen) for name in word.senses], np.float32)
        earlier = [text for text in self._history if text != self.found.text][-_HISTORY_MESSAGES:]
        if not earlier:
            return np.zeros_like(distances)
        return self._measurer.topic_nearness(word, "\n".join(reversed(earlier)), keep=False)


class Tags:
    """Senses such as "charge:fee". Those of a word are worked out when it is first asked about."""

    def __init__(
        self, texts: Sequence[str], context: str, measurer_for: Callable[[str], Measurer]
    ) -> None:
        self._texts = texts
        self._context = context
        self._measurer_for = measurer_for
        self._by_word: dict[str, set[str]] = {}

    def __contains__(self, tag: object) -> bool:
        word, _, sense = str(tag).partition(":")
        if word not in self._by_word:
            self._by_word[word] = set(self._senses(fold(word)))
        return sense in self._by_word[word]

    def encode_ahead(self) -> None:
        """Leaves the encoder's part of that work in the cache, so that no visitor waits for it."""
        for key in {found.word.key for _, found in self._places}:
            self._by_word[key] = set(self._senses(key))

    @cached_property
    def _places(self) -> list[tuple[Measurer, Occurrence]]:
        measurers = zip(map(self._measurer_for, self._texts), self._texts, strict=True)
        return [(one, found) for one, text in measurers for found in one.lexicon.find(text)]

    def _senses(self, key: str) -> Iterator[str]:
        places = [(measurer, found) for measurer, found in self._places if found.word.key == key]
        if len({found.text for _, found in places}) < _LEAST_SHARE * len(self._texts):
            return
        read = [(one, found, one.by_words(found)) for one, found in places[:_PLACES_READ]]
        uncued = [found for _, found, distances in read if _margin(distances) < _CUED]
        if len(uncued) > 1:
            read[0][0].encode_ahead(uncued)  # the vectors are the same in every language
        for measurer, found, distances in read:
            if _margin(distances) < _CUED:
                distances -= measurer.meaning_nearness(found, keep=True)
            if self._context and _margin(distances) < _CLEAR:
                distances -= measurer.topic_nearness(found.word, self._context, keep=True)
            if _margin(distances) >= (_CLEAR if found.may_be_fragment else CLOSE):
                yield list(found.word.senses)[distances.argmin()]


class Senses:
    def __init__(self, glossary: Glossary | None, encoder: Encoder | None, cache: Path) -> None:
        self._glossary = glossary
        self._encoder = encoder
        self._cache = cache
        self._measurers: dict[str, Measurer] = {}

    @classmethod
    def load(cls, folder: Path, encoder: Encoder | None, cache: Path, enabled: bool) -> Senses:
        """The owner's glossary on top of the built-in one. Nothing is encoded until needed."""
        return cls(load_glossary(folder / GLOSSARY_FILE) if enabled else None, encoder, cache)

    def refuse_unknown(self, tag: str, place: str) -> None:
        if self._glossary:
            refuse_unknown([tag], self._glossary.tags(), f"{place}: no glossary has the sense")

    def read(self, analysis: Analysis) -> list[Sense]:
        """The nearest sense of every ambiguous word in a message."""
        return [use.sense for use in self.uses(analysis)]

    def uses(self, analysis: Analysis) -> list[Use]:
        def find() -> list[Use]:
            measurer = self._measurer(analysis.language)
            chosen = {fold(word): sense for word, sense in analysis.chosen_senses.items()}
            return [
                Use(found, measurer, analysis.history, chosen.get(found.word.key))
                for found in measurer.lexicon.find(analysis.text)
            ]

        return analysis.query.remember(self, find)

    def of(
        self, texts: Sequence[str], language_of: Callable[[str], str], context: str = ""
    ) -> Tags:
        """The senses that are clear in any of these texts, such as "charge:fee".

        `context`, such as the answer to these questions, settles what they leave open.
        """
        return Tags(texts, context, lambda text: self._measurer(language_of(text)))

    def _measurer(self, language: str) -> Measurer:
        language = language.partition("-")[0]
        if language not in self._measurers:
            lexicon = Lexicon(self._glossary.words(language) if self._glossary else [], language)
            self._measurers[language] = Measurer(lexicon, self._encoder, self._cache)
        return self._measurers[language]
