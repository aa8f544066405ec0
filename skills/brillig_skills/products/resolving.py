"""Decides which product a phrase means, and whether that is sure enough to quote its price."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import takewhile

import numpy as np

from brillig_skills.products.catalogue import Catalogue
from brillig_skills.products.keys import is_han, keys
from brillig_skills.products.matching import Match, Matcher, is_variant
from brillig_skills.products.message import Tagged, Word
from brillig_skills.products.phrases import Phrase
from brillig_skills.products.question import MAX_BUTTONS, Doubt, Part
from brillig_skills.products.spelling import Spelling
from brillig_skills.products.vocabulary import EACH, PACK, vocabulary

_HEAD_FIRST = ("fr", "es", "bo")  # the noun comes before what describes it
_MOST_DESCRIPTIONS = 50
_LONGEST_ECHO = 60


@dataclass
class Resolution:
    part: Part
    match: Match | None
    lacking: list[Word]  # the phrase's words that the match does not account for


class Resolver:
    def __init__(self, tagged: Tagged, catalogue: Catalogue, matcher: Matcher) -> None:
        self._tagged, self._catalogue, self._matcher = tagged, catalogue, matcher
        self._head_first = tagged.language in _HEAD_FIRST

    def resolve(self, phrase: Phrase, context: Sequence[str] = ()) -> Resolution:
        """`context` holds the words that the phrase may have left out: "the red one"."""
        words = self._completed(phrase, context) if context else phrase.words
        match = self._matcher.whole(words) or self._matcher.part(words, head_first=self._head_first)
        if match is None or (match.lacking and all(map(is_variant, match.words))):
            missing = Part(
                [], phrase.quantity, phrase.unit, 0, "missing", self._said(words, phrase)
            )
            return Resolution(missing, None, words)
        self._use_descriptions(match, phrase)
        if match.is_exact and self._tagged.text[match.words[0].start].isupper():
            match.lacking = [w for w in match.lacking if w.key not in vocabulary().wrappers]
        lacking = match.lacking
        if phrase.unit not in ("", EACH, PACK) and not self._is_sold_by_unit(match):
            lacking, words = [*lacking, *phrase.counted], [*words, *phrase.counted]
        doubt = self._doubt_of_lacking(match, lacking, phrase) or self._doubt(match, phrase)
        # Half a shop is no suggestion for a product that it lacks.
        is_vague = doubt == "missing" and len(match.items) > MAX_BUTTONS and not match.has_head
        labels = [] if is_vague else self._catalogue.first_labels(match.items)
        said = self._said(words, phrase) if doubt == "missing" else ""
        part = Part(
            labels, phrase.quantity, phrase.unit, len(match.items), doubt, said, phrase.many
        )
        return Resolution(part, match, lacking)

    def recall(self, said: Sequence[str]) -> list[Word]:
        """Words of an earlier message."""
        speller, language = self._catalogue.speller, self._tagged.language
        forms = (speller.inflections(key, language) or speller.correct(key).words for key in said)
        return [Word(key, 0, 0, spelling=Spelling(f)) for key, f in zip(said, forms, strict=True)]

    def _completed(self, phrase: Phrase, context: Sequence[str]) -> list[Word]:
        words, earlier = phrase.words, self.recall(context)
        nouns = [word for word in earlier if not is_variant(word)]
        # A new size replaces the size and keeps the colour.
        is_number = any(word.key[0].isdigit() for word in words)
        kept = [word for word in earlier if word in nouns or word.key[0].isdigit() != is_number]
        attempts = [earlier, kept, nouns, *([nouns[-1:], nouns[:1]] if phrase.has_noun else [])]
        # Without the word for renting, the answer would be the price of buying.
        renting = [word for word in earlier if word.key in vocabulary().renting]
        for borrowed in filter(None, attempts):
            completed = [*dict.fromkeys([*words, *borrowed, *renting])]
            if self._matcher.whole(completed):
                return completed
        return [*words, *(renting if phrase.has_noun else nouns)]

    def _use_descriptions(self, match: Match, phrase: Phrase) -> None:
        """A description may explain "waterproof bag", but never makes a "bike rack" a bike."""
        last = match.words[-1].start
        if not match.lacking or len(match.items) > _MOST_DESCRIPTIONS:
            return
        if any(
            is_variant(w) or (w.start > last and _extends(w, match, phrase)) for w in match.lacking
        ):
            return
        wanted = {word.key for word in match.lacking}
        described = ((at, self._catalogue[at].facts.get("description")) for at in match.items)
        if fitting := [at for at, fact in described if fact and wanted <= set(keys(fact.value))]:
            match.items = match.kin = np.array(fitting, np.int32)
            match.lacking = []

    def _doubt_of_lacking(self, match: Match, lacking: list[Word], phrase: Phrase) -> Doubt:
        first, last = match.words[0].start, match.words[-1].start
        for word in lacking:
            is_written_out = is_han(word.key) and first < word.start < last  # 凍檸檬茶 for 凍檸茶
            is_complement = self._head_first and word.start > last  # "sac de couchage"
            extends = is_complement or (_extends(word, match, phrase) and not is_written_out)
            if extends or is_variant(word):
                return "missing"
        return "unsure" if lacking else ""

    def _doubt(self, match: Match, phrase: Phrase) -> Doubt:
        nouns = [word for word in match.words if not is_variant(word)]
        if len(nouns) < 2 and any(word.spelling.is_doubtful for word in nouns):
            return "unsure"
        if match.is_exact:
            return ""
        if not nouns or self._matcher.is_overshadowed(match):
            return "unsure"
        if len(match.items) == 1 and self._matcher.is_scattered(match):
            return "unsure"
        if match.has_head or len(match.items) > 1 or not match.is_named:
            return "unsure" if match.is_accessory else ""
        # Only the start of a name: "the Gyre" is the Gyre e-bike, but "paint" is no paint brush.
        first, language = nouns[0], self._tagged.language
        is_capital = first.start > 0 and self._tagged.text[first.start].isupper()
        is_latin_name = first.key.isascii() and (len(nouns) > 1 or language in ("zh", "bo"))
        is_definite = phrase.has("the") or phrase.has("and") or self._head_first
        if (is_capital and language != "de") or is_latin_name:
            return ""
        return "" if is_definite and not match.is_accessory and not is_han(first.key) else "unsure"

    def _is_sold_by_unit(self, match: Match) -> bool:
        items = (self._catalogue[place] for place in match.items[:MAX_BUTTONS])
        unit_in = vocabulary().unit_in
        return any(
            item.is_conditional or (item.price and unit_in(item.price.per)) for item in items
        )

    def _said(self, words: list[Word], phrase: Phrase) -> str:
        """The visitor's own name for a product."""
        own = [word for word in phrase.around if word in words]
        between = phrase.around[phrase.around.index(own[0]) : phrase.around.index(own[-1])]
        said = [word.key for word in words if word not in own]
        if any(word.asks for word in between):
            said[:0] = [self._tagged.text[word.start : word.end] for word in own]
        else:
            said.insert(0, self._tagged.text[own[0].start : own[-1].end])
        return ("" if is_han(own[-1].key) else " ").join(said)[:_LONGEST_ECHO]


def _extends(word: Word, match: Match, phrase: Phrase) -> bool:
    """Whether the word is in one unbroken run with the name, as "bag" is in "helmet bag"."""
    if word not in phrase.around:
        return False
    place = phrase.around.index(word)
    sides = (reversed(phrase.around[:place]), phrase.around[place + 1 :])
    return any(w in match.words for side in sides for w in takewhile(lambda w: not w.kinds, side))
