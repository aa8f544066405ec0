"""Long polling, for as long as Telegram has no webhook for the bot."""

import asyncio
import json
import logging
import time
from contextlib import suppress
from typing import Any

from brillig.channels.telegram.api import ApiError, BotApi, WebhookInfo
from brillig.channels.telegram.inbox import Inbox, read_or_skip
from brillig.channels.telegram.settings import SECRET_VARIABLE, webhook_secret
from brillig.channels.telegram.updates import ALLOWED_UPDATES
from brillig.store.base import Lease, Store, StoreUnavailable

log = logging.getLogger(__name__)

POLL_SECONDS = 10
LEASE_SECONDS = 30  # outlasts a call, so only a crash lets it run out
STANDBY_SECONDS = 1
RETRY_SECONDS = 3
WEBHOOK_CHECK_SECONDS = 30

_POLLER = "telegram:poller"  # a conversation that is only ever leased


class Poller:
    """Telegram allows one, so workers take a lease for each call."""

    def __init__(self, store: Store, api: BotApi, inbox: Inbox) -> None:
        self._store = store
        self._api = api
        self._inbox = inbox
        self._has_webhook: bool | None = None

    async def run(self) -> None:
        while True:
            try:
                if not await self._finds_webhook():
                    await self._poll()
                pause: float = WEBHOOK_CHECK_SECONDS
            except ApiError as error:
                self._api.report(error)
                pause = error.retry_after or RETRY_SECONDS
            except StoreUnavailable:
                pause = RETRY_SECONDS
            await asyncio.sleep(pause)

    async def _finds_webhook(self) -> bool:
        """One that is found stays: it may be the live bot's, and this a developer's laptop."""
        has_webhook = bool((await self._api.call("getWebhookInfo", WebhookInfo)).url)
        if has_webhook != self._has_webhook:
            if not has_webhook:
                log.info("Telegram: polling for https://t.me/%s", await self._api.username())
            elif not webhook_secret():
                log.warning(
                    "Telegram: the bot has a webhook, so this server gets no messages; set %s "
                    "if the webhook leads here, or else run `brillig telegram remove`",
                    SECRET_VARIABLE,
                )
        self._has_webhook = has_webhook
        return has_webhook

    async def _poll(self) -> None:
        """Goes on until a call fails, as it does once a webhook is registered."""
        offset = None
        while True:
            lease = await self._store.acquire(_POLLER, LEASE_SECONDS)
            if not isinstance(lease, Lease):
                offset = None  # whatever comes again is known by its id
                await asyncio.sleep(STANDBY_SECONDS)
                continue
            try:
                offset = await self._fetch(offset)
            finally:
                with suppress(StoreUnavailable):
                    await self._store.release(lease)

    async def _fetch(self, offset: int | None) -> int | None:
        """Gives the offset that acknowledges what it has stored."""
        started = time.monotonic()
        updates = await self._api.call(
            "getUpdates",
            list[dict[str, Any]],
            offset=offset,
            timeout=POLL_SECONDS,
            allowed_updates=ALLOWED_UPDATES,
        )
        # No offset is kept beyond one call: after an idle week the numbers start anywhere.
        offset = None
        for update in updates:
            if arrival := read_or_skip(json.dumps(update).encode()):
                await self._inbox.accept(arrival)
            if isinstance(number := update.get("update_id"), int):
                offset = number + 1
        if offset is None:  # a server that does not hold the call must not make this spin
            await asyncio.sleep(started + STANDBY_SECONDS / 4 - time.monotonic())
        return offset
