"""How one worker, at default settings, holds idle widget connections. Linux only.

    python tests/bench/connections.py [--connections 10000] [--redis]

Every connection has its own conversation. They come from many loopback addresses, as one
address may hold only so many.
"""

import argparse
import asyncio
import json
import resource
import statistics
import sys
import tempfile
import time
from contextlib import ExitStack
from pathlib import Path

import psutil
import uvloop

sys.path.insert(0, str(Path(__file__).parents[1]))
from brillig.channels.web.streams import HEARTBEAT_SECONDS
from support.servers import Brillig, temporary_redis

PER_ADDRESS = 100


class Widget:
    """Bare HTTP/1.0, so that the measuring side stays light."""

    def __init__(self, port, number):
        self.port = port
        address = 2 + number // PER_ADDRESS
        self.address = f"127.0.{address // 250}.{address % 250 + 1}"

    async def post(self, path, **fields):
        reader, writer = await asyncio.open_connection(
            "127.0.0.1", self.port, local_addr=(self.address, 0)
        )
        body = json.dumps(fields)
        writer.write(f"POST {path} HTTP/1.0\r\nContent-Length: {len(body)}\r\n\r\n{body}".encode())
        head = await reader.readuntil(b"\r\n\r\n")
        assert b" 200 " in head, head + await reader.read()
        return reader, writer

    async def call(self, path, **fields):
        reader, writer = await self.post(path, **fields)
        answer = json.loads(await reader.read())
        writer.close()
        return answer

    async def connect(self):
        self.session = (await self.call("/api/chat/start"))["session"]
        self.stream, self.writer = await self.post("/api/chat/events", session=self.session)
        await self.stream.readuntil(b"\n\n")

    async def ask(self):
        """Milliseconds until the reply has come by the stream, as another tab would get it."""
        started = time.perf_counter()
        await self.call("/api/chat", session=self.session, text="Where is the shop?")
        await self.stream.readuntil(b'"messages"')
        return 1000 * (time.perf_counter() - started)


async def measure(server, count):
    worker = psutil.Process(server.process.pid)

    def cpu():
        return sum(worker.cpu_times()[:2])

    async def timings(widgets):
        spent = cpu()
        waits = [await widget.ask() for widget in 6 * widgets]
        each = 1000 * (cpu() - spent) / len(waits)
        median, worst = statistics.median(waits), max(waits)
        return f"{each:.1f} CPU ms a turn; on its stream in {median:.1f} ms, at worst {worst:.0f}"

    widgets = [Widget(server.port, number) for number in range(count)]
    for widget in widgets[:50]:
        await widget.connect()
    await widgets[0].ask()  # loads what is loaded on first use
    print(f"with 50 connections: {await timings(widgets[:50])}")
    memory, spent = worker.memory_info().rss, cpu()
    for start in range(50, count, 50):
        await asyncio.gather(*(widget.connect() for widget in widgets[start : start + 50]))
    print(f"starting and connecting: {(cpu() - spent) / (count - 50) * 1000:.2f} CPU ms each")

    spent, seconds = cpu(), 2 * HEARTBEAT_SECONDS
    await asyncio.sleep(seconds)
    print(f"idle for {seconds} s: {(cpu() - spent) / seconds:.1%} of a core")
    held = worker.memory_info().rss
    each = (held - memory) / (count - 50) / 1e3
    print(f"memory: {memory / 1e6:.0f} MB, then {held / 1e6:.0f} MB: {each:.1f} KB a connection")
    for widget in widgets:
        await widget.stream.readuntil(b":\n\n")
    print(f"open, with a heartbeat: {sum(not widget.stream.at_eof() for widget in widgets)}")
    print(f"with {count} connections: {await timings(widgets[:: count // 50])}")

    started = time.perf_counter()
    status = await asyncio.to_thread(server.stop)
    print(f"SIGTERM: exit status {status} after {time.perf_counter() - started:.1f} s")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--connections", type=int, default=10_000)
    parser.add_argument("--redis", action="store_true", help="start a redis-server for the store")
    options = parser.parse_args()
    with ExitStack() as stack:
        store = ["--data-dir", stack.enter_context(tempfile.TemporaryDirectory())]
        if options.redis:
            store = ["--redis", stack.enter_context(temporary_redis()).url]
        # The server starts with the usual limit on open files, which it must lift by itself.
        most = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
        resource.setrlimit(resource.RLIMIT_NOFILE, (1024, most))
        server = stack.enter_context(Brillig(None, *store))
        resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))
        uvloop.run(measure(server, options.connections))


if __name__ == "__main__":
    main()
