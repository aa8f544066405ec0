from datetime import UTC, datetime

from brillig.analysis import Analysis
from brillig.messages import Incoming
from brillig.routing.context import Context
from brillig.session import Session
from brillig.testing import open_bot
from brillig.turn import Turn
from support.rasa import hold, imported

PROJECT = {
    "config.yml": "pipeline: [{name: DucklingEntityExtractor}]",
    "domain.yml": """
        intents: [note]
        entities: [time, duration, amount-of-money, number, url, phone-number, city, code]
        """,
    "data/nlu.yml": """
        nlu:
          - intent: fly
            examples: |
              - fly from [Oslo]{"entity": "city", "role": "from"} to [New York]{"entity": "city", "role": "to"}
              - 我想去[北京]{"entity": "city", "role": "to"}玩
              - my ticket is [AB-12](code)
          - {lookup: city, examples: "- 新疆维吾尔自治区乌鲁木齐市"}
        """,
}


async def found_in(tmp_path, texts):
    """The entities of each text, on the Wednesday morning of 12 March 2031."""
    now = datetime(2031, 3, 12, 9, 30, tzinfo=UTC).timestamp()
    async with open_bot(imported(tmp_path, "trips", PROJECT)) as local:
        bot, workers = local.service.bot, local.service.router.workers
        found = {}
        for text in texts:
            analysis = Analysis(text, "en", bot.analyser)
            context = Context(bot, workers, Incoming("", text), Session(), "", now, analysis)
            found[text] = bot.skills["trips"].skill.entities(Turn(context, "trips"), "fly")
        return found


async def test_duckling_values(tmp_path):
    expected = {
        "tomorrow at 7pm": [("time", "2031-03-13T19:00:00.000+00:00")],
        "19:30 on Friday": [("time", "2031-03-14T19:30:00.000+00:00")],
        "at 8": [("time", "2031-03-12T20:00:00.000+00:00")],
        "by 3 April": [("time", "2031-04-03T00:00:00.000+00:00")],
        "at 7 tonight": [("time", "2031-03-12T19:00:00.000+00:00")],
        "noon": [("time", "2031-03-12T12:00:00.000+00:00")],
        "last week": [("time", "2031-03-03T00:00:00.000+00:00")],
        "in january": [("time", "2032-01-01T00:00:00.000+00:00")],
        "£4.50 for two": [("amount-of-money", 4.5), ("number", 2)],
        "3 hours": [("duration", 3)],
        "see https://example.com/a.": [("url", "https://example.com/a")],
    }
    found = await found_in(tmp_path, expected)
    assert {
        text: [(it["entity"], it["value"]) for it in each] for text, each in found.items()
    } == expected
    assert found["last week"][0]["additional_info"]["grain"] == "week"
    assert found["£4.50 for two"][0]["additional_info"] == {
        "value": 4.5,
        "unit": "£",
        "type": "value",
    }


async def test_values_and_roles_follow_the_words_around_them(tmp_path):
    expected = {
        "fly to oslo from New York": [("oslo", "to"), ("New York", "from")],
        "fly from San Marino to Lima please": [("San Marino", "from"), ("Lima", "to")],
        "我想去上海玩": [("上海", "to")],
        "新疆维吾尔自治区乌鲁木齐市": [("新疆维吾尔自治区乌鲁木齐市", "to")],
        "my ticket is XY-99": [("XY-99", None)],
        "my ticket is missing": [],
        "fly to it": [],
    }
    found = await found_in(tmp_path, expected)
    assert {
        text: [(it["value"], it.get("role")) for it in each] for text, each in found.items()
    } == expected


DELIVERY = {
    "domain.yml": """
        intents: [order, inform]
        entities: [count, email, phone, address, ticket]
        slots:
          count: {type: any, mappings: [{type: from_entity, entity: count}]}
          email: {type: any, mappings: [{type: from_entity, entity: email}]}
          phone: {type: any, mappings: [{type: from_entity, entity: phone}]}
          address: {type: any, mappings: [{type: from_entity, entity: address}]}
          ticket: {type: any, mappings: [{type: from_entity, entity: ticket, intent: inform}]}
        forms: {form: {required_slots: [count, email, phone, address, ticket]}}
        responses:
          utter_done: [{text: "{count}; {email}; {phone}; {address}; {ticket}"}]
        """,
    "data/all.yml": """
        nlu:
          - {intent: order, examples: "- order [3](count) pizzas"}
          - intent: inform
            examples: |
              - [3](count)
              - my email is [sam@example.com](email)
              - call me on [555-123-4567](phone)
              - I live at [12 High Street](address)
              - [48213](ticket)
        rules:
          - {rule: start, steps: [{intent: order}, {action: form}, {active_loop: form}]}
          - rule: finish
            condition: [{active_loop: form}]
            steps: [{action: form}, {active_loop: null}, {action: utter_done}]
        """,
}


async def test_a_form_takes_values_that_no_example_has(tmp_path):
    async with open_bot(imported(tmp_path, "delivery", DELIVERY)) as bot:
        await hold(
            bot.chat(),
            """
            order pizzas, 7 >
            you can reach me at bo99+x@example.org >
            +1 415 555 0100 >
            221B Baker Street, London >
            003 > 7; bo99+x@example.org; +1 415 555 0100; 221B Baker Street, London; 003
            """,
        )
