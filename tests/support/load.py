"""Visitors who keep counting through a fault, and retry as a client should."""

import asyncio
import time
from collections import Counter

import aiohttp

from support.bots import write_bot
from support.servers import API_TOKEN, eventually

SKILL = """
from brillig import Skill

skill = Skill("counter")

@skill.intent(command="count")
async def count(turn):
    turn.state["n"] = turn.state.get("n", 0) + 1
    return f"{turn.text} {turn.state['n']}"
"""
MAX_SECONDS = 180


def counting_bot(folder, limits=""):
    # A short time limit makes the lease of a killed worker short too.
    settings = f"[limits]\nhandler_seconds = 3\n{limits}"
    return write_bot(folder, {"skills/counter.py": SKILL}, settings=settings)


class Load:
    def __init__(self, *servers, visitors=16):
        self.servers = servers
        self.counts = {f"visitor-{number}": [] for number in range(visitors)}  # as acknowledged
        self.failures = Counter()
        self._deadline = time.monotonic() + MAX_SECONDS

    async def __aenter__(self):
        self._http = aiohttp.ClientSession(timeout=aiohttp.ClientTimeout(40))
        self._stopping = False
        self._visits = asyncio.gather(*map(self._visit, self.counts))
        await self.progress()
        return self

    async def __aexit__(self, error_type, *error):
        self._stopping = True
        try:
            if error_type:
                self._visits.cancel()
            else:
                await self._visits
        finally:
            await self._http.close()

    async def progress(self):
        """Waits until every visitor has had a few more answers."""
        wanted = {name: len(counts) + 5 for name, counts in self.counts.items()}

        def is_made():
            if self._visits.done():
                self._visits.result()
            return all(len(self.counts[name]) >= count for name, count in wanted.items())

        await eventually(is_made, seconds=60)

    async def _visit(self, name):
        counts, attempts = self.counts[name], 0
        while not self._stopping or attempts:
            assert time.monotonic() < self._deadline
            server = self.servers[(len(counts) + attempts) % len(self.servers)]
            text = await self._send(server, name, str(len(counts)))
            if text is None:
                attempts += 1
                await asyncio.sleep(0.1)
            else:
                echoed, count = text.split()
                assert echoed == name, "a reply reached another visitor"
                counts.append(int(count))
                attempts = 0
                await asyncio.sleep(0.01)

    async def _send(self, server, name, id):
        body = {"sender": name, "message": f"/count {name}", "id": id}
        try:
            url = f"{server.url}/webhooks/rest/webhook?token={API_TOKEN}"
            async with self._http.post(url, json=body) as response:
                if response.status == 200:
                    return (await response.json())[0]["text"]
                assert (response.status, "Retry-After" in response.headers) == (503, True)
                self.failures[503] += 1
        except aiohttp.ClientError:
            self.failures["connection"] += 1
        return None

    def assert_nothing_lost_or_doubled(self):
        """A lost turn would repeat a count, and a doubled one would skip one."""
        for counts in self.counts.values():
            assert counts == list(range(1, len(counts) + 1))
