"""A message as a row of words, each of which may ask, name or count."""

from dataclasses import dataclass, field
from decimal import Decimal

import regex

from brillig import Money
from brillig_skills.products.keys import located_keys
from brillig_skills.products.spelling import Spelling
from brillig_skills.products.vocabulary import GLUE

AMOUNT = "amount"
LIMITS = frozenset({"under", "over", "between"})

_PAUSE = regex.compile(r"[,;:!?。、，；：！？།\n]|\.\s")
_JOINT = regex.compile(r"[&+＋]")
_UNKNOWN = Spelling()


@dataclass(slots=True, eq=False)
class Word:
    key: str
    start: int
    end: int
    kinds: set[str] = field(default_factory=set)  # empty for a word that may be part of a name
    spelling: Spelling = _UNKNOWN
    number: Decimal | None = None
    clause: int = 0

    @property
    def asks(self) -> bool:
        return not self.kinds <= GLUE


@dataclass
class Tagged:
    text: str
    language: str  # the one whose words the message uses most
    words: list[Word]
    amounts: list[Money] = field(default_factory=list)

    @property
    def kinds(self) -> set[str]:
        return {kind for word in self.words for kind in word.kinds}

    def beside(self, place: int) -> tuple[Word | None, Word | None]:
        before = self.words[place - 1] if place else None
        return before, self.words[place + 1] if place + 1 < len(self.words) else None

    def unexplained(self) -> list[str]:
        """Words that ask something only with a partner, which they lack: "where", "under"."""
        lone = set() if "from" in self.kinds else {"where"}
        lone |= set() if self.amounts else {"under", "over"}
        return [word.key for word in self.words if word.kinds & lone]


def words_of(text: str) -> list[Word]:
    words: list[Word] = []
    clause = 0
    for key, start, end in located_keys(text):
        gap = text[words[-1].end : start] if words else ""
        if gap not in ("", " "):
            clause += bool(_PAUSE.search(gap))
            if _JOINT.search(gap):
                words.append(Word("&", start, start, {"and"}, clause=clause))
        words.append(Word(key, start, end, clause=clause))
    return words
