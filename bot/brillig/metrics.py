"""Prometheus metrics. They count and time; they hold no text and no identity."""

import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager

from aiohttp import web

from brillig.http import require_api_token
from brillig.messages import Incoming
from brillig.session import channel_of
from brillig.store.base import Event

_SHARED = "PROMETHEUS_MULTIPROC_DIR"
_BUCKETS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10)


@contextmanager
def shared_by_workers() -> Iterator[None]:
    """Makes the workers that are forked in here report their sum, whichever one is asked."""
    with tempfile.TemporaryDirectory(prefix="brillig-metrics-") as os.environ[_SHARED]:
        yield


class Metrics:
    def __init__(self) -> None:
        # It decides how to keep values when it is imported, so not before the fork.
        import prometheus_client as prometheus
        from prometheus_client.multiprocess import MultiProcessCollector

        self._registry = prometheus.CollectorRegistry()
        own = None if _SHARED in os.environ else self._registry
        if own is None:
            MultiProcessCollector(self._registry)  # type: ignore[no-untyped-call]
        else:
            prometheus.ProcessCollector(registry=own)
        self._turns = prometheus.Counter(
            "brillig_turns", "Committed turns.", ["channel", "skill", "outcome"], registry=own
        )
        self._seconds = prometheus.Histogram(
            "brillig_turn_seconds", "Time to work out a reply.", buckets=_BUCKETS, registry=own
        )
        self._refusals = prometheus.Counter(
            "brillig_http_errors", "Responses with an error status.", ["status"], registry=own
        )

    def count_turn(self, incoming: Incoming, event: Event) -> None:
        if event.reply:
            channel = channel_of(incoming.conversation)
            self._turns.labels(channel, event.reply.skill, event.reply.outcome).inc()
            self._seconds.observe(event.data["ms"] / 1000)

    async def count_response(self, request: web.Request, response: web.StreamResponse) -> None:
        if response.status >= 400:
            self._refusals.labels(response.status).inc()

    async def show(self, request: web.Request) -> web.Response:
        from prometheus_client import generate_latest

        require_api_token(request)
        headers = {"Content-Type": "text/plain; version=0.0.4; charset=utf-8"}
        return web.Response(body=generate_latest(self._registry), headers=headers)
