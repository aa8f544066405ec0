"""A running bot: its router and store, and the work that goes on in the background."""

from __future__ import annotations

import asyncio
import logging
import time
from collections import defaultdict
from collections.abc import AsyncIterator, Awaitable, Callable, Coroutine, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress
from typing import Any

import msgspec

from brillig.loading import Bot
from brillig.reloading import Reloader
from brillig.routing.conversation import DAY, LATER_QUEUE, Reminder
from brillig.routing.router import Router
from brillig.store.base import Claim, Store, StoreUnavailable
from brillig.waiting import wait

log = logging.getLogger(__name__)

POLL_SECONDS = 1.0
SWEEP_SECONDS = 60
MAX_ATTEMPTS = 10


class Service:
    """What a channel is given."""

    def __init__(self, bot: Bot, store: Store) -> None:
        self.store = store
        self.router = Router(bot, store)
        self.reload_observers: list[Callable[[Bot], None]] = []  # told of each new version
        self._watchers: dict[str, set[asyncio.Event]] = defaultdict(set)
        self._tasks: set[asyncio.Task[None]] = set()
        self._queues: dict[asyncio.Task[Any], asyncio.Event] = {}  # each `work` and its alarm
        self._is_draining = False

    @property
    def bot(self) -> Bot:
        """The bot as it is now. An edit replaces it, so do not keep it."""
        return self.router.bot

    @classmethod
    @asynccontextmanager
    async def running(cls, bot: Bot, store: Store, *, reload: bool) -> AsyncIterator[Service]:
        """Closes the store at the end. `reload` follows edits and taught answers."""
        service = cls(bot, store)
        reloader = Reloader(service)
        try:
            await reloader.start(follow=reload)
            service.spawn(service._hear_signals())
            service.spawn(service._sweep())
            seconds = 3 * bot.settings.limits.handler_seconds
            service.spawn(service.work(LATER_QUEUE, service._remind, seconds=seconds))
            yield service
        finally:
            # Again until they end: redis-py can swallow a cancellation.
            while tasks := set(service._tasks):
                for task in tasks:
                    task.cancel()
                await asyncio.wait(tasks, timeout=1)
            await reloader.stop()
            await service.router.workers.close()
            await store.close()

    def spawn(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        """Runs in the background until it ends or the service does."""
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._ended)
        return task

    def _ended(self, task: asyncio.Task[None]) -> None:
        self._tasks.discard(task)
        if not task.cancelled() and (error := task.exception()):
            log.error("a background task failed", exc_info=error)

    @contextmanager
    def watch(self, topic: str) -> Iterator[asyncio.Event]:
        """An event that is set when any worker signals the topic, or a signal may have been lost.

        A conversation's name and a queue's name are topics.
        """
        event = asyncio.Event()
        self._watchers[topic].add(event)
        try:
            yield event
        finally:
            self._watchers[topic].discard(event)
            if not self._watchers[topic]:
                del self._watchers[topic]

    async def work(
        self,
        queue: str,
        do: Callable[[Claim], Awaitable[float | None]],
        *,
        seconds: float,
        at_once: int = 32,
    ) -> None:
        """Does a queue's jobs until `drain`. Another worker takes a job over after `seconds`.

        `do` gives None when it is done, or how long to wait before it is tried again. If it
        raises, it is tried again too, but only until the job has had ten attempts.
        """
        running: set[asyncio.Task[None]] = set()
        with self.watch(queue) as wake:
            if task := asyncio.current_task():
                self._queues[task] = wake
            while not self._is_draining:
                wake.clear()
                running = {task for task in running if not task.done()}
                with suppress(StoreUnavailable):  # _hear_signals reports an outage
                    if room := at_once - len(running):
                        for claim in await self.store.claim(queue, room, seconds):
                            running.add(self.spawn(self._attempt(claim, do, wake)))
                await wait(wake, POLL_SECONDS)
        if running:
            await asyncio.wait(running, timeout=seconds)

    async def drain(self) -> None:
        """Takes no more jobs and waits for those begun, which another worker would do again."""
        self._is_draining = True
        for wake in self._queues.values():
            wake.set()
        if self._queues:
            await asyncio.wait(self._queues)

    async def _attempt(
        self, claim: Claim, do: Callable[[Claim], Awaitable[float | None]], wake: asyncio.Event
    ) -> None:
        pause: float | None = 0
        try:
            pause = await do(claim)
        except StoreUnavailable:
            pause = POLL_SECONDS
        except Exception:
            log.exception("a job of %s failed, attempt %d", claim.job.queue, claim.attempts)
            pause = None if claim.attempts >= MAX_ATTEMPTS else min(2**claim.attempts / 10, 60)
        finally:
            with suppress(StoreUnavailable):  # the claim then runs out by itself
                if pause is None:
                    await self.store.finish(claim)
                else:
                    await self.store.postpone(claim, time.time() + pause)
            asyncio.get_running_loop().call_soon(wake.set)
            if pause:
                asyncio.get_running_loop().call_later(pause + 0.005, wake.set)

    async def _remind(self, claim: Claim) -> None:
        await self.router.remind(msgspec.json.decode(claim.job.payload, type=Reminder))

    async def _hear_signals(self) -> None:
        is_down = False
        while True:
            try:
                async for topic in self.store.signals():
                    if is_down:
                        log.info("the store is back")
                        is_down = False
                    for each in self._watchers if topic is None else [topic]:
                        for event in self._watchers.get(each, ()):
                            event.set()
            except StoreUnavailable as error:
                if not is_down:
                    log.error("%s", error)
                is_down = True
                await asyncio.sleep(POLL_SECONDS / 2)

    async def _sweep(self) -> None:
        while True:
            with suppress(StoreUnavailable):
                await self.store.sweep(time.time() - self.bot.settings.retention_days * DAY)
            await asyncio.sleep(SWEEP_SECONDS)
