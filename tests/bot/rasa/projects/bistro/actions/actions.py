import json
from datetime import datetime, timedelta
from pathlib import Path

from rasa_sdk import Action, FormValidationAction
from rasa_sdk.events import AllSlotsReset, ReminderScheduled

from actions.limits import LIMITS

MENU = json.loads(Path("menu.json").read_text())
BOOKINGS = Path(__file__).with_name("bookings.txt")


class ValidateBookingForm(FormValidationAction):
    def name(self):
        return "validate_booking_form"

    def validate_guests(self, value, dispatcher, tracker, domain):
        if int(value) > LIMITS["most_guests"]:
            dispatcher.utter_message(response="utter_too_many", most=LIMITS["most_guests"])
            return {"guests": None}
        return {"guests": int(value)}


class Book(Action):
    def name(self):
        return "action_book"

    def run(self, dispatcher, tracker, domain):
        if tracker.get_slot("confirmed"):
            slots = [tracker.get_slot(name) for name in ("guests", "seating", "name", "wishes")]
            with BOOKINGS.open("a") as bookings:
                print(json.dumps(slots), file=bookings)
        dispatcher.utter_message(
            response="utter_booked" if tracker.get_slot("confirmed") else "utter_not_booked"
        )
        return [AllSlotsReset()]


class ShowDish(Action):
    def name(self):
        return "action_show_dish"

    async def run(self, dispatcher, tracker, domain):
        dish = next(tracker.get_latest_entity_values("dish"), None)
        dispatcher.utter_message(text=MENU.get(dish, f"We have no {dish}."))


class Remind(Action):
    def name(self):
        return "action_remind"

    def run(self, dispatcher, tracker, domain):
        dispatcher.utter_message(text="I will.")
        soon = datetime.now() + timedelta(seconds=0.3)
        return [ReminderScheduled("ring", soon, entities={"dish": "soup"}, name="meal")]
