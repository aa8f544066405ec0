"""The number words and the separators of one locale."""

from decimal import Decimal
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

from babel import Locale
from babel.numbers import get_decimal_symbol, get_group_symbol

from brillig_models.numbers.locales import WordLists, languages_of, load_locale
from brillig_models.numbers.tokens import Phrases, PhraseSet, keys_of


class Kind(Enum):
    SMALL = auto()  # three, twenty, doscientos: added
    MULTIPLIER = auto()  # hundred, 万
    ARTICLE = auto()  # un, ein: one, in the right company
    INDEFINITE = auto()  # a, an: likewise, but never the one of twenty-one
    BOUND = auto()  # Korean 사, four: a number only before a multiplier
    FRACTION = auto()
    FRACTION_SIGN = auto()  # ½
    JOINER = auto()
    POINT = auto()
    OTHER = auto()  # 一起: a word that only starts like a number


class Atom(NamedTuple):
    kind: Kind
    value: Decimal = Decimal(0)
    foreign: bool = False
    """An English word in a text of another language, where it may mean something else."""


_VALUED = {
    "words": Kind.SMALL,
    "multipliers": Kind.MULTIPLIER,
    "bound": Kind.BOUND,
    "fractions": Kind.FRACTION,
    "fraction_signs": Kind.FRACTION_SIGN,
}
_PLAIN = {
    "articles": Atom(Kind.ARTICLE, Decimal(1)),
    "indefinites": Atom(Kind.INDEFINITE, Decimal(1)),
    "joiners": Atom(Kind.JOINER),
    "points": Atom(Kind.POINT),
    "others": Atom(Kind.OTHER),
}
_STEM = 3


def _multipliers(locale: Locale) -> dict[str, Decimal]:
    """Thousand, million and so on, in full and cut short, from the locale's compact formats."""
    names = {}
    for width in ("short", "long"):
        for patterns in locale.compact_decimal_formats.get(width, {}).values():
            for size, pattern in patterns.items():
                name = pattern.pattern.replace("'", "").replace("0", "").strip()
                if pattern.pattern.count("0") == 1 and len(name.rstrip(".")) > 2:
                    names[name] = names[name.rstrip(".")] = Decimal(size)
    return names


class Vocabulary:
    def __init__(self, identifier: str, guest: str) -> None:
        locale = load_locale(identifier)
        self.decimal_mark = get_decimal_symbol(locale)
        self.groups_with_spaces = get_group_symbol(locale).isspace()
        self.group_size = min(locale.currency_formats["standard"].grouping[0], 3)
        languages = languages_of(identifier, guest)
        own = languages[-1]
        lists = WordLists(__package__, languages)
        self.clips = own not in ("ja", "ko")
        """Whether 三千五 is 3500, not 3005."""
        self.apostrophe_decimals = own in lists.phrases("apostrophe_decimals")
        self.units_first = own in lists.phrases("units_first")
        self.coins = frozenset(lists.phrases("coins"))
        self.ordinal_marks = frozenset(lists.phrases("ordinal_marks"))
        self.counters = PhraseSet(lists.phrases("counters"))
        self.minus = PhraseSet(lists.phrases("minus"))
        self.lone_minus = PhraseSet(lists.phrases("lone_minus"))
        self.not_minus = PhraseSet(lists.phrases("not_minus"))
        self.atoms: Phrases[Atom] = Phrases()
        self._parts: dict[str, Atom] = {}  # what a compound such as vijfentwintig is made of
        self._add_words(WordLists(__package__, ["en"]), foreign=locale.language != "en")
        if locale.language != "en":
            for article in lists.phrases("indefinites"):  # "a" is a word in most languages
                self.atoms.add(article, Atom(Kind.OTHER))
            for name, value in _multipliers(locale).items():
                self.atoms.add(name, Atom(Kind.MULTIPLIER, value))
        self._parts.clear()
        self._add_words(WordLists(__package__, languages[1:]), foreign=False)
        for size, phrase in lists.labelled("multipliers_first"):
            for count, digit in enumerate(lists.phrases("digits_after"), 1):
                self.atoms.add(f"{phrase} {digit}", Atom(Kind.SMALL, Decimal(size) * count))
        if own not in lists.phrases("compounding"):
            self._parts.clear()
        self._stems = {part[:_STEM] for part in self._parts}
        self._longest_part = max(map(len, self._parts), default=0)

    def _add_words(self, lists: WordLists, *, foreign: bool) -> None:
        atoms = [
            (phrase, Atom(kind, Decimal(value)))
            for name, kind in _VALUED.items()
            for value, phrase in lists.labelled(name)
        ] + [(phrase, atom) for name, atom in _PLAIN.items() for phrase in lists.phrases(name)]
        for phrase, atom in atoms:
            keys = keys_of(phrase)
            self.atoms.add_keys(keys, atom._replace(foreign=foreign))
            if len(keys) == 1 and keys[0].isascii() and atom.kind is not Kind.OTHER:
                self._parts[keys[0]] = atom

    def may_start(self, key: str) -> bool:
        return key in self.atoms.firsts or key[:1].isdecimal() or key[:_STEM] in self._stems

    def split(self, word: str) -> list[Atom] | None:
        """The atoms of a compound such as vijfentwintig, if nothing else is in it."""
        if word[:_STEM] not in self._stems:
            return None
        splits: dict[int, list[Atom]] = {0: []}
        for start in range(len(word)):
            if start in splits:
                for end in range(start + 1, min(start + self._longest_part, len(word)) + 1):
                    if atom := self._parts.get(word[start:end]):
                        splits.setdefault(end, [*splits[start], atom])
        return splits.get(len(word))


@lru_cache(maxsize=64)
def vocabulary(identifier: str, guest: str) -> Vocabulary:
    return Vocabulary(identifier, guest)
