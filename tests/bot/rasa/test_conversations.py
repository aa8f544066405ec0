"""Imported projects hold their conversations."""

import asyncio
import json

import pytest

from brillig.rasa.tracker import MAX_EVENTS
from brillig.testing import open_bot
from support.needs import need_package
from support.rasa import hold, imported

need_package("rasa_sdk")

BOOK = """
    book a table for 3 on the terrace > In whose name?
    Noor > Any wishes, Noor?
    none > Book 3 seats, terrace?
"""


@pytest.fixture
async def bistro(tmp_path):
    async with open_bot(imported(tmp_path, "bistro")) as bot:
        yield bot


@pytest.fixture
async def bank(tmp_path):
    async with open_bot(imported(tmp_path, "bank")) as bot:
        yield bot


def bookings(tmp_path):
    path = tmp_path / "bistro/skills/bistro/actions/bookings.txt"
    return [json.loads(line) for line in path.read_text().splitlines()] if path.exists() else []


async def tracker_of(chat):
    return (await chat.say("/show_tracker")).messages[0].custom


async def test_stories_follow_the_conversation_and_win_over_small_talk(tmp_path):
    async with open_bot(imported(tmp_path, "mood", encoder=True)) as bot:
        chat = bot.chat()
        await hold(
            chat,
            """
            hiya > Hello! How is your day?
            miserable > Have a kitten. | Any better?
            nope > So long.
            hello > Hello! How is your day?
            ik ben verdrietig > Have a kitten. | Any better?
            what time is it > Tea time.
            ja > Splendid.
            I feel great > Splendid.
            see ya > So long.
            """,
        )
        assert (await chat.say("yes")).skill == "smalltalk"  # nothing was asked
        assert (await chat.say("dreadful")).messages[0].image == "https://example.com/kitten.png"


async def test_a_form_validates_and_survives_five_faq_questions(bistro, tmp_path):
    await hold(
        bistro.chat(),
        """
        book a table > For how many?
        when are you open? > We are open from noon to midnight. | Back to where we were: For how many?
        twelve > We seat at most 8. | For how many?
        where can I park? > There is a car park behind the church. | Back to where we were: For how many?
        4 > Inside or on the terrace?
        can I bring my dog? > Dogs are welcome on the terrace. | Back to where we were: Inside or on the terrace?
        outside please > In whose name?
        can I pay by card? > We take all cards. | Back to where we were: In whose name?
        it's John Smith > Any wishes, John Smith?
        what can kids eat? > Children get half portions. | Back to where we were: Any wishes, John Smith?
        are you a robot? > I am the bistro's bot. | Any wishes, John Smith?
        A high chair, please > Book 4 seats, terrace?
        yes > Booked. Bring a coat.
        """,
    )
    assert bookings(tmp_path) == [[4, "terrace", "John Smith", "A high chair, please"]]


async def test_a_confirmation_sent_twice_at_once_books_once(bistro, tmp_path):
    chat = bistro.chat()
    await hold(chat, BOOK)
    await asyncio.gather(chat.say("/affirm"), chat.say("/affirm"))
    assert len(bookings(tmp_path)) == 1


async def test_the_projects_own_stop_wins_over_the_cancel_word(bistro):
    await hold(
        bistro.chat(),
        """
        book a table for 2 indoors > In whose name?
        Noor > Any wishes, Noor?
        stop > Do you really want to stop?
        no > Any wishes, Noor?
        stop > Do you really want to stop?
        yes > Nothing was booked.
        bye > Until next time.
        """,
    )


async def test_back_takes_the_last_message_back(bistro):
    await hold(
        bistro.chat(trusted=True),
        """
        book a table > For how many?
        4 > Inside or on the terrace?
        /back > For how many?
        """,
    )


async def test_other_cancel_words_end_the_form_and_submit_nothing(bistro, tmp_path):
    chat = bistro.chat()
    await hold(chat, BOOK)
    await hold(
        chat,
        """
        never mind > All right, I've cancelled that.
        book a table > For how many?
        """,
    )
    assert bookings(tmp_path) == []


async def test_buttons_work_and_typed_payloads_do_not(bistro):
    chat = bistro.chat()
    for payload in ("/wipe_bookings", '/book_table{"guests": 2}', "/restart"):
        assert (await chat.say(payload)).outcome == "unknown"
    await chat.say("hello")
    assert (await chat.press("Book for two")).text == "Inside or on the terrace?"
    assert (await chat.press("Inside")).text == "In whose name?"
    assert (await chat.say('/inform{"name": "Eve"}')).outcome == "unknown"
    assert (await bistro.chat(trusted=True).say("/wipe_bookings")).text == "All bookings are gone."


async def test_lookups_new_values_files_and_retrieval_intents(bistro):
    chat = bistro.chat()
    await hold(
        chat,
        """
        what is in the onion pie > Three kinds of onion.
        tell me about the goulash > We have no goulash.
        show me a map > Here is the map.
        """,
    )
    assert chat.last.messages[0].image == "https://example.com/map.png"


async def test_a_reminder_fires_unless_the_visitor_writes_first(bistro):
    patient, hasty = bistro.chat(), bistro.chat()
    await hold(hasty, "set a reminder > I will.\nbye > Until next time.")
    await hold(patient, "set a reminder > I will.")
    assert (await asyncio.wait_for(patient.pushed(), 10)).text == "Time for your soup."
    with pytest.raises(TimeoutError):
        await asyncio.wait_for(hasty.pushed(), 0.1)


async def test_an_expired_session_drops_the_form_and_keeps_the_slots(tmp_path):
    folder = imported(tmp_path, "bistro")
    (folder / "skills/bistro/brief.yml").write_text(
        "session_config: {session_expiration_time: 0.001}"
    )
    async with open_bot(folder) as bot:
        chat = bot.chat()
        await hold(chat, "book a table for 5 > Inside or on the terrace?")
        await asyncio.sleep(0.1)
        await hold(chat, "bye > Until next time.\nbook a table > Inside or on the terrace?")


async def test_roles_regexes_and_duckling_fill_a_form_at_once(bank):
    said = "transfer €30 from checking to savings on 5 March 2031 at 3pm REF-1234"
    sent = "Sent EUR 30.00 from checking to savings on 2031-03-05T15:00:00.000+00:00, reference REF-1234."
    await hold(bank.chat(), f"{said} > {sent}")


async def test_asking_actions_rewinds_followups_and_the_fallback(bank):
    await hold(
        bank.chat(),
        """
        transfer money > From which account?
        holiday > To which account?
        what is my balance? > Your balance is 70. | To which account?
        savings > How much, in CHF?
        fifty > When?
        blorp > Could you put that another way? | When?
        2031-03-05 > Sent CHF 50.00 from holiday to savings on 2031-03-05T00:00:00.000+00:00, reference None.
        what is my balance? > Your balance is 70. | You are in credit.
        purple monkey > Could you put that another way?
        """,
    )


async def test_trigger_intents_dynamic_slots_and_switching_forms(bank):
    await hold(
        bank.chat(),
        """
        somebody stole my wallet > What is your e-mail address?
        it is x@example.org > Have you told the police?
        not yet > Blocked your stolen card; we write to x@example.org. Police: False.
        """,
    )
    await hold(
        bank.chat(),
        """
        transfer money > From which account?
        I lost my card > Leave the transfer and report the card?
        yes > What is your e-mail address?
        """,
    )


async def test_a_paused_bot_is_silent_until_a_restart(bank):
    chat = bank.chat(trusted=True)
    assert (await chat.say("get me a person")).messages[0].text == "Fetching a colleague."
    await hold(
        chat,
        """
        what is my balance? >
        /restart >
        what is my balance? > Your balance is 70. | You are in credit.
        """,
    )


async def test_the_tracker_is_as_rasa_has_it(bank):
    chat = bank.chat(trusted=True)
    await chat.say("transfer money!!")
    assert (await tracker_of(chat))["active_loop"] == {"name": "transfer_form"}
    tracker = await tracker_of(bank.chat(user="ann", trusted=True))
    assert tracker["sender_id"] == "local:ann"
    assert tracker["latest_message"]["intent"] == {"name": "show_tracker", "confidence": 1.0}
    assert tracker["latest_input_channel"] == "local"
    assert tracker["slots"]["shouts"] == 0
    assert tracker["forms"]["card_form"] == {"required_slots": ["reason", "email"]}
    events = [(each["event"], each.get("name")) for each in tracker["events"]]
    assert events == [
        ("action", "action_session_start"),
        ("session_started", None),
        ("slot", "currency"),
        ("action", "action_listen"),
        ("user", None),
        ("slot", "shouts"),
    ]


async def test_a_long_conversation_keeps_its_slots_in_bounded_state(bank):
    chat = bank.chat(trusted=True)
    await chat.say('/inform{"reference": "REF-0001"}')
    for _ in range(40):
        await chat.say("what is my balance?")
    tracker = await tracker_of(chat)
    assert tracker["slots"]["reference"] == "REF-0001"
    assert len(tracker["events"]) < MAX_EVENTS + 10


async def test_nobody_inherits_another_users_slots(bank):
    await bank.chat("shared", user="ann", trusted=True).say('/inform{"reference": "REF-0001"}')
    tracker = await tracker_of(bank.chat("shared", user="bob", trusted=True))
    assert tracker["slots"]["reference"] is None


async def test_a_projects_own_yaml_files_are_not_taken_for_rasas(tmp_path):
    code = """
        from rasa_sdk import Action

        class Menu(Action):
            def name(self):
                return "action_menu"

            def run(self, dispatcher, tracker, domain):
                dispatcher.utter_message(text=open("menu.yml").read() + open("data/wines.yml").read())
        """
    files = {
        "domain.yml": "{intents: [greet+menu, greet], actions: [action_menu]}",
        "data/rules.yml": "rules: [{rule: r, steps: [{intent: greet+menu}, {action: action_menu}]}]",
        "actions.py": code,
        "menu.yml": "[soup]",
        "data/wines.yml": "[port]",
    }
    async with open_bot(imported(tmp_path, "inn", files)) as bot:
        await hold(bot.chat(trusted=True), "/greet+menu > [soup][port]")
