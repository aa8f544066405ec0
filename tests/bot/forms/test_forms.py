import asyncio
import json
from datetime import date, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from brillig.testing import open_bot
from support.bots import write_bot

SKILL = """
from datetime import date
from decimal import Decimal
from enum import Enum
from typing import Annotated, Literal

from brillig import Email, Money, Product, Skill, Slot, Turn

skill = Skill("desk")
booked = []

class Size(Enum):
    SMALL = "small"
    LARGE = "extra large"

def fits(turn, people):
    if people > 8:
        raise ValueError("Eight at most.")
    return people > 0

@skill.intent(
    examples=["book a table", "a table for {people} {day}"],
    ask={"people": "For how many?", "day": "Which day, for {people}?"},
    confirm="A table for {people}?",
    command="table",
)
async def table(turn: Turn, people: Annotated[int, Slot(check=fits)], day: date) -> str:
    booked.append(turn.id)
    return f"Booked {people} on {day}, booking {len(booked)}."

@skill.intent(examples=["tickets for {adults} adults and {children} children"], command="tickets")
def tickets(turn: Turn, adults: int, children: int = 0) -> str:
    return f"{adults} adults, {children} children"

@skill.intent(patterns=[r"invoice (?P<number>\\d+)"], command="invoice")
def invoice(turn: Turn, number: Annotated[str, Slot(pattern=r"\\d{5}|A-\\d{4}")]) -> str:
    return f"Invoice {number}"

@skill.intent(command="pin", confirm="Is it {pin}?")
def pin(turn: Turn, pin: Annotated[str, Slot(pattern=r"\\d{4}", sensitive=True)]) -> str:
    return f"Set to {pin}"

@skill.intent(examples=["remind me to {task}"], command="note")
def note(turn: Turn, task: str) -> str:
    return f"Noted: {task}"

@skill.intent(command="kinds")
def kinds(
    turn: Turn, weight: Decimal, budget: Money, email: Email, size: Size,
    colour: Literal["red", "black"], gift: bool,
) -> str:
    return f"{weight!r} {budget.amount} {budget.currency} {email} {size} {colour} {gift}"

@skill.intent(examples=["a room from {start} to {end}"], command="room")
def room(turn: Turn, start: date, end: date, guests: int) -> str:
    return f"{(end - start).days} nights for {guests}"

@skill.intent(command="hour")
def hour(turn: Turn, hour: int) -> str:
    return f"At {hour}"

@skill.intent(command="locker")
def locker(turn: Turn, number: Annotated[int, Slot(pattern=r"\\d{5}")]) -> str:
    return f"Locker {number}"

@skill.intent(command="tour")
def tour(turn: Turn, day: date, people: Annotated[int, Slot(check=fits)] = 1) -> str:
    return f"A tour for {people}"

@skill.intent(command="ride", confirm="{people} on a ride?{remark}")
def ride(turn: Turn, people: int = 1, remark: str | None = None) -> str:
    return f"{people}, {remark!r}"

@skill.intent(command="again")
async def again(turn: Turn):
    return await turn.start(ride, people=2, remark=None)

@skill.intent(command="change")
def change(turn: Turn, wish: Literal["move", "cancel"]) -> str:
    return f"We will {wish} it."

@skill.intent(command="dinner")
def dinner(turn: Turn, people: int, wishes: str) -> str:
    return f"{people}: {wishes}"

@skill.intent(command="tip")
def tip(turn: Turn, tip: Annotated[str, Slot(pattern=r"^\\d+\\$")]) -> str:
    return f"Tip {tip}"

@skill.intent(command="ferry")
def ferry(turn: Turn, start: Literal["岛", "Oslo"], end: Literal["岛", "Oslo", "Kiel"]) -> str:
    return f"{start} to {end}"

@skill.intent(command="claim")
def claim(
    turn: Turn,
    case: Annotated[int, Slot(pattern=r"#\\d+")],
    day: Annotated[date, Slot(pattern=r"\\d+/\\d+/\\d{4}")],
    *unused,
) -> str:
    return f"Case {case} of {day}"

@skill.intent(command="buy")
def buy(turn: Turn, product: Product) -> str:
    return f"{product.name} for {turn.format(product.price)}"
"""
ZONE = "Pacific/Kiritimati"


@pytest.fixture
async def bot(tmp_path):
    files = {"skills/desk.py": SKILL, "knowledge/prices.csv": "product,price\nTeapot,€24\nMug,€8\n"}
    settings = f'timezone = "{ZONE}"\ncurrency = "EUR"'
    async with open_bot(write_bot(tmp_path, files, settings=settings)) as opened:
        yield opened


def tomorrow() -> date:
    return datetime.now(ZoneInfo(ZONE)).date() + timedelta(1)


async def last_of(chat, *messages):
    for message in messages:
        reply = await chat.say(message)
    return reply


async def test_slots_are_taken_from_the_first_message(bot):
    chat = bot.chat()
    reply = await chat.say("a table for four tomorrow")
    assert (reply.text, reply.outcome) == ("A table for 4?", "asking")
    assert (await chat.press("Yes")).text == f"Booked 4 on {tomorrow()}, booking 1."


async def test_missing_slots_are_asked_for_in_order(bot):
    chat = bot.chat()
    said = [(await chat.say(text)).text for text in ("book a table", "we are three", "tomorrow?")]
    assert said == ["For how many?", "Which day, for 3?", "A table for 3?"]


@pytest.mark.parametrize(
    ("language", "number"), [("nl", "vijf"), ("de", "fünf"), ("fr", "cinq"), ("yue", "五位")]
)
async def test_number_words_in_the_visitors_language(bot, language, number):
    chat = bot.chat()
    await chat.say("/table", language=language)
    assert (await chat.say(number)).text == "Which day, for 5?"


async def test_the_number_in_a_date_is_not_a_count(bot):
    assert (await bot.chat().say("/table on 3 March")).text == "For how many?"


async def test_numbers_are_told_apart_by_the_words_beside_them(bot):
    reply = await bot.chat().say("/tickets 3 children and 2 adults")
    assert reply.text == "2 adults, 3 children"


async def test_two_numbers_for_one_slot_are_not_guessed_at(bot):
    reply = await last_of(bot.chat(), "/table", "4 or 5")
    assert reply.text == "Sorry, I need one number here. For how many?"


@pytest.mark.parametrize("correction", ["no, five", "sorry, make it 5, not 4", "5 people"])
@pytest.mark.parametrize("before", [["4"], ["4", "tomorrow"]])
async def test_a_value_can_be_corrected(bot, before, correction):
    reply = await last_of(bot.chat(), "/table", *before, correction)
    assert reply.text.endswith("for 5?")


@pytest.mark.parametrize(
    "words", ["cancel", "Never mind, thanks", "laat maar", "算了吧", "/cancel"]
)
async def test_cancelling_ends_the_form(bot, words):
    chat = bot.chat()
    assert (await last_of(chat, "/table", words)).outcome == "chat"
    assert (await chat.say("4")).outcome != "asking"


async def test_no_at_the_confirmation_books_nothing(bot):
    chat = bot.chat()
    assert "cancelled" in (await last_of(chat, "/table 4 tomorrow", "no thanks")).text
    assert "Booked" not in (await chat.say("yes")).text


async def test_five_questions_midway_are_answered_and_the_form_completes(bot):
    chat = bot.chat()
    await chat.say("/table")
    for question, answer in {
        "What are your opening hours?": "nine to six",
        "Where is the shop?": "Canal Street",
        "Do you deliver at home?": "within the city",
        "Can I pay by credit card?": "credit cards",
        "how do I return 1 item?": "thirty days",
    }.items():
        first, second = (await chat.say(question)).messages
        assert answer in first.text
        assert second.text == "Back to where we were: For how many?"
    assert (await last_of(chat, "2", "tomorrow", "yes")).text.startswith("Booked 2")


async def test_another_form_midway_returns_to_the_first(bot):
    chat = bot.chat()
    reply = await last_of(chat, "/table", "/invoice", "00123")
    assert reply.text == "Invoice 00123\n\nBack to where we were: For how many?"
    assert (await chat.say("2")).text == "Which day, for 2?"


async def test_three_bad_values_end_the_form_politely(bot):
    chat = bot.chat()
    assert (await last_of(chat, "/table", "12")).text == "Eight at most. For how many?"
    assert (await chat.say("0")).text == "Sorry, that won't work. For how many?"
    assert "start again" in (await chat.say("purple")).text
    assert (await chat.say("4")).outcome != "asking"


@pytest.mark.parametrize(
    ("messages", "number"),
    [
        (["about invoice 00123 please"], "00123"),
        (["/invoice", "單號係A-1042呀"], "A-1042"),
        (["/invoice", "a-1042"], "A-1042"),
        (["/invoice", "Ａ－１０４２"], "A-1042"),
    ],
)
async def test_a_pattern_keeps_its_text(bot, messages, number):
    assert (await last_of(bot.chat(), *messages)).text == f"Invoice {number}"


async def test_a_pattern_may_end_in_a_dollar_sign(bot):
    assert (await bot.chat().say("/tip say 5$")).text == "Tip 5$"


async def test_free_text_comes_from_an_example_or_a_whole_message(bot):
    task = "water the begonias on the balcony before the heatwave"
    assert (await bot.chat().say(f"Remind me to {task}.")).text == f"Noted: {task}"
    assert (await last_of(bot.chat(), "/note", "return an item")).text == "Noted: return an item"
    assert (await bot.chat().say("/note buy milk")).text == "Noted: buy milk"


async def test_each_kind_of_slot(bot):
    chat = bot.chat()
    reply = await last_of(chat, "/kinds", "2.50", "about 40", "it is me@example.com")
    assert [button.title for button in reply.buttons] == ["small", "extra large"]
    reply = await last_of(chat, "Extra large please", "blck", "yes please")
    assert reply.text == "Decimal('2.50') 40 EUR me@example.com Size.LARGE black True"


async def test_a_product_is_a_slot_type(bot):
    assert (await last_of(bot.chat(), "/buy", "the teapot")).text.startswith("Teapot for €24")


async def test_a_sensitive_value_stays_out_of_the_store(bot):
    chat = bot.chat()
    assert (await last_of(chat, "/pin", "73519", "it is 7351")).text == "Is it 7351?"
    await chat.say("Where is the shop?")
    assert (await chat.say("yes")).text == "Set to 7351"
    store = bot.service.store
    events = await store.events(chat.conversation)
    assert "7351" not in str([(event.text, event.reply) for event in events])
    assert events[-1].reply.text == "Set to •••"
    assert "7351" not in str(json.loads((await store.peek(chat.conversation)).state)["dialogue"])


async def test_a_double_click_books_once(bot):
    chat = bot.chat()
    await chat.say("/table 4 tomorrow")
    replies = await asyncio.gather(chat.say("Yes"), chat.say("Yes"))
    assert ["Booked" in reply.text for reply in replies] == [True, False]


async def test_only_a_trusted_client_may_send_a_payload_that_was_not_offered(bot):
    for payload in ('/tickets{"adults": 2}', '/desk.tickets{"adults": "two"}'):
        assert (await bot.chat(trusted=True).say(payload)).text == "2 adults, 0 children"
        assert (await bot.chat().say(payload)).outcome == "unknown"


async def test_nobody_finishes_a_form_that_another_user_began(bot):
    await bot.chat("shared", user="one").say("/table 4 tomorrow")
    assert "Booked" not in (await bot.chat("shared", user="other").say("yes")).text


async def test_two_slots_of_one_type_are_asked_for_in_turn(bot):
    reply = await last_of(bot.chat(), "/room", "tomorrow", "in three days", "2")
    assert reply.text == "2 nights for 2"


async def test_the_day_of_an_unplaced_date_is_not_a_count(bot):
    reply = await last_of(bot.chat(), "/room 3 March", "tomorrow", "in three days")
    assert reply.text == "What is the guests?"


@pytest.mark.parametrize(
    ("language", "answer"),
    [
        ("en", "not tomorrow"),
        ("en", "any day except on Monday"),
        ("en", "Monday doesn't work"),
        ("nl", "morgen niet"),
        ("de", "nicht am Montag"),
        ("zh-Hans", "不是明天"),
        ("yue", "聽日唔得"),
    ],
)
async def test_a_value_that_is_ruled_out_is_not_taken(bot, language, answer):
    chat = bot.chat()
    await chat.say("/table 4")
    assert (await chat.say(answer, language=language)).text.endswith("Which day, for 4?")


@pytest.mark.parametrize(
    "words", ["not four, five", "five instead of four", "yes, but make it five", "不是四个，是五个"]
)
async def test_a_change_at_the_confirmation_is_confirmed_anew(bot, words):
    assert (await last_of(bot.chat(), "/table 4 tomorrow", words)).text == "A table for 5?"


async def test_a_not_elsewhere_leaves_the_value_alone(bot):
    reply = await last_of(bot.chat(), "/invoice", "I have not received 00123, it is not here")
    assert reply.text == "Invoice 00123"


@pytest.mark.parametrize(
    "words", ["Yes, that's fine", "ja, das passt", "好的，没问题", "好呀，唔該"]
)
async def test_several_words_of_agreement_are_a_yes(bot, words):
    assert (await last_of(bot.chat(), "/table 4 tomorrow", words)).text.startswith("Booked 4")


@pytest.mark.parametrize("words", ["yes, no", "not right", "对不对", "yes but", "thank you"])
async def test_half_a_yes_books_nothing(bot, words):
    assert "Booked" not in (await last_of(bot.chat(), "/table 4 tomorrow", words)).text


async def test_an_hour_is_not_a_count(bot):
    assert (await bot.chat().say("/table tomorrow at 7pm")).text == "For how many?"
    assert (await bot.chat().say("/table 4 tomorrow at 7:30")).text == "A table for 4?"
    assert (await last_of(bot.chat(), "/hour", "at 7")).text == "At 7"


@pytest.mark.parametrize("answer", ["1.000", "2-3", "1/2"])
async def test_an_unclear_number_is_asked_for_again(bot, answer):
    reply = await last_of(bot.chat(), "/table", answer)
    assert reply.text == "Sorry, I need one number here. For how many?"


async def test_a_number_with_a_pattern_may_start_with_zeros(bot):
    assert (await bot.chat().say("/locker 00123")).text == "Locker 123"


async def test_the_number_in_another_request_does_not_fill_the_open_slot(bot):
    reply = await last_of(bot.chat(), "/table", "send me invoice 00007 please")
    assert reply.text == "Invoice 00007\n\nBack to where we were: For how many?"


async def test_a_choice_does_not_change_the_language(bot):
    chat = bot.chat()
    await chat.say("/kinds 2.5 €40 me@example.com", language="nl")
    assert (await chat.press("extra large")).language == "nl"


async def test_a_secret_stays_hidden_when_another_form_returns_to_it(bot):
    chat = bot.chat()
    assert (await last_of(chat, "/pin 7351", "/note milk")).text.endswith("Is it 7351?")
    events = await bot.service.store.events(chat.conversation)
    assert events[-1].reply.text.endswith("Is it •••?")


async def test_an_example_matches_whole_words_only(bot):
    assert "Noted: morrow" not in (await bot.chat().say("remind me tomorrow")).text


async def test_a_refused_optional_value_is_asked_for_and_not_replaced_by_the_default(bot):
    chat = bot.chat()
    assert (await chat.say("/tour tomorrow for 12")).text == "Eight at most. What is the people?"
    assert (await chat.say("purple")).outcome == "asking"
    assert (await chat.say("8")).text == "A tour for 8"


async def test_a_confirmation_shows_the_defaults(bot):
    assert (await bot.chat().say("/ride")).text == "1 on a ride?"


async def test_none_given_for_a_slot_is_not_text(bot):
    assert (await last_of(bot.chat(), "/again", "yes")).text == "2, None"


async def test_a_choice_may_be_a_word_that_cancels(bot):
    assert (await last_of(bot.chat(), "/change", "cancel")).text == "We will cancel it."
    chat = bot.chat()
    assert (await last_of(chat, "/change", "never mind")).text == "All right, I've cancelled that."
    assert "We will" not in (await chat.say("move")).text


@pytest.mark.parametrize("answer", ["£1.500", "1.500"])
async def test_an_unclear_amount_is_asked_for_again(bot, answer):
    reply = await last_of(bot.chat(), "/kinds", "2", answer)
    assert reply.text == "Sorry, I need one number here. What is the budget?"


@pytest.mark.parametrize("wishes", ["No nuts, 1 vegan", "Sorry, 2 of us may come late"])
async def test_free_text_that_starts_like_a_correction_is_none(bot, wishes):
    assert (await last_of(bot.chat(), "/dinner 4", wishes)).text == f"4: {wishes}"


@pytest.mark.parametrize("correction", ["no, five people", "sorry, make it 5, not 4"])
async def test_a_value_can_be_corrected_while_free_text_is_asked_for(bot, correction):
    assert (await last_of(bot.chat(), "/dinner 4", correction, "soup")).text == "5: soup"


async def test_bare_digits_that_are_no_answer_change_no_other_slot(bot):
    reply = await last_of(bot.chat(), "/table 4", "7")
    assert reply.text == "Sorry, I need one date here. Which day, for 4?"


async def test_a_form_that_is_started_again_and_finished_is_not_returned_to(bot):
    assert (await last_of(bot.chat(), "/invoice", "/invoice 00123")).text == "Invoice 00123"


async def test_a_letter_typed_for_a_secret_is_not_masked_inside_words(bot):
    chat = bot.chat()
    reply = await last_of(chat, "/pin", "e")
    event = (await bot.service.store.events(chat.conversation))[-1]
    assert (event.text, event.reply.text) == ("•••", reply.text)


async def test_secrets_that_fill_no_slot_are_hidden_too(bot):
    chat = bot.chat()
    await chat.say("/pin 7351 or 7352")
    assert (await bot.service.store.events(chat.conversation))[-1].text == "/pin ••• or •••"


async def test_two_slots_may_share_a_choice_in_either_script(bot):
    assert (await last_of(bot.chat(), "/ferry", "Oslo", "島")).text == "Oslo to 岛"
    assert (await last_of(bot.chat(), "/ferry", "岛", "Oslo")).text == "岛 to Oslo"


async def test_a_pattern_narrows_what_a_type_reads(bot):
    assert (await bot.chat().say("/claim #12 13/04/2031")).text == "Case 12 of 2031-04-13"
    assert (await last_of(bot.chat(), "/claim #12", "31/02/2031")).outcome == "asking"


async def test_a_number_keeps_its_sign(bot):
    assert (await last_of(bot.chat(), "/hour", "minus three")).text == "At -3"


@pytest.mark.parametrize("answer", ["tomorrow, I'll bring 1 dog", "tomorrow with 2 bikes"])
async def test_a_slot_is_asked_for_again_if_an_aside_may_change_it(bot, answer):
    chat = bot.chat()
    assert (await last_of(chat, "/table 4", answer)).text == "For how many?"
    assert (await last_of(chat, "4", "yes")).text == f"Booked 4 on {tomorrow()}, booking 1."


async def test_an_optional_slot_that_is_in_doubt_takes_no_default(bot):
    chat = bot.chat()
    assert (await last_of(chat, "/tour 4", "tomorrow with 2 bikes")).outcome == "asking"
    assert (await chat.say("4")).text == "A tour for 4"


@pytest.mark.parametrize(
    "answer", ["tomorrow, 5 people", "tomorrow for five", "tomorrow, and actually we are five"]
)
async def test_an_answer_may_plainly_change_another_slot(bot, answer):
    assert (await last_of(bot.chat(), "/table 4", answer)).text == "A table for 5?"


async def test_a_secret_may_start_with_a_slash_or_be_mistyped_later(bot):
    chat = bot.chat()
    await last_of(chat, "/pin", "/s3cret", "4321", "no, 77889")
    stored = str(await bot.service.store.events(chat.conversation))
    assert "•••" in stored
    assert not any(secret in stored for secret in ("s3cret", "77889"))


async def test_a_short_answer_stays_in_the_language_of_the_question(bot):
    assert (await last_of(bot.chat(), "/table", "no idea")).text.endswith("For how many?")
    assert (await last_of(bot.chat(), "/table", "a couple")).language == "en"
