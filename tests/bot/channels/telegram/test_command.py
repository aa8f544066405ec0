import asyncio

from click.testing import CliRunner

from brillig.cli import main
from support.telegram import SECRET, TOKEN


async def run(*arguments, **variables):
    env = {f"BRILLIG_TELEGRAM_{name}": value for name, value in variables.items()}
    return await asyncio.to_thread(CliRunner().invoke, main, ["telegram", *arguments], env=env)


async def test_the_webhook_is_registered_shown_and_removed(telegram):
    for url in (
        "https://a.example/bot/",
        "https://a.example/bot/webhooks/telegram",
        "a.example/bot",
    ):
        assert "https://a.example/bot/webhooks/telegram\n" in (await run("register", url)).output
    assert telegram.webhook["secret_token"] == SECRET
    assert {"message", "callback_query"} <= set(telegram.webhook["allowed_updates"])
    telegram.webhook |= {"last_error_date": 86400, "last_error_message": "Connection refused"}
    shown = (await run("show")).output
    assert "@Shop_Bot" in shown and "Connection refused (1970-01-02 00:00 UTC)" in shown
    assert "none, so `brillig serve` polls" in (await run("remove")).output
    assert telegram.webhook == {}


async def test_each_mistake_is_named(telegram):
    for cause, result in {
        "set BRILLIG_TELEGRAM_TOKEN": await run("show", TOKEN=""),
        "Unauthorized; check BRILLIG_TELEGRAM_TOKEN": await run("show", TOKEN=TOKEN + "x"),
        "set BRILLIG_TELEGRAM_SECRET": await run("register", "https://a.example", SECRET=""),
        "HTTPS on port": await run("register", "http://a.example:8000"),
    }.items():
        assert result.exit_code == 1 and cause in result.output and TOKEN not in result.output
