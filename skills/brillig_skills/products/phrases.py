"""The noun phrases of a message: "two red helmets", "the lock"."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from decimal import Decimal
from itertools import groupby

from brillig_skills.products.catalogue import Catalogue
from brillig_skills.products.matching import Matcher, is_variant
from brillig_skills.products.tagging import AMOUNT, Tagged, Word
from brillig_skills.products.vocabulary import EACH, FACT, PACK, joined, vocabulary

MAX_QUANTITY = 1_000_000
_SEPARATORS = frozenset({"and", "compare", "cheaper", "dearer"})
_SIZE = FACT + "size"


@dataclass
class Phrase:
    words: list[Word]  # those that may name a product
    around: list[Word]  # all of its stretch of the message
    quantity: Decimal | None = None
    unit: str = ""
    counted: list[Word] = field(default_factory=list)  # the words of the quantity

    def has(self, kind: str) -> bool:
        return any(kind in word.kinds for word in self.around)

    def is_after(self, word: Word, kind: str) -> bool:
        place = self.around.index(word)
        return place > 0 and kind in self.around[place - 1].kinds


def find_phrases(tagged: Tagged, catalogue: Catalogue, matcher: Matcher) -> list[Phrase]:
    phrases = []
    for stretch in _stretches(_about(tagged.words)):
        phrase = Phrase([word for word in stretch if not word.kinds], stretch)
        _take_quantity(phrase, catalogue, matcher)
        if phrase.words or phrase.quantity:
            phrases.append(phrase)
    return phrases


def _about(words: list[Word]) -> list[Word]:
    """Leaves out the clauses that only lead up to the question: "My son turns six, …"."""
    clauses = [list(clause) for _, clause in groupby(words, lambda word: word.clause)]
    asking = [clause for clause in clauses if any(word.asks for word in clause)]
    if not asking:
        return words
    is_named = any(not word.kinds for clause in asking for word in clause)
    kept = []
    for clause in clauses:
        content = [word for word in clause if not word.kinds]
        is_list = all(_is_listed(word) for word in clause)
        if clause in asking or is_list or "for" in clause[0].kinds:
            kept += clause
        elif not is_named and any(word.spelling.words for word in content):
            kept += _name_in(clause)
    return kept


def _is_listed(word: Word) -> bool:
    if word.kinds:
        return len(word.key) <= 3 and word.key != "i"
    return bool(word.spelling.words) or word.number is not None or bool(vocabulary().unit(word.key))


def _name_in(clause: list[Word]) -> list[Word]:
    """Of "I love the helmet", only "the helmet"; of "I love the helmet bag", all three."""
    runs = [list(run) for _, run in groupby(clause, lambda word: bool(word.kinds))]
    return [w for run in runs if run[0].kinds or any(w.spelling.words for w in run) for w in run]


def _stretches(words: list[Word]) -> Iterator[list[Word]]:
    stretch: list[Word] = []
    for place, word in enumerate(words):
        content = [other for other in stretch if not other.kinds]
        # "兩杯奶茶一個菠蘿包" needs no "and".
        counts_again = (
            word.number is not None
            and any(other.number is not None for other in content[:1])
            and not is_variant(content[-1])
            and any(
                after.spelling.words and not is_variant(after) for after in words[place + 1 :][:2]
            )
            and not vocabulary().units.get(words[place + 1].key)
        )
        if stretch and (
            word.clause != stretch[-1].clause or word.kinds & _SEPARATORS or counts_again
        ):
            yield stretch
            stretch = []
        stretch.append(word)
    yield stretch


def _take_quantity(phrase: Phrase, catalogue: Catalogue, matcher: Matcher) -> None:
    """A number is a quantity unless it is part of a name: "2 helmets", but "iPhone 15"."""
    known, words = vocabulary(), phrase.words
    is_name = matcher.whole(words) is not None
    for word in words:
        if word.number is None or not 0 < word.number <= MAX_QUANTITY:
            continue
        place = phrase.around.index(word)
        before, after = phrase.around[:place][-1:], phrase.around[place + 1 :]
        after = [other for other in after if other.start >= word.end and AMOUNT not in other.kinds]
        after = after[
            next(
                (at for at, w in enumerate(after) if "filler" not in w.kinds or known.unit(w.key)),
                len(after),
            ) :
        ]
        size = next((n for n in (2, 1) if known.unit(joined(w.key for w in after[:n]))), 0)
        unit = known.unit(joined(w.key for w in after[:size])) or ""
        times = [other for other in before if other.key == "x"]
        is_first = word is words[0] and not any(w.kinds & {"the", _SIZE} for w in before)
        starts_name = bool(after) and catalogue.names.are_neighbours(word.key, after[0].key)
        if is_name and (starts_name or not is_first or unit not in ("", EACH, PACK)):
            continue
        if is_first or unit or times or phrase.is_after(word, "for"):
            # "2 bags" counts bags, where the shop sells them.
            is_product = unit == PACK and [word, *after[:size]] == words and after[0].spelling.words
            phrase.counted = [word, *times, *([] if is_product else after[:size])]
            phrase.quantity, phrase.unit = word.number, "" if is_product else unit
            phrase.words = [other for other in words if other not in phrase.counted]
            break
    _drop_counters(phrase, matcher)


def _drop_counters(phrase: Phrase, matcher: Matcher) -> None:
    """ "A cup of tea" and "杯奶茶" are tea; "tea cup" is not."""
    known, words = vocabulary(), phrase.words
    if len(words) < 2 or matcher.whole(words):
        return
    for place, word in enumerate(words):
        unit = known.unit(word.key)
        following = phrase.around[phrase.around.index(word) + 1 :][:1]
        leads = place == 0 and (not word.key.isascii() or any("for" in w.kinds for w in following))
        is_rate = place > 0 and phrase.is_after(word, "filler")  # "per kilo", "a day"
        if (leads and unit in (EACH, PACK)) or (unit and (is_rate or leads)):
            phrase.words = [other for other in phrase.words if other is not word]
            phrase.unit = phrase.unit or unit or ""
