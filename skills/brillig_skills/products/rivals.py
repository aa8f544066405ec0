"""When a question that the skill could answer is better left to another skill."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from brillig import Authority, Button, Library, Message, Ranked, Reply, Response, Turn
from brillig_models.money import find_prices
from brillig_models.ranking.confidence import ANSWER, SUGGEST, SURE
from brillig_skills.products.catalogue import Catalogue
from brillig_skills.products.keys import keys
from brillig_skills.products.question import MAX_BUTTONS
from brillig_skills.products.understanding import Interpreter, Understanding
from brillig_skills.products.vocabulary import FACT, vocabulary

_STEM = 5
_NAME_STEM = 8  # names often start alike: "kaasmes" is not "kaasmaken"
_NEAR_MISSES = 3
_OWN_PHRASING = 0.9
_POLICIES = frozenset({FACT + "warranty", FACT + "delivery"})
_UNSPACED = ("zh", "yue", "bo")


def taught_subjects(library: Library) -> frozenset[str]:
    """The stems of the questions that the owner has answered in person, which beats a sheet."""
    taught = (entry for entry in library.entries if entry.origin.authority == Authority.TAUGHT)
    return frozenset(stems(keys(" ".join(q for entry in taught for q in entry.questions))))


def stems(words: Iterable[str], size: int = _STEM) -> set[str]:
    return {word.removesuffix("s")[:size] for word in words}


@dataclass
class Contest:
    turn: Turn
    catalogue: Catalogue
    understood: Understanding
    own: Reply

    def settle(self, rivals: Sequence[Ranked]) -> Response | None:
        """The reply; None leaves the turn to the router's next choice."""
        first = next((rival for rival in rivals if rival.confidence >= ANSWER), None)
        if self.own.outcome == "unknown" and _POLICIES.issuperset(self.understood.question.asks):
            for rival in rivals:
                if rival.confidence >= SUGGEST and self._is_policy(rival):
                    return None if rival is first else rival.word()
        if self._is_lost(first, rivals):
            return None
        if first and self.understood.strange and self._is_worth_offering(first):
            (message,) = self.own.messages
            buttons = [Button(first.candidate.title), *message.buttons][:MAX_BUTTONS]
            return Reply([Message(message.text, buttons)], self.own.outcome)
        return self.own

    def _is_worth_offering(self, rival: Ranked) -> bool:
        """An FAQ entry that asks the same of something else, which may be what was meant."""
        candidate = rival.candidate
        is_entry = _is_example(rival) and not (candidate.act or candidate.generic)
        return is_entry and self.own.outcome != "answered" and self._speaks_of_it(rival)

    def _is_policy(self, rival: Ranked) -> bool:
        """Whether it gives the warranty or the delivery terms that the list lacks."""
        candidate, understood = rival.candidate, self.understood
        if candidate.act or candidate.generic:
            return False
        if not _is_example(rival) and rival.confidence < ANSWER:
            return False
        subject = candidate.title if _is_example(rival) else _text(rival.word())
        is_asked = not vocabulary().asks_in(subject).isdisjoint(understood.question.asks)
        return is_asked and not self._names_another(subject)

    def _names_another(self, text: str) -> bool:
        """Whether it is about listed products, and not about the visitor's."""
        mentions = Interpreter(self.turn, self.catalogue, text).mentions()
        named = stems(word.key for match in mentions for word in match.words)
        return bool(named) and named.isdisjoint(stems(self.understood.named))

    def _is_lost(self, rival: Ranked | None, rivals: Sequence[Ranked]) -> bool:
        """`rival` is the one of them that would answer."""
        understood = self.understood
        if rival is None:
            if self._is_disputed():
                return False
            if self.own.outcome == "unknown" and (
                understood.is_implied or not self.catalogue.is_shop
            ):
                return True
            near = [rival for rival in rivals[:_NEAR_MISSES] if rival.confidence >= SUGGEST]
            enough = 0.5 if understood.named or self._is_unspaced else 0.4
            return any(_share(understood.strange, one) > enough for one in near)
        if rival.candidate.generic:
            return not understood.is_asked
        return self._knows_the_rest(rival) if understood.strange else self._knows_better(rival)

    def _knows_better(self, rival: Ranked) -> bool:
        understood, question = self.understood, self.understood.question
        is_example = _is_example(rival)
        if not question.parts:
            return is_example and not vocabulary().subject_of(rival.candidate.title)
        if understood.is_implied:
            return self.own.outcome == "unknown" or (is_example and not question.asks_price)
        is_about_it = self._is_about_it(rival)
        if self.own.outcome == "unknown" and not self._is_disputed():
            if not self.catalogue.is_shop:
                return True
            # "Tents are $25 a night" is about tents, but not about their warranty.
            is_specific = question.asks_figure or _POLICIES.issuperset(question.asks)
            if is_example and is_about_it and is_specific:
                return self._speaks_of_it(rival)
            return is_about_it or not question.asks_figure
        if any(part.doubt for part in question.parts):
            return is_about_it or (not understood.is_exact and not understood.is_asked)
        if not understood.is_asked:
            return is_example and (rival.confidence >= SURE or not understood.is_bare)
        # The FAQ is a sheet, and beats a document, where it answers the same question.
        asks_the_same = not vocabulary().asks_in(rival.candidate.title).isdisjoint(question.asks)
        return is_example and is_about_it and asks_the_same

    def _knows_the_rest(self, rival: Ranked) -> bool:
        """A passage on the helmet is no answer about a helmet bag, nor is an FAQ on delivery."""
        understood, meanings = self.understood, self.catalogue.meanings
        is_example, is_about_it = _is_example(rival), self._is_about_it(rival)
        if is_example and rival.candidate.evidence.lexical >= _OWN_PHRASING:
            return True
        is_one_word_enough = not (understood.named or self._is_unspaced)
        if _share(understood.strange, rival) > (0 if is_one_word_enough else 0.5):
            # An FAQ on returns holds for every product; one on the helmet not for a helmet bag.
            is_listed = any(word in self.catalogue.names.words for word in understood.strange)
            is_general = not is_listed and (is_example or not understood.question.parts[0].said)
            if is_about_it or not understood.named:
                return True
            return is_general and not (is_example and self._names_another(rival.candidate.title))
        if is_about_it:
            return False
        if not is_example:
            # Across languages, no word of the question need be in its answer.
            detect = self.turn.analysis.analyser.detector.detect
            return detect(_text(rival.word()))[:2] != self.turn.language[:2]
        # "Three tubs of jam" is about jam, whatever tubs may be.
        if understood.named and understood.question.parts[0].said:
            return False
        if not (rival.candidate.act or self._speaks_of_it(rival)):
            return False
        said = understood.question.parts[0].said or " ".join(understood.strange)
        subject = vocabulary().subject_of(rival.candidate.title)
        return meanings is not None and meanings.are_related(said, subject)

    def _is_about_it(self, rival: Ranked) -> bool:
        """Whether it has most of the product's name."""
        return _share(self.understood.named, rival, _NAME_STEM) > 0.5

    def _speaks_of_it(self, rival: Ranked) -> bool:
        """That the cheese is pasteurised says nothing of its price, or of where it is from."""
        question, text = self.understood.question, _all_of(rival)
        if not vocabulary().asks_in(text).isdisjoint(question.asks):
            return True
        return bool(question.asks_price and find_prices(text, self.turn.language))

    @property
    def _is_unspaced(self) -> bool:
        """A character or a syllable, unlike a word, turns up anywhere."""
        return self.turn.language.startswith(_UNSPACED)

    def _is_disputed(self) -> bool:
        """No document may settle a price that the list gives two ways."""
        question = self.understood.question
        labels = (label for part in question.parts for label in part.labels)
        items = map(self.catalogue.labelled, labels)
        return question.asks_price and any(item and item.disputed for item in items)


def _is_example(rival: Ranked) -> bool:
    """An FAQ entry or an intent, as against a passage."""
    return rival.candidate.evidence.kind == "example"


def _all_of(rival: Ranked) -> str:
    return f"{rival.candidate.title} {_text(rival.word())}"


def _share(wanted: list[str], rival: Ranked, size: int = _STEM) -> float:
    """Of these words, how many the rival's question or answer has."""
    said = stems(keys(_all_of(rival)), size)
    synonyms = vocabulary().synonyms
    found = [not said.isdisjoint(stems(synonyms.get(word, [word]), size)) for word in wanted]
    return sum(found) / len(found) if found else 0


def _text(response: Response | None) -> str:
    if isinstance(response, Reply | Message):
        return response.text
    return response if isinstance(response, str) else " ".join(map(_text, response or ()))
