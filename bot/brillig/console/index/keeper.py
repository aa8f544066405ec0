"""Owns this host's index: builds it when a page first needs it, and keeps it from then on."""

import asyncio
import logging
import os
import secrets
import shutil
import sqlite3
import sys
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

import msgspec
from filelock import FileLock, Timeout

from brillig.console.decisions import load_marks
from brillig.console.index.database import FILE, get_meta, reading
from brillig.console.index.following import Follower
from brillig.console.index.sorting import Order, is_sorted, note_sorted
from brillig.http import HttpError
from brillig.paths import cache_dir
from brillig.routing.conversation import DAY
from brillig.service import Service
from brillig.store.base import StoreUnavailable

log = logging.getLogger(__name__)

Value = TypeVar("Value")

KEEP_SECONDS = 20
PATIENCE_SECONDS = 0.12  # how long a page waits for the newest turns before it goes without
ABANDONED_SECONDS = 2 * DAY
IDENTITY = ("meta", "identity")


class Keeper:
    def __init__(self, service: Service) -> None:
        self._service = service
        self._root = cache_dir() / "console"
        self._tasks: dict[str, asyncio.Task[None]] = {}
        self._failure = ""

    async def read(self, view: Callable[[sqlite3.Connection], Value]) -> Value:
        folder = await self._folder()

        def work() -> Value:
            with reading(folder) as db:
                return view(db)

        try:
            return await asyncio.to_thread(work)
        except (sqlite3.DatabaseError, OSError) as error:
            _drop_if_damaged(folder, error)
            raise HttpError(503, f"cannot use the console's index in {folder}: {error}") from error

    async def reaches(self, at: float, *, topics: bool = False) -> bool:
        """Whether the index has what was said until `at`. If not, it is being seen to."""
        if failure := self._failure:
            self._failure = ""
            raise HttpError(503, failure)
        goal = "sorted_to" if topics else "followed_to"
        if (await self.read(get_meta)).get(goal, 0) >= at:
            return True
        task = self._start(goal, self._sort if topics else self._follow)
        await asyncio.wait([task], timeout=PATIENCE_SECONDS)
        return bool((await self.read(get_meta)).get(goal, 0) >= at)

    async def keep(self) -> None:
        """Lets erasure and expiry reach the index, whether or not anyone looks at it again."""
        while True:
            await asyncio.sleep(KEEP_SECONDS)
            with suppress(StoreUnavailable, OSError):
                if indexes := list(self._root.glob("*")):
                    own = await self._folder()
                    if own in indexes:
                        os.utime(own)
                        await asyncio.wait([self._start("followed_to", self._follow)])
                    await asyncio.to_thread(_drop_abandoned, indexes)

    async def _folder(self) -> Path:
        """Named after the store, so that two bots on one host never share an index."""
        store = self._service.store
        while (identity := await store.get(*IDENTITY)) is None:
            await store.put(*IDENTITY, secrets.token_hex(8).encode())
        return self._root / identity.decode()

    def _start(self, name: str, work: Callable[[Path], Awaitable[None]]) -> asyncio.Task[None]:
        if name not in self._tasks or self._tasks[name].done():
            self._tasks[name] = self._service.spawn(self._alone(name, work))
        return self._tasks[name]

    async def _alone(self, name: str, work: Callable[[Path], Awaitable[None]]) -> None:
        """Does nothing while another worker of this host is at it."""
        with suppress(StoreUnavailable):
            folder = await self._folder()
            try:
                with suppress(Timeout), FileLock(folder / f"{name}.lock", blocking=False):
                    await work(folder)
                    self._failure = ""
            except (sqlite3.DatabaseError, OSError) as error:
                self._failure = f"cannot update the console's index in {folder}: {error}"
                log.error("%s", self._failure)
                _drop_if_damaged(folder, error)

    async def _follow(self, folder: Path) -> None:
        await Follower(self._service, folder).run()

    async def _sort(self, folder: Path) -> None:
        """Grouping takes seconds and much memory, so another process does it, at low priority."""
        await asyncio.wait([self._start("followed_to", self._follow)])
        marks = await load_marks(self._service.store)
        bot = self._service.bot
        order = Order(str(folder), str(bot.folder), bot.settings.encoder, marks)
        meta = await self.read(get_meta)
        if meta.get("followed_to", 0) <= meta.get("sorted_to", 0):
            return
        if is_sorted(meta, order):
            await asyncio.to_thread(note_sorted, meta, order)
            return
        process = await asyncio.create_subprocess_exec(
            *(sys.executable, "-P", "-m", "brillig.console.index.sorter"),
            stdin=asyncio.subprocess.PIPE,
            stderr=asyncio.subprocess.PIPE,
        )
        try:
            _, errors = await process.communicate(msgspec.json.encode(order))
        finally:
            with suppress(ProcessLookupError):
                process.kill()
        if process.returncode:
            last_line = errors.decode(errors="replace").strip().rpartition("\n")[2]
            raise OSError(f"grouping ended with status {process.returncode}. {last_line}")


def _drop_if_damaged(folder: Path, error: Exception) -> None:
    if type(error) is sqlite3.DatabaseError:  # its subclasses are about a full disk and the like
        for file in folder.glob(f"{FILE}*"):
            file.unlink(missing_ok=True)


def _drop_abandoned(indexes: list[Path]) -> None:
    """Nobody else would expire the index of a store that is gone."""
    for folder in indexes:
        if folder.stat().st_mtime < time.time() - ABANDONED_SECONDS:
            shutil.rmtree(folder, ignore_errors=True)
