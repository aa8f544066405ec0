"""From a message, and what the conversation was about, to a question that has an answer."""

from dataclasses import dataclass, field
from itertools import takewhile
from typing import Literal

import numpy as np
from msgspec import Struct

from brillig import Money, Turn
from brillig_skills.products.catalogue import Catalogue, Places
from brillig_skills.products.keys import is_han, keys
from brillig_skills.products.matching import Match, Matcher, is_variant
from brillig_skills.products.phrases import Phrase, find_phrases
from brillig_skills.products.question import MAX_BUTTONS, MAX_PRODUCTS, Part, Question, Search
from brillig_skills.products.spelling import Spelling
from brillig_skills.products.tagging import LIMITS, Tagged, Word, correct, tag
from brillig_skills.products.vocabulary import EACH, FACT, PACK, vocabulary

_HEAD_FIRST = ("fr", "es", "bo")
_COMPARISONS = frozenset({"compare", "cheaper", "dearer"})
_MOST_DESCRIPTIONS = 50
_LONGEST_UNKNOWN_NAME = 4


class Focus(Struct):
    """What the last product question was about. It is the skill's slice of the session."""

    asks: list[str] = []
    labels: list[str] = []
    words: list[str] = []
    is_open: bool = False  # the visitor was asked which product


@dataclass
class Understanding:
    question: Question
    focus: Focus
    named: list[str] = field(default_factory=list)  # the message's words for products
    strange: list[str] = field(default_factory=list)  # the words that nothing accounts for
    is_asked: bool = True  # the message says what it wants to know
    is_implied: bool = False  # it names no product, and has no "it" either
    is_exact: bool = True
    search: Search | None = None
    among: Places | None = None  # what to search; None for everything


class Interpreter:
    def __init__(self, turn: Turn, catalogue: Catalogue, text: str) -> None:
        self._turn, self._catalogue = turn, catalogue
        self._matcher = Matcher(catalogue)
        self.tagged: Tagged = tag(text, turn.analysis, catalogue)
        self._understood = Understanding(Question([], []), Focus())

    def mentions(self) -> list[Match]:
        """The products that the message names, whatever it says about them."""
        correct(self.tagged, self._catalogue)
        found = []
        for phrase in find_phrases(self.tagged, self._catalogue, self._matcher):
            match = self._match(phrase.words)
            if match and match.is_named and self._doubt(match, phrase) == "":
                touched = [
                    w
                    for w in match.lacking
                    if _extends(w, match, phrase) and (w.spelling.words or is_variant(w))
                ]
                found += [] if touched else [match]
        return found

    def understand(self, focus: Focus) -> Understanding | None:
        understood = self._understood
        content = [word for word in self.tagged.words if not word.kinds]
        strange = [word for word in content if not word.spelling.words and word.number is None]
        if not any(word.asks for word in self.tagged.words) and len(strange) > (
            3 if focus.asks else 1
        ):
            return None
        correct(self.tagged, self._catalogue)
        kinds = self.tagged.kinds
        phrases = find_phrases(self.tagged, self._catalogue, self._matcher)
        asks = self._asks(kinds, phrases)
        understood.search = self._search(kinds, phrases, focus)
        understood.is_asked = bool(asks or understood.search)
        if len(phrases) > MAX_PRODUCTS or not (phrases or understood.is_asked):
            return None
        follows = (
            focus.is_open
            or bool(kinds & {"and", "one", "pronoun"})
            or not all(map(_has_noun, phrases))
        )
        asks = asks or (focus.asks if follows and focus.asks else ["price"])
        understood.question.asks = understood.focus.asks = asks
        if not understood.is_asked and follows and focus.asks:
            understood.is_asked = True
        for place, phrase in enumerate(phrases):
            others = [
                other
                for other in [*phrases[:place][::-1], *phrases[place + 1 :]]
                if _has_noun(other)
            ]
            context = [word.key for word in others[0].words] if others else focus.words
            self._add(phrase, context, focus)
        if not understood.search:
            self._add_focus(phrases, kinds, focus)
        parts = understood.question.parts
        understood.focus.labels = [p.labels[0] for p in parts if p.count == 1 and not p.doubt]
        understood.focus.is_open = len(understood.focus.labels) < len(parts) or not parts
        understood.focus.words = understood.focus.words or focus.words
        return understood

    def _asks(self, kinds: set[str], phrases: list[Phrase]) -> list[str]:
        facts = list(
            dict.fromkeys(
                k for w in self.tagged.words for k in sorted(w.kinds) if k.startswith(FACT)
            )
        )
        if {"where", "from"} <= kinds:
            facts.append(FACT + "origin")
        elif "where" in kinds:
            self._understood.strange += [w.key for w in self.tagged.words if "where" in w.kinds]
        if any(map(is_variant, (word for phrase in phrases for word in phrase.words))):
            # "In size L" chooses a variant.
            facts = [fact for fact in facts if fact not in (FACT + "size", FACT + "colour")]
        if {FACT + "size", FACT + "colour"} & set(facts):
            facts = [
                fact for fact in facts if fact != FACT + "stock"
            ]  # "which sizes are available"
        if len(facts) > 1 and FACT + "duration" in facts:
            facts.remove(FACT + "duration")  # "how long is the warranty"
        if FACT + "delivery" in facts:
            return [FACT + "delivery"]
        if "sale" in kinds:
            return ["sale", *facts]
        if kinds & (_COMPARISONS | {"cheapest", "dearest"}) and not facts:
            return ["compare"]
        if "price" in kinds or ("how_much" in kinds and not facts):
            return ["price", *facts]
        return facts or (["have"] if "have" in kinds else [])

    def _search(self, kinds: set[str], phrases: list[Phrase], focus: Focus) -> Search | None:
        prices = [found.value for found in self._turn.analysis.prices] if "amount" in kinds else []
        amounts = [price.money for price in prices]
        if kinds & LIMITS and not amounts:
            amounts = self._bare_amounts(phrases)
        order: Literal["cheapest", "dearest", "within"] = (
            "cheapest" if "cheapest" in kinds else "dearest" if "dearest" in kinds else "within"
        )
        if len(amounts) == 2:
            return Search(order, *sorted(amounts, key=lambda money: money.amount))
        if len(amounts) == 1:
            is_strict = "exclusive" in kinds
            if "over" in kinds:
                return Search(order, amounts[0], None, is_strict)
            return Search(order, None, amounts[0], is_strict)
        if order != "within":
            return Search(order) if len(phrases) < 2 else None
        if (
            kinds & {"cheaper", "dearer"}
            and len(focus.labels) == 1
            and "pronoun" not in kinds
            and not any(p.has("the") for p in phrases)
            and len(phrases) < 2
        ):
            return self._beside(focus.labels[0], cheaper="cheaper" in kinds)
        self._understood.strange += [
            w.key
            for w in self.tagged.words
            if w.kinds and w.kinds <= {"under", "over", "exclusive"} and len(phrases) < 2
        ]
        return None

    def _bare_amounts(self, phrases: list[Phrase]) -> list[Money]:
        """In "helmets under 50" the number is money, as it is not in "under 2 kg"."""
        words, amounts = self.tagged.words, []
        for place, word in enumerate(words):
            beside = [*words[:place][-1:], *words[place + 1 :][:1]]
            is_limit = any(other.kinds & LIMITS for other in beside) or amounts
            is_measured = any(
                not other.kinds and not other.spelling.words or is_variant(other)
                for other in words[place + 1 :][:1]
            )
            if word.number is not None and is_limit and not is_measured:
                amounts.append(Money(word.number))
                for phrase in phrases:
                    phrase.words = [other for other in phrase.words if other is not word]
                    phrase.quantity = None if word in phrase.counted else phrase.quantity
        phrases[:] = [phrase for phrase in phrases if phrase.words]
        return amounts

    def _beside(self, label: str, *, cheaper: bool) -> Search | None:
        """ "Anything cheaper?" looks among the last product's kind."""
        item = self._catalogue.labelled(label)
        if item is None or item.price is None:
            return None
        category = item.facts.get("category")
        for words in (keys(item.name)[-1:], keys(category.value) if category else []):
            match = self._matcher.whole(self._known(words))
            if match and len(match.kin) > 1:
                self._understood.among = match.kin
                break
        limit = item.price.money
        return Search("within", None if cheaper else limit, limit if cheaper else None, True)

    def _add(self, phrase: Phrase, context: list[str], focus: Focus) -> None:
        understood, words = self._understood, phrase.words
        if not words:
            return
        is_elliptic = not _has_noun(phrase) or phrase.has("one") or focus.is_open
        if is_elliptic and context and (completed := self._complete(words, context, phrase)):
            words = completed
        match = self._match(words)
        if match and match.lacking:
            match = self._described(match, phrase) or match
        doubt = self._doubt(match, phrase) if match else "missing"
        lacking = match.lacking if match else words
        if match and doubt in ("", "unsure") and lacking:
            touching = [
                word
                for word in lacking
                if word not in phrase.around or _extends(word, match, phrase) or is_variant(word)
            ]
            is_other = any(
                is_variant(w)
                or (w.start > match.words[-1].start) != (self.tagged.language in _HEAD_FIRST)
                for w in touching
            )
            doubt = "missing" if is_other else "unlisted" if touching else "unsure"
        if match and phrase.unit not in ("", EACH, PACK) and not self._is_sold_by_unit(match):
            doubt, lacking = doubt or "unsure", [*lacking, *phrase.counted]
        understood.strange += [word.key for word in lacking]
        understood.named += [word.key for word in match.words] if match else []
        understood.is_exact &= all(word.spelling.is_exact for word in words)
        understood.focus.words = [word.key for word in (match.words if match else ())]
        if understood.search and match and not lacking and not match.is_accessory:
            understood.among = match.kin if len(match.kin) else match.items
            return
        items = match.items if match else np.zeros(0, np.int32)
        if understood.search and match and not doubt:
            doubt = "unsure"
        labels = [self._catalogue[place].label for place in items[:MAX_BUTTONS]]
        said = self._said(words, phrase) if doubt in ("missing", "unlisted") else ""
        understood.question.parts.append(
            Part(labels, phrase.quantity, phrase.unit, len(items), doubt, said)
        )

    def _add_focus(self, phrases: list[Phrase], kinds: set[str], focus: Focus) -> None:
        """ "It", "two of those", "is the lock cheaper?", or nothing but "how much?"."""
        understood = self._understood
        parts = understood.question.parts
        counted = next((phrase for phrase in phrases if not phrase.words), None)
        if counted and len(parts) == 1 and parts[0].quantity is None:
            parts[0].quantity, parts[0].unit = counted.quantity, counted.unit
        elif len(parts) == 1 and understood.question.asks == ["compare"]:
            parts[:0] = [Part([label]) for label in focus.labels[-1:] if [label] != parts[0].labels]
        elif not parts:
            understood.is_implied = not (kinds & {"pronoun", "and", "one"} or counted)
            quantity, unit = (counted.quantity, counted.unit) if counted else (None, "")
            doubt: Literal["", "unsure"] = (
                "unsure" if self._turn.misses or understood.strange else ""
            )
            parts += [Part([label], quantity, unit, doubt=doubt) for label in focus.labels]
            if (
                not parts
                and (match := self._matcher.whole(self._known(focus.words)))
                and focus.is_open
            ):
                labels = [self._catalogue[place].label for place in match.items[:MAX_BUTTONS]]
                parts.append(Part(labels, quantity, unit, len(match.items), "unsure"))
            if counted and not any(ask in understood.question.asks for ask in ("price", "sale")):
                understood.question.asks = ["price"]

    def _complete(self, words: list[Word], context: list[str], phrase: Phrase) -> list[Word] | None:
        """ "The red one", after "the blue helmet", is the red helmet."""
        earlier = self._known(context)
        nouns = [word for word in earlier if not is_variant(word)]
        is_number = any(word.key[0].isdigit() for word in words)
        kept = [word for word in earlier if word in nouns or word.key[0].isdigit() != is_number]
        for borrowed in (
            earlier,
            kept,
            nouns,
            *([nouns[-1:], nouns[:1]] if _has_noun(phrase) else []),
        ):
            if borrowed and self._matcher.whole([*words, *borrowed]):
                return [*words, *borrowed]
        return None if _has_noun(phrase) else [*words, *nouns]

    def _known(self, said: list[str]) -> list[Word]:
        speller, language = self._catalogue.speller, self.tagged.language
        spelt = [
            (key, speller.inflections(key, language) or speller.correct(key).words) for key in said
        ]
        return [Word(key, 0, 0, spelling=Spelling(forms)) for key, forms in spelt]

    def _match(self, words: list[Word]) -> Match | None:
        head_first = self.tagged.language in _HEAD_FIRST
        return self._matcher.whole(words) or self._matcher.part(words, head_first=head_first)

    def _described(self, match: Match, phrase: Phrase) -> Match | None:
        """ "The waterproof bag": the description may have what the name lacks. "Bike rack" is no bike."""
        last = match.words[-1].start
        for word in match.lacking:
            if is_variant(word) or (word.start > last and _extends(word, match, phrase)):
                return None
        wanted = {word.key for word in match.lacking}
        fitting = [
            place
            for place in match.items[:_MOST_DESCRIPTIONS]
            if (fact := self._catalogue[place].facts.get("description"))
            and wanted <= set(keys(fact.value))
        ]
        if not fitting or len(match.items) > _MOST_DESCRIPTIONS:
            return None
        match.items = match.kin = np.array(fitting, np.int32)
        match.lacking = []
        return match

    def _doubt(self, match: Match, phrase: Phrase) -> Literal["", "unsure", "unlisted", "missing"]:
        nouns = [word for word in match.words if not is_variant(word)]
        if len(nouns) < 2 and any(word.spelling.is_doubtful for word in nouns):
            return "unsure"
        if match.is_exact:
            return ""
        if not nouns or (
            self._matcher.is_scattered(match) and (match.lacking or len(match.items) == 1)
        ):
            return "missing" if match.lacking else "unsure"
        if match.has_head or len(match.items) > 1 or not match.is_named:
            return "unsure" if match.is_accessory else ""
        text, first = self.tagged.text, nouns[0]
        is_proper = first.start > 0 and text[first.start].isupper() and self.tagged.language != "de"
        is_definite = (
            phrase.has("the") or self.tagged.language in _HEAD_FIRST or first not in phrase.around
        )
        is_spelt_out = len(nouns) > 1 and first.key.isascii()
        is_brand = first.key.isascii() and self.tagged.language in ("zh", "bo")
        return (
            ""
            if is_proper or is_brand or is_spelt_out or (is_definite and not match.is_accessory)
            else "unsure"
        )

    def _is_sold_by_unit(self, match: Match) -> bool:
        items = (self._catalogue[place] for place in match.items[:MAX_BUTTONS])
        return any(
            item.quotes or (item.price and vocabulary().unit_in(item.price.per)) for item in items
        )

    def _said(self, words: list[Word], phrase: Phrase) -> str:
        """The visitor's name for a product, if the words form one."""
        own = [word for word in words if word in phrase.around]
        text = self.tagged.text[own[0].start : own[-1].end]
        between = phrase.around[phrase.around.index(own[0]) : phrase.around.index(own[-1]) + 1]
        is_name = len(text.split()) <= _LONGEST_UNKNOWN_NAME + 2 and len(text) <= 60
        borrowed = [word.key for word in words if word not in own]
        if not is_name or any(word.asks for word in between):
            text = " ".join(word.key for word in own)
        return ("" if any(map(is_han, borrowed)) else " ").join([text, *borrowed])


def _has_noun(phrase: Phrase) -> bool:
    return not all(map(is_variant, phrase.words))


def _extends(word: Word, match: Match, phrase: Phrase) -> bool:
    """Whether the word is in one unbroken run with the name, as "bag" is in "helmet bag"."""
    if word not in phrase.around:
        return False
    place = phrase.around.index(word)
    for side in (reversed(phrase.around[:place]), phrase.around[place + 1 :]):
        if any(other in match.words for other in takewhile(lambda w: not w.kinds, side)):
            return True
    return False
