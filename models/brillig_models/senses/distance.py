"""How far each sense of a word lies from the place where the word is used."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np

from brillig_models.encoder import Encoder, Vectors, VectorStore, unit
from brillig_models.senses.glossary_file import Word
from brillig_models.senses.lexicon import Lexicon, Occurrence, surroundings, units
from brillig_models.senses.usage import UsageEncoder, usage

# What each kind of evidence takes off a sense's distance of 1.
_PHRASE = 0.5
_NEIGHBOUR = 0.08
_MOST_NEIGHBOURS = 2
_SHARED_WORDS = 0.2
_MEANING = 0.5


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
        return (1 - _PHRASE * has_longest - nearness).astype(np.float32)

    def meaning_nearness(self, found: Sequence[Occurrence], *, keep: bool) -> list[Vectors]:
        """What the encoder takes off each distance. `keep` saves its work: not for visitors."""
        encoder = self._stored if keep else self._encoder
        if encoder is None or not found:
            return [np.zeros(len(one.word.senses), np.float32) for one in found]
        vectors = encoder.encode([usage(one) for one in found])
        return [self._nearness(one.word, row) for one, row in zip(found, vectors, strict=True)]

    def topic_nearness(self, word: Word, text: str) -> Vectors:
        """What a text that need not hold the word takes off each distance."""
        nearness = self._word_nearness(word, units(text))
        if self._encoder:
            nearness += self._nearness(word, self._encoder.encode([text])[0])
        return nearness

    def _word_nearness(self, word: Word, parts: Sequence[str]) -> Vectors:
        cues = np.minimum(self.lexicon.neighbour_counts(word, parts), _MOST_NEIGHBOURS)
        stems = set(self.lexicon.stems(parts))
        shared = [
            len(stems & own) / np.sqrt(max(1, len(stems) * len(own)))
            for own in self._vocabulary(word)
        ]
        return (_NEIGHBOUR * cues + _SHARED_WORDS * np.array(shared)).astype(np.float32)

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

    def _nearness(self, word: Word, vector: Vectors) -> Vectors:
        if word not in self._centres:
            self._centres[word] = self._find_centres(word)
        return _MEANING * (self._centres[word] @ vector) / 2

    def _find_centres(self, word: Word) -> Vectors:
        assert self._stored
        centres = []
        for sense in word.senses.values():
            texts = [
                usage(found) if (found := self.lexicon.find_word(word, text)) else text
                for text in sense.examples or sense.cues
            ]
            centres.append(unit(self._stored.encode(texts).sum(axis=0).reshape(2, -1)).ravel())
        return np.array(centres)
