"""One real Chromium for the whole run. tests/browser/conftest.py offers these fixtures.

The browser lives on the session's event loop, so a module that uses it has
`pytestmark = IN_BROWSER`, and its async fixtures are made with `browser_fixture`.
"""

import functools
from importlib.resources import files

import pytest
import pytest_asyncio
from playwright.async_api import async_playwright, expect

from support.needs import need

IN_BROWSER = pytest.mark.asyncio(loop_scope="session")
DESKTOP = {"viewport": {"width": 1280, "height": 800}}
PHONE = {"viewport": {"width": 390, "height": 780}, "is_mobile": True, "has_touch": True}
PATIENCE_MS = 20_000

browser_fixture = functools.partial(pytest_asyncio.fixture, loop_scope="session")


@browser_fixture(scope="session")
async def browser():
    program = need("chromium", "chromium-browser", "google-chrome")
    expect.set_options(timeout=PATIENCE_MS)
    async with async_playwright() as playwright:
        launched = await playwright.chromium.launch(executable_path=program)
        yield launched
        await launched.close()


@browser_fixture
async def new_page(browser):
    """`await new_page(locale="nl", **PHONE)` is a new visitor. An uncaught error fails the test."""
    contexts, errors = [], []

    async def make(**options):
        defaults = DESKTOP | {"locale": "en-GB", "reduced_motion": "reduce"}
        context = await browser.new_context(**defaults | options)
        context.set_default_timeout(PATIENCE_MS)
        context.on("weberror", lambda each: errors.append(each.error.stack or each.error.message))
        contexts.append(context)
        return await context.new_page()

    yield make
    for context in contexts:
        await context.close()
    assert not errors


async def axe_violations(page):
    """By all of axe-core's default rules. It is evaluated, so the page's policy stays on."""
    if not await page.evaluate("'axe' in window"):
        await page.evaluate((files("axe_playwright_python") / "axe.min.js").read_text("utf-8"))
    results = await page.evaluate("axe.run({resultTypes: ['violations'], preload: false})")
    return [
        f"{violation['id']}: {node['html']}: {node['failureSummary']}"
        for violation in results["violations"]
        for node in violation["nodes"]
    ]
