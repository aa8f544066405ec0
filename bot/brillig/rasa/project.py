"""A Rasa project's data, read and made ready to run."""

from brillig.rasa.domain import Domain
from brillig.rasa.files import Sections
from brillig.rasa.nlu import Nlu
from brillig.rasa.policy import Policy
from brillig.rasa.stories import Stories
from brillig.words import says_only
from brillig_models.text.tokens import words

_AGREEING_SHARE = 0.25


class Project:
    def __init__(self, sections: Sections, place: object) -> None:
        self.domain = Domain(sections.domain, place)
        self.nlu = Nlu(sections.items["nlu"])
        self.stories = Stories(sections, self.domain)
        # The intents for yes and for no, by the name of the router's own list of such words.
        self.answers = {
            kind: intent
            for kind, usual in (("agree", "affirm"), ("refuse", "deny"))
            if (intent := usual if usual in self.nlu.examples else self._intent_for(kind))
        }
        self.policy = Policy(self.stories.paths, ["affirm", "deny", *self.answers.values()])

    def _intent_for(self, kind: str) -> str | None:
        shares = {
            intent: sum(says_only(kind, words(each.text)) for each in examples) / len(examples)
            for intent, examples in self.nlu.examples.items()
        }
        best = max(shares, key=shares.__getitem__, default=None)
        return best if best and shares[best] >= _AGREEING_SHARE else None
