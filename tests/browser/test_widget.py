"""The widget in Chromium, on a site of another origin that has a strict Content-Security-Policy."""

import asyncio
import html
import re
import socket
import time
from types import SimpleNamespace

import pytest
from aiohttp import web
from playwright.async_api import expect

from brillig.session import conversation_id
from brillig.store import open_store
from support.bots import FAQ
from support.browser import IN_BROWSER, PHONE, axe_violations, browser_fixture
from support.servers import Brillig, eventually
from support.web import MARKUP, SECRET, push, sign, write_showcase

pytestmark = IN_BROWSER

WHERE, ADDRESS = "Where is the shop?", "The shop is at 12 Canal Street."
TIBETAN = "ཁྱེད་ཚོའི་ཚོང་ཁང་ག་པར་ཡོད་རེད།"
ARABIC = "أين يقع المتجر؟"
SETTINGS = """
name = "Tove & Co"
allowed_origins = ["{origin}"]
[channels.web]
color = "#ffd400"
greeting = {{ en = "Welcome to the shop." }}
suggestions = {{ en = ["Where is the shop?"] }}
"""
MORE_FAQ = f"{TIBETAN},{'ང་ཚོའི་ཚོང་ཁང་གྲོང་ཁྱེར་གྱི་དཀྱིལ་ལ་ཡོད་རེད' * 6}།\n{ARABIC},المتجر في شارع القناة.\n"
# What a site's careless rules might do to anything inside it.
SITE_STYLES = """
html { font-size: 40px }
* { font-family: serif; line-height: 3; letter-spacing: 3px; text-transform: uppercase }
body > * { transform: scale(1); color: #800 }
button, div, p { display: inline; background: #fff; margin: 30px }
.themed { --brillig-color: #003366; --brillig-on-color: #fff; --brillig-width: 500px }
.themed brillig-chat::part(title) { font-style: italic }
"""


@browser_fixture(scope="module")
async def shop(browser, tmp_path_factory):
    """The bot, the site that embeds it, and the bot's store as another worker would have it."""
    listener = socket.create_server(("127.0.0.1", 0))
    origin = f"http://localhost:{listener.getsockname()[1]}"
    folder = tmp_path_factory.mktemp("shop")
    write_showcase(folder, SETTINGS.format(origin=origin), faq=FAQ + MORE_FAQ)
    bot = Brillig(folder, env={"BRILLIG_WIDGET_SECRET": SECRET})
    policy = (
        f"default-src 'none'; script-src {bot.url}; connect-src {bot.url}; style-src 'self'; "
        "img-src 'self'; require-trusted-types-for 'script'"
    )

    async def page(request):
        options = "".join(f' data-{k}="{html.escape(v)}"' for k, v in request.query.items())
        text = f"""<!doctype html><html lang="en"><meta charset="utf-8"><title>Shop</title>
            <meta name="viewport" content="width=device-width"><link rel="stylesheet" href="site.css">
            <script src="{bot.url}/widget.js"{options}></script><main><h1>Shop</h1></main>"""
        headers = {"Content-Security-Policy": policy}
        return web.Response(text=text, content_type="text/html", headers=headers)

    async def styles(request):
        return web.Response(text=SITE_STYLES, content_type="text/css")

    async def picture(request):
        svg = '<svg xmlns="http://www.w3.org/2000/svg" width="900" height="600"/>'
        return web.Response(text=svg, content_type="image/svg+xml")

    site = web.Application()
    site.add_routes(
        [web.get("/", page), web.get("/site.css", styles), web.get("/bike.svg", picture)]
    )
    runner = web.AppRunner(site, shutdown_timeout=0.1)
    await runner.setup()
    await web.SockSite(runner, listener).start()
    with bot:
        store = await open_store(None, folder / "data", "brillig")
        yield SimpleNamespace(bot=bot, url=origin, store=store)
        await store.close()
        assert "Traceback" not in bot.log
    await runner.cleanup()


@browser_fixture
async def visit(new_page, shop):
    """Opens the site and the widget. Anything that the site's policy blocks fails the test."""
    blocked = []

    async def opened(query="", *, tab_of=None, open=True, **options):
        page = await (tab_of.context.new_page() if tab_of else new_page(**options))
        page.on("console", lambda m: re.search("Policy|Trusted", m.text) and blocked.append(m.text))
        await page.goto(f"{shop.url}/?{query}")
        await page.evaluate("Brillig.open()" if open else "Brillig.ready")
        return page

    yield opened
    assert not blocked


async def type_in(page, text):
    await page.get_by_role("textbox").fill(text)
    await page.keyboard.press("Enter")


async def say(page, text):
    """Returns once the reply is there."""
    await page.evaluate("text => Brillig.send(text)", text)


async def shows(page, *texts):
    await expect(page.locator(".log .bubble")).to_have_text(list(texts))


async def session_of(page):
    return await page.evaluate("JSON.parse(Object.values(localStorage)[0]).session")


async def style(page, selector, name):
    script = "(node, name) => getComputedStyle(node)[name]"
    return await page.locator(selector).last.evaluate(script, name)


async def box(page, selector):
    return await page.locator(selector).last.bounding_box()


def named(page, name):
    return page.get_by_role("button", name=name, exact=True)


async def test_the_front_page_answers_with_a_source(new_page, shop):
    page = await new_page()
    await page.goto(shop.bot.url)
    await type_in(page, WHERE)
    await shows(page, WHERE, ADDRESS)
    await expect(page.get_by_role("list", name="Sources")).to_have_text("faq.csv")
    assert await axe_violations(page) == []


async def test_a_first_visit(new_page, shop):
    page, requests, answer = await new_page(), [], asyncio.Event()
    page.on("request", lambda request: requests.append(request.url))

    async def held_back(route):
        await answer.wait()
        await route.continue_()

    await page.route("**/api/chat", held_back)
    await page.goto(shop.url)
    await named(page, "Open chat").click()
    await expect(page.get_by_role("dialog", name="Tove & Co")).to_contain_text(
        "Welcome to the shop."
    )
    assert await page.evaluate("localStorage.length") == 0
    assert await style(page, ".header", "backgroundColor") == "rgb(255, 212, 0)"

    await named(page, WHERE).click()
    await expect(page.locator(".typing")).to_be_visible()
    answer.set()
    await shows(page, WHERE, ADDRESS)
    await expect(page.locator(".typing")).to_be_hidden()
    await expect(named(page, WHERE)).to_be_hidden()
    session = await session_of(page)
    assert all(url.startswith((shop.url, shop.bot.url)) and session not in url for url in requests)


@pytest.mark.parametrize("scheme", ["light", "dark"])
async def test_rich_replies_in_light_and_dark(visit, scheme):
    page = await visit(color_scheme=scheme)
    await say(page, "/rich")
    links = (
        await page.get_by_role("log")
        .get_by_role("link")
        .evaluate_all("links => links.map((link) => link.href)")
    )
    assert links == [
        *("https://shop.example/a_(b)", "https://www.shop.example/", "mailto:hi@shop.example"),
        *("https://shop.example/c", "https://shop.example/terms.pdf#page=2"),
        "https://shop.example/all",
    ]
    await expect(page.locator(".bubble ul li")).to_have_text(["red", "blue"])
    await expect(page.locator("ol li[value='3']")).to_have_text("lock")
    await expect(page.get_by_role("img", name="Image")).to_have_js_property("naturalWidth", 900)
    assert (await box(page, ".image"))["width"] < (await box(page, ".panel"))["width"]
    paper = {"light": "rgb(255, 255, 255)", "dark": "rgb(23, 25, 31)"}[scheme]
    assert await style(page, ".panel", "backgroundColor") == paper

    await named(page, "Who am I?").click()
    await expect(page.locator(".entry").last).to_contain_text(re.compile("Who am I.*a stranger"))
    await named(page, "Erase conversation").click()
    assert await axe_violations(page) == []


async def test_text_stays_text(visit):
    page = await visit()
    await say(page, "/hostile")
    await named(page, MARKUP).click()
    await expect(page.locator(".reply")).to_have_count(3)
    for _ in ("as it arrives", "from the history"):
        await expect(page.locator(".visitor").last).to_have_text(MARKUP)
        await expect(page.locator(".log .bot").first).to_have_text(f"{MARKUP} javascript:alert(1)")
        await expect(page.locator(".source").first).to_have_text(MARKUP)
        await expect(page.locator(".log").locator("a, img, script, b")).to_have_count(0)
        await page.reload()


async def test_only_the_sites_variables_and_parts_reach_in(visit):
    page = await visit("theme=dark&position=left")
    for name, value in {
        "fontSize": "15px",
        "letterSpacing": "normal",
        "textTransform": "none",
    }.items():
        assert await style(page, ".welcome p", name) == value
    assert await style(page, ".panel", "backgroundColor") == "rgb(23, 25, 31)"
    assert await box(page, ".launcher") == {"x": 20, "y": 722, "width": 58, "height": 58}
    await page.evaluate("document.body.className = 'themed'")
    assert await style(page, ".header", "backgroundColor") == "rgb(0, 51, 102)"
    assert await style(page, ".title", "fontStyle") == "italic"
    assert (await box(page, ".panel"))["width"] == 500


async def test_inline_it_has_no_launcher(visit):
    page = await visit("inline=main", open=False)
    await expect(page.locator("main").get_by_role("region", name="Tove & Co")).to_be_visible()
    await expect(page.locator(".launcher")).to_have_count(0)
    await type_in(page, WHERE)
    await shows(page, WHERE, ADDRESS)


async def test_on_a_phone_it_fills_the_screen_even_of_a_page_that_is_too_wide(visit):
    page = await visit(open=False, **PHONE)
    await page.evaluate("document.querySelector('main').style.width = '600px'")
    await page.evaluate("Brillig.open()")
    screen = await page.evaluate("({width: visualViewport.width, height: visualViewport.height})")
    assert await box(page, "dialog:modal") == pytest.approx({"x": 0, "y": 0} | screen, abs=1)
    await named(page, WHERE).tap()
    await shows(page, WHERE, ADDRESS)
    assert await axe_violations(page) == []
    await page.locator(".close").tap()
    await expect(page.get_by_role("dialog")).to_be_hidden()


async def test_the_latest_message_stays_in_sight_unless_one_is_reading_back(visit, shop):
    page = await visit()
    await say(page, "/count")
    session, last = await session_of(page), page.locator(".log .bubble").last
    await push(shop.store, session, *map(str, range(30)))
    await expect(last).to_have_text("29")
    await page.set_viewport_size({"width": 1280, "height": 500})
    await expect(last).to_be_in_viewport(ratio=1)
    await page.locator(".welcome").scroll_into_view_if_needed()
    await push(shop.store, session, "One more.")
    await expect(last).to_have_text("One more.")
    await expect(last).not_to_be_in_viewport()


async def test_labels_follow_the_browser_and_then_the_visitors_writing(visit):
    page = await visit(locale="nl-BE")
    await expect(named(page, "Versturen")).to_be_visible()
    await say(page, ARABIC)
    await expect(named(page, "إرسال")).to_be_visible()
    assert await style(page, ".log .bot p", "direction") == "rtl"
    assert (await box(page, ".send"))["x"] < (await box(page, ".input"))["x"]
    assert (await box(page, ".visitor"))["x"] < (await box(page, ".log .bot"))["x"]

    await say(page, TIBETAN)
    await expect(named(page, "གཏོང་།")).to_be_visible()
    assert (await box(page, ".send"))["x"] > (await box(page, ".input"))["x"]
    answer = page.locator(".log .bot").last
    await expect(answer).to_have_attribute("lang", "bo")
    assert await answer.evaluate("node => node.scrollWidth <= node.clientWidth")
    assert float((await style(page, ".log .bot p", "lineHeight"))[:-2]) > 28
    assert await axe_violations(page) == []


async def test_a_change_of_language_leaves_the_latest_reply_in_sight(visit):
    page, may_change = await visit(viewport={"width": 1280, "height": 540}), asyncio.Event()

    async def held_back(route):
        await may_change.wait()
        await route.continue_()

    await page.route("**/look", held_back)
    await say(page, TIBETAN)
    greeting, answer = await box(page, ".welcome"), page.locator(".log .bot")
    await expect(answer).to_be_in_viewport(ratio=1)
    may_change.set()
    await expect(named(page, "གཏོང་།")).to_be_visible()
    assert (await box(page, ".welcome"))["height"] > greeting["height"] + 20
    await expect(answer).to_be_in_viewport(ratio=1)


async def test_enter_does_not_send_while_composing(visit):
    page = await visit()
    devtools = await page.context.new_cdp_session(page)
    composing = {"text": "nei", "selectionStart": 3, "selectionEnd": 3}
    await devtools.send("Input.imeSetComposition", composing)
    enter = {"type": "rawKeyDown", "key": "Enter", "windowsVirtualKeyCode": 13}
    await devtools.send("Input.dispatchKeyEvent", enter)
    await devtools.send("Input.insertText", {"text": "你"})
    await devtools.send("Input.dispatchKeyEvent", enter | {"windowsVirtualKeyCode": 229})  # Safari
    await page.keyboard.press("Shift+Enter")
    await page.keyboard.insert_text("好")
    await expect(page.get_by_role("textbox")).to_have_value("你\n好")
    await shows(page)
    await page.keyboard.press("Enter")
    await expect(page.locator(".visitor")).to_have_text("你\n好")


async def test_by_keyboard_alone(visit, shop):
    page = await visit(open=False)
    press = page.keyboard.press
    await page.evaluate("addEventListener('keydown', (event) => (window.heard = event.key))")
    await press("Tab")
    await press("Enter")
    await page.keyboard.type(f"{WHERE}\n")
    await shows(page, WHERE, ADDRESS)
    assert await page.evaluate("window.heard") == "Tab"
    await expect(page.get_by_role("log")).to_have_attribute("aria-live", "polite")
    assert f"You {WHERE} Tove & Co" in await page.get_by_role("log").aria_snapshot()

    await press("Shift+Tab")
    await press("Space")
    await expect(named(page, "Not helpful")).to_have_attribute("aria-pressed", "true")
    [rating] = await shop.store.events(conversation_id("web", await session_of(page)), 1)
    assert rating.data == {"number": 1, "up": False}
    await press("Escape")
    await expect(named(page, "Open chat")).to_be_focused()


async def test_history_survives_a_reload_and_two_tabs_agree(visit):
    first = await visit()
    second = await visit(tab_of=first)
    await asyncio.gather(say(first, "/count"), say(second, "/count"))
    await named(first, "Helpful").first.click()
    await expect(named(second, "Helpful").first).to_have_attribute("aria-pressed", "true")
    await first.reload()
    for page in (first, second):
        await shows(page, "/count", "Count 1.", "/count", "Count 2.")
    await expect(first.get_by_role("log")).to_have_attribute("aria-live", "off")
    await expect(named(first, "Helpful").first).to_have_attribute("aria-pressed", "true")


async def test_a_sensitive_value_is_shown_once_and_not_kept(visit):
    page = await visit()
    await say(page, "/pin")
    await shows(page, "/pin", "Your code is 4711.")
    await page.reload()
    await shows(page, "/pin", "Your code is •••.")


async def test_pushes_arrive_and_count_as_unread(visit, shop):
    page = await visit()
    await say(page, "/remind")
    await shows(page, "/remind", "I will remind you.", "Time to ride.")
    await page.evaluate("Brillig.close()")
    await push(shop.store, await session_of(page), "Your bike is ready.", "Come by today.")
    await expect(page.locator(".badge")).to_have_text("2")
    await page.reload()
    await expect(named(page, "Open chat")).to_have_accessible_description("Unread messages: 2")
    assert await axe_violations(page) == []
    await named(page, "Open chat").click()
    await expect(page.locator(".reply").last).to_have_text("Team memberCome by today.")
    await expect(page.locator(".badge")).to_be_hidden()


async def test_a_tab_out_of_sight_holds_no_connection_and_catches_up(visit, shop):
    page = await visit()
    async with page.expect_response("**/events"):
        await say(page, "/count")
    turn = """(hidden) => {
        Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
        document.dispatchEvent(new Event("visibilitychange"));
    }"""
    async with page.expect_event("requestfailed", lambda request: request.url.endswith("/events")):
        await page.evaluate(turn, True)
    await push(shop.store, await session_of(page), "Still there?")
    await page.evaluate(turn, False)
    await shows(page, "/count", "Count 1.", "Still there?")


async def test_after_a_restart_nothing_is_lost_or_doubled(visit, shop):
    page = await visit()
    await say(page, "/count")
    started = time.monotonic()
    assert shop.bot.stop() == 0
    assert time.monotonic() - started < 10  # an open stream does not hold it up
    await push(shop.store, await session_of(page), "Said while it was down.")
    await type_in(page, "/count")
    await expect(page.locator(".failure")).to_contain_text("Not sent.")
    await expect(page.locator(".notice")).to_have_text("No connection. Reconnecting…")
    await asyncio.to_thread(shop.bot.start)
    await shows(page, "/count", "Count 1.", "Said while it was down.", "/count")
    await named(page, "Try again").click()
    await shows(page, "/count", "Count 1.", "Said while it was down.", "/count", "Count 2.")
    await expect(page.locator(".failure, .notice p")).to_have_count(0)


async def test_a_failed_message_outlasts_the_page_and_is_not_run_twice(visit):
    page = await visit()

    async def lose_reply(route):
        await route.fetch()
        await route.abort()

    # A proxy whose server is away may answer anything.
    await page.route(
        "**/events", lambda route: route.fulfill(status=404, body="<h1>Not found</h1>")
    )
    await page.route("**/api/chat", lose_reply, times=1)
    await type_in(page, "/count")
    await expect(named(page, "Try again")).to_be_visible()
    assert await axe_violations(page) == []
    await page.reload()
    await named(page, "Try again").click()
    await shows(page, "/count", "Count 1.")
    assert "/count" not in await page.evaluate("JSON.stringify(sessionStorage)")
    await page.unroute("**/events")
    await say(page, "/count")
    await expect(page.locator(".notice p")).to_have_count(0)
    await shows(page, "/count", "Count 1.", "/count", "Count 2.")


async def test_a_message_that_is_too_long_stays_in_the_field(visit):
    page = await visit()
    await type_in(page, "a" * 2001)
    await expect(page.locator(".notice")).to_have_text("This message is too long.")
    await expect(page.get_by_role("textbox")).to_have_value("a" * 2001)
    await type_in(page, "🚲" * 2000)
    await expect(page.locator(".log .bot").first).to_be_visible()


async def test_erasing_empties_the_store_and_every_tab(visit, shop):
    first = await visit()
    await say(first, "/count")
    second = await visit(tab_of=first)
    await shows(second, "/count", "Count 1.")
    conversation = conversation_id("web", await session_of(first))
    for answer in ("Cancel", "Erase"):
        assert await shop.store.peek(conversation)
        await named(first, "Erase conversation").click()
        await named(first, answer).click()
    for page in (first, second):
        await shows(page)
    assert await shop.store.peek(conversation) is None
    await say(second, "/count")
    await shows(first, "/count", "Count 1.")


async def test_an_expired_session_starts_over_with_the_message(visit, shop):
    page = await visit()
    await page.route("**/events", lambda route: route.abort())
    await say(page, WHERE)
    await shop.store.erase(conversation_id("web", await session_of(page)))
    await say(page, "/count")
    await shows(page, "/count", "Count 1.")


async def test_it_works_where_storage_is_forbidden(new_page, shop):
    page = await new_page()
    await page.add_init_script("""for (const name of ["localStorage", "sessionStorage"])
        Object.defineProperty(window, name, { get() { throw new Error("forbidden") } })""")
    await page.goto(shop.url)
    await page.evaluate("Brillig.open()")
    for _ in range(2):
        await say(page, "/count")
    await shows(page, "/count", "Count 1.", "/count", "Count 2.")


async def test_the_javascript_api(visit):
    page = await visit(open=False)
    heard = await page.evaluate("""async () => {
        const heard = [];
        for (const name of ["open", "close", "message"]) {
            addEventListener(`brillig:${name}`, ({ detail }) => heard.push(detail?.text ?? name));
        }
        await Brillig.toggle();
        heard.push((await Brillig.send("/count")).messages[0].text);
        await Brillig.erase();
        await Brillig.close();
        return [...heard, localStorage.length];
    }""")
    assert heard == ["open", "/count", "Count 1.", "close", 0]


async def test_a_long_history_is_not_announced_again(visit, shop):
    page = await visit()
    await say(page, "/count")
    await push(shop.store, await session_of(page), *map(str, range(450)))
    await expect(page.locator(".reply").last).to_contain_text("449")
    await page.evaluate("Brillig.close()")
    await push(shop.store, await session_of(page), "Unseen.")
    await page.add_init_script("""
        window.heard = [];
        addEventListener("brillig:message", ({ detail }) => heard.push(detail.messages[0].text));
    """)
    await page.reload()
    await expect(page.locator(".reply").last).to_contain_text("Unseen.")
    assert await page.evaluate("heard") == ["Unseen."]
    await expect(page.locator(".log")).to_have_attribute("aria-live", "off")
    await push(shop.store, await session_of(page), "New.")
    await expect(page.locator(".log")).to_have_attribute("aria-live", "polite")
    assert await page.evaluate("heard") == ["Unseen.", "New."]


async def test_the_next_user_of_the_browser_sees_nothing_of_the_last(visit):
    page = await visit(f"user={sign('ann@shop.example', name='Ann')}")
    await say(page, "/who")
    await shows(page, "/who", "You are ann@shop.example, Ann.")
    assert "ann@" not in await page.evaluate("JSON.stringify(localStorage)")
    for user, reply in [
        (None, "You are a stranger."),
        (sign("bo", name="Bo"), "You are bo, Bo."),
    ]:
        await page.evaluate("user => Brillig.identify(user)", user)
        await say(page, "/who")
        await shows(page, "/who", reply)
    await page.evaluate("user => Brillig.identify(user)", sign("ann@shop.example", exp=1))
    await shows(page, "/who", "You are a stranger.")
    await page.evaluate("user => Brillig.identify(user)", sign("ann@shop.example"))
    await shows(page, "/who", "You are ann@shop.example, Ann.")


async def test_an_expired_sign_in_is_said_and_can_be_renewed(visit):
    page = await visit(f"user={sign('ann')}")
    expired = {"text": "/who", "user": sign("ann", exp=1)}
    await page.route("**/api/chat", lambda route: route.continue_(post_data=expired), times=1)
    await page.evaluate("addEventListener('brillig:expired', () => (window.told = true))")
    await say(page, "/who")
    await expect(page.locator(".notice")).to_contain_text("Your sign-in has expired.")
    assert await page.evaluate("window.told")
    await page.evaluate("user => Brillig.identify(user)", sign("ann", name="Ann"))
    await named(page, "Try again").click()
    await shows(page, "/who", "You are ann, Ann.")
    await expect(page.locator(".notice p")).to_have_count(0)


async def test_an_unlisted_site_is_told_what_to_add(new_page, shop):
    page, origin = await new_page(), shop.url.replace("localhost", "127.0.0.1")
    await page.goto(origin)
    advice = f'allowed_origins = ["{origin}"]'
    await expect(page.get_by_role("alert")).to_contain_text(advice)
    await expect(page.get_by_role("button")).to_have_count(0)
    await eventually(lambda: f"{origin} may not use this bot" in shop.bot.log)
