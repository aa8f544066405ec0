"""Swaps in a new Bot when its files or taught answers change, and starts and stops its skills."""

from __future__ import annotations

import asyncio
import logging
import time
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from contextlib import suppress
from typing import TYPE_CHECKING

from brillig import taught
from brillig.channels.base import load_channels
from brillig.intents import LoadedSkill
from brillig.knowledge import Problem
from brillig.loading import Bot, load_bot, stamp_folder
from brillig.plugins import import_failure
from brillig.store.base import StoreUnavailable
from brillig.waiting import wait
from brillig_models.errors import BrilligError

if TYPE_CHECKING:
    from brillig.service import Service

log = logging.getLogger(__name__)

LOOK_SECONDS = 0.4
FILES_PER_SECOND = 2500  # a folder of very many files is looked at less often
LOGGED_PROBLEMS = 20


def report_problems(bot: Bot, known: Collection[Problem] = ()) -> None:
    new = [each for each in bot.problems if each.severity != "note" and each not in known]
    for problem in new[:LOGGED_PROBLEMS]:
        log.warning("%s", problem)
    if len(new) > LOGGED_PROBLEMS:
        log.warning("and %d more; `brillig check` lists them", len(new) - LOGGED_PROBLEMS)


def unload_plugins(skills: Iterable[LoadedSkill], *, keeping: Collection[LoadedSkill]) -> None:
    for each in skills:
        if all(each.plugin is not kept.plugin for kept in keeping):
            each.plugin.unload()


class Reloader:
    def __init__(self, service: Service) -> None:
        self._service = service
        self._started: list[LoadedSkill] = []

    async def start(self, *, follow: bool) -> None:
        await self._start_skills(self._service.bot)
        if follow:
            lessons = await taught.load_lessons(self._service.store)
            if lessons != self._service.bot.lessons:
                await self._reload(lessons)
            self._service.spawn(self._follow())

    async def stop(self) -> None:
        await self._stop_skills(list(self._started))

    async def _follow(self) -> None:
        service = self._service
        seen, lessons, pause = service.bot.stamps, service.bot.lessons, LOOK_SECONDS
        with service.watch(taught.TOPIC) as was_taught:
            was_taught.set()
            while True:
                is_stale = False
                if await wait(was_taught, pause):
                    was_taught.clear()
                    with suppress(StoreUnavailable):  # the watch is set again once it is back
                        before, lessons = lessons, await taught.load_lessons(service.store)
                        is_stale = lessons != before
                stamps = await asyncio.to_thread(stamp_folder, service.bot.folder)
                pause = max(LOOK_SECONDS, sum(map(len, stamps)) / FILES_PER_SECOND)
                if is_stale or stamps != seen:
                    seen = stamps
                    await self._reload(lessons)

    async def _reload(self, lessons: Mapping[str, taught.Lesson]) -> None:
        router = self._service.router
        old = router.bot
        try:
            bot = await asyncio.to_thread(load_bot, old.folder, lessons, old)
            await asyncio.to_thread(load_channels, bot.settings)  # checks their settings
            await self._start_skills(bot)
        except Exception as error:
            is_clear = isinstance(error, BrilligError | OSError)
            log.error("%s (keeping the last good version)", error, exc_info=not is_clear)
            return
        router.bot = bot
        log.info("reloaded %s", bot.folder)
        report_problems(bot, set(old.problems))
        for observe in self._service.reload_observers:
            observe(bot)
        retired = [each for each in self._started if not _is_among(each, bot.skills.values())]
        if retired:
            self._service.spawn(self._retire(retired))

    async def _retire(self, skills: Sequence[LoadedSkill]) -> None:
        # Turns that began before the swap still run the old code.
        router = self._service.router
        deadline = time.monotonic() + router.bot.settings.limits.handler_seconds
        while router.turns_in_flight and time.monotonic() < deadline:  # noqa: ASYNC110
            await asyncio.sleep(0.05)
        await self._stop_skills(skills)
        unload_plugins(skills, keeping=self._started)

    async def _start_skills(self, bot: Bot) -> None:
        for loaded in bot.skills.values():
            if not _is_among(loaded, self._started):
                await self._run_hooks(loaded, loaded.skill.startups)
                self._started.append(loaded)

    async def _stop_skills(self, skills: Sequence[LoadedSkill]) -> None:
        for loaded in skills:
            if any(loaded is each for each in self._started):
                self._started = [each for each in self._started if each is not loaded]
                try:
                    await self._run_hooks(loaded, loaded.skill.shutdowns)
                except BrilligError as error:
                    log.error("%s", error)

    async def _run_hooks(self, loaded: LoadedSkill, hooks: Sequence[Callable[..., object]]) -> None:
        router = self._service.router
        for hook in hooks:
            try:
                async with asyncio.timeout(router.bot.settings.limits.handler_seconds):
                    await router.workers.run(loaded.skill.name, hook, loaded.settings)
            except Exception as error:
                raise import_failure(error, loaded.plugin.origin) from error


def _is_among(loaded: LoadedSkill, others: Collection[LoadedSkill]) -> bool:
    return any(loaded.plugin is each.plugin and loaded.settings == each.settings for each in others)
