from collections.abc import Awaitable, Callable
from typing import TYPE_CHECKING

import click

from brillig_models.errors import BrilligError

if TYPE_CHECKING:
    from brillig.channels.telegram.api import BotApi


@click.group("telegram")
def command() -> None:
    """Register, show or remove the Telegram webhook.

    The bot is the one of BRILLIG_TELEGRAM_TOKEN. While it has no webhook, `serve` polls.
    """


@command.command()
@click.argument("url")
def register(url: str) -> None:
    """Have Telegram send updates to the server at URL, such as https://bot.example.com."""
    from brillig.channels.telegram.settings import SECRET_VARIABLE, WEBHOOK_PATH, webhook_secret
    from brillig.channels.telegram.updates import ALLOWED_UPDATES

    if not (secret := webhook_secret()):
        raise BrilligError(
            f"set {SECRET_VARIABLE}, here and for the server, to a long random word, "
            "such as the output of `openssl rand -hex 32`"
        )
    address = url.rstrip("/").removesuffix(WEBHOOK_PATH) + WEBHOOK_PATH
    _change_and_show(
        lambda api: api.call(
            "setWebhook",
            object,
            url=address if "://" in address else f"https://{address}",
            secret_token=secret,
            allowed_updates=ALLOWED_UPDATES,
        )
    )


@command.command()
def show() -> None:
    """Show the webhook, the updates that wait, and Telegram's last trouble in delivering."""
    _change_and_show(None)


@command.command()
def remove() -> None:
    """Remove the webhook. Waiting updates are kept, and a running server starts to poll."""
    _change_and_show(lambda api: api.call("deleteWebhook", object))


def _change_and_show(change: "Callable[[BotApi], Awaitable[object]] | None") -> None:
    import asyncio
    from contextlib import aclosing
    from datetime import UTC, datetime

    from brillig.channels.telegram.api import BotApi, WebhookInfo
    from brillig.channels.telegram.settings import TOKEN_VARIABLE, bot_token

    if not (token := bot_token()):
        raise BrilligError(f"set {TOKEN_VARIABLE} to the token that @BotFather gave")

    async def ask() -> tuple[str, WebhookInfo]:
        async with aclosing(BotApi(token)) as api:
            if change:
                await change(api)
            return await api.username(), await api.call("getWebhookInfo", WebhookInfo)

    username, webhook = asyncio.run(ask())
    click.echo(f"Bot:             @{username}")
    click.echo(f"Webhook:         {webhook.url or 'none, so `brillig serve` polls'}")
    click.echo(f"Waiting updates: {webhook.pending_update_count}")
    if webhook.last_error_message:
        when = datetime.fromtimestamp(webhook.last_error_date, UTC)
        click.echo(f"Last error:      {webhook.last_error_message} ({when:%Y-%m-%d %H:%M} UTC)")
