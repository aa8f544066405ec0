"""A Rasa domain: its intents, entities, slots, responses and forms."""

from typing import Any, Literal

from msgspec import Struct

from brillig.rasa.files import Json, as_list, convert
from brillig_models.errors import BrilligError

REQUESTED_SLOT = "requested_slot"
SESSION_METADATA = "session_started_metadata"
LISTEN = "action_listen"
SESSION_START = "action_session_start"
FALLBACK = "action_default_fallback"
FALLBACK_INTENT = "nlu_fallback"
# Each of these intents runs its action with no rule.
BUILT_IN_INTENTS = {
    "restart": "action_restart",
    "back": "action_back",
    "session_start": SESSION_START,
}

Label = tuple[str, str | None, str | None]
"""An entity, its role and its group."""


class Condition(Struct):
    active_loop: str | None = None
    requested_slot: str | None = None


class SlotMapping(Struct):
    type: Literal["from_entity", "from_text", "from_intent", "from_trigger_intent", "custom"]
    entity: str = ""
    role: str | None = None
    group: str | None = None
    intent: str | list[str] | None = None
    not_intent: str | list[str] | None = None
    value: Any = None
    action: str | None = None
    conditions: list[Condition] = []

    @property
    def label(self) -> Label:
        return self.entity, self.role, self.group


class SlotSpec(Struct):
    type: str = "any"
    initial_value: Any = None
    influence_conversation: bool = True
    values: list[Any] = []
    min_value: float = 0
    max_value: float = 1
    mappings: list[SlotMapping] = []

    @property
    def steers(self) -> bool:
        """Whether rules and stories can see it."""
        return self.influence_conversation and self.type != "any"

    def feature(self, value: object) -> object:
        """All that a rule or story can tell of a value; None for one that is not set."""
        if value is None or (self.type == "list" and not value):
            return None
        if self.type == "bool":
            return str(value).strip().lower() in ("true", "1", "1.0")
        if self.type == "categorical":
            known = (str(each).lower() for each in self.values)
            return str(value).lower() if str(value).lower() in known else "__other__"
        if self.type == "float":
            try:
                return max(self.min_value, min(self.max_value, float(str(value))))
            except ValueError:
                return None
        return True


class Form(Struct):
    required_slots: list[str] = []
    ignored_intents: str | list[str] = []


class SlotCondition(Struct):
    name: str
    value: Any = None


class Variant(Struct):
    """The parts of a response that decide when it is used."""

    channel: str | None = None
    condition: list[SlotCondition] | None = None


class SessionConfig(Struct):
    session_expiration_time: float = 60  # minutes; 0 is never
    carry_over_slots_to_new_session: bool = True


class Domain:
    def __init__(self, written: Json, place: object = "the domain") -> None:
        self.written: Json = {"slots": {}, "forms": {}, "responses": {}} | written
        self.intents = _names(written.get("intents", []))
        self.entities = _names(written.get("entities", []))
        self.actions = _names(written.get("actions", []))
        # Those that the project's own code runs.
        self.custom_actions = [name for name in self.actions if not name.startswith("utter_")]
        self.slots = {
            name: convert(spec, SlotSpec, f"{place}: slot {name}")
            for name, spec in written.get("slots", {}).items()
        }
        self.forms = {
            name: _read_form(spec, f"{place}: form {name}")
            for name, spec in written.get("forms", {}).items()
        }
        self.responses = {
            name: _read_variants(variants, f"{place}: response {name}")
            for name, variants in written.get("responses", {}).items()
        }
        self.session = convert(written.get("session_config", {}), SessionConfig, place)
        self.initial_slots = {REQUESTED_SLOT: None, SESSION_METADATA: None} | {
            name: spec.initial_value for name, spec in self.slots.items()
        }

    def mappings(self, slot: str | None) -> list[SlotMapping]:
        return self.slots[slot].mappings if slot in self.slots else []

    def is_custom(self, action: str) -> bool:
        return action in self.custom_actions


def _names(listed: list[Any]) -> list[str]:
    """An item is a name, or a name with its options."""
    return [str(name) for each in listed for name in (each if isinstance(each, dict) else [each])]


def _read_form(spec: object, place: str) -> Form:
    slots = spec.get("required_slots", spec) if isinstance(spec, dict) else None
    if slots and isinstance(slots, dict) and slots.keys() != {"ignored_intents"}:
        raise BrilligError(f"{place} is in the format of Rasa 2; run `rasa data migrate` first")
    return convert(spec, Form, place)


def _read_variants(variants: object, place: str) -> list[tuple[Variant, Json]]:
    listed = convert(as_list(variants), list[Json], place)
    return [(convert(each, Variant, place), each) for each in listed]
