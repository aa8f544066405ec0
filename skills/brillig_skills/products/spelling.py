"""Which words of the catalogue a visitor's word may stand for."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from functools import cached_property, lru_cache
from typing import NamedTuple

from rapidfuzz import process
from rapidfuzz.distance import OSA

from brillig_skills.products.vocabulary import vocabulary

_VOWELS = frozenset("aeiouy")
_SHORTEST_TYPO = 4
_TWO_TYPOS = 8
_SHORTEST_PART = 4
_LONGEST_WORD = 40
_MOST_COMPOUNDS = 200


class Spelling(NamedTuple):
    words: tuple[str, ...] = ()
    compounds: tuple[str, ...] = ()  # those of `words` that only end in it
    is_exact: bool = True  # the word itself, in some inflection
    is_doubtful: bool = False  # it might as well be another word: "chair" for "chain"


class Speller:
    def __init__(self, words: Collection[str]) -> None:
        self._words = words
        self._by_length: dict[int, list[str]] = defaultdict(list)
        for word in filter(str.isalpha, words):
            self._by_length[len(word)].append(word)
        self.correct = lru_cache(maxsize=4096)(self._correct)

    def inflections(self, word: str, language: str) -> tuple[str, ...]:
        known = vocabulary()
        forms = [word, *known.variants.get(word, ()), *known.synonyms.get(word, ())]
        forms += known.unit_spellings.get(word, ())
        if len(word) > 2 and word.isascii() and word.isalpha():
            forms += _inflect(word, language)
        return tuple(dict.fromkeys(form for form in forms if form in self._words))

    def compounds(self, word: str) -> tuple[str, ...]:
        """The words that end in this one: a "Helm" may be a "Fahrradhelm"."""
        if len(word) < _SHORTEST_PART:
            return ()
        ending, backwards = word[::-1], self._backwards
        start = bisect_left(backwards, ending)
        following = backwards[start : start + _MOST_COMPOUNDS]
        return tuple(w[::-1] for w in following if w.startswith(ending) and len(w) > len(word) + 2)

    def halves(self, word: str, language: str) -> tuple[str, str] | None:
        """The two words that "tshirt" or "stadsfiets" runs together."""
        for cut in range(1, min(len(word), _LONGEST_WORD) - 2):
            if word[:cut] in self._words and self.inflections(word[cut:], language):
                return word[:cut], word[cut:]
        return None

    def _correct(self, word: str) -> Spelling:
        if len(word) < _SHORTEST_TYPO or not word.isalpha():
            return Spelling()
        allowed = 2 if len(word) >= _TWO_TYPOS else 1
        sizes = range(len(word) - allowed, len(word) + allowed + 1)
        found = [
            match
            for size in sizes
            for match in nearest(word, self._by_length.get(size, ()), allowed)
        ]
        least = min((distance for _, distance in found), default=0)
        near = [other for other, distance in found if distance == least]
        slips = [other for other in near if is_slip(word, other)]
        return Spelling(tuple(slips or near), is_exact=False, is_doubtful=not slips)

    @cached_property
    def _backwards(self) -> list[str]:
        return sorted(word[::-1] for word in self._words if word.isalpha())


def nearest(word: str, others: Sequence[str], allowed: int) -> list[tuple[str, int]]:
    found = process.extract(word, others, scorer=OSA.distance, score_cutoff=allowed, limit=10)
    return [(other, int(distance)) for other, distance, _ in found]


def is_slip(typed: str, meant: str) -> bool:
    """Whether the difference is of a kind that fingers make and that seldom yields another word."""
    if sorted(typed) == sorted(meant) or _undoubled(typed) == _undoubled(meant):
        return True
    if typed[0] != meant[0]:
        return False
    if OSA.distance(typed, meant) > 1:
        return len(meant) > _TWO_TYPOS
    changed = {letter for a, b in zip(typed, meant, strict=False) if a != b for letter in (a, b)}
    return len(meant) >= 7 or (len(meant) == 6 and (len(typed) != 6 or changed <= _VOWELS))


def _undoubled(word: str) -> str:
    return "".join(letter for place, letter in enumerate(word) if word[place - 1 : place] != letter)


def _inflect(word: str, language: str) -> Iterator[str]:
    endings = vocabulary().endings
    for plain, inflected in endings["en"] + (endings.get(language, []) if language != "en" else []):
        if word.endswith(inflected) and len(stem := word.removesuffix(inflected) + plain) > 2:
            yield stem
            if language == "nl":
                yield stem[:-1] + stem[-2:]  # "broden" are "brood"
                if stem[-1] == stem[-2]:
                    yield stem[:-1]  # and "bellen" "bel"
        if word.endswith(plain):
            yield word.removesuffix(plain) + inflected
