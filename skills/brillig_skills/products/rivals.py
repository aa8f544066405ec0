"""When a question that the skill could answer is better left to another skill."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from brillig import Authority, Library, Message, Ranked, Reply, Response, Turn
from brillig_models.ranking.confidence import ANSWER, SUGGEST, SURE
from brillig_skills.products.catalogue import Catalogue
from brillig_skills.products.keys import keys
from brillig_skills.products.understanding import Understanding
from brillig_skills.products.vocabulary import vocabulary

_STEM = 5
_NEAR_MISSES = 3
_UNSPACED = ("zh", "yue", "bo")


def taught_subjects(library: Library) -> frozenset[str]:
    """The stems of the questions that the owner has answered in person, which beats a sheet."""
    taught = (entry for entry in library.entries if entry.origin.authority == Authority.TAUGHT)
    return frozenset(stems(keys(" ".join(q for entry in taught for q in entry.questions))))


def stems(words: Iterable[str]) -> set[str]:
    return {word.removesuffix("s")[:_STEM] for word in words}


@dataclass
class Contest:
    turn: Turn
    catalogue: Catalogue
    understood: Understanding
    own: Reply

    def is_lost(self, rivals: Sequence[Ranked]) -> bool:
        """`rivals` are in the router's order, so the first that is good enough would answer."""
        understood = self.understood
        rival = next((rival for rival in rivals if rival.confidence >= ANSWER), None)
        if rival is None:
            if self._is_disputed():
                return False
            if self.own.outcome == "unknown" and (
                understood.is_implied or not self.catalogue.is_shop
            ):
                return True
            near = [rival for rival in rivals[:_NEAR_MISSES] if rival.confidence >= SUGGEST]
            return any(_share(understood.strange, one) > 0.5 for one in near)
        if rival.candidate.generic:
            return not understood.is_asked
        return self._knows_the_rest(rival) if understood.strange else self._knows_better(rival)

    def _knows_better(self, rival: Ranked) -> bool:
        understood, question = self.understood, self.understood.question
        is_example = rival.candidate.evidence.kind == "example"
        if not question.parts:
            return is_example and not vocabulary().subject_of(rival.candidate.title)
        if understood.is_implied:
            return self.own.outcome == "unknown" or (is_example and not question.asks_price)
        is_about_it = _share(understood.named, rival) > 0.5
        if self.own.outcome == "unknown" and not self._is_disputed():
            return is_about_it or not (question.asks_figure and self.catalogue.is_shop)
        if any(part.doubt for part in question.parts):
            return is_about_it or (not understood.is_exact and not understood.is_asked)
        if not understood.is_asked:
            return is_example and (rival.confidence >= SURE or not understood.is_bare)
        # The FAQ is a sheet, and beats a document, where it answers the same question.
        asks_the_same = not question.asks_price or vocabulary().asks_price(rival.candidate.title)
        return is_example and is_about_it and asks_the_same

    def _knows_the_rest(self, rival: Ranked) -> bool:
        """A passage on the helmet is no answer about a helmet bag, nor is an FAQ on delivery."""
        understood, meanings = self.understood, self.catalogue.meanings
        is_example = rival.candidate.evidence.kind == "example"
        is_about_it = _share(understood.named, rival) > 0.5
        # A character or a syllable, unlike a word, turns up anywhere.
        is_one_word_enough = not understood.named and not self.turn.language.startswith(_UNSPACED)
        if _share(understood.strange, rival) > (0 if is_one_word_enough else 0.5):
            # An FAQ on returns holds for every product; one on the helmet not for a helmet bag.
            is_listed = any(word in self.catalogue.names.words for word in understood.strange)
            is_general = not is_listed and (is_example or not understood.question.parts[0].said)
            return is_about_it or is_general or not understood.named
        if is_about_it:
            return False
        if not is_example:
            # Across languages, no word of the question need be in its answer.
            detect = self.turn.analysis.analyser.detector.detect
            if detect(_text(rival.word()))[:2] != self.turn.language[:2]:
                return True
        said = understood.question.parts[0].said or " ".join(understood.strange)
        subject = vocabulary().subject_of(rival.candidate.title)
        related = meanings.are_related(said, subject) if meanings else None
        return is_example and rival.confidence >= SURE if related is None else related

    def _is_disputed(self) -> bool:
        """No document may settle a price that the list gives two ways."""
        question = self.understood.question
        labels = (label for part in question.parts for label in part.labels)
        items = map(self.catalogue.labelled, labels)
        return question.asks_price and any(item and item.disputed for item in items)


def _share(wanted: list[str], rival: Ranked) -> float:
    """Of these words, how many the rival's question or answer has."""
    said = stems(keys(f"{rival.candidate.title} {_text(rival.word())}"))
    synonyms = vocabulary().synonyms
    found = [not said.isdisjoint(stems(synonyms.get(word, [word]))) for word in wanted]
    return sum(found) / len(found) if found else 0


def _text(response: Response | None) -> str:
    if isinstance(response, Reply | Message):
        return response.text
    return response if isinstance(response, str) else " ".join(map(_text, response or ()))
