"""An inverted index of products' names, which says how each word stands in each name."""

from array import array
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Container, Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import pairwise
from zlib import crc32

import numpy as np
import regex
from msgspec import Struct
from numpy.typing import NDArray

from brillig_skills.products.items import Item
from brillig_skills.products.keys import is_han, keys, name_keys
from brillig_skills.products.vocabulary import vocabulary

Flags = NDArray[np.uint8]

FOUND = 1
NAMED = 2  # in the name itself, rather than among the traits
HEAD = 4  # says what kind of thing it is: "helmet" in "Aero helmet"
MODIFIER = 8  # evidently does not: "coffee" in "Coffee cake"
PURPOSE = 16  # says what an accessory is for: "helmet" in "Helmet bag"
COMPOUND = 32  # takes the place of NAMED where a message has only the end of the word
EDGE = ""
"""Stands beside the first and the last word of a name."""

_SPECIFICATION = regex.compile(r"[,(（\[]|\s[-–]\s")
# "蛋撻 Egg tart" and "Egg tart / 蛋撻" are two names each; "iPhone 手机壳" is one.
_BILINGUAL = regex.compile(
    r"(?P<a>\p{Han}\P{Latin}*\p{Han})[\s/(（]+(?P<b>\p{Latin}[^\p{Han}\d]{3,})"
    r"|(?P<b>\p{Latin}[^\p{Han}\d]{3,})[/(（]\s*(?P<a>\p{Han}\P{Latin}+)"
)


class NameTables(Struct):
    """A form is one name of one item: its own, or an alias."""

    words: list[str]
    starts: bytes  # for each word, where its forms start
    forms: bytes
    flags: bytes  # for each of `forms`
    items: bytes  # for each form
    lengths: bytes  # for each form, its distinct words
    pairs: bytes  # the sorted hashes of words that are neighbours in some name


class Names:
    def __init__(self, tables: NameTables) -> None:
        self.words = {word: place for place, word in enumerate(tables.words)}
        self.items = np.frombuffer(tables.items, np.int32)
        self.lengths = np.frombuffer(tables.lengths, np.int32)
        self._starts = memoryview(tables.starts).cast("i")
        self._forms = np.frombuffer(tables.forms, np.int32)
        self._flags = np.frombuffer(tables.flags, np.uint8)
        self._pairs = memoryview(tables.pairs).cast("I")

    def standing(self, words: Iterable[str], compounds: Container[str] = ()) -> Flags:
        """For each form, the flags of whichever of these words it has."""
        flags = np.zeros(len(self.items), np.uint8)
        for word in words:
            place = self.words[word]
            span = slice(self._starts[place], self._starts[place + 1])
            found = self._flags[span]
            if word in compounds:
                found = np.where(found & NAMED, found ^ (NAMED | COMPOUND), found)
            flags[self._forms[span]] |= found
        return flags

    def are_neighbours(self, first: str, second: str) -> bool:
        pair = _hash(first, second)
        place = bisect_left(self._pairs, pair)
        return place < len(self._pairs) and self._pairs[place] == pair


def index_names(items: Sequence[Item]) -> NameTables:
    postings: dict[str, array[int]] = defaultdict(lambda: array("q"))
    owners, lengths = array("i"), array("i")
    pairs: set[tuple[str, str]] = set()
    trait_flags = lru_cache(maxsize=10_000)(lambda trait: _flags(trait, keys(trait), FOUND))
    for place, item in enumerate(items):
        traits: dict[str, int] = {}
        for trait in item.traits:
            traits |= trait_flags(trait)
        for variant in map(keys, item.variant):
            traits |= dict.fromkeys(variant, FOUND)
            pairs.update(pairwise(variant))
        for name in _forms(item):
            if words := name_keys(name):
                named = _flags(name, words, FOUND | NAMED)
                for word, flags in (traits | named).items():
                    postings[word].append(len(owners) << 8 | flags)
                pairs.update(pairwise([EDGE, *words, EDGE]))
                pairs.update(_joints(name))
                owners.append(place)
                lengths.append(len(named))
    packed = np.frombuffer(b"".join(postings.values()), np.int64)
    return NameTables(
        list(postings),
        np.cumsum([0, *map(len, postings.values())], dtype=np.int32).tobytes(),
        (packed >> 8).astype(np.int32).tobytes(),
        packed.astype(np.uint8).tobytes(),
        owners.tobytes(),
        lengths.tobytes(),
        array("I", sorted(_hash(*pair) for pair in pairs)).tobytes(),
    )


def _hash(first: str, second: str) -> int:
    return crc32(f"{first} {second}".encode())


def head_of(name: str) -> str:
    """The word that says what kind of thing it is, where one word does."""
    flags = _flags(name, name_keys(name), 0)
    return next((word for word in flags if flags[word] & HEAD and word.isascii()), name.lower())


def _joints(name: str) -> Iterator[tuple[str, str]]:
    """The "&" of "Nuts & bolts" is no word, yet has neighbours."""
    for left, right in pairwise(map(keys, name.split("&"))) if "&" in name else ():
        yield from pairwise([*left[-1:], "&", *right[:1]])


def _forms(item: Item) -> Iterator[str]:
    yield item.name
    yield from item.aliases
    if not item.name.isascii() and (halves := _BILINGUAL.fullmatch(item.name)):
        yield from halves.group("a", "b")


def _flags(name: str, words: list[str], base: int) -> dict[str, int]:
    known = vocabulary()
    core, *specification = _SPECIFICATION.split(name, maxsplit=1)
    end = len(name_keys(core)) if specification else len(words)
    purpose = next((at for at, word in enumerate(words[:end]) if word in known.purposes), None)
    if purpose is not None and purpose + 1 < end:
        end = purpose or 1
    nouns = [at for at, word in enumerate(words[:end]) if _is_noun(word)]
    head = nouns[-1] if nouns else -1
    # A capital may start a model's name, as in "Helmet Aero"; lower case starts a noun.
    is_plain = bool(nouns) and (
        is_han(words[head]) or words[head] in core.replace("-", " ").split()
    )
    flags: dict[str, int] = {}
    for at, word in enumerate(words):
        standing = 0
        if at == head:
            standing = HEAD
        elif at in nouns and any(words[n] in known.accessories for n in nouns if n > at):
            standing = MODIFIER | PURPOSE
        elif at in nouns and is_plain and is_han(word) == is_han(words[head]):
            standing = MODIFIER
        elif purpose is not None and at > purpose:
            standing = MODIFIER | PURPOSE
        flags[word] = flags.get(word, 0) | base | standing
    return flags


def _is_noun(word: str) -> bool:
    known = vocabulary()
    if is_han(word):
        return True
    is_measure = word in known.variants or word in known.units
    return len(word) > 2 and not word[0].isdigit() and not is_measure
