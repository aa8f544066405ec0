"""A Rasa project as a skill."""

from collections.abc import Collection, Iterator, Sequence
from functools import cached_property, partial
from pathlib import Path

from brillig.candidates import Candidate, Ranked
from brillig.knowledge import Problem
from brillig.library import Library
from brillig.messages import Outcome, Reply
from brillig.payloads import read_payload
from brillig.rasa.actions import ActionSettings
from brillig.rasa.dialogue import REMINDER_INTENT, WATCHES, Dialogue
from brillig.rasa.domain import BUILT_IN_INTENTS, FALLBACK, FALLBACK_INTENT, REQUESTED_SLOT
from brillig.rasa.duckling import DIMENSIONS
from brillig.rasa.entities import EntityFinder
from brillig.rasa.files import Json, Sections
from brillig.rasa.hearing import AWAITED, Hearing
from brillig.rasa.intents import IntentIndex, intent_of, parse_payload, parse_reminder, parse_result
from brillig.rasa.local import LocalActions, import_actions
from brillig.rasa.nlu import base_intent
from brillig.rasa.offers import OfferGuard
from brillig.rasa.project import Project
from brillig.rasa.tracker import action_event, loop_event, slot_event
from brillig.settings import refuse_unknown
from brillig.skill import Decline, Skill
from brillig.turn import Turn
from brillig_models.ranking.confidence import ANSWER, SUGGEST

_HINTED = 0.1  # enough for an awaited intent that is no yes or no
_PASSED = "passed"  # in turn.state: the turn in which the open form has had its chance


class RasaSkill(Skill):
    """Runs the YAML files and the actions in a folder, which are in Rasa 3's formats."""

    def __init__(self, name: str, folder: Path, *, duckling: Collection[str] = ()) -> None:
        """`duckling` names the entities, such as time, that are found as Duckling would."""
        super().__init__(name, settings=ActionSettings)
        refuse_unknown(duckling, DIMENSIONS, "unknown duckling dimension")
        self._folder = folder
        self._project = Project(Sections.read(sorted(folder.glob("[!.]*.y*ml"))), folder)
        self._domain, self._policy = self._project.domain, self._project.policy
        examples = self._project.nlu.examples
        self._finder = EntityFinder(self._domain, self._project.nlu, duckling)
        self._guard = OfferGuard(self._domain, examples)
        has_fallback = "utter_default" in self._domain.responses or self._domain.is_custom(FALLBACK)
        self._fallback_action = FALLBACK if has_fallback else None
        retrieved = (n.removeprefix("utter_") for n in self._domain.responses if "/" in n)
        for intent in {*self._domain.intents, *examples, *retrieved, *BUILT_IN_INTENTS}:
            self.intent(name=intent)(partial(self._on_payload, intent))
        self.intent(name=REMINDER_INTENT)(self._on_reminder)
        self.index(self._intents)
        self.index(self._actions)
        self.propose(self._candidates)
        self.intercept(self._on_any_message)
        self.listener(self._in_form)
        self.fallback(priority=20)(self._if_awaited)
        self.review(self._over_small_talk)
        self.fallback(priority=-10)(self._own_fallback)

    def _intents(self, library: Library) -> IntentIndex:
        return IntentIndex(self._project, self._finder, library)

    def _actions(self, library: Library) -> LocalActions | None:
        custom = self._domain.custom_actions
        if library.settings.action_server or not custom:
            return None
        local = self._local if any(self._folder.glob("actions*")) else None
        library.problems += (
            Problem(f"skills/{self._folder.name}", 0, f"no class defines the action {name}")
            for name in custom
            if not local or name not in local.names
        )
        return local

    @cached_property
    def _local(self) -> LocalActions:
        return LocalActions(partial(import_actions, self._folder))

    def _candidates(self, turn: Turn) -> Iterator[Candidate]:
        for intent, evidence in turn.index(self._intents).search(turn.analysis):
            title = self._project.nlu.examples[intent][0].text
            yield Candidate(
                f"/{intent}",
                title,
                evidence,
                word=partial(str, title),
                act=partial(self._on_intent, turn, intent),
                near_miss="button" if self._policy.stands_alone(base_intent(intent)) else "hide",
            )

    def entities(self, turn: Turn, intent: str | None) -> list[Json]:
        """Those in a message outside any form. It runs on the model thread."""
        return self._finder.find(turn, intent or "")

    def _open(self, turn: Turn, *, in_form: bool = False) -> Dialogue:
        dialogue = Dialogue(turn, self._domain, self._policy, turn.index(self._actions))
        loop = dialogue.tracker.state.loop
        is_kept = in_form or turn.listening or dialogue.is_new_session
        if loop and not is_kept:  # it was cancelled, or left for too long
            slots = self._domain.forms[loop].required_slots if loop in self._domain.forms else []
            initial = self._domain.initial_slots
            resets = (slot_event(slot, initial.get(slot)) for slot in (*slots, REQUESTED_SLOT))
            # As a move of its own, or the form would look finished and be submitted.
            dialogue.tracker.add(action_event("action_deactivate_loop"))
            dialogue.tracker.add(loop_event(None), *resets)
        return dialogue

    async def _ranking(self, turn: Turn) -> dict[str, float]:
        """The confidence of each of its intents, best first."""
        ranked = await turn.rank()
        if ranked and ranked[0].candidate.generic:
            look = turn.index(self._intents).beside_small_talk
            return await turn.compute(partial(look, turn.analysis, ranked[0].candidate))
        return {intent_of(each): each.confidence for each in ranked if each.skill == self.name}

    async def _answer(
        self,
        dialogue: Dialogue,
        parsed: Json,
        *,
        is_aside: bool = False,
        otherwise: str | None = None,
        form_only: bool = False,
    ) -> Reply | None:
        """None if no form, rule or story has anything to do with the message."""
        turn, tracker = dialogue.turn, dialogue.tracker
        await dialogue.hear(parsed, is_aside=is_aside)
        has_acted = await dialogue.act(otherwise, form_only=form_only)
        sets_slots = parsed["text"].startswith("/") and parsed["entities"]
        if not (has_acted or sets_slots or dialogue.messages):
            tracker.add({"event": "rewind"})
            dialogue.save()
            return None
        dialogue.save()
        outcome: Outcome = "handoff" if tracker.state.paused else "answered"
        if tracker.state.loop and not tracker.state.paused:
            turn.listen(self._in_form, hears_cancel=True)
            outcome = "asking"
        else:
            turn.stop_listening()
            if parsed["intent"]["name"] in (FALLBACK_INTENT, "out_of_scope"):
                outcome = "unknown"
        from_visitor = [
            tracker.slot(name)
            for name, spec in self._domain.slots.items()
            if any(each.type in ("from_text", "from_entity") for each in spec.mappings)
        ]
        messages = self._guard.clear(dialogue.messages, dialogue.stored.typed, from_visitor)
        return Reply(messages, outcome)

    async def _on_intent(
        self, turn: Turn, intent: str | None, otherwise: str | None = None
    ) -> Reply | None:
        has_passed = turn.state.get(_PASSED) == turn.id
        if has_passed and intent:
            return None
        ranking = await self._ranking(turn)
        entities = await turn.compute(partial(self.entities, turn, intent))
        parsed = parse_result(turn.text, intent, ranking, entities)
        dialogue = self._open(turn)
        return await self._answer(dialogue, parsed, is_aside=has_passed, otherwise=otherwise)

    async def _on_payload(self, intent: str, turn: Turn, /, **entities: object) -> Reply:
        parsed = parse_payload(intent, entities, self._domain.entities)
        dialogue = self._open(turn)
        otherwise = dialogue.tracker.state.loop if parsed["entities"] else self._fallback_action
        reply = await self._answer(dialogue, parsed, otherwise=otherwise)
        if reply is None:
            raise Decline
        return reply

    async def _on_reminder(self, turn: Turn, name: str) -> Reply:
        dialogue = self._open(turn)
        if not (reminder := dialogue.stored.reminders.pop(name, None)):
            return Reply([])
        parsed = parse_reminder(reminder)
        is_aside = bool(dialogue.tracker.state.loop)
        return await self._answer(dialogue, parsed, is_aside=is_aside) or Reply([])

    async def _on_any_message(self, turn: Turn) -> Reply | None:
        if not turn.state.get(WATCHES):
            return None
        dialogue = self._open(turn)
        dialogue.cancel_reminders({"kill_on_user_msg": True})
        payload = read_payload(turn.message)
        if payload and payload.name not in self.intents:  # such as the way to a person
            dialogue.tracker.add({"event": "resume"})
        dialogue.save()
        is_paused = dialogue.tracker.state.paused and not dialogue.is_new_session
        return Reply([], "handoff") if is_paused and not payload else None

    async def _if_awaited(self, turn: Turn, near: Sequence[Ranked]) -> Reply | None:
        return await self._second_look(turn) if near and near[0].skill == self.name else None

    async def _over_small_talk(self, turn: Turn, reply: Reply) -> Reply | None:
        if reply.outcome == "chat" and reply.skill != self.name and not turn.listening:
            ranked = await turn.rank()
            if any(each.candidate.generic and each.skill == reply.skill for each in ranked):
                return await self._second_look(turn)
        return None

    async def _second_look(self, turn: Turn) -> Reply | None:
        """Takes an intent that the router passed over, sooner if a story is waiting for it."""
        awaited = self._policy.awaited(self._open(turn).tracker.state.moves)
        for intent, confidence in (await self._ranking(turn)).items():
            name = base_intent(intent)
            if name in awaited:
                is_yes_or_no = name in self._project.answers.values()
                is_likely = confidence >= (AWAITED if is_yes_or_no else _HINTED)
            else:
                is_likely = confidence >= ANSWER and self._policy.stands_alone(name)
            if is_likely:
                return await self._on_intent(turn, intent)
        return None

    async def _own_fallback(self, turn: Turn, near: Sequence[Ranked]) -> Reply | None:
        if any(each.confidence >= SUGGEST and each.candidate.near_miss != "hide" for each in near):
            return None  # "did you mean" helps more
        if not (self._fallback_action or self._policy.stands_alone(FALLBACK_INTENT)):
            return None
        reply = await self._on_intent(turn, None, self._fallback_action)
        return reply if reply and reply.messages else None

    async def _in_form(self, turn: Turn) -> Reply | None:
        dialogue = self._open(turn, in_form=True)
        if dialogue.is_new_session or not dialogue.tracker.state.loop:
            raise Decline
        ranked, ranking = await turn.rank(), await self._ranking(turn)
        rival = ranked[0] if ranked and ranked[0].skill != self.name else None
        hearing = Hearing(turn, self._project, dialogue.tracker, ranking, rival)
        reply = None
        if parsed := await turn.compute(partial(hearing.parse, self._finder)):
            reply = await self._answer(
                dialogue, parsed, is_aside=hearing.is_aside, form_only=not hearing.is_for_rules
            )
        if reply is None:
            turn.state[_PASSED] = turn.id
        return reply
