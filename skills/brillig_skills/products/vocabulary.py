"""The words of questions about products, from the files in questions/."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import pairwise
from pathlib import Path

from brillig_models.datafiles import load_yaml
from brillig_models.numbers.tokens import Phrases
from brillig_skills.products.keys import is_han, keys

FOLDER = Path(__file__).with_name("questions")
FACT = "fact:"
"""Starts the class of a phrase that asks for a fact, such as "fact:weight"."""
GLUE = frozenset(
    {"filler", "the", "for", "pronoun", "one", "and", "where", "from", "agree", "speaker"}
)
"""The classes of words that ask nothing."""
Sighting = tuple[int, int, dict[str, set[str]]]
"""A phrase's start, its length, and its classes in each language."""
PACK, EACH = "pack", "each"
PERIODS = ("hour", "day", "night", "week", "month", "year")


class Classes:
    """Phrases, each with its classes in each language."""

    def __init__(self) -> None:
        self._phrases: Phrases[dict[str, set[str]]] = Phrases()
        self._classes: dict[tuple[str, ...], dict[str, set[str]]] = {}
        self.first_words = self._phrases.firsts.keys()

    def add(self, phrase: list[str], language: str, kind: str) -> None:
        classes = self._classes.setdefault(tuple(phrase), {})
        classes.setdefault(language, set()).add(kind)
        self._phrases.add_keys(phrase, classes)

    def scan(self, message: Sequence[str]) -> Iterator[Sighting]:
        """From left to right, the longest phrase each time."""
        padded, end = [*message, ""], 0
        for start, word in enumerate(message):
            found = start >= end and word in self.first_words and self._phrases.at(padded, start)
            if found:
                classes, end = found
                yield start, end - start, classes


class Vocabulary:
    def __init__(self) -> None:
        self.phrases = Classes()
        self.facts: set[str] = set()  # those that the locale files have a name for
        self.endings: dict[str, list[tuple[str, str]]] = {}
        self.asking_words: list[str] = []
        for path in sorted(FOLDER.glob("??.yml")):
            self._add_language(path)
        shared = load_yaml(FOLDER / "shared.yml")
        self.variants = {word: same for same in map(_words, shared["variants"]) for word in same}
        self.synonyms = {word: same for same in map(_words, shared["synonyms"]) for word in same}
        self.units = {unit: same[0] for same in map(_phrases, shared["units"]) for unit in same}
        spellings = [[u for u in _phrases(same) if " " not in u] for same in shared["units"]]
        self.unit_spellings = {unit: same for same in spellings for unit in same}
        self.wrappers = frozenset(_words(shared["wrappers"]))
        self.renting = frozenset(_words(shared["renting"]))
        self.price_endings = _words(shared["price_endings"])
        self.packs = frozenset(_words(shared["packs"]))
        self.counters = frozenset(_words(shared["counters"]))
        self.accessories = frozenset(_words(shared["accessories"]))
        self.purposes = frozenset(_words(shared["purposes"]))
        self.tax = frozenset(_words(shared["tax"]))
        self.with_or_without = frozenset(_words(shared["with_or_without"]))
        self.in_stock = frozenset(_phrases(shared["in_stock"]))
        self.sold_out = frozenset(_phrases(shared["sold_out"]))

    def is_glue(self, word: str) -> bool:
        found = self.phrases.scan([word.lower()])
        return any(kinds <= GLUE for _, _, classes in found for kinds in classes.values())

    def asks_in(self, text: str) -> set[str]:
        """What a question of the owner's asks, or an answer speaks of, as `Question.asks` would."""
        found = (classes for _, _, classes in self.phrases.scan(keys(text)))
        kinds = {kind for classes in found for kinds in classes.values() for kind in kinds}
        if {"where", "from"} <= kinds:
            kinds.add(FACT + "origin")
        return kinds | {"price", "sale", "compare"} if kinds & {"price", "how_much"} else kinds

    def subject_of(self, question: str) -> str:
        """The words of a question that are not the stock words of one about a price."""
        words = keys(question)
        for start, size, classes in list(self.phrases.scan(words)):
            if not any(kind.startswith(FACT) for kinds in classes.values() for kind in kinds):
                words[start : start + size] = [""] * size
        return "".join(word if is_han(word) else f" {word}" for word in words if word).strip()

    def unit_in(self, text: str) -> str | None:
        """The unit that "per day" or "/ box" names, by one name for all its spellings."""
        words = keys(text)
        for word in [*map(joined, pairwise(words)), *reversed(words)]:
            if unit := self.unit(word):
                return unit
        return None

    def unit(self, phrase: str) -> str | None:
        if phrase in self.packs:
            return PACK
        return EACH if phrase in self.counters else self.units.get(phrase)

    def _add_language(self, path: Path) -> None:
        classes = load_yaml(path)
        self.endings[path.stem] = [e.rpartition("/")[::2] for e in classes.pop("endings", [])]
        facts = classes.pop("facts")
        self.facts.update(facts)
        classes |= {FACT + name: listed for name, listed in facts.items()}
        for kind, listed in classes.items():
            for phrase in map(keys, listed.split(",")):
                self.phrases.add(phrase, path.stem, kind)
                if kind not in GLUE:
                    self.asking_words += [word for word in phrase if len(word) > 3]


@cache
def vocabulary() -> Vocabulary:
    return Vocabulary()


def joined(words: Iterable[str]) -> str:
    """The form in which phrases are kept in the vocabulary's sets."""
    return " ".join(words)


def phrase_of(text: str) -> str:
    return joined(keys(text)) or text.strip()


def _phrases(listed: str) -> list[str]:
    return [phrase_of(phrase) for phrase in listed.split(",")]


def _words(listed: str) -> tuple[str, ...]:
    return tuple(keys(listed))
