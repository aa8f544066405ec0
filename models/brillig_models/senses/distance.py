"""How far each sense of a word lies from the place where the word is used."""

import re
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from brillig_models.encoder import Encoder, Vectors, VectorStore, unit
from brillig_models.senses.glossary_file import Word
from brillig_models.senses.lexicon import Lexicon, Occurrence, surroundings, units
from brillig_models.senses.usage import UsageEncoder, unmarked, usage

# What each kind of evidence takes off a sense's distance of 1.
_PHRASE = 0.5
_NEIGHBOUR = 0.08
_MOST_NEIGHBOURS = 2
_SHARED_WORDS = 0.2
_MEANING = 0.5
_USUAL = 0.04
_ENOUGH_WORDS = 4

_LAYER_SHARES = np.array([[0.65], [0.35]], np.float32)  # the last layer, and the middle one
# In a sense's centre, beside 1 for all its examples together.
_NAME_SHARE = 0.5
_CUES_SHARE = 0.75
_LABEL_BREAKS = re.compile(r"[_().-]")


class Measurer:
    """Measures with one language's glossary. Lists of distances follow the order of the senses."""

    def __init__(self, lexicon: Lexicon, encoder: Encoder | None, cache: Path) -> None:
        self.lexicon = lexicon
        self._encoder = UsageEncoder(encoder) if encoder else None
        self._stored = VectorStore(self._encoder, cache) if self._encoder else None
        self._centres: dict[Word, Vectors] = {}
        self._vocabularies: dict[Word, list[frozenset[str]]] = {}

    def by_words(self, found: Occurrence) -> Vectors:
        """Distances from cues and shared words alone, which take no encoder."""
        lengths = np.array(self.lexicon.phrase_lengths(found), np.float32)
        has_longest = (lengths > 0) & (lengths == lengths.max())
        nearness = self._word_nearness(found.word, surroundings(found))
        return np.asarray(1 - _PHRASE * has_longest - nearness, np.float32)

    def meaning_nearness(self, found: Occurrence, *, keep: bool) -> Vectors:
        """What the encoder takes off each distance. `keep` saves its work: not for visitors."""
        nearness = self._nearness(found.word, usage(found), keep)
        nearness += [_USUAL * sense.usual for sense in found.word.senses.values()]
        # Of a word on its own, the encoder tells only which sense it has met most.
        return nearness * min(1, (len(surroundings(found)) + 1) / _ENOUGH_WORDS)

    def encode_ahead(self, places: Sequence[Occurrence]) -> None:
        """Does the encoder's work for `meaning_nearness` ahead, in less time than one by one."""
        if self._stored:
            self._stored.encode([usage(found) for found in places])

    def topic_nearness(self, word: Word, text: str, *, keep: bool) -> Vectors:
        """What a text that need not hold the word takes off each distance."""
        by_meaning = self._nearness(word, unmarked(text), keep)
        return self._word_nearness(word, units(text)) + by_meaning

    def _word_nearness(self, word: Word, parts: Sequence[str]) -> Vectors:
        cues = np.minimum(self.lexicon.neighbour_counts(word, parts), _MOST_NEIGHBOURS)
        stems = set(self.lexicon.stems(parts))
        shared = [
            len(stems & own) / np.sqrt(max(1, len(stems) * len(own)))
            for own in self._vocabulary(word)
        ]
        return np.asarray(_NEIGHBOUR * cues + _SHARED_WORDS * np.array(shared), np.float32)

    def _vocabulary(self, word: Word) -> list[frozenset[str]]:
        """For each sense, the stems that are in its examples and in no other sense's."""
        if word not in self._vocabularies:
            stems = [
                frozenset(self.lexicon.stems(units(" ".join(sense.examples))))
                for sense in word.senses.values()
            ]
            self._vocabularies[word] = [
                own.difference(*(other for other in stems if other is not own)) for own in stems
            ]
        return self._vocabularies[word]

    def _nearness(self, word: Word, text: str, keep: bool) -> Vectors:
        encoder = self._stored if keep else self._encoder
        if encoder is None:
            return np.zeros(len(word.senses), np.float32)
        if word not in self._centres:
            self._centres[word] = np.array([self._centre(word, name) for name in word.senses])
        nearness: Vectors = _MEANING * (self._centres[word] @ encoder.encode([text])[0])
        return nearness

    def _centre(self, word: Word, name: str) -> Vectors:
        sense = word.senses[name]
        # A name says in a word or two what the examples only show: "bass guitar".
        label = f"{word.name} {sense.title or _LABEL_BREAKS.sub(' ', name)}"
        cues = [", ".join(sense.cues)] if sense.cues else []
        centre = (
            self._mean(word, sense.examples)
            + _NAME_SHARE * self._mean(word, [" ".join(dict.fromkeys(label.split()))])
            + _CUES_SHARE * self._mean(None, cues)
        )
        return (_LAYER_SHARES * unit(centre)).ravel()

    def _mean(self, word: Word | None, texts: Sequence[str]) -> Vectors:
        """A row for each layer. Texts are read from the word's place, where they have it."""
        assert self._stored
        marked = [
            usage(found)
            if word and (found := self.lexicon.find_word(word, text))
            else unmarked(text)
            for text in texts
        ]
        return unit(self._stored.encode(marked).sum(axis=0).reshape(len(_LAYER_SHARES), -1))
