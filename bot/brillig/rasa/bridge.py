"""Lets an ordinary skill call rasa_sdk actions."""

from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import Any

import msgspec

from brillig.messages import Reply
from brillig.rasa.actions import Rejected
from brillig.rasa.dialogue import Dialogue
from brillig.rasa.domain import Domain
from brillig.rasa.files import Json, Sections, yaml_files
from brillig.rasa.local import LocalActions
from brillig.rasa.offers import OfferGuard, note_names
from brillig.rasa.policy import Policy
from brillig.rasa.slots import only_slots
from brillig.rasa.tracker import action_event, loop_event, slot_event
from brillig.skill import Decline
from brillig.turn import Turn

_NO_RULES = Policy([], [])


class Actions:
    """The Action classes given, or those of the `action_server` in the skill's settings.

    `domain` is a Rasa domain file or folder, for actions that use its responses or initial slots.
    """

    def __init__(self, *actions: Any, domain: Path | None = None) -> None:
        self._written = Sections.read(yaml_files(domain)).domain if domain else {}
        self._domain = Domain(self._written, domain)
        self._guard = OfferGuard(self._domain)
        self._local = LocalActions(lambda: actions) if actions else None

    async def run(self, turn: Turn, action: str, /, **slots: object) -> Reply:
        """Sets these slots, and runs the action and its followups. The tracker lasts the session.

        If the action rejects the message, the handler declines.
        """
        values: Json = msgspec.to_builtins(slots)
        dialogue = await self._hear(turn, self._domain, values)
        dialogue.apply([slot_event(*pair) for pair in values.items()])
        try:
            await dialogue.run(action)
        except Rejected:
            raise Decline from None
        await dialogue.act()
        dialogue.save()
        return Reply(self._guard.clear(dialogue.messages, dialogue.stored.typed, values.values()))

    def validator(self, form: str, slot: str) -> Callable[[Turn, Any], Awaitable[bool]]:
        """For `Slot(check=...)`: asks `validate_FORM`, and refuses in that action's words."""
        forms = self._written.get("forms", {}) | {form: {"required_slots": [slot]}}
        domain = Domain(self._written | {"forms": forms})

        async def check(turn: Turn, value: Any) -> bool:
            candidate = slot_event(slot, msgspec.to_builtins(value))
            dialogue = await self._hear(turn, domain, {slot: candidate["value"]})
            trial = dialogue.tracker.trying(loop_event(form), action_event(form), candidate)
            events = await dialogue.call(f"validate_{form}", trial)
            dialogue.apply([candidate, *only_slots(events)])
            dialogue.save()
            if dialogue.tracker.slot(slot) is None:
                raise ValueError(" ".join(each["text"] for each in events if each.get("text")))
            return True

        return check

    async def _hear(self, turn: Turn, domain: Domain, values: Json) -> Dialogue:
        dialogue = Dialogue(turn, domain, _NO_RULES, self._local)
        for value in values.values():  # a form may have taken it from an earlier message
            note_names(dialogue.stored.typed, str(value))
        entities = [{"entity": name, "value": value} for name, value in values.items()]
        parsed = {"text": turn.message, "intent": {"name": None}, "entities": entities}
        await dialogue.hear(parsed, is_aside=True)
        return dialogue
