"""Sorts a message's words into what is asked, what is named, and what is neither."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from decimal import Decimal

import regex

from brillig import Analysis
from brillig_models.numbers import find_numbers
from brillig_skills.products.catalogue import Catalogue
from brillig_skills.products.keys import is_han, located_keys
from brillig_skills.products.names import EDGE
from brillig_skills.products.spelling import Spelling, is_slip, nearest
from brillig_skills.products.vocabulary import FACT, GLUE, vocabulary

MAX_WORDS = 120
MAX_CORRECTIONS = 6
AMOUNT = "amount"
LIMITS = frozenset({"under", "over", "between"})

_PAUSE = regex.compile(r"[,;:!?。、，；：！？།\n]|\.\s")
_JOINT = regex.compile(r"[&+＋]")


@dataclass(slots=True, eq=False)
class Word:
    key: str
    start: int
    end: int
    kinds: set[str] = field(default_factory=set)  # empty for a word that may be part of a name
    spelling: Spelling = Spelling()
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

    @property
    def kinds(self) -> set[str]:
        return {kind for word in self.words for kind in word.kinds}


def may_concern(tokens: Sequence[str], catalogue: Catalogue) -> bool:
    """A quick look: the message asks something that the skill answers, or holds a name's word."""
    asking, known = vocabulary().phrases, catalogue.names.words
    if len(tokens) > MAX_WORDS:
        return False
    if any(token in known or token[:-1] in known for token in tokens):
        return True
    return any(not kinds <= GLUE for _, _, found in asking.scan(tokens) for kinds in found.values())


def tag(text: str, analysis: Analysis, catalogue: Catalogue) -> Tagged:
    words = _words(text)
    message = [word.key for word in words]
    phrases = list(vocabulary().phrases.scan(message))
    language = _language(phrases, analysis.language)
    for start, size, classes in phrases:
        # The English "hat" is a product, though in German it is a verb.
        is_foreign = language not in classes and size == 1 and not is_han(message[start])
        if not (is_foreign and message[start] in catalogue.names.words):
            for word in words[start : start + size]:
                word.kinds = set(classes.get(language) or set().union(*classes.values()))
    for start, size, classes in catalogue.field_phrases.scan(message):
        run = words[start : start + size]
        if not any(word.asks and not any(k.startswith(FACT) for k in word.kinds) for word in run):
            for word in run:
                word.kinds = set(classes[""])
    _reclaim_names(words, text, catalogue)
    tagged = Tagged(text, language, words)
    if tagged.kinds & LIMITS and text == analysis.text:
        for price in analysis.prices:
            for word in words:
                if price.start <= word.start < price.end:
                    word.kinds = {AMOUNT}
    _read_numbers(tagged, analysis.language, catalogue)
    tagged.words = list(_spell(tagged, catalogue))
    return tagged


def correct(tagged: Tagged, catalogue: Catalogue) -> None:
    """Looks for typos among the words that are still unknown."""
    unknown = [w for w in tagged.words if not (w.kinds or w.spelling.words) and w.number is None]
    for word in unknown if len(unknown) <= MAX_CORRECTIONS else ():
        word.spelling = catalogue.speller.correct(word.key)
        if word.spelling.words and not word.spelling.is_doubtful:
            continue
        near = nearest(word.key, vocabulary().asking_words, 1) if len(word.key) > 3 else []
        if meant := next((other for other, _ in near if is_slip(word.key, other)), None):
            word.key, word.spelling = meant, Spelling()
    message = [word.key for word in tagged.words]
    for start, size, classes in vocabulary().phrases.scan(message):
        run = tagged.words[start : start + size]
        if any(word in unknown for word in run) and tagged.language in classes:
            for word in run:
                word.kinds = set(classes[tagged.language])


def _words(text: str) -> list[Word]:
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


def _language(phrases: list[tuple[int, int, dict[str, set[str]]]], detected: str) -> str:
    """A product's name can mislead the detector; the words around it seldom do."""
    votes = Counter({"en": 0.25, "zh" if detected == "yue" else detected[:2]: 0.5})
    for _, size, classes in phrases:
        votes.update(dict.fromkeys(classes, size))
    return votes.most_common(1)[0][0]


def _reclaim_names(words: list[Word], text: str, catalogue: Catalogue) -> None:
    """Takes back the words that are part of a name here: "chicken stock", "mac and cheese"."""
    names = catalogue.names
    is_named = any(not word.kinds and word.key in names.words for word in words)
    reclaimed = []
    for place, word in enumerate(words):
        if not word.kinds or word.key not in names.words:
            continue
        before, after = words[place - 1] if place else None, next(iter(words[place + 1 :]), None)
        left = bool(before and names.are_neighbours(before.key, word.key))
        right = bool(after and names.are_neighbours(word.key, after.key))
        opens, closes = names.are_neighbours(EDGE, word.key), names.are_neighbours(word.key, EDGE)
        leans = (left and before and not before.kinds) or (right and after and not after.kinds)
        is_title = place > 0 and text[word.start : word.end].istitle()
        if left or right:
            is_whole = (left or opens) and (right or closes)
            if (is_whole and (leans or is_title or not is_named)) or (
                leans and (word.asks or is_han(word.key))
            ):
                reclaimed.append(word)
        elif opens and closes and not is_named and (is_title or _is_only_subject(word, words)):
            reclaimed.append(word)
    for word in reclaimed:
        word.kinds = set()
    for place, word in enumerate(words[1:-1], 1):
        if word.key == "&" and names.are_neighbours(words[place - 1].key, words[place + 1].key):
            word.kinds = {"filler"}


def _is_only_subject(word: Word, words: list[Word]) -> bool:
    """In "how much is a colour?" at a hairdresser's, "colour" is the product."""
    others = {kind for other in words if other.kinds != word.kinds for kind in other.kinds}
    is_fact = any(kind.startswith(FACT) for kind in word.kinds)
    return is_fact and bool(others & {"price", "how_much"}) and "pronoun" not in others


def _read_numbers(tagged: Tagged, language: str, catalogue: Catalogue) -> None:
    words, names = tagged.words, catalogue.names
    if all(
        word.kinds or (word.key in names.words and word.key.isalpha() and word.key.isascii())
        for word in words
    ):
        return
    for found in find_numbers(tagged.text, language):
        places = [at for at, word in enumerate(words) if found.start <= word.start < found.end]
        if not places or words[places[0]].kinds - {"one"}:
            continue
        first, following = words[places[0]], words[places[-1] + 1 :][:1]
        preceding = words[: places[0]][-1:]
        if not first.key[0].isdigit():
            # "三文治" is a sandwich, and "the red one" no quantity.
            neighbours = [(w.key, first.key) for w in preceding] + [
                (first.key, w.key) for w in following
            ]
            if any(names.are_neighbours(*pair) for pair in neighbours):
                continue
            if first.kinds and not (following and not following[0].kinds):
                continue
        first.number, first.kinds = found.value, set()
        for place in places[1:]:
            words[place].kinds = {"filler"}


def _spell(tagged: Tagged, catalogue: Catalogue) -> Iterator[Word]:
    speller, words = catalogue.speller, tagged.words
    for place, word in enumerate(words):
        if not word.kinds and not word.spelling.words:
            forms = speller.inflections(word.key, tagged.language)
            following = words[place + 1] if place + 1 < len(words) else None
            if (
                following
                and word.key.isalpha()
                and not catalogue.names.are_neighbours(word.key, following.key)
            ):
                if joined := speller.inflections(word.key + following.key, tagged.language):
                    forms, following.kinds, word.end = joined, {"filler"}, following.end
            if tagged.language in ("nl", "de") and word.key not in vocabulary().variants:
                forms += tuple(c for form in forms or [word.key] for c in speller.compounds(form))
            if not forms and word.number is None and (halves := speller.halves(word.key)):
                yield Word(
                    halves[0],
                    word.start,
                    word.end,
                    spelling=Spelling(halves[:1]),
                    clause=word.clause,
                )
                word.key, forms = halves[1], speller.inflections(halves[1], tagged.language)
            word.spelling = Spelling(forms)
        yield word
