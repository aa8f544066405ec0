"""One run of a Rasa form: start it or validate an answer, then ask for a slot or finish."""

from __future__ import annotations

from itertools import takewhile
from typing import TYPE_CHECKING

from brillig.rasa.actions import Rejected
from brillig.rasa.domain import REQUESTED_SLOT, Domain
from brillig.rasa.files import Json
from brillig.rasa.slots import extract_slots, only_slots, overruled
from brillig.rasa.tracker import Tracker, action_event, loop_event, slot_event

if TYPE_CHECKING:
    from brillig.rasa.dialogue import Dialogue


def question_for(domain: Domain, form: str, slot: str) -> str | None:
    """The action or response that asks for it."""
    names = (f"{kind}_ask_{it}" for it in (f"{form}_{slot}", slot) for kind in ("action", "utter"))
    return next((n for n in names if n in domain.responses or domain.is_custom(n)), None)


class FormRun:
    def __init__(self, dialogue: Dialogue, name: str) -> None:
        self._dialogue = dialogue
        self._tracker = dialogue.tracker
        self._name = name
        self._required = dialogue.domain.forms[name].required_slots

    async def events(self, *, has_answer: bool) -> list[Json]:
        """Raises Rejected if the message is no answer."""
        if self._tracker.state.loop != self._name:
            events = [loop_event(self._name), *await self._start()]
        elif has_answer:
            events = await self._take_answer()
        else:
            events = await self._validate({}, self._tracker)
        if any(event["event"] == "action_execution_rejected" for event in events):
            return events
        after = self._tracker.trying(action_event(self._name), *events)
        chosen = [each["value"] for each in only_slots(events) if each["name"] == REQUESTED_SLOT]
        missing = (slot for slot in self._required if after.slot(slot) is None)
        slot = chosen[-1] if chosen else next(missing, None)
        if slot is None or after.state.loop != self._name:
            return [*events, slot_event(REQUESTED_SLOT, None), loop_event(None)]
        events.append(slot_event(REQUESTED_SLOT, slot))
        if question := question_for(after.domain, self._name, slot):
            after.add(events[-1])
            events += await self._dialogue.events_of(question, after)
        return events

    async def _start(self) -> list[Json]:
        # A slot that another form was asking for is none of this form's business.
        tracker = self._tracker.trying(loop_event(self._name), slot_event(REQUESTED_SLOT, None))
        extracted = only_slots(await extract_slots(self._dialogue, tracker))
        tracker.add(*extracted)
        filled = {slot: v for slot in self._required if (v := tracker.slot(slot)) is not None}
        return overruled(extracted, await self._validate(filled, tracker))

    async def _take_answer(self) -> list[Json]:
        requested = self._tracker.slot(REQUESTED_SLOT)
        since = takewhile(lambda event: event["event"] != "user", reversed(self._tracker.events))
        extracted = {
            event["name"]: event["value"]
            for event in only_slots(list(since)[::-1])
            if event["name"] in (*self._required, requested)
        }
        events = await self._validate(extracted, self._tracker)
        is_handled = any(
            event["event"] == "action_execution_rejected"
            or (event["event"] == "slot" and event["name"] != REQUESTED_SLOT)
            for event in events
        )
        if requested and not extracted and not is_handled:
            raise Rejected(self._name)
        return events

    async def _validate(self, values: Json, tracker: Tracker) -> list[Json]:
        action = f"validate_{self._name}"
        if not tracker.domain.is_custom(action):
            return []
        # FormValidationAction looks only at the slot events that end the tracker.
        slots = (slot_event(*pair) for pair in values.items())
        return await self._dialogue.call(action, tracker.trying(action_event(self._name), *slots))
