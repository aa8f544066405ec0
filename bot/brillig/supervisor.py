"""Opens the port, and keeps one or several workers serving on it."""

import asyncio
import errno
import gc
import logging
import multiprocessing
import multiprocessing.connection
import os
import signal
import socket
import sys
import time
from collections.abc import Callable, Coroutine
from pathlib import Path
from typing import Any

from brillig.channels.base import load_channels
from brillig.loading import load_bot
from brillig.metrics import shared_by_workers
from brillig.reloading import report_problems
from brillig.server import BACKLOG, serve_until_stopped
from brillig.settings import load_settings
from brillig.store import open_store
from brillig_models.errors import BrilligError

log = logging.getLogger(__name__)

RESTART_SECONDS = 0.5

OnReady = Callable[[asyncio.Event], None]


def serve(
    folder: Path, host: str, port: int, workers: int, redis_url: str | None, data_dir: Path
) -> None:
    # Whatever can fail at once does so before the slow work of indexing.
    settings = load_settings(folder)
    load_channels(settings)
    with _bind(host, port) as listener:
        _run(_try_store(redis_url, data_dir, settings.namespace))
        bot = load_bot(folder)
        report_problems(bot)
        gc.freeze()  # the collector need not walk the indexes, nor make forks copy them
        gc.set_threshold(20_000)  # most of what a turn makes is freed without it
        shown_host = f"[{host}]" if ":" in host else host
        address = f"http://{shown_host}:{listener.getsockname()[1]}"

        def work(own: socket.socket, on_ready: OnReady) -> None:
            _run(serve_until_stopped(bot, own, redis_url, data_dir, on_ready))

        def announce() -> None:
            log.info("%s is at %s", settings.name, address)

        if workers == 1:
            work(listener, lambda stop: announce())
        else:
            with shared_by_workers():
                _supervise(_listeners_for(workers, listener), work, announce)


def _run(work: Coroutine[Any, Any, None]) -> None:
    if sys.platform == "win32":
        asyncio.run(work)
    else:
        import uvloop

        uvloop.run(work)


async def _try_store(redis_url: str | None, data_dir: Path, namespace: str) -> None:
    await (await open_store(redis_url, data_dir, namespace)).close()


def _bind(host: str, port: int) -> socket.socket:
    listener = socket.socket(socket.AF_INET6 if ":" in host else socket.AF_INET)
    if sys.platform != "win32":  # where it would let two servers share a port
        listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
    try:
        listener.bind((host, port))
    except OSError as error:
        listener.close()
        if error.errno == errno.EADDRINUSE:
            raise BrilligError(
                f"port {port} is already in use; choose another with --port"
            ) from None
        raise BrilligError(f"cannot listen on {host}:{port}: {error.strerror}") from None
    return listener


def _listeners_for(workers: int, bound: socket.socket) -> list[socket.socket]:
    """One for each worker. Connections wait there while that worker is replaced."""
    bound.listen(BACKLOG)  # fails if another server has taken the port meanwhile
    if sys.platform != "linux":
        return [bound] * workers
    # On a shared socket, one worker takes a whole burst of connections, and they stay with it.
    # Linux deals them out evenly among sockets that share a port.
    address, family = bound.getsockname(), bound.family
    bound.close()
    return [
        socket.create_server(
            address,
            family=family,
            backlog=BACKLOG,
            reuse_port=True,
            dualstack_ipv6=address[0] == "::",
        )
        for _ in range(workers)
    ]


def _supervise(
    listeners: list[socket.socket],
    work: Callable[[socket.socket, OnReady], None],
    announce: Callable[[], None],
) -> None:
    """Forks, so that the workers share the loaded bot's memory."""
    if not hasattr(os, "fork"):
        raise BrilligError("this system runs one worker a process; start several processes instead")
    forking = multiprocessing.get_context("fork")
    ready_out, ready_in = forking.Pipe(duplex=False)
    alive_out, alive_in = os.pipe()

    def run_worker(listener: socket.socket) -> None:
        os.close(alive_in)

        def on_ready(stop: asyncio.Event) -> None:
            # The pipe closes when the supervisor dies, however it dies.
            loop = asyncio.get_running_loop()

            def follow_supervisor() -> None:
                loop.remove_reader(alive_out)
                stop.set()

            loop.add_reader(alive_out, follow_supervisor)
            ready_in.send(True)

        try:
            work(listener, on_ready)
        except BrilligError as error:
            sys.exit(f"Error: {error}")

    def start(listener: socket.socket) -> multiprocessing.process.BaseProcess:
        process = forking.Process(target=run_worker, args=[listener])
        process.start()
        return process

    signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))
    processes, starting = [start(each) for each in listeners], len(listeners)
    try:
        while True:
            multiprocessing.connection.wait([ready_out, *(each.sentinel for each in processes)])
            if ready_out.poll() and ready_out.recv() and starting:
                starting -= 1
                if not starting:
                    announce()
            for position, process in enumerate(processes):
                if not process.is_alive():
                    if starting:
                        raise BrilligError("a worker could not start")
                    log.error("a worker ended with status %s; starting another", process.exitcode)
                    time.sleep(RESTART_SECONDS)
                    processes[position] = start(listeners[position])
    except KeyboardInterrupt:
        pass
    finally:
        for process in processes:
            process.terminate()
        for process in processes:
            process.join()
