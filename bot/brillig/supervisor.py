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
from collections.abc import Callable, Coroutine, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar

from brillig import taught
from brillig.channels.base import load_channels
from brillig.loading import Bot, Stamps, load_bot, stamp_folder
from brillig.metrics import shared_by_workers
from brillig.reloading import report_problems, unload_plugins
from brillig.server import BACKLOG, serve_until_stopped
from brillig.service import Service
from brillig.settings import load_settings
from brillig.store import open_store
from brillig_models.errors import BrilligError
from brillig_models.storage import digest

log = logging.getLogger(__name__)

RESTART_SECONDS = 0.5
_READY = "ready"

Value = TypeVar("Value")

OnReady = Callable[[Service, asyncio.Event], None]


def serve(
    folder: Path, host: str, port: int, workers: int, redis_url: str | None, data_dir: Path
) -> None:
    # Whatever can fail at once does so before the slow work of indexing.
    settings = load_settings(folder)
    load_channels(settings)
    with _bind(host, port) as listener:
        bot = load_bot(folder, _run(_read_lessons(redis_url, data_dir, settings.namespace)))
        report_problems(bot)
        gc.freeze()  # the collector need not walk the indexes, nor make forks copy them
        gc.set_threshold(20_000)  # most of what a turn makes is freed without it
        shown_host = f"[{host}]" if ":" in host else host
        address = f"http://{shown_host}:{listener.getsockname()[1]}"

        def work(own: socket.socket, on_ready: OnReady) -> None:
            _run(serve_until_stopped(bot, own, redis_url, data_dir, on_ready))

        def catch_up(version: str) -> None:
            """A later worker must start from the last good version, whatever is broken then."""
            nonlocal bot
            if _version(bot.stamps) != version == _version(stamp_folder(folder)):
                bot = _reloaded(bot, redis_url, data_dir)

        def announce() -> None:
            log.info("%s is at %s", settings.name, address)

        if workers == 1:
            work(listener, lambda service, stop: announce())
        else:
            with shared_by_workers():
                _supervise(_listeners_for(workers, listener), work, announce, catch_up)


def _run(work: Coroutine[Any, Any, Value]) -> Value:
    if sys.platform == "win32":
        return asyncio.run(work)
    import uvloop

    return uvloop.run(work)


async def _read_lessons(
    redis_url: str | None, data_dir: Path, namespace: str
) -> Mapping[str, taught.Lesson]:
    store = await open_store(redis_url, data_dir, namespace)
    try:
        return await taught.load_lessons(store)
    finally:
        await store.close()


def _version(stamps: Stamps) -> str:
    return digest(repr(stamps))


def _reloaded(old: Bot, redis_url: str | None, data_dir: Path) -> Bot:
    """With the taught answers, it finds all that it needs in the cache that a worker filled."""
    try:
        lessons = _run(_read_lessons(redis_url, data_dir, old.settings.namespace))
    except BrilligError:
        lessons = old.lessons
    try:
        bot = load_bot(old.folder, lessons, old)
    except Exception:  # edited again meanwhile, which the workers report
        return old
    unload_plugins(old.skills.values(), keeping=bot.skills.values())
    return bot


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
    catch_up: Callable[[str], None],
) -> None:
    """Forks, so that the workers share the loaded bot's memory."""
    if not hasattr(os, "fork"):
        raise BrilligError("this system runs one worker a process; start several processes instead")
    forking = multiprocessing.get_context("fork")
    news_out, news_in = forking.Pipe(duplex=False)  # _READY, or a worker's version
    alive_out, alive_in = os.pipe()

    def report_version(bot: Bot) -> None:
        with suppress(BrokenPipeError):  # the supervisor has died
            news_in.send(_version(bot.stamps))

    def run_worker(listener: socket.socket) -> None:
        os.close(alive_in)

        def on_ready(service: Service, stop: asyncio.Event) -> None:
            # The pipe closes when the supervisor dies, however it dies.
            loop = asyncio.get_running_loop()

            def follow_supervisor() -> None:
                loop.remove_reader(alive_out)
                stop.set()

            loop.add_reader(alive_out, follow_supervisor)
            service.reload_observers.append(report_version)
            report_version(service.bot)
            news_in.send(_READY)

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
            multiprocessing.connection.wait([news_out, *(each.sentinel for each in processes)])
            while news_out.poll():
                if (news := news_out.recv()) != _READY:
                    catch_up(news)
                elif starting:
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
