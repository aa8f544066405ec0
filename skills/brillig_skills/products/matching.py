"""Which items a phrase names, and how surely."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import reduce
from itertools import pairwise

import numpy as np

from brillig_skills.products.catalogue import Catalogue, Places
from brillig_skills.products.keys import is_han
from brillig_skills.products.message import Word
from brillig_skills.products.names import COMPOUND, HEAD, MODIFIER, NAMED, PURPOSE, Flags
from brillig_skills.products.spelling import Spelling
from brillig_skills.products.vocabulary import vocabulary

MAX_NAME_WORDS = 30


@dataclass
class Match:
    words: Sequence[Word]  # those that the items have
    items: Places  # the best matches
    kin: Places  # all items of that kind, for "the cheapest…"
    core: list[Word]  # those that are in the first item's name, not among its traits
    is_exact: bool = False  # the words are a whole name
    has_head: bool = False
    is_named: bool = False  # by more than a category or a colour
    is_accessory: bool = False  # only things for it were found
    lacking: list[Word] = field(default_factory=list)


class Matcher:
    def __init__(self, catalogue: Catalogue) -> None:
        self._catalogue = catalogue
        self._standing: dict[Spelling, Flags] = {}

    def whole(self, words: Sequence[Word]) -> Match | None:
        """The items that have every one of the words."""
        if not words or len(words) > MAX_NAME_WORDS or not all(w.spelling.words for w in words):
            return None
        distinct = {frozenset(word.spelling.words): word for word in words}.values()
        standings = [self._flags(word.spelling) for word in distinct]
        forms = np.flatnonzero(reduce(np.minimum, standings) != 0)
        if not len(forms):
            return None
        names = self._catalogue.names
        found = np.array([standing[forms] for standing in standings])
        flags = np.bitwise_or.reduce(found)
        exact = ((found & NAMED) != 0).sum(axis=0) >= names.lengths[forms]
        headed = (flags & HEAD) != 0
        accessory = ~exact & ~headed & ((flags & PURPOSE) != 0)
        modifier = ~exact & ~headed & ((flags & MODIFIER) != 0)
        if headed.any():  # beside a "Basecamp Tent", "Tent Stakes" are no tent
            modifier |= ~exact & ~headed & ((flags & NAMED) != 0)
        items = names.items[forms]
        best = accessory if accessory.all() else ~accessory
        if exact.any():
            # A sheet's "Aero helmet" does not lose to a document's "helmet" unasked.
            authority = self._catalogue.authorities[items]
            best = exact | (headed & (authority > authority[exact].max()))
        return Match(
            words,
            _distinct(items[best]),
            _distinct(items[~modifier]),
            is_exact=bool(exact.any()),
            has_head=bool(headed[best].all()),
            is_named=bool((flags[best] & (NAMED | COMPOUND)).any()),
            core=[
                w
                for w, standing in zip(distinct, found, strict=True)
                if standing[best.argmax()] & NAMED
            ],
            is_accessory=bool(accessory.all()),
        )

    def part(self, words: Sequence[Word], *, head_first: bool) -> Match | None:
        """The items that have most of the words, where none has them all."""
        known = [word for word in words if word.spelling.words][:MAX_NAME_WORDS]
        variants = vocabulary().variants
        matches: list[Match] = []
        for first in known if head_first else reversed(known):
            if any(first in match.words for match in matches):
                continue
            kept, flags = [], self._flags(first.spelling)
            for word in sorted(
                known, key=lambda w: (w.key in variants, abs(w.start - first.start))
            ):
                narrowed = np.minimum(flags, self._flags(word.spelling))
                if narrowed.any():
                    kept.append(word)
                    flags = narrowed
            matches += filter(None, [self.whole([word for word in known if word in kept])])
        best = max(matches, key=_worth, default=None)
        if best:
            best.lacking = [word for word in words if word not in best.words]
        return best

    def is_overshadowed(self, match: Match) -> bool:
        """Whether the words spell out another product, which merely lacks that size or colour.

        "iPhone 15 Pro 256 GB" is not the Pro Max, though only that one comes with 256 GB.
        """
        core = [word for word in match.core if word.key not in vocabulary().variants]
        other = self.whole(core) if len(core) < len(match.words) else None
        return other is not None and other.is_exact and match.items[0] not in other.items

    def is_scattered(self, match: Match) -> bool:
        """Whether Chinese characters merely occur in a name: "牛奶" is not in "牛油奶茶"."""
        names = self._catalogue.names
        pairs = [p for p in pairwise(match.words) if names.are_neighbours(p[0].key, p[1].key)]
        lone = [word for word in match.words if not any(word in pair for pair in pairs)]
        return not match.is_exact and any(is_han(w.key) and not is_variant(w) for w in lone)

    def _flags(self, spelling: Spelling) -> Flags:
        if spelling not in self._standing:
            names = self._catalogue.names
            self._standing[spelling] = names.standing(spelling.words, spelling.compounds)
        return self._standing[spelling]


def is_variant(word: Word) -> bool:
    known = vocabulary()
    return word.key in known.variants or word.key in known.units or word.key[0].isdigit()


def _worth(match: Match) -> tuple[int, bool, bool]:
    return (
        sum(not is_variant(word) for word in match.words),
        match.is_exact or match.has_head,
        match.is_named,
    )


def _distinct(items: Places) -> Places:
    """They are in order already, since an item's forms stand together."""
    return items[np.flatnonzero(np.diff(items, prepend=-1))]
