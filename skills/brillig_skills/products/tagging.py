"""Sorts a message's words into what is asked, what is named, and what is neither."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from brillig import Analysis
from brillig_skills.products.catalogue import Catalogue
from brillig_skills.products.figures import read_figures
from brillig_skills.products.keys import is_han
from brillig_skills.products.message import Tagged, Word, words_of
from brillig_skills.products.names import EDGE, Names
from brillig_skills.products.spelling import Spelling, is_slip, nearest
from brillig_skills.products.vocabulary import FACT, GLUE, Sighting, vocabulary

MAX_WORDS = 120
MAX_CORRECTIONS = 6
MAX_TYPOS = 3  # in a message that seems to ask nothing
_COUNTING = frozenset({"how_much", FACT + "stock"})
_COMPOUNDING = ("nl", "de")


def may_concern(tokens: Sequence[str], catalogue: Catalogue, *, follows: bool = False) -> bool:
    """A quick look: the message asks what the skill answers, or is little more than a name."""
    if len(tokens) > MAX_WORDS:
        return False
    rest = [*tokens]
    for start, size, classes in vocabulary().phrases.scan(tokens):
        if any(not kinds <= GLUE for kinds in classes.values()):
            return True
        rest[start : start + size] = [""] * size
    if any(token in catalogue.field_phrases.first_words for token in tokens):
        return True
    known = catalogue.names.words
    unknown = [t for t in rest if t and t.isalpha() and t not in known and t[:-1] not in known]
    return len(unknown) <= MAX_TYPOS and (follows or len(unknown) < len(rest) - rest.count(""))


def tag(text: str, analysis: Analysis, catalogue: Catalogue) -> Tagged:
    words = [part for word in words_of(text)[:MAX_WORDS] for part in _parts(word, catalogue.names)]
    message = [word.key for word in words]
    phrases = list(vocabulary().phrases.scan(message))
    tagged = Tagged(text, _language(phrases, analysis.language), words)
    for start, size, classes in phrases:
        # The English "hat" is a product, though in German it is a verb.
        is_foreign = tagged.language not in classes and size == 1 and not is_han(message[start])
        is_prefix = text.startswith("-", words[start].end)  # the Spanish "e", in "e-bike"
        if not (is_foreign and (is_prefix or message[start] in catalogue.names.words)):
            for word in words[start : start + size]:
                word.kinds = set(classes.get(tagged.language) or set().union(*classes.values()))
    for start, size, classes in catalogue.field_phrases.scan(message):
        run = words[start : start + size]
        if not any(word.asks and not _is_fact(word) for word in run):
            for word in run:
                word.kinds = set(classes[""])
    _reclaim_names(tagged, catalogue.names)
    read_figures(tagged, analysis, catalogue.names)
    tagged.words = list(_spell(tagged, catalogue))
    _drop_counting(tagged)
    return tagged


def _drop_counting(tagged: Tagged) -> None:
    """No price is asked by "how much range" or 多少公里, and no stock by "how many years"."""
    for word, after in pairwise(tagged.words):
        is_known = after.spelling.words and after.key not in vocabulary().units
        is_unknown = not (after.kinds or after.number or is_known)
        if word.kinds & _COUNTING and is_unknown and after.clause == word.clause:
            for part in [other for other in tagged.words if other.kinds == word.kinds]:
                part.kinds = {"filler"}


def correct(tagged: Tagged, catalogue: Catalogue) -> None:
    """Looks for typos among the words that are still unknown: in names, and in the question."""
    unknown = [w for w in tagged.words if not (w.kinds or w.spelling.words) and w.number is None]
    if not 0 < len(unknown) <= MAX_CORRECTIONS:
        return
    written = {form for word in tagged.words for form in word.spelling.words}
    known = vocabulary()
    for word in unknown:
        # The "charge" of "what do you charge" is no slip for "charger", nor "rent" for "tent".
        if word.key not in known.asking_words and word.key not in known.synonyms:
            spelling = catalogue.speller.correct(word.key)
            if not (spelling.is_doubtful and written.issuperset(spelling.words)):
                word.spelling = spelling
    if not any(word.spelling.words and not word.spelling.is_doubtful for word in tagged.words):
        return
    message = [_asking_word(word) if word in unknown else word.key for word in tagged.words]
    for start, size, classes in vocabulary().phrases.scan(message):
        run = tagged.words[start : start + size]
        if tagged.language in classes and any(word in unknown for word in run):
            for word in run:
                word.kinds, word.spelling = set(classes[tagged.language]), Spelling()


def _parts(word: Word, names: Names) -> list[Word]:
    """A "huurprijs" is the price of "huur", which is not the product's own."""
    known = vocabulary()
    if word.key.endswith(known.price_endings) and word.key not in names.words:
        ending = next(filter(word.key.endswith, known.price_endings))
        if len(word.key) > len(ending) + 2 and word.key not in known.phrases.first_words:
            cut = word.end - len(ending)
            first = Word(word.key.removesuffix(ending), word.start, cut, clause=word.clause)
            return [first, Word(ending, cut, word.end, clause=word.clause)]
    return [word]


def _asking_word(word: Word) -> str:
    if len(word.key) < 4 or (word.spelling.words and not word.spelling.is_doubtful):
        return word.key
    near = nearest(word.key, vocabulary().asking_words, 1)
    return next((other for other, _ in near if is_slip(word.key, other)), word.key)


def _language(phrases: list[Sighting], detected: str) -> str:
    """A product's name can mislead the detector; the words around it seldom do."""
    votes = Counter({"en": 1, "zh" if detected == "yue" else detected[:2]: 2})
    for _, size, classes in phrases:
        votes.update(dict.fromkeys(classes, 4 * size))
    return votes.most_common(1)[0][0]


def _is_fact(word: Word) -> bool:
    return any(kind.startswith(FACT) for kind in word.kinds)


def _reclaim_names(tagged: Tagged, names: Names) -> None:
    """Takes back the words that are part of a name here: "chicken stock", "mac and cheese"."""
    words = tagged.words
    is_alone = not any(not word.kinds and word.key in names.words for word in words)
    listed = [place for place, word in enumerate(words) if word.kinds and word.key in names.words]
    for place in [place for place in listed if _is_in_name(tagged, place, names, is_alone)]:
        words[place].kinds = set()
    for before, word, after in zip(words, words[1:], words[2:], strict=False):
        # The name may have "&" for the visitor's "and", or the reverse.
        is_joint = "and" in word.kinds and not (before.kinds or after.kinds) and word.key.isascii()
        joints = ("&", *(key for key in ("and", "en", "und", "et", "y") if key in names.words))
        if is_joint and any(
            names.are_neighbours(before.key, j) and names.are_neighbours(j, after.key)
            for j in joints
        ):
            word.kinds = {"filler"}


def _is_in_name(tagged: Tagged, place: int, names: Names, is_alone: bool) -> bool:
    word, (before, after) = tagged.words[place], tagged.beside(place)
    left = before if before and names.are_neighbours(before.key, word.key) else None
    right = after if after and names.are_neighbours(word.key, after.key) else None
    is_whole = bool(left or names.are_neighbours(EDGE, word.key)) and bool(
        right or names.are_neighbours(word.key, EDGE)
    )
    is_title = place > 0 and tagged.text[word.start : word.end].istitle()
    if any(other and not other.kinds for other in (left, right)):
        return is_whole or word.asks or is_han(word.key)
    if left or right:
        return is_whole and (is_title or is_alone)
    # In "how much is a colour?" at a hairdresser's, "colour" is the product.
    others = {kind for other in tagged.words if other.kinds != word.kinds for kind in other.kinds}
    is_priced = _is_fact(word) and bool(others & {"price", "how_much"}) and "pronoun" not in others
    is_added = before is not None and "and" in before.kinds  # "the helmet and delivery"
    return is_whole and ((is_alone and is_title) or ((is_alone or is_added) and is_priced))


def _spell(tagged: Tagged, catalogue: Catalogue) -> Iterator[Word]:
    """Gives each word its forms in the catalogue, joining or splitting words to fit."""
    speller, language = catalogue.speller, tagged.language
    for place, word in enumerate(tagged.words):
        if word.kinds:
            yield word
            continue
        forms = speller.inflections(word.key, language)
        _, after = tagged.beside(place)
        if after and (both := _as_one_word(word, after, catalogue, language)):
            forms, word.end, after.kinds = both, after.end, {"filler"}
        longer: tuple[str, ...] = ()
        if language in _COMPOUNDING and word.key not in vocabulary().variants:
            longer = tuple(c for form in forms or [word.key] for c in speller.compounds(form))
            forms += longer
            for noun in () if forms else tagged.words[max(place - 3, 0) : place]:
                # "Haarschnitt für Kinder" is the Kinderhaarschnitt.
                forms += speller.inflections(word.key + noun.key, language)
        if not forms and word.number is None and (halves := speller.halves(word.key, language)):
            yield replace(word, key=halves[0], kinds=set(), spelling=Spelling(halves[:1]))
            word.key, forms = halves[1], speller.inflections(halves[1], language)
        word.spelling = Spelling(forms, longer)
        yield word


def _as_one_word(word: Word, after: Word, catalogue: Catalogue, language: str) -> tuple[str, ...]:
    """The "sledgehammer" of the list, for the visitor's "sledge hammer"."""
    if after.kinds or not word.key.isalpha() or catalogue.names.are_neighbours(word.key, after.key):
        return ()
    return catalogue.speller.inflections(word.key + after.key, language)
