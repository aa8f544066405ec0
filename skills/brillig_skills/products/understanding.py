"""From a message, and what the conversation was about, to a question that has an answer."""

from dataclasses import dataclass, field

from brillig import Turn
from brillig_skills.products.asks import COMPARISONS, asks_of, overview_of, search_of
from brillig_skills.products.catalogue import Catalogue, Places
from brillig_skills.products.keys import keys
from brillig_skills.products.matching import Match, Matcher, is_variant
from brillig_skills.products.phrases import Phrase, find_phrases
from brillig_skills.products.question import MAX_PRODUCTS, Doubt, Focus, Part, Question, Search
from brillig_skills.products.resolving import Resolver
from brillig_skills.products.tagging import MAX_TYPOS, correct, tag
from brillig_skills.products.vocabulary import vocabulary

_FOLLOWING = frozenset({"and", "one", "pronoun"})


@dataclass
class Understanding:
    question: Question
    words: list[str] = field(default_factory=list)  # those of the last product that it names
    named: list[str] = field(default_factory=list)  # those of all of them
    strange: list[str] = field(default_factory=list)  # the words that nothing accounts for
    is_asked: bool = True  # the message says what it wants to know
    is_bare: bool = False  # it is a name and nothing else
    is_implied: bool = False  # it names no product, and has no "it" either
    is_exact: bool = True  # it has no typo
    is_shopping: bool = False  # "do you sell…?", which unlike "do you have…?" is about goods
    is_rambling: bool = False  # its strange words seem to be about something else
    search: Search | None = None
    among: Places | None = None  # what to search; None for everything


class Interpreter:
    def __init__(self, turn: Turn, catalogue: Catalogue, text: str) -> None:
        self.tagged = tag(text, turn.analysis, catalogue)
        self._turn, self._catalogue = turn, catalogue
        self._matcher = Matcher(catalogue)
        self._resolver = Resolver(self.tagged, catalogue, self._matcher)

    def mentions(self) -> list[Match]:
        """The products that the message names, whatever it says about them."""
        correct(self.tagged, self._catalogue)
        found = []
        for phrase in find_phrases(self.tagged, self._catalogue, self._matcher, whole=True):
            for name in phrase.names():
                resolved = self._resolver.resolve(name)
                if resolved.match and resolved.match.is_named and not resolved.part.doubt:
                    found.append(resolved.match)
        return found

    def may_follow_up(self) -> bool:
        """Whether the message may lean on an earlier one for its product."""
        words = self.tagged.words
        asking = {word.clause for word in words if word.asks}
        return bool(self.tagged.kinds & (_FOLLOWING | COMPARISONS)) or all(
            word.number is not None or is_variant(word) or vocabulary().unit(word.key)
            for word in words
            if word.clause in asking and not word.kinds
        )

    def understand(self, focus: Focus) -> Understanding | None:
        tagged = self.tagged
        content = [word for word in tagged.words if not word.kinds]
        unknown = sum(not word.spelling.words and word.number is None for word in content)
        asks_origin = {"where", "from", "pronoun"} <= tagged.kinds
        if not (asks_origin or any(word.asks for word in tagged.words)):
            if focus.suggested and not content and "agree" in tagged.kinds:
                return Understanding(focus.suggested, focus.words)
            if not content or unknown > MAX_TYPOS or (unknown == len(content) and not focus.asks):
                return None
        correct(tagged, self._catalogue)
        phrases = find_phrases(tagged, self._catalogue, self._matcher)
        if len(phrases) > MAX_PRODUCTS:
            return None
        asks, search = asks_of(tagged), search_of(tagged)
        if not (search or phrases):
            search = overview_of(tagged, asks, has_focus=bool(focus.labels))
        follows = bool(focus.asks) and (
            focus.is_open or bool(tagged.kinds & _FOLLOWING) or not all(p.has_noun for p in phrases)
        )
        question = Question(asks or (focus.asks if follows else ["price"]), [])
        understood = Understanding(question, focus.words, is_asked=bool(asks or search or follows))
        understood.strange = tagged.unexplained()
        if len(phrases) < 2:
            understood.search = search or self._beside(focus, phrases, understood)
        for place, phrase in enumerate(phrases):
            if not phrase.words and focus.is_open and not asks:
                phrase.uncount()  # "3" answers "which one?"
            if phrase.words:
                self._add(understood, phrase, self._left_out(phrases, place, focus, asks))
        if not understood.search:
            self._add_focus(understood, phrases, focus)
        if understood.strange and not search:
            understood.is_rambling |= not self._is_about_products(understood, asks, focus)
        understood.is_shopping = tagged.kinds & {"sell", "speaker", "for"} == {"sell"}
        understood.is_bare = tagged.kinds <= {"the"}
        return understood

    def _is_about_products(self, understood: Understanding, asks: list[str], focus: Focus) -> bool:
        """Whether a message with strange words still asks about a product."""
        kinds, parts = self.tagged.kinds, understood.question.parts
        if sum(not part.labels for part in parts) > 1:
            return False
        if not asks:  # "and the scooter?", but not "can I return it?"
            continues = bool(kinds & {"and", "one"}) or (focus.is_open and bool(understood.named))
            return continues and "speaker" not in kinds
        # An amount, or a bare 多少, asks a price only of a product that is recognised.
        is_weak = "price" not in kinds and ("how_much" not in kinds or self.tagged.language == "zh")
        return not (asks == ["price"] and is_weak)

    def _left_out(
        self, phrases: list[Phrase], place: int, focus: Focus, asks: list[str]
    ) -> list[str]:
        """The words that a phrase may take from the one beside it, or from the last question."""
        phrase = phrases[place]
        others = [p for p in [*phrases[:place][::-1], *phrases[place + 1 :]] if p.has_noun]
        context = [word.key for word in others[0].words] if others else focus.words
        if context and self._is_cut_short(phrase, answers=focus.is_open and not asks):
            return context
        goes_on = phrase.has("and") and not (asks or others)
        return [key for key in context if goes_on and key in vocabulary().renting]

    def _is_cut_short(self, phrase: Phrase, *, answers: bool) -> bool:
        if answers or not phrase.has_noun or (phrase.has("one") and phrase.words[0].key.isascii()):
            return True
        match = self._matcher.whole(phrase.words)
        is_whole = match is not None and (match.is_exact or match.has_head)
        return not is_whole and (phrase.has("and") or phrase.has("one"))

    def _add(self, understood: Understanding, phrase: Phrase, context: list[str]) -> None:
        resolved = self._resolver.resolve(phrase, context)
        match, part = resolved.match, resolved.part
        understood.strange += [word.key for word in resolved.lacking]
        understood.words = [word.key for word in match.words] if match else []
        understood.named += understood.words
        understood.words += [w.key for w in resolved.lacking if w.key in vocabulary().renting]
        understood.is_rambling |= (
            len(resolved.lacking) > 1 and phrase.count_runs(resolved.lacking) > 1
        )
        understood.is_exact &= all(word.spelling.is_exact for word in phrase.words)
        if understood.search and match and not (resolved.lacking or match.is_accessory):
            understood.among = match.kin if len(match.kin) else match.items
        else:
            part.doubt = part.doubt or ("unsure" if understood.search else "")
            understood.question.parts.append(part)

    def _beside(
        self, focus: Focus, phrases: list[Phrase], understood: Understanding
    ) -> Search | None:
        """Reads "anything cheaper?" as a search among the last product's kind."""
        kinds = self.tagged.kinds
        is_open_comparison = kinds & {"cheaper", "dearer"} and not kinds & {"the", "pronoun"}
        if not is_open_comparison or len(focus.labels) != 1:
            return None
        item = self._catalogue.labelled(focus.labels[0])
        if item is None or item.price is None:
            return None
        category = item.facts.get("category")
        kin_words = keys(item.name)[-1:], keys(category.value) if category else []
        for words in () if phrases else kin_words:
            match = self._matcher.whole(self._resolver.recall(words))
            if match and len(match.kin) > 1:
                understood.among = match.kin
                break
        if "cheaper" in kinds:
            return Search("within", highest=item.price.money, is_strict=True)
        return Search("within", lowest=item.price.money, is_strict=True)

    def _add_focus(self, understood: Understanding, phrases: list[Phrase], focus: Focus) -> None:
        """For "it", "two of those", "is the lock cheaper?", or nothing but "how much?"."""
        question, parts = understood.question, understood.question.parts
        counted = next((phrase for phrase in phrases if not phrase.words), None)
        quantity, unit = (counted.quantity, counted.unit) if counted else (None, "")
        if len(parts) == 1 and counted and parts[0].quantity is None:
            parts[0].quantity, parts[0].unit = quantity, unit
        elif len(parts) == 1 and question.asks == ["compare"]:
            parts[:0] = [Part([label]) for label in focus.labels[-1:] if [label] != parts[0].labels]
        elif not parts:
            understood.is_implied = not (self.tagged.kinds & _FOLLOWING or counted)
            # After a question that went unanswered, "it" may be what that was about.
            doubt: Doubt = "unsure" if self._turn.misses or understood.strange else ""
            parts += [Part([label], quantity, unit, doubt=doubt) for label in focus.labels]
            open_match = not parts and self._matcher.whole(self._resolver.recall(focus.words))
            if open_match:
                labels = self._catalogue.first_labels(open_match.items)
                count = len(open_match.items)
                parts.append(Part(labels, quantity, unit, count, "unsure" if count == 1 else doubt))
            if counted:
                question.asks = ["price"]
