"""Runs rasa_sdk actions in this process, as their own server would: on one thread and its loop.

Their code may count on that, for a SQLite connection or an aiohttp session made at import. But
while one action blocks that thread, the next get threads of their own.
"""

import asyncio
import importlib
import inspect
import os
import pkgutil
import sys
import threading
import weakref
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future
from contextlib import suppress
from pathlib import Path
from typing import Any

import msgspec

from brillig.rasa.actions import Rejected
from brillig_models.errors import BrilligError

PATIENCE_SECONDS = 0.25
SPARE_THREADS = 32

_importing = threading.Lock()
_folders: list[str] = []  # those that actions were imported from, the latest on sys.path


class LocalActions:
    def __init__(self, load: Callable[[], Iterable[Any]]) -> None:
        """`load` gives Action classes or instances. It runs on their thread."""
        try:
            from rasa_sdk.executor import ActionExecutor
        except ImportError:
            raise BrilligError(
                "running Rasa actions needs rasa-sdk: pip install 'brillig[rasa]', "
                "or name an action_server in bot.toml"
            ) from None
        self._executor = ActionExecutor()
        self._spare = threading.Semaphore(SPARE_THREADS)
        self._loop = asyncio.new_event_loop()
        threading.Thread(target=_serve, args=[self._loop], name="actions", daemon=True).start()
        weakref.finalize(self, self._loop.call_soon_threadsafe, self._loop.stop)
        loaded: Future[None] = Future()
        self._loop.call_soon_threadsafe(self._register, load, loaded)
        loaded.result()

    @property
    def names(self) -> set[str]:
        return set(self._executor.actions)

    def _register(self, load: Callable[[], Iterable[Any]], loaded: Future[None]) -> None:
        try:
            for action in load():
                with suppress(NotImplementedError):  # a base class, which has no name
                    self._executor.register_action(action)
            loaded.set_result(None)
        except (Exception, SystemExit) as error:
            loaded.set_exception(error)

    async def run(self, name: str, request: bytes) -> bytes:
        if name not in self._executor.actions:
            raise BrilligError(f"no class defines the action {name}")
        result: Future[bytes] = Future()
        claim = threading.Lock()

        async def attempt() -> None:
            if claim.acquire(blocking=False) and result.set_running_or_notify_cancel():
                try:
                    result.set_result(await self._execute(name, request))
                except Exception as error:
                    result.set_exception(error)

        def in_spare_thread() -> None:
            try:
                asyncio.run(attempt())
            finally:
                self._spare.release()

        def move() -> None:
            if not claim.locked() and self._spare.acquire(blocking=False):
                threading.Thread(target=in_spare_thread, name="actions", daemon=True).start()

        running = asyncio.run_coroutine_threadsafe(attempt(), self._loop)
        patience = asyncio.get_running_loop().call_later(PATIENCE_SECONDS, move)
        try:
            return await asyncio.wrap_future(result)
        finally:
            patience.cancel()
            running.cancel()

    async def _execute(self, name: str, request: bytes) -> bytes:
        from rasa_sdk import ActionExecutionRejection

        try:
            result = await self._executor.run(msgspec.json.decode(request))
        except ActionExecutionRejection:
            raise Rejected(name) from None
        except SystemExit as error:
            raise BrilligError(f"{name} called sys.exit") from error
        assert result is not None
        try:
            return msgspec.json.encode({"events": result.events, "responses": result.responses})
        except TypeError as error:
            raise BrilligError(f"{name} gave something that is not JSON: {error}") from None


def _serve(loop: asyncio.AbstractEventLoop) -> None:
    asyncio.set_event_loop(loop)
    loop.run_forever()
    loop.close()


def import_actions(folder: Path) -> list[Any]:
    """The Action classes in the folder's `actions` package or module, imported afresh."""
    from rasa_sdk import Action

    _restore_safe_load()
    with _importing:
        _forget_earlier(str(folder))
        modules = list(_import_all("actions"))
    found = (value for module in modules for value in vars(module).values())
    classes = dict.fromkeys(each for each in found if inspect.isclass(each))
    return [
        each
        for each in classes
        if issubclass(each, Action)
        and not inspect.isabstract(each)
        and not each.__module__.startswith("rasa_sdk")
    ]


def _forget_earlier(folder: str) -> None:
    """Actions import each other by absolute names, so those must lead to this folder."""
    if _folders:
        inside = tuple(f"{each}{os.sep}" for each in _folders)
        own = {path.stem for each in _folders for path in Path(each).glob("*")} | {"actions"}
        for name, module in list(sys.modules.items()):
            if name.partition(".")[0] in own and name not in sys.builtin_module_names:
                file = getattr(module, "__file__", None)  # a folder without __init__.py has none
                if file is None or file.startswith(inside):
                    del sys.modules[name]
        sys.path.remove(_folders[-1])
    _folders[:] = [*(each for each in _folders if each != folder), folder]
    sys.path.append(folder)
    importlib.invalidate_caches()


def _import_all(name: str) -> Iterator[object]:
    module = importlib.import_module(name)
    yield module
    for inner in pkgutil.iter_modules(getattr(module, "__path__", [])):
        yield from _import_all(f"{name}.{inner.name}")


def _restore_safe_load() -> None:
    """Many actions call ruamel.yaml.safe_load, which the release that rasa-sdk needs has lost."""
    import ruamel.yaml

    def safe_load(stream: Any) -> Any:
        return ruamel.yaml.YAML(typ="safe", pure=True).load(stream)

    vars(ruamel.yaml)["safe_load"] = safe_load
