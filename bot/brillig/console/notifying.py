"""Tells open consoles, and the owner's webhook, when a request changes."""

import logging
from collections.abc import Callable
from contextlib import suppress

import aiohttp
from yarl import URL

from brillig.console.api.shared import INBOX_TOPIC, Desk
from brillig.console.handoff.requests import SKILL, WEBHOOK_VARIABLE, Request, load_request, webhook
from brillig.console.settings import console_address
from brillig.messages import Incoming
from brillig.store.base import Claim, Event, Job, StoreUnavailable
from brillig_models.errors import BrilligError

log = logging.getLogger(__name__)

QUEUE = "handoff-webhook"
TIMEOUT_SECONDS = 10
MAX_ATTEMPTS = 10

_NEWS = {"waiting": "a visitor is waiting for a person", "message": "a visitor has left a message"}


class Notifier:
    def __init__(self, desk: Desk, public_address: Callable[[], str]) -> None:
        self._desk, self._service = desk, desk.service
        self._public_address = public_address

    def start(self) -> None:
        self._service.router.observers.append(self._observe)
        if webhook():
            _check(webhook())
            self._service.spawn(self._service.work(QUEUE, self._post, seconds=3 * TIMEOUT_SECONDS))

    def _observe(self, incoming: Incoming, event: Event) -> None:
        if event.reply and event.reply.skill == SKILL:
            self._service.spawn(self._announce(incoming.conversation))

    async def _announce(self, conversation: str) -> None:
        store = self._service.store
        with suppress(StoreUnavailable):  # the request is in the inbox all the same
            await store.signal(INBOX_TOPIC)
            request = await load_request(self._desk.requests, conversation) if webhook() else None
            if request and (news := _news_of(request)):
                job = Job(QUEUE, conversation, news.encode())
                await store.enqueue(job, id=f"{news} {request.at}")

    async def _post(self, claim: Claim) -> float | None:
        """Sends none of the visitor's words: a chat service would keep them, and read markup."""
        conversation, news = claim.job.key, claim.job.payload.decode()
        request = await load_request(self._desk.requests, conversation)
        if request is None or (await self._desk.spam_among({conversation: request})):
            return None
        server = self._public_address()
        link = f"{console_address(server)}#inbox/{conversation}" if server else ""
        text = f"{self._service.bot.settings.name}: {_NEWS[news]}. {link}".strip()
        body = {"event": news, "conversation": conversation, "url": link or None}
        try:
            async with self._service.router.workers.http.post(
                webhook(),
                json=body | {"text": text, "content": text},  # Slack's name for it, and Discord's
                timeout=aiohttp.ClientTimeout(TIMEOUT_SECONDS),
                allow_redirects=False,
            ) as response:
                if response.status < 300:
                    return None
                cause = f"status {response.status}"
        except (aiohttp.ClientError, TimeoutError) as error:
            cause = type(error).__name__  # its message may hold the address, which is a secret
        log.error("%s failed with %s, attempt %d", WEBHOOK_VARIABLE, cause, claim.attempts)
        return None if claim.attempts >= MAX_ATTEMPTS else float(2**claim.attempts / 4)


def _news_of(request: Request) -> str | None:
    if request.status == "waiting":
        return "waiting"
    return "message" if request.status == "open" and request.is_unanswered else None


def _check(address: str) -> None:
    with suppress(ValueError):
        if URL(address).scheme in ("http", "https") and URL(address).host:
            return
    raise BrilligError(
        f"{WEBHOOK_VARIABLE} must be an address that starts with https:// or http://"
    )
