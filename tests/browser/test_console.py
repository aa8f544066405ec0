"""The console in Chromium. The owner and the visitors are on different servers, with one Redis."""

import re
from types import SimpleNamespace

import pytest
from playwright.async_api import expect

from brillig.store import open_store
from support.bots import write_bot
from support.browser import IN_BROWSER, PHONE, axe_violations, browser_fixture
from support.console import ADMIN_TOKEN, append, turn
from support.servers import Brillig, eventually, run_brillig, temporary_redis
from support.web import MARKUP

pytestmark = IN_BROWSER

WORDINGS = [
    "Do you rent out unicycles?",
    "is it possible to hire a unicycle",
    "Kan ik een eenwieler huren?",
]
ANSWER = "Unicycles are for hire on Saturdays."


@pytest.fixture(scope="module")
def shop(tmp_path_factory):
    settings = "[channels.console]\nsign_ins_per_minute = 100"
    folder = write_bot(tmp_path_factory.mktemp("shop"), encoder=True, settings=settings)
    env = {"BRILLIG_ADMIN_TOKEN": ADMIN_TOKEN}
    with (
        temporary_redis() as redis,
        Brillig(folder, "--redis", redis.url, env=env) as owners,
        Brillig(folder, "--redis", redis.url, env=env) as visitors,
    ):
        yield SimpleNamespace(folder=folder, redis=redis.url, owners=owners, visitors=visitors)
        for log in (owners.log, visitors.log):
            assert "Traceback" not in log and ADMIN_TOKEN not in log


@browser_fixture
async def open_console(new_page, shop):
    """Anything that the page's policy blocks, or that goes elsewhere, fails the test."""
    strays = []

    async def opened(address="", **options):
        page = await new_page(**options)
        page.on("console", lambda m: re.search("Policy|Trusted", m.text) and strays.append(m.text))
        page.on("request", lambda r: r.url.startswith(shop.owners.url) or strays.append(r.url))
        await page.goto(f"{shop.owners.url}/console{address}")
        if not address.startswith("#key="):
            await type_in(page.get_by_label("Admin token"), ADMIN_TOKEN)
        await expect(page.get_by_role("navigation", name="Sections")).to_be_visible()
        return page

    yield opened
    assert not strays


@browser_fixture
async def widget(new_page, shop):
    page = await new_page()
    await page.goto(shop.visitors.url)
    await page.evaluate("Brillig.open()")
    return page


async def type_in(box, text):
    await box.fill(text)
    await box.press("Enter")


async def say(widget, text):
    await widget.evaluate("text => Brillig.send(text)", text)
    return await widget.locator(".log .bubble").last.inner_text()


async def press(page, name):
    await page.get_by_role("button", name=name, exact=True).click()


async def test_three_wordings_are_one_topic_and_teaching_answers_them(open_console, widget, shop):
    for text in WORDINGS:
        await say(widget, text)
    console = await open_console("#gaps")
    topics = console.locator(".topic", has_text=re.compile("unicycle|eenwieler"))
    await expect(topics.locator(".size")).to_have_text(["3times"], timeout=60_000)
    assert await axe_violations(console) == []

    await topics.get_by_role("button", name="Answer").click()
    await expect(console.get_by_role("checkbox", checked=True)).to_have_count(3)
    await press(console, "Save")
    await expect(console.get_by_role("alert")).to_contain_text("Write an answer")
    await console.get_by_role("textbox", name="Answer").fill(ANSWER)
    assert await axe_violations(console) == []
    await press(console, "Save")
    await expect(topics).to_have_count(0)
    await eventually(lambda: "reloaded" in shop.visitors.log)
    assert await say(widget, "Can I rent a unicycle here?") == ANSWER

    await console.get_by_role("link", name="Knowledge").click()
    await press(console, "Remove")
    await expect(console.get_by_text("Nothing taught yet")).to_be_visible()
    await press(console, "Undo")
    await press(console, "Edit")
    await expect(console.get_by_role("textbox", name="Answer")).to_have_value(ANSWER)


async def test_a_whole_handoff_between_two_servers(open_console, widget):
    console = await open_console("#inbox", **PHONE)
    await expect(console.get_by_text("Nobody is waiting")).to_be_visible()
    assert "asked someone to join" in await say(widget, "Can I talk to a real person?")
    await expect(console).to_have_title(re.compile(r"^\(1\)"))
    await console.get_by_role("link", name="Waiting").click()

    await type_in(console.get_by_label("Write to the visitor"), "Hello, this is Sam.")
    await expect(widget.locator(".log .bubble").last).to_have_text("Hello, this is Sam.")
    assert await say(widget, "Where is the shop?") == "Where is the shop?"  # the bot is silent
    await expect(console.locator(".bubble").last).to_have_text("Where is the shop?")
    assert await axe_violations(console) == []

    await press(console, "Hand back")
    await expect(widget.locator(".log .bubble").last).to_contain_text("assistant again")
    assert "12 Canal Street" in await say(widget, "Where is the shop?")
    await press(console, "Close request")
    await expect(console.get_by_text("Nobody is waiting")).to_be_visible()


async def test_a_visitors_markup_stays_text_on_a_phone(open_console, shop):
    store = await open_store(shop.redis, None, "brillig")
    text = MARKUP + "x" * 200
    await append(store, "web:markup", turn(text, "unknown", answer=text), turn("hi", title=text))
    await store.close()
    console = await open_console(**PHONE, color_scheme="dark")
    for page in ("overview", "gaps", "conversations", "conversations/web:markup"):
        await console.evaluate("page => location.hash = page", page)
        await expect(console.get_by_text(MARKUP).filter(visible=True).first).to_be_visible()
        assert await console.locator("main img, main script").count() == 0
        assert await console.evaluate("document.documentElement.scrollWidth") == 390
    await press(console, "Erase")
    await press(console.get_by_role("dialog"), "Erase")
    await expect(console.get_by_text(MARKUP)).to_have_count(0)


async def test_long_lists_come_in_parts(open_console, shop):
    store = await open_store(shop.redis, None, "brillig")
    for number in range(45):
        await append(store, f"web:{number}", turn("quagga"))
    await store.close()
    console = await open_console("#conversations")
    found = console.locator("a.item", has_text="quagga")
    await expect(found).to_have_count(40)
    await press(console, "Show more")
    await expect(found).to_have_count(45)
    await expect(console.get_by_role("button", name="Show more")).to_be_hidden()
    await console.evaluate("location.hash = 'files'")
    await expect(console.get_by_role("row", name="faq.csv")).to_contain_text("5")


async def test_a_link_signs_in_and_leaves_the_address(open_console, shop):
    link = run_brillig("console", shop.folder, "--redis", shop.redis).stdout.strip()
    console = await open_console(link[link.index("#") :])
    assert console.url == f"{shop.owners.url}/console"
    assert await console.evaluate("document.cookie") == ""
    await console.get_by_role("link", name="Try it").click()
    await type_in(console.get_by_label("Ask a question"), "Where is the shop?")
    await expect(console.locator("details")).to_contain_text("By faq, in English")
    await press(console, "Sign out")
    await expect(console.get_by_label("Admin token")).to_be_visible()
    await console.goto(console.url.partition("#")[0] + link[link.index("#") :])
    await expect(console.get_by_role("alert")).to_contain_text("link is used")
