"""Real `brillig` and `redis-server` processes on loopback."""

import asyncio
import os
import re
import signal
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager, suppress
from pathlib import Path

from support.needs import need

BRILLIG = str(Path(sys.executable).parent / "brillig")
API_TOKEN = "test-api-token"
START_SECONDS = 120


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def environment(**extra):
    """This process's, without any secret or store that the developer has set."""
    kept = {k: v for k, v in os.environ.items() if not k.startswith("BRILLIG_") or "CACHE" in k}
    return kept | {"BRILLIG_API_TOKEN": API_TOKEN} | extra


def run_brillig(*arguments, stdin="", env=None):
    return subprocess.run(
        [BRILLIG, *map(str, arguments)],
        input=stdin,
        capture_output=True,
        encoding="utf-8",
        env=environment(**(env or {})),
        timeout=START_SECONDS,
    )


async def eventually(condition, seconds=20):
    """Waits until the condition, which may be async, gives a true value, and returns that."""
    deadline = time.monotonic() + seconds
    while True:
        value = condition()
        if value := await value if asyncio.iscoroutine(value) else value:
            return value
        assert time.monotonic() < deadline, "the condition never came true"
        await asyncio.sleep(0.05)


class Process:
    """A server that is ready once its output matches a pattern. It can be started again."""

    def __init__(self, command, ready, env=None):
        self.command, self.ready, self.env = list(map(str, command)), ready, env
        self._output = tempfile.NamedTemporaryFile(suffix=".log")  # noqa: SIM115

    @property
    def log(self):
        return Path(self._output.name).read_text(errors="replace")

    def start(self):
        earlier = len(self.log)
        self.process = subprocess.Popen(
            self.command,
            env=self.env,
            stdout=self._output,
            stderr=self._output,
            start_new_session=True,
        )
        deadline = time.monotonic() + START_SECONDS
        while not re.search(self.ready, self.log[earlier:]):
            if self.process.poll() is not None or time.monotonic() > deadline:
                self.kill()
                raise AssertionError(f"{self.command} did not start:\n{self.log}")
            time.sleep(0.01)
        return self

    def stop(self):
        self.process.terminate()
        return self.process.wait(30)

    def kill(self):
        with suppress(ProcessLookupError):
            os.killpg(self.process.pid, signal.SIGKILL)
        self.process.wait()

    def __enter__(self):
        return self.start()

    def __exit__(self, *error):
        self.kill()
        self._output.close()


class Brillig(Process):
    """`with Brillig(folder, "--redis", url) as server:` serves at `server.url`."""

    def __init__(self, folder, *options, env=None, program=BRILLIG):
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        command = [program, "serve", *([folder] if folder else []), "--port", self.port, *options]
        super().__init__(command, "is at http", environment(**(env or {})))

    async def rest(self, http, sender, message, **fields):
        """The texts that the REST channel answers with."""
        url = f"{self.url}/webhooks/rest/webhook?token={API_TOKEN}"
        async with http.post(
            url, json={"sender": sender, "message": message, **fields}
        ) as response:
            assert response.status == 200, await response.text()
            return [each.get("text") for each in await response.json()]


class Redis(Process):
    def __init__(self, folder, *options):
        self.port = free_port()
        self.url = f"redis://127.0.0.1:{self.port}"
        place = ["--bind", "127.0.0.1", "--port", self.port, "--dir", folder]
        super().__init__([need("redis-server"), *place, "--save", "", *options], "Ready to accept")


@contextmanager
def temporary_redis(*options):
    with tempfile.TemporaryDirectory() as folder, Redis(folder, *options) as server:
        yield server
