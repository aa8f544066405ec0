"""A conversation as Rasa keeps it: events, and the state that they add up to.

Only the latest turns are kept as events. Earlier ones are folded into the state they start from.
"""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from brillig.rasa.domain import LISTEN, SESSION_START, Domain
from brillig.rasa.files import Json

MAX_EVENTS = 60
MAX_EVENT_BYTES = 24_000
MAX_MOVES = 24
_FOLDED_MOVES = 8  # kept from before the first event


def slot_event(name: str, value: object) -> Json:
    return {"event": "slot", "name": name, "value": value}


def action_event(name: str) -> Json:
    return {"event": "action", "name": name}


def loop_event(name: str | None) -> Json:
    return {"event": "active_loop", "name": name}


class Move(Struct, array_like=True, frozen=True):
    """What the visitor or the bot did, and the state after it, for rules and stories to match."""

    name: str  # "/intent", or an action
    loop: str | None
    slots: dict[str, Any]  # the features of those that steer
    entities: dict[str, str] = {}


class State(Struct, omit_defaults=True):
    slots: Json = {}  # those that were set; the rest have their initial values
    loop: str | None = None
    moves: list[Move] = []
    paused: bool = False
    followup: str | None = None
    latest_action: str | None = None
    latest_user: Json = {}

    def copy(self) -> State:
        return replace(self, slots=dict(self.slots), moves=list(self.moves))


class Stored(Struct, omit_defaults=True):
    """What stands in turn.state."""

    sender: str = ""
    base: State = msgspec.field(default_factory=State)
    events: list[Json] = []
    heard_at: float = 0  # the last message
    typed: list[str] = []  # see offers.py
    reminders: dict[str, Json] = {}


class Tracker:
    def __init__(self, domain: Domain, base: State, events: list[Json], at: float) -> None:
        self.domain = domain
        self.events = events
        self._base = base
        self._at = at
        self.state = self._replay(events)

    def slot(self, name: str) -> Any:
        return self.state.slots.get(name, self.domain.initial_slots.get(name))

    @property
    def slots(self) -> Json:
        return self.domain.initial_slots | self.state.slots

    @property
    def message(self) -> Json:
        """The latest, as it was parsed."""
        user = self.state.latest_user
        empty: Json = {"intent": {}, "entities": [], "text": user.get("text")}
        return empty | {"metadata": user.get("metadata") or {}} | (user.get("parse_data") or {})

    @property
    def intent(self) -> str | None:
        return _intent_of(self.state.latest_user)

    def add(self, *events: Json) -> None:
        for event in events:
            self.events.append(event | {"timestamp": event.get("timestamp") or self._at})
            if event["event"] in ("rewind", "undo"):
                self.state = self._replay(self.events)
            else:
                self.state = self._apply(self.state, event)

    def trying(self, *events: Json) -> Tracker:
        """A copy on which these events have happened too."""
        trial = Tracker(self.domain, self._base, [], self._at)
        trial.events, trial.state = list(self.events), self.state.copy()
        trial.add(*events)
        return trial

    def for_action(self, sender: str) -> Json:
        """In the form of the action server's protocol."""
        state = self.state
        earlier = [slot_event(*pair) | {"timestamp": 0} for pair in self._base.slots.items()]
        return {
            "sender_id": sender,
            "slots": self.slots,
            "latest_message": self.message,
            "latest_event_time": self._at,
            "followup_action": state.followup,
            "paused": state.paused,
            "events": [*earlier, *self.events],
            "latest_input_channel": state.latest_user.get("input_channel"),
            "active_loop": {"name": state.loop} if state.loop else {},
            "latest_action": {"action_name": state.latest_action},
            "latest_action_name": state.latest_action,
        }

    def bounded(self) -> tuple[State, list[Json]]:
        """The base and the events to store."""
        events, cut = self.events, 0
        while (
            len(events) - cut > MAX_EVENTS
            or len(msgspec.json.encode(events[cut:])) > MAX_EVENT_BYTES
        ):
            turns = (at for at in range(cut + 1, len(events)) if events[at]["event"] == "user")
            cut = next(turns, len(events))
        base = self._replay(events[:cut])
        return replace(base, latest_user={}, moves=base.moves[-_FOLDED_MOVES:]), events[cut:]

    def _replay(self, events: Iterable[Json]) -> State:
        state = self._base.copy()
        for event in _in_force(events):
            state = self._apply(state, event)
        return state

    def _apply(self, state: State, event: Json) -> State:
        match event["event"]:
            case "user":
                state.latest_user, state.latest_action, state.followup = event, LISTEN, None
                found = (event.get("parse_data") or {}).get("entities") or []
                entities = {each["entity"]: str(each.get("value"))[:40] for each in found}
                self._move(state, f"/{_intent_of(event)}", entities)
            case "action":
                state.latest_action, state.followup = event["name"], None
                if event["name"] not in (LISTEN, SESSION_START):
                    self._move(state, event["name"], {})
            case "slot":
                state.slots[event["name"]] = event.get("value")
                self._restate(state)
            case "reset_slots":
                state.slots.clear()
                self._restate(state)
            case "active_loop" | "form":
                state.loop = event.get("name")
                self._restate(state)
            case "followup":
                state.followup = event["name"]
            case "pause" | "resume":
                state.paused = event["event"] == "pause"
            case "restart":
                return State(followup=SESSION_START)
            case "session_started":
                return State()
        return state

    def _move(self, state: State, name: str, entities: dict[str, str]) -> None:
        moves = state.moves
        if name == state.loop:
            # A form and the answers that it takes are one move, however many they are.
            answered = bool(moves) and moves[-1].name.startswith("/")
            if len(moves) > answered and moves[-1 - answered].name == name:
                del moves[-1 - answered :]
        features = moves[-1].slots if moves else self._features(state)
        state.moves = [*moves[1 - MAX_MOVES :], Move(name, state.loop, features, entities)]
        if name == state.loop:
            self._restate(state)

    def _restate(self, state: State) -> None:
        if state.moves:
            state.moves[-1] = replace(state.moves[-1], loop=state.loop, slots=self._features(state))

    def _features(self, state: State) -> Json:
        features = (
            (name, spec.feature(state.slots.get(name, spec.initial_value)))
            for name, spec in self.domain.slots.items()
            if spec.steers
        )
        return {name: feature for name, feature in features if feature is not None}


def _intent_of(user: Json) -> str | None:
    name: str | None = ((user.get("parse_data") or {}).get("intent") or {}).get("name")
    return name


def _in_force(events: Iterable[Json]) -> list[Json]:
    """Without those that a rewind or an undo took back."""
    kept: list[Json] = []
    for event in events:
        if back_to := {"rewind": "user", "undo": "action"}.get(event["event"]):
            starts = [at for at, each in enumerate(kept) if each["event"] == back_to]
            del kept[starts[-1] if starts else len(kept) :]
        else:
            kept.append(event)
    return kept
