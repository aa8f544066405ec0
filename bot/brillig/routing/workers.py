"""Where work runs that must not stall the event loop, and what all turns share."""

from __future__ import annotations

import asyncio
import inspect
import threading
import time
from collections import defaultdict, deque
from collections.abc import Callable
from contextlib import suppress
from functools import cached_property
from typing import TYPE_CHECKING, Any, TypeVar

from brillig.routing.waiting_room import WaitingRoom

if TYPE_CHECKING:
    import aiohttp

    from brillig.store.base import Store

Value = TypeVar("Value")
_Finished = list[tuple["asyncio.Future[Any]", Any, BaseException | None]]

STUCK_SECONDS = 1.0
THREADS_PER_SKILL = 32
HANDED_BACK_AT_ONCE = 16
# Between its two passes, a ranking holds arrays as large as the indexes.
RANKINGS_AT_ONCE = 64


def _attempt(future: asyncio.Future[Any], work: Callable[[], Any]) -> _Finished:
    try:
        return [(future, work(), None)]
    except (SystemExit, StopIteration) as error:  # a future cannot carry these
        return [(future, None, RuntimeError(f"the skill raised {error!r}"))]
    except Exception as error:
        return [(future, None, error)]


def _settle(finished: _Finished) -> None:
    for future, value, error in finished:
        if future.done():
            continue
        if error is None:
            future.set_result(value)
        else:
            future.set_exception(error)


def _hand_back(loop: asyncio.AbstractEventLoop, *callback: Any) -> None:
    with suppress(RuntimeError):  # the loop has closed
        loop.call_soon_threadsafe(*callback)


class ModelThread:
    """Runs model work in turn on one thread, since more would only fight over the GIL.

    If a skill's hook hangs there, a new thread takes over the work behind it.
    """

    def __init__(self) -> None:
        self._loop = asyncio.get_running_loop()
        self._waiting: deque[tuple[asyncio.Future[Any], Callable[[], Any]]] = deque()
        self._finished: deque[tuple[asyncio.Future[Any], Any, BaseException | None]] = deque()
        self._wake = threading.Event()
        self._busy_since: float | None = None
        self._thread: threading.Thread | None = None
        self._watch()

    def call(self, work: Callable[[], Value]) -> asyncio.Future[Value]:
        future: asyncio.Future[Value] = self._loop.create_future()
        self._waiting.append((future, work))
        if len(self._waiting) == 1:
            # After the loop's other ready turns, so that the thread wakes once for them all.
            self._loop.call_soon(self._wake.set)
        return future

    def close(self) -> None:
        self._watchdog.cancel()
        self._thread = None
        self._wake.set()

    def _watch(self) -> None:
        since = self._busy_since
        if self._thread is None or (since and time.monotonic() - since > STUCK_SECONDS):
            self._busy_since = None
            self._thread = threading.Thread(target=self._work, name="models", daemon=True)
            self._thread.start()
            self._settle_finished()
        self._watchdog = self._loop.call_later(STUCK_SECONDS / 2, self._watch)

    def _settle_finished(self) -> None:
        _settle([self._finished.popleft() for _ in range(len(self._finished))])

    def _work(self) -> None:
        while self._thread is threading.current_thread():
            try:
                future, work = self._waiting.popleft()
            except IndexError:
                self._wake.wait()
                self._wake.clear()
                continue
            self._busy_since = time.monotonic()
            if not future.cancelled():
                self._finished += _attempt(future, work)
            if self._thread is threading.current_thread():
                self._busy_since = None
            elif self._finished:
                _hand_back(self._loop, self._settle_finished)
            if not self._waiting or len(self._finished) >= HANDED_BACK_AT_ONCE:
                _hand_back(self._loop, self._settle_finished)


class Workers:
    def __init__(self, store: Store) -> None:
        self.store = store
        self.models = ModelThread()
        self.rankings = asyncio.Semaphore(RANKINGS_AT_ONCE)
        self.unranked, self.unencoded = WaitingRoom(), WaitingRoom()
        self._threads: dict[str, asyncio.Semaphore] = defaultdict(
            lambda: asyncio.Semaphore(THREADS_PER_SKILL)
        )

    @cached_property
    def http(self) -> aiohttp.ClientSession:
        import aiohttp

        # A shared cookie jar would carry one visitor's sign-in into another's requests.
        return aiohttp.ClientSession(cookie_jar=aiohttp.DummyCookieJar())

    async def run(
        self, skill: str, handler: Callable[..., Any], /, *args: Any, **named: Any
    ) -> Any:
        """Awaits a skill's handler, in a thread of its own if it is not async."""
        if inspect.iscoroutinefunction(handler):
            return await handler(*args, **named)
        result = await self._in_thread(skill, lambda: handler(*args, **named))
        return await result if inspect.isawaitable(result) else result

    async def _in_thread(self, skill: str, work: Callable[[], Any]) -> Any:
        # Not a pool: its threads, once hung, would keep the process from ending.
        loop = asyncio.get_running_loop()
        future = loop.create_future()
        threads = self._threads[skill]
        await threads.acquire()

        def attempt() -> None:
            _hand_back(loop, _settle, _attempt(future, work))
            _hand_back(loop, threads.release)

        threading.Thread(target=attempt, name=f"skill {skill}", daemon=True).start()
        return await future

    async def close(self) -> None:
        self.models.close()
        if "http" in vars(self):
            await self.http.close()
