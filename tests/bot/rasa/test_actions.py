"""Actions in this process and on the real action server, from imported and ordinary skills."""

import asyncio
import json
import socket
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
from aiohttp import web
from aiohttp.test_utils import RawTestServer

from brillig import BrilligError
from brillig.testing import open_bot
from support.bots import write_bot, write_files
from support.needs import need_package
from support.rasa import hold, imported
from support.servers import Process, environment, eventually, free_port

need_package("rasa_sdk")

ACTIONS = """
    import threading

    from rasa_sdk import Action, ActionExecutionRejection, FormValidationAction
    from rasa_sdk.events import FollowupAction, SlotSet

    released = threading.Event()

    class Order(Action):
        def name(self):
            return "action_order"

        def run(self, dispatcher, tracker, domain):
            count = tracker.get_slot("count")
            if count == 3:
                raise ActionExecutionRejection(self.name())
            if count == 4:
                raise RuntimeError("the till is broken")
            if count == 5:
                return [SlotSet("total", object())]
            if count == 6:
                assert released.wait(5)
            if count == 7:
                released.set()
            return [SlotSet("total", (tracker.get_slot("total") or 0) + count), FollowupAction("action_total")]

    class Total(Action):
        def name(self):
            return "action_total"

        async def run(self, dispatcher, tracker, domain):
            dispatcher.utter_message(text=f"{tracker.get_slot('total')} in all.")

    class Validate(FormValidationAction):
        def name(self):
            return "validate_order_form"

        def validate_count(self, value, dispatcher, tracker, domain):
            if value > 9:
                dispatcher.utter_message(text="Nine at most.")
            return {"count": value if value <= 9 else None}
    """
SKILL = """
    from typing import Annotated

    from brillig import Skill, Slot
    from brillig.rasa import Actions, ActionSettings
    from ._actions import Order, Total, Validate

    skill = Skill("orders", settings=ActionSettings)
    actions = Actions(CLASSES)

    @skill.intent(patterns=["^order"], ask={"count": "How many?"})
    async def order(turn, count: Annotated[int, Slot(check=actions.validator("order_form", "count"))]):
        return await actions.run(turn, "action_order", count=count)

    @skill.intent(command="missing")
    async def missing(turn):
        return await actions.run(turn, "action_missing")
    """
LIMITS = "LIMITS = {'most_guests': 8}"  # the server itself has no ruamel.yaml.safe_load
SORRY = "Sorry, something went wrong on my side. Please try again."


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@pytest.fixture(scope="module")
def action_server(tmp_path_factory):
    """Serves this file's actions and the bistro's."""
    folder = imported(tmp_path_factory.mktemp("server"), "bistro") / "skills/bistro"
    write_files(folder, {"actions/orders.py": ACTIONS, "actions/limits.py": LIMITS})
    port = free_port()
    command = [sys.executable, "-m", "rasa_sdk", "--actions", "actions", "--port", port]
    env = environment(SANIC_HOST="127.0.0.1", PYTHONPATH=str(folder))
    with Process(command, "up and running", env):
        with ThreadPoolExecutor() as thread:  # asyncio.run would unset the tests' own loop
            thread.submit(asyncio.run, eventually(lambda: is_listening(port))).result()
        yield f"http://127.0.0.1:{port}/webhook", folder


def orders_bot(folder, url=""):
    skill = SKILL.replace("CLASSES", "" if url else "Order, Total, Validate")
    files = {"skills/orders.py": skill, "skills/_actions.py": ACTIONS}
    return write_bot(folder, files, settings=f'[skills.orders]\naction_server = "{url}"')


@pytest.fixture(params=["in process", "on a server"])
async def orders(request, tmp_path, action_server):
    url = action_server[0] if request.param == "on a server" else ""
    async with open_bot(orders_bot(tmp_path, url)) as bot:
        yield bot


async def test_an_ordinary_skill_runs_actions(orders, caplog):
    chat = orders.chat()
    await hold(
        chat,
        f"""
        order 12 > Nine at most. How many?
        2 > 2 in all.
        order 4 > {SORRY}
        order 5 > {SORRY}
        /missing > {SORRY}
        order 1 > 3 in all.
        """,
    )
    assert "action action_missing" in caplog.text
    assert (await chat.say("order 3")).outcome == "unknown"  # rejected, so declined


async def test_an_imported_form_runs_on_the_action_server(action_server, tmp_path):
    url, served = action_server
    folder = imported(tmp_path, "bistro")
    settings = folder / "bot.toml"
    settings.write_text(
        settings.read_text().split("# action_server")[0] + f'action_server = "{url}"'
    )
    (folder / "skills/bistro/actions/actions.py").write_text("raise SystemExit('never imported')")
    async with open_bot(folder) as bot:
        await hold(
            bot.chat(),
            """
            book a table for 9 indoors > We seat at most 8. | For how many?
            8 > In whose name?
            Noor > Any wishes, Noor?
            none > Book 8 seats, inside?
            yes > Booked.
            """,
        )
    booked = json.loads((served / "actions/bookings.txt").read_text())
    assert booked == [8, "inside", "Noor", "none"]


async def test_a_blocking_action_holds_up_no_other(tmp_path):
    async with open_bot(orders_bot(tmp_path)) as bot:
        blocked = asyncio.create_task(bot.chat().say("order 6"))
        await asyncio.sleep(0.05)
        assert (await bot.chat().say("order 7")).text == "7 in all."
        assert (await blocked).text == "6 in all."


async def test_a_dead_action_server_is_named_without_its_password(tmp_path, caplog):
    port = free_port()
    async with open_bot(orders_bot(tmp_path, f"http://me:hunter2@127.0.0.1:{port}/webhook")) as bot:
        assert (await bot.chat().say("order 1")).text == SORRY
    assert f"the action server at http://127.0.0.1:{port} cannot be reached" in caplog.text
    assert "hunter2" not in caplog.text


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ("<html>", "gave a result that cannot be used"),
        ('{"events": [{"event": "slot"}]}', 'gave a "slot" event without a name'),
    ],
)
async def test_a_server_gets_the_token_and_its_nonsense_is_named(
    tmp_path, caplog, monkeypatch, body, cause
):
    tokens = []

    async def answer(request):
        tokens.append(request.query["token"])
        return web.Response(text=body)

    monkeypatch.setenv("BRILLIG_ACTION_TOKEN", "sesame")
    async with (
        RawTestServer(answer) as server,
        open_bot(orders_bot(tmp_path, server.make_url("/webhook"))) as bot,
    ):
        assert (await bot.chat().say("order 1")).text == SORRY
    assert tokens == ["sesame"]
    assert cause in caplog.text


async def test_a_broken_action_stops_the_start_with_its_line(tmp_path):
    folder = imported(tmp_path, "bank")
    (folder / "skills/bank/actions/actions.py").write_text("import json\nimport no_such_package\n")
    with pytest.raises(BrilligError, match=r"actions\.py:2: ModuleNotFoundError"):
        async with open_bot(folder):
            pass


async def test_an_edited_action_runs_and_a_broken_one_keeps_the_last(tmp_path, caplog):
    folder = imported(tmp_path, "bank")
    ledger = folder / "skills/bank/ledger.py"
    async with open_bot(folder, reload=True) as bot:

        async def says_80():
            return "is 80" in (await bot.chat().say("what is my balance?")).text

        ledger.write_text(ledger.read_text().replace("70", "80"))
        await eventually(says_80)
        ledger.write_text("def broken(:\n")
        await eventually(lambda: "ledger.py:1: SyntaxError" in caplog.text)
        assert await says_80()
