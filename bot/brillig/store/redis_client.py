"""Connects to Redis by URL: one server, a Sentinel group or a Cluster."""

import asyncio
import re
from typing import Any
from urllib.parse import unquote, urlsplit

from redis.asyncio import BlockingConnectionPool, Redis, RedisCluster, Sentinel
from redis.asyncio.cluster import ClusterNode
from redis.asyncio.retry import Retry
from redis.backoff import NoBackoff

from brillig_models.errors import BrilligError

TIMEOUT_SECONDS = 5
CONNECTIONS = 64


def without_password(url: str) -> str:
    return re.sub(r"(?<=//).*@", "", url).partition("?")[0]


def connect(url: str) -> Redis | RedisCluster:
    try:
        return _connect(url)
    except ValueError:
        raise BrilligError(
            f'"{without_password(url)}" is no Redis URL; write redis://HOST:PORT/DB, '
            "redis+sentinel://HOST:PORT,HOST:PORT/GROUP or redis+cluster://HOST:PORT,HOST:PORT"
        ) from None


def _connect(url: str) -> Redis | RedisCluster:
    options: dict[str, Any] = {
        # A retry after a lost reply would run a script twice.
        "retry": Retry(NoBackoff(), 0),
        "protocol": 2,
        "socket_timeout": TIMEOUT_SECONDS,
        "socket_connect_timeout": TIMEOUT_SECONDS,
    }
    parts = urlsplit(url)
    scheme, _, topology = parts.scheme.partition("+")
    if not topology:
        pool = BlockingConnectionPool.from_url(
            url, max_connections=CONNECTIONS, timeout=TIMEOUT_SECONDS, **options
        )
        return Redis.from_pool(pool)
    hosts = [urlsplit(f"//{host}") for host in parts.netloc.rpartition("@")[2].split(",")]
    login: dict[str, Any] = {
        "username": unquote(parts.username or "") or None,
        "password": unquote(parts.password or "") or None,
        "ssl": scheme == "rediss",
    }
    if topology == "cluster":
        nodes = [ClusterNode(host.hostname or "", host.port or 6379) for host in hosts]
        return RedisCluster(startup_nodes=nodes, max_connections=2**16, **options, **login)
    if topology != "sentinel" or not parts.path.strip("/"):
        raise ValueError(url)
    sentinels = [(host.hostname or "", host.port or 26379) for host in hosts]
    group, _, database = parts.path.strip("/").partition("/")
    sentinel = Sentinel(sentinels, sentinel_kwargs=options | login, **options, **login)
    master: Redis = sentinel.master_for(group, db=int(database or 0), max_connections=2**16)
    return master


class Pipeline:
    """Sends the commands that are made in one pass of the event loop in one round trip."""

    def __init__(self, client: Redis | RedisCluster) -> None:
        self._client = client
        self._queued: list[tuple[tuple[Any, ...], asyncio.Future[Any]]] = []
        self._sending: set[asyncio.Task[None]] = set()

    def call(self, *command: Any) -> asyncio.Future[Any]:
        if not self._queued:
            task = asyncio.create_task(self._send())
            self._sending.add(task)
            task.add_done_callback(self._sending.discard)
        self._queued.append((command, asyncio.get_running_loop().create_future()))
        return self._queued[-1][1]

    async def _send(self) -> None:
        batch, self._queued = self._queued, []
        try:
            pipeline = self._client.pipeline(transaction=False)
            for command, _ in batch:
                pipeline.execute_command(*command)
            results = await pipeline.execute(raise_on_error=False)
        except Exception as error:
            results = [error] * len(batch)
        for (_, future), result in zip(batch, results, strict=True):
            if future.cancelled():
                continue
            if isinstance(result, Exception):
                future.set_exception(result)
            else:
                future.set_result(result)
