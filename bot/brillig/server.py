"""One worker's HTTP server: the channels' routes and the probes."""

import asyncio
import signal
import socket
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from functools import partial
from pathlib import Path

from aiohttp import web

from brillig.channels.base import load_channels
from brillig.http import MAX_BODY_BYTES, json_response, show_errors
from brillig.loading import Bot, return_freed_memory
from brillig.metrics import Metrics
from brillig.service import Service
from brillig.store import open_store

BACKLOG = 2048
IDLE_SECONDS = 75


@asynccontextmanager
async def serving(service: Service, listener: socket.socket) -> AsyncIterator[None]:
    """On leaving, open requests are finished first."""
    settings = service.bot.settings
    channels = [channel(name, service) for name, channel in load_channels(settings).items()]

    async def alive(request: web.Request) -> web.Response:
        return json_response({"status": "ok"})

    async def ready(request: web.Request) -> web.Response:
        await service.store.get("meta", "format")
        return json_response({"status": "ok"})

    async def stop_channels(app: web.Application) -> None:
        await service.drain()
        for channel in channels:
            await channel.stop()

    app = web.Application(middlewares=[show_errors], client_max_size=MAX_BODY_BYTES)
    app.add_routes([web.get("/healthz", alive), web.get("/readyz", ready)])
    metrics = Metrics()
    service.router.observers.append(metrics.count_turn)
    app.on_response_prepare.append(metrics.count_response)
    app.router.add_get("/metrics", metrics.show)
    app.on_shutdown.append(stop_channels)
    for channel in channels:
        app.add_routes(channel.routes())
    # No access log: addresses hold tokens.
    patience = 2 * settings.limits.handler_seconds
    runner = web.AppRunner(
        app, access_log=None, shutdown_timeout=patience, keepalive_timeout=IDLE_SECONDS
    )
    await runner.setup()
    try:
        for channel in channels:
            await channel.start()
        await web.SockSite(runner, listener, backlog=BACKLOG).start()
        yield
    finally:
        await runner.cleanup()


async def serve_until_stopped(
    bot: Bot,
    listener: socket.socket,
    redis_url: str | None,
    data_dir: Path,
    on_ready: Callable[[Service, asyncio.Event], None],
) -> None:
    """`on_ready` is given the service, and the event that stops the server."""
    stop = asyncio.Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        with suppress(NotImplementedError):  # Windows has only KeyboardInterrupt
            asyncio.get_running_loop().add_signal_handler(number, stop.set)
    store = await open_store(redis_url, data_dir, bot.settings.namespace)
    async with Service.running(bot, store, reload=True) as service:
        await service.router.workers.models.call(partial(_load_encoder, bot))
        async with serving(service, listener):
            on_ready(service, stop)
            await stop.wait()


def _load_encoder(bot: Bot) -> None:
    """It loads on first use, which no visitor should have to wait for."""
    if bot.analyser.encoder:
        bot.analyser.encoder.encode(["ok"])
        return_freed_memory()
