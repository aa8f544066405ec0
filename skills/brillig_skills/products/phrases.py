"""The noun phrases of a message: "two red helmets", "the lock"."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from decimal import Decimal
from itertools import groupby

from brillig_skills.products.catalogue import Catalogue
from brillig_skills.products.matching import Matcher, is_variant
from brillig_skills.products.message import Tagged, Word
from brillig_skills.products.vocabulary import EACH, FACT, PACK, PERIODS, joined, vocabulary

MAX_QUANTITY = 1_000_000
_SEPARATORS = frozenset({"and", "compare", "cheaper", "dearer"})
_TIMES = "x"
_NEEDS_OF = ("en", "fr", "es")  # "a cup of tea", but "eine Tasse Tee"


@dataclass
class Phrase:
    words: list[Word]  # those that may name a product
    around: list[Word]  # all of its stretch of the message
    quantity: Decimal | None = None
    unit: str = ""
    counted: list[Word] = field(default_factory=list)  # the words of the quantity
    many: Decimal = Decimal(1)  # beside a length of time, how many things

    @property
    def has_noun(self) -> bool:
        return not all(map(is_variant, self.words))

    def has(self, kind: str) -> bool:
        return any(kind in word.kinds for word in self.around)

    def before(self, word: Word) -> Word | None:
        place = self.around.index(word)
        return self.around[place - 1] if place else None

    def after(self, word: Word) -> list[Word]:
        return self.around[self.around.index(word) + 1 :]

    def count_runs(self, words: list[Word]) -> int:
        """How many stretches hold these words, between those that ask or merely connect."""
        runs = groupby(self.around, lambda word: bool(word.kinds))
        return sum(any(word in words for word in run) for _, run in runs)

    def uncount(self) -> None:
        self.words = [word for word in self.counted if not word.kinds]
        self.quantity, self.unit, self.counted = None, "", []

    def names(self) -> Iterator["Phrase"]:
        """Without the words that no name has; "helmet in red" stays whole."""
        stretches = groupby(self.around, lambda w: w in self.words and not w.spelling.words)
        for is_unknown, stretch in ((unknown, list(run)) for unknown, run in stretches):
            words = [word for word in stretch if word in self.words]
            neighbours = [
                w for word in words for w in (self.before(word), *self.after(word)[:1]) if w
            ]
            is_cut = any(w in self.words and w not in words and is_variant(w) for w in neighbours)
            if words and not is_unknown and not is_cut:
                yield Phrase(words, stretch)


def find_phrases(
    tagged: Tagged, catalogue: Catalogue, matcher: Matcher, *, whole: bool = False
) -> list[Phrase]:
    """Those of the question itself, or of the `whole` message."""
    phrases = []
    for stretch in _stretches(tagged.words if whole else _question(tagged.words)):
        phrase = Phrase([word for word in stretch if not word.kinds], stretch)
        _take_quantity(phrase, catalogue, matcher)
        if phrase.quantity:
            _take_second_quantity(phrase, catalogue, matcher)
        _drop_units(phrase, matcher, needs_of=tagged.language in _NEEDS_OF)
        if phrase.words or phrase.quantity:
            phrases.append(phrase)
    return phrases


def _question(words: list[Word]) -> list[Word]:
    """Leaves out the clauses that only lead up to it: "My son turns six, …"."""
    clauses = [list(clause) for _, clause in groupby(words, lambda word: word.clause)]
    asking = [clause for clause in clauses if any(word.asks for word in clause)]
    is_named = any(word.number is None and not word.kinds for clause in asking for word in clause)
    kept = []
    for clause in clauses:
        is_condition = "for" in clause[0].kinds
        if not asking or clause in asking or is_condition or all(map(_may_be_listed, clause)):
            kept += clause
        elif not is_named:
            # Of "I love the helmet bag. How much is it?", the run of words around "helmet".
            runs = [list(run) for _, run in groupby(clause, lambda word: bool(word.kinds))]
            named = [run for run in runs if run[0].kinds or any(w.spelling.words for w in run)]
            kept += [word for run in named for word in run]
    return kept


def _may_be_listed(word: Word) -> bool:
    """Whether the word fits "two locks, a bell and…", as those of "I have a bike" do not."""
    if word.kinds:
        return "speaker" not in word.kinds
    return bool(word.spelling.words or word.number is not None or vocabulary().unit(word.key))


def _stretches(words: list[Word]) -> Iterator[list[Word]]:
    stretch: list[Word] = []
    for place, word in enumerate(words):
        is_apart = word.kinds & _SEPARATORS or _counts_again(stretch, words[place : place + 3])
        if stretch and (is_apart or word.clause != stretch[-1].clause):
            yield stretch
            stretch = []
        stretch.append(word)
    yield stretch


def _counts_again(stretch: list[Word], coming: list[Word]) -> bool:
    """A second quantity needs no "and": 兩杯奶茶一個菠蘿包."""
    number, *following = coming
    if number.number is None or not following:
        return False
    content = [word for word in stretch if not word.kinds]
    if not content or content[0].number is None or is_variant(content[-1]):
        return False
    if following[0].key == _TIMES or is_variant(following[0]) or vocabulary().unit(content[-1].key):
        return False
    return any(word.spelling.words and not is_variant(word) for word in following)


def _take_quantity(phrase: Phrase, catalogue: Catalogue, matcher: Matcher) -> None:
    """A number is a quantity unless it is part of a name: "2 helmets", but "iPhone 15"."""
    words = phrase.words
    numbers = [word for word in words if word.number and 0 < word.number <= MAX_QUANTITY]
    is_name = bool(numbers) and matcher.whole(words) is not None
    for word in numbers:
        before, after = phrase.before(word), phrase.after(word)
        if _is_dimension(word, phrase):
            continue
        unit, unit_words = _unit_at(after)
        leads = word is words[0] and not (before and before.kinds & {"the", FACT + "size"})
        is_neighbour = bool(after) and catalogue.names.are_neighbours(word.key, after[0].key)
        if is_name and (is_neighbour or not leads or unit not in ("", EACH, PACK)):
            continue
        times = [before] if before and before.key == _TIMES else []
        if leads or unit or times or (before and "for" in before.kinds):
            is_all = unit in (PACK, EACH) and words == [word, *unit_words]
            if is_all and unit_words[0].spelling.words and unit_words[0].key != _TIMES:
                unit, unit_words = "", []  # "2 bags", in a shop that sells bags
            phrase.counted = [word, *times, *unit_words]
            phrase.words = [other for other in words if other not in phrase.counted]
            is_one = word.number == 1 and unit in ("", EACH) and bool(phrase.words)
            phrase.quantity, phrase.unit = None if is_one else word.number, unit
            return


def _take_second_quantity(phrase: Phrase, catalogue: Catalogue, matcher: Matcher) -> None:
    """As in "2 bikes for 3 days"; "a room for 2 for 3 nights" is one room."""
    second = Phrase(phrase.words, phrase.around)
    _take_quantity(second, catalogue, matcher)
    count, period = (second, phrase) if phrase.unit in PERIODS else (phrase, second)
    if count.quantity and period.quantity and period.unit in PERIODS and not count.unit:
        following = count.after(count.counted[0])[:1]
        if following and following[0] in second.words:
            phrase.many, phrase.quantity, phrase.unit = count.quantity, period.quantity, period.unit
            phrase.words, phrase.counted = second.words, phrase.counted + second.counted


def _is_dimension(number: Word, phrase: Phrase) -> bool:
    """As each number of "4x40" is."""
    place = phrase.around.index(number)
    sides = (phrase.around[max(place - 2, 0) : place][::-1], phrase.around[place + 1 : place + 3])
    return any(len(s) == 2 and s[0].key == _TIMES and s[1].key[0].isdigit() for s in sides)


def _unit_at(words: list[Word]) -> tuple[str, list[Word]]:
    for size in (2, 1):
        if unit := vocabulary().unit(joined(word.key for word in words[:size])):
            return unit, words[:size]
    return "", []


def _drop_units(phrase: Phrase, matcher: Matcher, *, needs_of: bool) -> None:
    """Leaves the tea of "a cup of tea", "tea per cup" and 奶茶幾錢杯, but not of "tea cup"."""
    words = phrase.words
    units = [word for word in words if vocabulary().unit(word.key) and not word.number]
    if not units or len(words) < 2 or matcher.whole(words):
        return
    for word in units:
        before, after = phrase.before(word), phrase.after(word)
        leads = word is words[0] and (not needs_of or any("for" in w.kinds for w in after[:1]))
        is_rate = word is words[-1] and before is not None and bool(before.kinds - {"for", "the"})
        if (leads and not is_variant(word)) or (is_rate and word.key not in vocabulary().variants):
            phrase.words = [other for other in phrase.words if other is not word]
            phrase.unit = phrase.unit or vocabulary().unit(word.key) or ""
        elif leads and len(word.key) > 2 and not phrase.counted:  # "a kilo of cheese"
            phrase.words, phrase.counted = phrase.words[1:], [word]
            phrase.quantity, phrase.unit = Decimal(1), vocabulary().unit(word.key) or ""
