"""A worker in the test's own process, so that the test can reach into it."""

import socket
from contextlib import asynccontextmanager

from brillig.server import serving
from brillig.service import Service


@asynccontextmanager
async def on_loopback(bot, store, *, reload=False):
    """Gives its Service and its address, and closes the store at the end."""
    with socket.create_server(("127.0.0.1", 0)) as listener:
        async with (
            Service.running(bot, store, reload=reload) as service,
            serving(service, listener),
        ):
            yield service, f"http://127.0.0.1:{listener.getsockname()[1]}"
