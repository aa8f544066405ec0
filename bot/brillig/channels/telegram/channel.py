"""Joins the parts, and takes the webhook's requests."""

import asyncio
import logging
from collections.abc import Iterable

import msgspec
from aiohttp import web

from brillig.channels.base import Channel
from brillig.channels.telegram import outbox
from brillig.channels.telegram.api import BotApi
from brillig.channels.telegram.chats import Chats
from brillig.channels.telegram.commands import keep_menu_current
from brillig.channels.telegram.inbox import Inbox, read_or_skip
from brillig.channels.telegram.pacing import Pacer
from brillig.channels.telegram.polling import Poller
from brillig.channels.telegram.settings import (
    SECRET_VARIABLE,
    WEBHOOK_PATH,
    TelegramSettings,
    bot_token,
    webhook_secret,
)
from brillig.http import HttpError, is_secret, json_response, read_json
from brillig.service import Service
from brillig.throttle import Throttle, client_address

log = logging.getLogger(__name__)

SECRET_HEADER = "X-Telegram-Bot-Api-Secret-Token"
WRONG_SECRETS_PER_MINUTE = 60


class TelegramChannel(Channel):
    settings_shape = TelegramSettings

    def __init__(self, name: str, service: Service) -> None:
        super().__init__(name, service)
        self._token = bot_token()
        self._secret = webhook_secret() if self._token else ""
        self._by_member = Throttle("updates from this member", 60)
        self._wrong_secrets = Throttle("wrong secrets from this address", 60)
        self._api: BotApi | None = None
        self._callers: list[asyncio.Task[None]] = []

    def routes(self) -> Iterable[web.AbstractRouteDef]:
        return [web.post(WEBHOOK_PATH, self._receive)] if self._token else []

    async def start(self) -> None:
        if not self._token:
            return
        service, chats = self.service, Chats(self.service)
        api = self._api = BotApi(self._token)
        self._inbox = Inbox(service, api, chats, self._token)
        send = outbox.Outbox(service, api, chats, Pacer(service.store, lambda: self.settings)).send
        service.spawn(self._inbox.work())
        service.spawn(self.work_outbox(send, seconds=outbox.CLAIM_SECONDS, at_once=outbox.AT_ONCE))
        self._callers = [
            service.spawn(Poller(service.store, api, self._inbox).run()),
            service.spawn(keep_menu_current(service, api)),
        ]

    async def stop(self) -> None:
        for task in self._callers:
            task.cancel()
        if self._api:
            await asyncio.wait(self._callers, timeout=1)  # the poller hands back its lease
            await self._api.aclose()

    async def _receive(self, request: web.Request) -> web.Response:
        if not (self._secret and is_secret(request.headers.get(SECRET_HEADER, ""), self._secret)):
            self._wrong_secrets.admit(client_address(request), WRONG_SECRETS_PER_MINUTE)
            raise HttpError(403, f"the header {SECRET_HEADER} must equal {SECRET_VARIABLE}")
        try:
            body = await read_json(request, msgspec.Raw)
        except HttpError as error:
            if error.status == 408:
                raise
            # Refusing it would only bring it back, ahead of the rest of its chat.
            log.warning("Telegram: skipped a malformed update: %s", error)
            return json_response({})
        if arrival := read_or_skip(body):
            # Telegram obeys Retry-After and keeps the update, so a flooder loses only time.
            member = f"{arrival.chat} {arrival.member}"
            self._by_member.admit(member, self.settings.member_updates_per_minute)
            await self._inbox.accept(arrival)
        return json_response({})
