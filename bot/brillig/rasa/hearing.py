"""Works out what a message is while a form is open: an answer, an aside, or another skill's."""

from collections.abc import Mapping

from brillig.candidates import Ranked
from brillig.forms.detours import BARE_SHARE
from brillig.rasa.domain import REQUESTED_SLOT
from brillig.rasa.entities import EntityFinder
from brillig.rasa.files import Json, as_list
from brillig.rasa.intents import parse_result
from brillig.rasa.nlu import base_intent
from brillig.rasa.project import Project
from brillig.rasa.slots import meets_conditions
from brillig.rasa.tracker import Move, Tracker
from brillig.turn import Turn
from brillig.words import is_question, says_only
from brillig_models.ranking.confidence import ANSWER, SUGGEST, SURE

# Enough for an intent that the bot's own question has made likely.
AWAITED = 0.3
_NAME_WORDS = 2  # to small talk, a bare name is an introduction


class Hearing:
    def __init__(
        self,
        turn: Turn,
        project: Project,
        tracker: Tracker,
        ranking: Mapping[str, float],
        rival: Ranked | None,
    ) -> None:
        """`ranking` has the project's intents; `rival` is another skill's answer that leads."""
        self._turn, self._project, self._ranking = turn, project, ranking
        self._state = tracker.state
        mappings = project.domain.mappings(tracker.slot(REQUESTED_SLOT))
        self._mappings = [each for each in mappings if meets_conditions(each, tracker)]
        self._wanted = [intent for each in self._mappings for intent in as_list(each.intent)]
        self._awaited = project.policy.awaited(self._state.moves)
        self._asks = is_question(turn.text, turn.language)
        self._intent = self._choose_intent()
        self._is_chat = bool(rival and rival.candidate.generic)
        self._elsewhere = rival.confidence if rival and not (self._is_chat and self._intent) else 0
        self.is_aside = False  # the rules get it, and the form does not
        self.is_for_rules = self._intent is not None and self._elsewhere < ANSWER

    def _choose_intent(self) -> str | None:
        if not (best := next(iter(self._ranking), None)):
            return None
        is_likely = base_intent(best) in (*self._wanted, *self._awaited) and not self._asks
        return best if self._ranking[best] >= (AWAITED if is_likely else ANSWER) else None

    def parse(self, finder: EntityFinder) -> Json | None:
        """None for a message that is the router's to answer. It runs on the model thread."""
        turn, state, intent = self._turn, self._state, self._intent
        tokens, name = turn.analysis.tokens, base_intent(intent or "")
        move = Move(f"/{name}", state.loop, state.moves[-1].slots if state.moves else {})
        rule = self._project.policy.predict([*state.moves, move])
        is_answer = name in self._wanted
        interrupts = rule is not None and not is_answer and rule.action != state.loop
        cancels = says_only("cancel", tokens) and not is_answer
        if cancels and not (rule and (rule.within_form or self._ranking[intent or ""] >= SURE)):
            return None

        is_talk = says_only("agree", tokens) or says_only("refuse", tokens)
        may_be_name = self._is_chat and len(tokens) <= _NAME_WORDS
        is_taken = self._elsewhere >= ANSWER and not may_be_name
        is_other = self._asks or interrupts or is_talk or is_taken
        asked = [each.label for each in self._mappings if each.type == "from_entity"]
        entities = finder.find(turn, intent or "", asked, may_guess=not is_other)
        answers = [each for each in entities if any(each["entity"] == it[0] for it in asked)]
        answering = sum(each["end"] - each["start"] for each in answers)
        is_bare = answering >= BARE_SHARE * len(turn.text)
        asks = self._asks and not (is_bare or is_answer)
        takes_text = any(each.type == "from_text" for each in self._mappings)
        if asks and self._elsewhere >= (ANSWER if takes_text or answers else SUGGEST):
            return None

        starts_form = rule is not None and rule.action in self._project.domain.forms
        is_waiting = bool(state.moves) and state.moves[-1].name != state.loop
        self.is_aside = (is_waiting and name in self._awaited) or (
            interrupts and (cancels or (asks and takes_text and not starts_form))
        )
        if intent is None and (answers or takes_text):
            intent = self._usual_intent()
        return parse_result(turn.text, intent, self._ranking, entities)

    def _usual_intent(self) -> str | None:
        """Rasa gives every answer an intent, however new its words, and mappings may need one."""
        valued = (each for each in self._mappings if each.type in ("from_entity", "from_text"))
        listed = [intent for each in valued for intent in as_list(each.intent)]
        if "inform" in (listed or self._project.domain.intents):
            return "inform"
        return max(listed, key=lambda intent: self._ranking.get(intent, 0), default=None)
