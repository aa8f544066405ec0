import asyncio
import re

import pytest

from brillig.console.channel import ConsoleChannel
from support.console import ADMIN_TOKEN, OWN_HEADER, Owner, client, worker
from support.servers import run_brillig

EXAMPLES = {"name": "web:abc", "key": "abc"}


def api_routes(service):
    for route in ConsoleChannel("console", service).routes():
        path = re.sub(r"\{(name|key):[^/]*\}", lambda found: EXAMPLES[found[1]], route.path)
        if "/api/" in path and not path.endswith("sign-in"):
            yield route.method, path.removeprefix("/console/api/")


@pytest.mark.parametrize("token", [ADMIN_TOKEN, ""])
async def test_every_route_is_closed_on_loopback(folder, monkeypatch, token):
    monkeypatch.setenv("BRILLIG_ADMIN_TOKEN", token)
    async with worker(folder) as stranger:
        for secret in ("", " ", "a guess"):
            assert (await stranger.raw("POST", "sign-in", json={"secret": secret})).status == 401
        routes = list(api_routes(stranger.service))
        assert len(routes) > 20
        for method, path in routes:
            assert (await stranger.raw(method, path)).status == 401, path


async def test_changes_need_the_consoles_own_header(owner):
    for method, path in api_routes(owner.service):
        if method != "GET":
            assert (await owner.raw(method, path, headers={})).status == 403, path
        for site in ("cross-site", "same-site"):
            headers = OWN_HEADER | {"Sec-Fetch-Site": site}
            assert (await owner.raw(method, path, headers=headers)).status == 403, path
    preflight = await owner.raw("OPTIONS", "lessons/abc", headers={"Origin": "https://a.example"})
    assert "Access-Control-Allow-Origin" not in preflight.headers


async def test_the_cookie_is_hidden_from_scripts_and_ends_with_signing_out(owner):
    body = {"secret": ADMIN_TOKEN}
    response = await owner.raw("POST", "sign-in", json=body)
    cookie = response.cookies["brillig_console"]
    assert cookie["httponly"] and cookie["samesite"] == "Strict" and not cookie["secure"]
    assert ADMIN_TOKEN not in cookie.value
    assert cookie.value not in str(await owner.store.records("console:sessions"))
    await owner.send("POST", "sign-out")
    kept = await owner.raw("GET", "bot", headers={"Cookie": f"brillig_console={cookie.value}"})
    assert kept.status == 401
    headers = OWN_HEADER | {"Origin": "https://bot.example"}
    over_https = await owner.raw("POST", "sign-in", json=body, headers=headers)
    assert over_https.cookies["brillig_console"]["secure"]


async def test_a_new_token_ends_the_sessions(owner, monkeypatch):
    await owner.get("bot")
    monkeypatch.setenv("BRILLIG_ADMIN_TOKEN", "another admin token")
    assert (await owner.raw("GET", "bot")).status == 401


async def test_guesses_are_limited_across_workers(folder):
    async with worker(folder) as first, worker(folder) as second:
        for each in (first, second) * 5:
            assert (await each.raw("POST", "sign-in", json={"secret": "guess"})).status == 401
        refused = await first.raw("POST", "sign-in", json={"secret": ADMIN_TOKEN})
        assert refused.status == 429 and refused.headers["Retry-After"]


async def test_a_link_works_once(folder, store_options, redis_url_or_none, monkeypatch, caplog):
    monkeypatch.delenv("BRILLIG_ADMIN_TOKEN")
    async with worker(folder, redis_url_or_none) as owner, client() as http:
        arguments = "console", folder, "--url", owner.url, *store_options
        link = (await asyncio.to_thread(run_brillig, *arguments)).stdout.strip()
        address, _, key = link.partition("#key=")
        assert address == f"{owner.url}/console"
        await owner.sign_in(key)
        assert (await owner.get("bot"))["languages"]["bo"] == "Tibetan"
        again = await Owner(http, owner.url).raw("POST", "sign-in", json={"secret": key})
        assert again.status == 401
    assert key not in caplog.text


def test_no_link_is_made_for_a_store_that_no_server_uses(folder):
    result = run_brillig("console", folder)
    assert (result.returncode, result.stdout) == (1, "")
    assert "holds no stored data" in result.stderr and not (folder / "data").exists()


async def test_pages_have_a_strict_policy_and_only_their_own_files(owner):
    page = await owner.http.get(f"{owner.url}/console/")
    assert page.url.path == "/console" and "<title>" in await page.text()
    policy = page.headers["Content-Security-Policy"]
    assert "default-src 'none'" in policy and "unsafe" not in policy
    assert (await owner.http.get(f"{owner.url}/console/channel.py")).status == 404


@pytest.mark.parametrize(
    "path",
    ["overview?days=0", "overview?days=x", "gaps?skip=-1", "conversations?tag=x", "entries",
     f"conversations?before={2**64}", "conversations/web:a?after=-1"],
)  # fmt: skip
async def test_a_bad_query_is_named(owner, path):
    response = await owner.raw("GET", path)
    assert response.status == 400 and "query" in (await response.json())["error"]
