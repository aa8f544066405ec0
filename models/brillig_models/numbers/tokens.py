"""Text cut into figures, words and signs that remember their place, and phrase look-up on them."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Any, Generic, TypeVar

import regex

from brillig_models.text.folding import fold

T = TypeVar("T")

_UNSPACED = r"\p{Han}\p{Hiragana}\p{Katakana}\p{Hangul}\p{Thai}\p{Lao}\p{Khmer}\p{Myanmar}ー"
_TOKEN = regex.compile(
    # A full-width comma joins full-width digits only: elsewhere it ends a clause.
    r"\d++(?:(?:[.,'’´٫٬،⹁．]|，(?=[０-９]{3}))\d++)*+"
    rf"|[[\p{{L}}\p{{M}}]--[{_UNSPACED}]]++"
    r"|[⁰¹²³⁴-⁹]++"
    r"|[^\s\p{Cf}་༌・]\p{M}*+",
    regex.V1,
)
_UNSPACED_LETTER = regex.compile(f"[{_UNSPACED}]")
_DIRECTION_MARKS = "\u200e\u200f\u061c"
_LONGEST_TOKEN = 80
# Empty keys after the last token let rules look ahead, and back from the first, unchecked.
_MARGIN = 8


@lru_cache(maxsize=20_000)
def _key(token: str) -> str:
    # Folding would turn the ² of m² and ½ into ordinary digits.
    if not token[0].isalpha() and token[0].isnumeric() and not token[0].isdecimal():
        return token
    return fold(token.replace("´", "'")) or token


class Tokens:
    """`keys[i]` is the folded form of `text[starts[i]:ends[i]]`.

    In scripts without spaces each character is a token; in Tibetan, each syllable.
    """

    __slots__ = ("count", "ends", "keys", "starts", "text")

    def __init__(self, text: str) -> None:
        self.text = text
        spans = [match.span() for match in _TOKEN.finditer(text)]
        self.count = len(spans)
        self.keys = [
            _key(text[start:end]) if end - start <= _LONGEST_TOKEN else "…" for start, end in spans
        ] + [""] * _MARGIN
        margin = [len(text)] * _MARGIN
        self.starts = [span[0] for span in spans] + margin
        self.ends = [span[1] for span in spans] + margin

    def written(self, first: int, end: int) -> str:
        """The text of the tokens from `first` up to, but not including, `end`."""
        return self.text[self.starts[first] : self.ends[end - 1]]

    def gap(self, index: int) -> str:
        """What stands between this token and the one before."""
        return self.text[self.ends[index - 1] if index else 0 : self.starts[index]]

    def glued(self, index: int) -> bool:
        """Whether this token touches the one before."""
        if not 0 < index < self.count:
            return False
        return not self.text[self.ends[index - 1] : self.starts[index]].strip(_DIRECTION_MARKS)

    def is_figure(self, index: int) -> bool:
        return self.keys[index][:1].isdecimal()

    def is_word(self, index: int) -> bool:
        return self.keys[index][:1].isalpha()

    def is_unspaced(self, index: int) -> bool:
        """Whether this token is a letter of a script that puts no spaces between words."""
        key = self.keys[index]
        return not key.isascii() and _UNSPACED_LETTER.match(key) is not None

    def continues_word(self, index: int) -> bool:
        """Whether this token is the tail of a name, like the 4 of A4."""
        return self.glued(index) and self.is_word(index - 1) and not self.is_unspaced(index - 1)


def keys_of(phrase: str) -> list[str]:
    return [_key(token) for token in _TOKEN.findall(phrase)]


class Phrases(Generic[T]):
    """Phrases and what they mean. Spaces within a phrase are optional."""

    def __init__(self) -> None:
        self.firsts: dict[Any, Any] = {}

    def add(self, phrase: str, meaning: T) -> None:
        """Of two meanings for one phrase, the later stays."""
        self.add_keys(keys_of(phrase), meaning)

    def add_keys(self, keys: list[str], meaning: T) -> None:
        node = self.firsts
        for key in keys:
            node = node.setdefault(key, {})
        if keys:
            node[None] = meaning

    def add_all(self, phrases: Iterable[str], meaning: T) -> None:
        for phrase in phrases:
            self.add(phrase, meaning)

    def at(self, keys: list[str], index: int) -> tuple[T, int] | None:
        """The meaning and the end of the longest phrase that starts at this token."""
        node, longest = self.firsts, None
        while (node := node.get(keys[index])) is not None:  # type: ignore[assignment]
            index += 1
            if None in node:
                longest = node[None], index
        return longest


class PhraseSet:
    """Phrases to look for on either side of a token."""

    def __init__(self, phrases: Iterable[str]) -> None:
        self._forwards: Phrases[bool] = Phrases()
        self._lengths_by_last: dict[str, set[int]] = {}
        self._all: set[tuple[str, ...]] = set()
        for keys in filter(None, map(keys_of, phrases)):
            self._forwards.add_keys(keys, True)
            self._lengths_by_last.setdefault(keys[-1], set()).add(len(keys))
            self._all.add(tuple(keys))

    def after(self, keys: list[str], index: int) -> int:
        """The length in tokens of the longest phrase that starts at `index`; 0 for none."""
        match = self._forwards.at(keys, index)
        return match[1] - index if match else 0

    def before(self, keys: list[str], index: int) -> int:
        """The length in tokens of the longest phrase that ends just before `index`; 0 for none."""
        longest = 0
        for length in self._lengths_by_last.get(keys[index - 1], ()):
            if longest < length <= index and tuple(keys[index - length : index]) in self._all:
                longest = length
        return longest

    def near(self, keys: list[str], index: int, reach: int) -> bool:
        """Whether a phrase ends within `reach` tokens before `index`."""
        return any(self.before(keys, end) for end in range(index, max(index - reach, 0), -1))
