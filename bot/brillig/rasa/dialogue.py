"""One turn of a Rasa conversation: takes in a message, and runs actions until the bot listens."""

import logging
from datetime import datetime

import msgspec

from brillig.channels.rest import REST_KEY
from brillig.messages import Message
from brillig.payloads import read_payload
from brillig.rasa.actions import InProcess, Rejected, call_action
from brillig.rasa.domain import (
    BUILT_IN_INTENTS,
    FALLBACK,
    LISTEN,
    REQUESTED_SLOT,
    SESSION_METADATA,
    SESSION_START,
    Domain,
)
from brillig.rasa.files import Json
from brillig.rasa.forms import FormRun
from brillig.rasa.offers import note_names
from brillig.rasa.policy import Policy
from brillig.rasa.responses import MESSAGE_PARTS, as_messages, bot_event, render
from brillig.rasa.slots import extract_slots
from brillig.rasa.tracker import Stored, Tracker, action_event, loop_event, slot_event
from brillig.turn import Turn
from brillig_models.errors import BrilligError

log = logging.getLogger(__name__)

_TRACKER = "rasa_tracker"
WATCHES = "rasa_watches"  # in turn.state: whether any message matters, to a pause or a reminder
REMINDER_INTENT = "rasa_reminder"
MAX_ACTIONS = 25
MAX_SESSION_METADATA_BYTES = 4096

_REWIND = {"event": "rewind"}
# What each built-in action says, if the domain has that response, and the events that follow.
BUILT_IN_ACTIONS: dict[str, tuple[str, list[Json]]] = {
    LISTEN: ("", []),
    FALLBACK: ("utter_default", [_REWIND]),
    "action_restart": ("utter_restart", [{"event": "restart"}]),
    "action_back": ("utter_back", [_REWIND, _REWIND]),
    "action_deactivate_loop": ("", [loop_event(None), slot_event(REQUESTED_SLOT, None)]),
    "action_default_ask_rephrase": ("utter_ask_rephrase", []),
    "action_two_stage_fallback": ("utter_ask_rephrase", [_REWIND]),
    "action_unlikely_intent": ("", [{"event": "undo"}]),
    "action_extract_slots": ("", []),
    SESSION_START: ("", []),
}


class Dialogue:
    def __init__(self, turn: Turn, domain: Domain, policy: Policy, local: InProcess | None) -> None:
        self.turn, self.domain = turn, domain
        self.messages: list[Message] = []
        self._may_answer_form = False  # the message has yet to be offered to the open form
        self._policy, self._local = policy, local
        self._at = turn.now.timestamp()
        self._has_asked = False
        rest = turn.metadata.get(REST_KEY, {}) if turn.channel == "rest" else {}
        self._channel: str = rest.get("input_channel") or turn.channel
        self.stored = msgspec.json.decode(turn.state.get(_TRACKER, "{}"), type=Stored)
        if turn.channel == "rest":
            sender = rest.get("sender", self.stored.sender)  # a reminder has none
        else:
            sender = f"{turn.user.channel}:{turn.user.id}" if turn.user else turn.conversation
        if sender != self.stored.sender:  # nobody inherits another user's slots
            self.stored = Stored(sender)
        self.tracker = Tracker(domain, self.stored.base, self.stored.events, self._at)

    def save(self) -> None:
        self.stored.base, self.stored.events = self.tracker.bounded()
        # As text, which the router need not check value by value on every turn.
        self.turn.state[_TRACKER] = msgspec.json.encode(self.stored).decode()
        self.turn.state[WATCHES] = bool(self.stored.reminders) or self.tracker.state.paused

    @property
    def is_new_session(self) -> bool:
        minutes = self.domain.session.session_expiration_time
        heard_at = self.stored.heard_at
        return not heard_at or 0 < minutes < (self._at - heard_at) / 60

    @property
    def _metadata(self) -> Json:
        return {key: value for key, value in self.turn.metadata.items() if key != REST_KEY}

    async def hear(self, parsed: Json, *, is_aside: bool = False) -> None:
        """An aside is no answer to the open form, and fills no slot."""
        if self.is_new_session and parsed["intent"]["name"] != "session_start":
            await self.run(SESSION_START)
        self.stored.heard_at = self._at
        if not read_payload(self.turn.message):
            note_names(self.stored.typed, self.turn.message)
        message = {"text": parsed["text"], "parse_data": parsed, "metadata": self._metadata}
        self.tracker.add({"event": "user", "input_channel": self._channel} | message)
        self._may_answer_form = not is_aside
        if not is_aside:
            self.apply(await extract_slots(self, self.tracker))

    async def act(self, otherwise: str | None = None, *, form_only: bool = False) -> bool:
        """Whether anything had an answer to the message. `otherwise` runs if no rule has one;
        with `form_only`, no rule is asked when the open form has none."""
        rejected: set[str] = set()
        has_acted = False
        for _ in range(MAX_ACTIONS):
            action = self._next_action(is_first=not has_acted)
            if action in rejected:
                action = None
            if not (action or has_acted or otherwise in rejected):
                action = otherwise
            if action is None or action == LISTEN:
                has_acted |= action == LISTEN
                break
            is_answer = self._may_answer_form and action == self.tracker.state.loop
            try:
                await self.run(action)
            except Rejected:
                if is_answer and form_only:
                    return False
                if not is_answer:  # a form that refused the message may yet ask again
                    rejected.add(action)
                continue
            has_acted = True
            if action == SESSION_START:
                return True
        else:
            log.warning("stopped after %d actions in one turn, the last %s", MAX_ACTIONS, action)
        if has_acted:
            self.tracker.add(action_event(LISTEN))
        return has_acted

    def _next_action(self, *, is_first: bool) -> str | None:
        state = self.tracker.state
        if state.followup:
            return state.followup
        if is_first and (action := BUILT_IN_INTENTS.get(self.tracker.intent or "")):
            return action
        if state.paused:
            return LISTEN
        if state.loop and (
            self._may_answer_form or not state.moves or state.moves[-1].name == state.loop
        ):
            return LISTEN if self._has_asked else state.loop
        found = self._policy.predict(state.moves)
        if found and found.action != LISTEN:
            return found.action
        if is_first or not state.loop:
            return LISTEN if found else None
        return LISTEN if self._has_asked or (found and found.within_form) else state.loop

    async def run(self, action: str) -> None:
        """Raises Rejected if the action declines."""
        try:
            events = await self.events_of(action, self.tracker)
        finally:
            self._may_answer_form = False
        if any(event["event"] == "action_execution_rejected" for event in events):
            self.apply(events)
            raise Rejected(action)
        self.apply([action_event(action), *events])
        self._has_asked = self._has_asked or action == self.tracker.state.loop

    async def events_of(self, action: str, tracker: Tracker) -> list[Json]:
        if action == SESSION_START:
            return await self._start_session()
        if self.domain.is_custom(action):
            return await self.call(action, tracker)
        if action in self.domain.forms:
            return await FormRun(self, action).events(has_answer=self._may_answer_form)
        if action in BUILT_IN_ACTIONS:
            response, events = BUILT_IN_ACTIONS[action]
            is_written = response in self.domain.responses
            return [*(self._say({"response": response}, tracker) if is_written else []), *events]
        if action.startswith("utter_"):
            return self._say({"response": action}, tracker)
        return await self.call(action, tracker)

    async def _start_session(self) -> list[Json]:
        metadata = self._metadata
        if metadata and len(msgspec.json.encode(metadata)) <= MAX_SESSION_METADATA_BYTES:
            self.tracker.add(slot_event(SESSION_METADATA, metadata))
        if self.domain.is_custom(SESSION_START):
            return await self.call(SESSION_START, self.tracker)
        kept = self.tracker.state.slots | {REQUESTED_SLOT: None}
        if not self.domain.session.carry_over_slots_to_new_session:
            kept = {}
        slots = (slot_event(name, value) for name, value in kept.items() if value is not None)
        return [{"event": "session_started"}, *slots, action_event(LISTEN)]

    async def call(self, action: str, tracker: Tracker) -> list[Json]:
        """The events of a custom action, those of its responses first."""
        state = tracker.for_action(self.stored.sender)
        events, responses = await call_action(
            self.turn, self._local, action, state, self.domain.written
        )
        return [*(event for each in responses for event in self._say(each, tracker)), *events]

    def _say(self, said: Json, tracker: Tracker) -> list[Json]:
        name = said.get("response") or said.get("template")
        if not name:
            return [bot_event(said)]
        retrieved = tracker.message["intent"].get("full_retrieval_intent_name") or ""
        if retrieved.partition("/")[0] == name.removeprefix("utter_"):
            name = f"utter_{retrieved}"
        extra = {key: value for key, value in said.items() if value or key not in MESSAGE_PARTS}
        draft = render(self.domain, name, tracker.slots, self._channel, extra)
        if draft is None:
            log.error("the domain has no response %s for this channel and these slots", name)
            return []
        buttons = [*(draft.get("buttons") or []), *(said.get("buttons") or [])]
        given = {key: value for key, value in said.items() if value}
        return [bot_event(draft | given | {"buttons": buttons}, name)]

    def apply(self, events: list[Json]) -> None:
        for event in events:
            if event["event"] == "bot":
                self.messages += as_messages(event)
            elif event["event"] == "reminder":
                self._remind(event)
            elif event["event"] == "cancel_reminder":
                self.cancel_reminders(event)
        self.tracker.add(*events)

    def _remind(self, event: Json) -> None:
        try:
            # Like Rasa, this takes a time without a zone to be the machine's.
            when = datetime.fromisoformat(event["date_time"]).astimezone()
        except (KeyError, TypeError, ValueError):
            raise BrilligError("a reminder needs a date_time in ISO format") from None
        name = str(event.get("name") or f"{self.turn.id}.{len(self.stored.reminders)}")
        self.stored.reminders[name] = event | {"name": name}
        self.turn.run_later(when, REMINDER_INTENT, {"name": name}, name=name)

    def cancel_reminders(self, like: Json) -> None:
        """Those that have every value that is given."""
        keys = ("name", "intent", "entities", "kill_on_user_msg")
        for name, reminder in list(self.stored.reminders.items()):
            if all(like.get(key) in (None, reminder.get(key)) for key in keys):
                self.turn.cancel_later(name)
                del self.stored.reminders[name]
