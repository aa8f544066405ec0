"""Fills slots from the latest message, by their mappings."""

from __future__ import annotations

from contextlib import suppress
from typing import TYPE_CHECKING, Any

from brillig.rasa.actions import Rejected
from brillig.rasa.domain import REQUESTED_SLOT, SlotMapping
from brillig.rasa.files import Json, as_list
from brillig.rasa.tracker import Tracker, slot_event

if TYPE_CHECKING:
    from brillig.rasa.dialogue import Dialogue

VALIDATE_MAPPINGS = "action_validate_slot_mappings"


async def extract_slots(dialogue: Dialogue, tracker: Tracker) -> list[Json]:
    """Slot events, and what any action says meanwhile."""
    events: list[Json] = []
    called = set()
    for name, spec in tracker.domain.slots.items():
        for mapping in spec.mappings:
            if name == REQUESTED_SLOT or not _applies(mapping, name, tracker):
                continue
            if values := _values(mapping, tracker):
                events.append(slot_event(name, values if spec.type == "list" else values[-1]))
                break
            if mapping.type == "custom" and mapping.action and mapping.action not in called:
                called.add(mapping.action)
                events += await _call(dialogue, mapping.action, tracker)
    if not tracker.domain.is_custom(VALIDATE_MAPPINGS):
        return events
    said = [event for event in events if event["event"] == "bot"]
    slots = only_slots(events)
    validated = await _call(dialogue, VALIDATE_MAPPINGS, tracker.trying(*slots))
    return [*said, *overruled(slots, validated)]


def only_slots(events: list[Json]) -> list[Json]:
    return [event for event in events if event["event"] == "slot"]


def overruled(extracted: list[Json], validated: list[Json]) -> list[Json]:
    """What validation gave, and the extracted values that it did not speak of."""
    names = {event["name"] for event in only_slots(validated)}
    return [*validated, *(event for event in extracted if event["name"] not in names)]


async def _call(dialogue: Dialogue, action: str, tracker: Tracker) -> list[Json]:
    with suppress(Rejected):
        events = await dialogue.call(action, tracker)
        return [event for event in events if event["event"] in ("slot", "bot")]
    return []


def meets_conditions(mapping: SlotMapping, tracker: Tracker) -> bool:
    loop, requested = tracker.state.loop, tracker.slot(REQUESTED_SLOT)
    if mapping.type == "from_trigger_intent":
        forms = [each.active_loop for each in mapping.conditions]
        return loop is not None and (not forms or loop in forms)
    return not mapping.conditions or any(
        each.active_loop == loop and (loop is None or each.requested_slot in (None, requested))
        for each in mapping.conditions
    )


def _applies(mapping: SlotMapping, slot: str, tracker: Tracker) -> bool:
    if not meets_conditions(mapping, tracker):
        return False
    form = tracker.domain.forms.get(tracker.state.loop or "")
    unwanted = [*as_list(mapping.not_intent), *as_list(form.ignored_intents if form else None)]
    wanted = as_list(mapping.intent)
    if not (tracker.intent in wanted if wanted else tracker.intent not in unwanted):
        return False
    if mapping.type != "from_entity" or not form or slot == tracker.slot(REQUESTED_SLOT):
        return True
    # An entity that could fill several of a form's slots fills only the one that was asked for.
    rivals = (name for name in form.required_slots if mapping in tracker.domain.mappings(name))
    return slot not in form.required_slots or list(rivals) == [slot]


def _values(mapping: SlotMapping, tracker: Tracker) -> list[Any]:
    match mapping.type:
        case "from_entity":
            return [
                each.get("value")
                for each in tracker.message["entities"]
                if (each["entity"], each.get("role"), each.get("group")) == mapping.label
            ]
        case "from_text":
            return [tracker.message["text"]]
        case "from_intent" | "from_trigger_intent":
            return [mapping.value]
    return []
