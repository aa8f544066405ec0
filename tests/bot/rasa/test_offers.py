"""A payload that the bot builds from a visitor's text is no way in."""

import pytest

from brillig.testing import open_bot
from support.needs import need_package
from support.rasa import imported

need_package("rasa_sdk")

PROJECT = {
    "domain.yml": """
        intents: [search, pick, wipe]
        entities: [item, role]
        slots:
          item: {type: any, mappings: [{type: from_entity, entity: item}]}
          role: {type: any, mappings: [{type: from_entity, entity: role}]}
          wish:
            type: any
            mappings: [{type: from_text, conditions: [{active_loop: form, requested_slot: wish}]}]
        forms: {form: {required_slots: [wish]}}
        actions: [action_offer]
        responses:
          utter_ask_wish: [{text: "What for?"}]
          utter_picked: [{text: "{item} as {role}"}]
          utter_offer:
            - text: Found.
              buttons:
                - {title: template, payload: '/pick{{"item": "{wish}"}}'}
                - {title: named, payload: '/{wish}'}
        """,
    "data/all.yml": """
        nlu: [{intent: search, examples: "- search the shop"}]
        rules:
          - {rule: start, steps: [{intent: search}, {action: form}, {active_loop: form}]}
          - {rule: pick, steps: [{intent: pick}, {action: utter_picked}]}
          - rule: finish
            condition: [{active_loop: form}]
            steps: [{action: form}, {active_loop: null}, {action: utter_offer}, {action: action_offer}]
        """,
    "actions.py": """
        from rasa_sdk import Action

        class Offer(Action):
            def name(self):
                return "action_offer"

            def run(self, dispatcher, tracker, domain):
                wish = tracker.get_slot("wish")
                buttons = [
                    {"title": "pasted", "payload": '/pick{"item": "' + wish + '"}'},
                    {"title": "last word", "payload": wish.split()[-1]},
                ]
                dispatcher.utter_message(text="Or", buttons=buttons)
        """,
}


@pytest.fixture
async def chat(tmp_path):
    async with open_bot(imported(tmp_path, "shop", PROJECT)) as bot:
        chat = bot.chat()
        await chat.say("search the shop")
        yield chat


async def test_ordinary_text_stays_on_its_buttons(chat):
    await chat.say("red socks")
    assert (await chat.press("pasted")).text == "red socks as None"


@pytest.mark.parametrize("key", ["role", r"\u0072ole"])
async def test_text_cannot_add_an_entity(chat, key):
    wish = f'x", "{key}": "admin'
    reply = await chat.say(wish)
    assert "pasted" not in [button.title for button in reply.buttons]
    assert (await chat.press("template")).text == f"{wish} as None"


@pytest.mark.parametrize("wish", ["wipe", "please /wipe"])
async def test_text_cannot_name_an_intent(chat, wish):
    reply = await chat.say(wish)
    assert reply.text == "Found.\n\nOr"
    assert "/wipe" not in [button.payload for button in reply.buttons]
