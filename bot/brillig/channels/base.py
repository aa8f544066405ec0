"""The interface of a channel, found by entry point in the group `brillig.channels`."""

from __future__ import annotations

from collections.abc import Awaitable, Callable, Iterable
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple

import msgspec

from brillig import plugins
from brillig.routing.conversation import Delivery, outbox_of
from brillig.settings import Settings, is_enabled, plugin_settings, refuse_unknown
from brillig_models.errors import BrilligError

if TYPE_CHECKING:
    from aiohttp import web

    from brillig.messages import Reply
    from brillig.service import Service
    from brillig.store.base import Claim, Event


class Outgoing(NamedTuple):
    """A reply or a push that waits in a channel's outbox."""

    conversation: str
    address: dict[str, Any]  # the latest that the channel gave with a message
    reply: Reply
    event: Event
    attempts: int  # this one included


class Channel:
    """One instance in each worker. It hands messages to `service.router.handle`."""

    settings_shape: ClassVar[type | None] = None  # of its [channels.NAME] table in bot.toml

    def __init__(self, name: str, service: Service) -> None:
        self.name = name
        self.service = service
        self._settings: tuple[Settings, Any] | None = None

    @property
    def settings(self) -> Any:
        """Its own table, as bot.toml has it now."""
        bot = self.service.bot.settings
        if self._settings is None or self._settings[0] is not bot:
            self._settings = bot, plugin_settings(bot, "channels", self.name, self.settings_shape)
        return self._settings[1]

    def routes(self) -> Iterable[web.AbstractRouteDef]:
        return ()

    async def start(self) -> None:
        """Runs before the first request. Background work goes to `service.spawn`."""

    async def stop(self) -> None:
        """Runs once the server takes no new connections, before it waits for open requests."""

    async def work_outbox(
        self,
        send: Callable[[Outgoing], Awaitable[float | None]],
        *,
        seconds: float,
        at_once: int = 32,
    ) -> None:
        """Hands `send` each conversation's replies in order, on the terms of `Service.work`."""

        async def deliver(claim: Claim) -> float | None:
            name = claim.job.key
            delivery = msgspec.json.decode(claim.job.payload, type=Delivery)
            for event in await self.service.store.events(name, delivery.number - 1, limit=1):
                if event.number == delivery.number and event.reply:
                    outgoing = Outgoing(name, delivery.address, event.reply, event, claim.attempts)
                    return await send(outgoing)
            return None  # erased or expired meanwhile

        await self.service.work(outbox_of(self.name), deliver, seconds=seconds, at_once=at_once)


def load_channels(settings: Settings) -> dict[str, type[Channel]]:
    """Those that are switched on, with their settings checked."""
    installed = plugins.installed("brillig.channels")
    refuse_unknown(settings.channels, installed, "bot.toml: [channels]: unknown channel")
    channels = {}
    for name, point in installed.items():
        if is_enabled(settings, "channels", name):
            try:
                channel = point.load()
            except Exception as error:
                raise plugins.import_failure(error, point.value) from error
            if not (isinstance(channel, type) and issubclass(channel, Channel)):
                raise BrilligError(f"the entry point {point.value} must be a subclass of Channel")
            plugin_settings(settings, "channels", name, channel.settings_shape)
            channels[name] = channel
    return channels
