import abc

import ledger
from rasa_sdk import Action, FormValidationAction, events


class Validation(FormValidationAction, metaclass=abc.ABCMeta):
    @abc.abstractmethod
    def name(self): ...


class ValidateTransfer(Validation):
    def name(self):
        return "validate_transfer_form"

    def validate_amount(self, value, dispatcher, tracker, domain):
        found = [each for each in tracker.latest_message["entities"] if each["value"] == value]
        unit = found[0]["additional_info"].get("unit", tracker.get_slot("currency"))
        return {"amount": f"{unit} {value:.2f}"}


class ValidateCard(Validation):
    def name(self):
        return "validate_card_form"

    async def required_slots(self, domain_slots, dispatcher, tracker, domain):
        is_stolen = tracker.get_slot("reason") == "stolen"
        return [*domain_slots, "police_told"] if is_stolen else domain_slots

    async def extract_police_told(self, dispatcher, tracker, domain):
        intent = tracker.get_intent_of_latest_message()
        if tracker.get_slot("requested_slot") == "police_told" and intent in ("affirm", "deny"):
            return {"police_told": intent == "affirm"}
        return {}


class SessionStart(Action):
    def name(self):
        return "action_session_start"

    def run(self, dispatcher, tracker, domain):
        currency = (tracker.get_slot("session_started_metadata") or {}).get("currency", "CHF")
        started = [events.SessionStarted(), events.SlotSet("currency", currency)]
        return [*started, events.ActionExecuted("action_listen")]


class CountShouts(Action):
    def name(self):
        return "action_count_shouts"

    def run(self, dispatcher, tracker, domain):
        return [events.SlotSet("shouts", tracker.latest_message["text"].count("!"))]


class AskAmount(Action):
    def name(self):
        return "action_ask_amount"

    def run(self, dispatcher, tracker, domain):
        dispatcher.utter_message(text=f"How much, in {tracker.get_slot('currency')}?")


class Balance(Action):
    def name(self):
        return "action_balance"

    def run(self, dispatcher, tracker, domain):
        balance = ledger.balance_of(tracker.sender_id)
        dispatcher.utter_message(text=f"Your balance is {balance}.")
        if tracker.active_loop_name:
            return [events.UserUtteranceReverted(), events.FollowupAction(tracker.active_loop_name)]
        return [events.SlotSet("is_overdrawn", balance < 0)]


class Clear(Action):
    def name(self):
        return "action_clear"

    def run(self, dispatcher, tracker, domain):
        return [events.SlotSet(name, None) for name in ("source", "target", "amount", "time")]


class ShowTracker(Action):
    def name(self):
        return "action_show_tracker"

    def run(self, dispatcher, tracker, domain):
        dispatcher.utter_message(json_message=tracker.current_state() | {"forms": domain["forms"]})


class FetchHuman(Action):
    def name(self):
        return "action_fetch_human"

    def run(self, dispatcher, tracker, domain):
        dispatcher.utter_message(template="utter_fetching")
        return [events.ConversationPaused()]
