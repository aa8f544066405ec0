"""Finds a glossary's words in a text, and the cues around them."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache

import regex

from brillig_models.senses.glossary_file import Word
from brillig_models.text.folding import fold

Units = tuple[str, ...]

ANY = "*"
"""In a cue, any one word."""

_UNSPACED = r"\p{Han}\p{Hiragana}\p{Katakana}\p{Hangul}\p{Thai}\p{Lao}\p{Khmer}\p{Myanmar}"
_UNIT = regex.compile(rf"[{_UNSPACED}]\p{{M}}*|[[\p{{L}}\p{{M}}\p{{N}}]--[{_UNSPACED}]]+", regex.V1)
_CUE_UNIT = regex.compile(rf"{_UNIT.pattern}|\*", regex.V1)
_NEARBY = 15


def units(text: str) -> list[str]:
    """Folded words; characters where a script has no spaces or joins particles on."""
    return _UNIT.findall(fold(text))


@cache
def stemmer(language: str) -> Callable[[str], str]:
    """For a first subtag. A language with no stemmer of its own borrows English words."""
    import Stemmer

    try:
        snowball = Stemmer.Stemmer(language, 0)
    except KeyError:
        snowball = Stemmer.Stemmer("en", 0)
    return lru_cache(maxsize=2000)(snowball.stemWord)


@dataclass(frozen=True)
class Occurrence:
    word: Word
    text: str
    units: Sequence[str]  # of the whole text
    first: int  # the word is units[first:stop]
    stop: int

    @property
    def may_be_fragment(self) -> bool:
        """A single character in a script without spaces is often part of another word."""
        return self.stop - self.first == len(self.units[self.first]) == 1

    @cached_property
    def span(self) -> tuple[int, int]:
        """In the text as it was written."""
        places = _places(self.text)
        last = len(places) - 1
        return places[min(self.first, last)][0], places[min(self.stop - 1, last)][1]


@lru_cache(maxsize=4)
def _places(text: str) -> list[tuple[int, int]]:
    if text.isascii():
        return [unit.span() for unit in _UNIT.finditer(text)]
    clusters = [(fold(cluster[0]), cluster.span()) for cluster in regex.finditer(r"\X", text)]
    origins = [span for folded, span in clusters for _ in folded]
    found = _UNIT.finditer("".join(folded for folded, _ in clusters))
    return [(origins[unit.start()][0], origins[unit.end() - 1][1]) for unit in found]


@dataclass(frozen=True)
class _Phrase:
    """A cue that holds the word itself, as "charge for" does."""

    before: Units
    form: Units
    after: Units


@dataclass(frozen=True)
class _Cues:
    phrases: list[_Phrase]
    neighbours: list[Units]  # cues without the word, which count anywhere near it


class Lexicon:
    """The glossary of one language."""

    def __init__(self, words: Iterable[Word], language: str) -> None:
        self._stem = stemmer(language)
        self._forms: dict[str, list[tuple[Units, Word]]] = {}  # by the stem of their first unit
        self._cues: dict[Word, list[_Cues]] = {}
        forms = [(tuple(units(form)), word) for word in words for form in (word.name, *word.forms)]
        # The longest form wins, and then one that is spelt out over one that is only implied.
        for form, word in sorted(forms, key=lambda pair: (-len(pair[0]), pair[1].inflects)):
            if form:
                self._forms.setdefault(self._stem(form[0]), []).append((form, word))

    def stems(self, parts: Iterable[str]) -> Units:
        return tuple(map(self._stem, parts))

    def find(self, text: str) -> list[Occurrence]:
        parts = units(text)
        found: list[Occurrence] = []
        for first, stem in enumerate(self.stems(parts)):
            if stem in self._forms and (not found or first >= found[-1].stop):
                fits = [
                    (form != there, len(form), word)
                    for form, word in self._forms[stem]
                    if (there := tuple(parts[first : first + len(form)])) == form
                    or (word.inflects and self.stems(there) == self.stems(form))
                ]
                if fits:
                    _, length, word = min(fits, key=lambda fit: (-fit[1], fit[0]))
                    found.append(Occurrence(word, text, parts, first, first + length))
        return found

    def find_word(self, word: Word, text: str) -> Occurrence | None:
        return next((found for found in self.find(text) if found.word is word), None)

    def phrase_lengths(self, found: Occurrence) -> list[float]:
        """For each sense, the length of its longest cue phrase that fits here, or 0."""
        before = self.stems(found.units[max(0, found.first - _NEARBY) : found.first])
        after = self.stems(found.units[found.stop : found.stop + _NEARBY])
        form = tuple(found.units[found.first : found.stop])
        base = tuple(units(found.word.name))

        def length(phrase: _Phrase) -> float:
            # "Charge for" also fits "charging for", but a cue in that very form says more.
            if phrase.form != form and (phrase.form != base or not phrase.before + phrase.after):
                return 0
            if not (_starts(before[::-1], phrase.before[::-1]) and _starts(after, phrase.after)):
                return 0
            return len(phrase.before) + len(phrase.after) + (1 if phrase.form == form else 0.5)

        return [max(map(length, cues.phrases), default=0) for cues in self._cues_of(found.word)]

    def neighbour_counts(self, word: Word, parts: Sequence[str]) -> list[int]:
        """For each sense, how many of its other cues are among these units."""
        stems = self.stems(parts)
        return [
            sum(
                any(_starts(stems[at:], cue) for at in range(len(stems)))
                for cue in cues.neighbours
                if cue[0] in stems
            )
            for cues in self._cues_of(word)
        ]

    def _cues_of(self, word: Word) -> list[_Cues]:
        if word not in self._cues:
            self._cues[word] = [self._parse(word, sense.cues) for sense in word.senses.values()]
        return self._cues[word]

    def _parse(self, word: Word, written: Iterable[str]) -> _Cues:
        cues = _Cues([], [])
        for cue in written:
            parts = _CUE_UNIT.findall(fold(cue))
            # The star becomes a word, so that it keeps its place among the units.
            if found := self.find_word(word, cue.replace(ANY, " 0 ")):
                before, after = parts[: found.first], parts[found.stop :]
                form = tuple(parts[found.first : found.stop])
                cues.phrases.append(_Phrase(self.stems(before), form, self.stems(after)))
            elif parts:
                cues.neighbours.append(self.stems(parts))
        return cues


def surroundings(found: Occurrence) -> list[str]:
    """The units near a word, without the word."""
    before = found.units[max(0, found.first - _NEARBY) : found.first]
    return [*before, *found.units[found.stop : found.stop + _NEARBY]]


def _starts(stems: Units, cue: Units) -> bool:
    return len(stems) >= len(cue) and all(
        wanted in (stem, ANY) for stem, wanted in zip(stems, cue, strict=False)
    )
