"""Who a request comes from, and how often they may ask. Each worker counts for itself."""

import functools
import ipaddress
import logging
import math
import os
import re
import time
from collections import OrderedDict
from collections.abc import Hashable
from typing import NamedTuple

from aiohttp import web

from brillig.http import HttpError
from brillig_models.errors import BrilligError

log = logging.getLogger(__name__)

PROXIES_VARIABLE = "BRILLIG_TRUSTED_PROXIES"
MAX_KEYS = 50_000
MAX_HOPS = 16

_Address = ipaddress.IPv4Address | ipaddress.IPv6Address
_Network = ipaddress.IPv4Network | ipaddress.IPv6Network
_WITH_PORT = re.compile(r"\[(.*)\](?::\d+)?|([\d.]+):\d+")


class Client(NamedTuple):
    address: str  # what can be relied on; for IPv6, the /64 that one customer gets
    claimed: str | None = None  # whom that address says it forwards for

    def shares(self, limit: int) -> list[tuple[Hashable, int]]:
        """The allowances that a request draws on.

        An unlisted proxy looks exactly like a forger, so a claim only ever divides the sender's
        own allowance: forging gains nothing, and a flooder behind a proxy leaves half to the rest.
        """
        own: list[tuple[Hashable, int]] = [(self.address, limit)]
        return own if self.claimed is None else [(self, math.ceil(limit / 2)), *own]


def trusted_proxies() -> tuple[_Network, ...]:
    return _read_networks(os.environ.get(PROXIES_VARIABLE, ""))


@functools.cache
def _read_networks(written: str) -> tuple[_Network, ...]:
    try:
        entries = written.replace(",", " ").split()
        return tuple(ipaddress.ip_network(entry, strict=False) for entry in entries)
    except ValueError as error:
        raise BrilligError(f'{PROXIES_VARIABLE}: {error}; write "127.0.0.1, 10.0.0.0/8"') from None


def client_address(request: web.BaseRequest) -> Client:
    """Follows X-Forwarded-For from its end, for as long as a trusted proxy wrote it."""
    proxies = trusted_proxies()
    sender = _read_address(request.remote or "")
    if sender is None:
        return Client("unknown")
    forwarded = ",".join(request.headers.getall("X-Forwarded-For", ()))
    for written in reversed(forwarded.rsplit(",", MAX_HOPS)):
        if (hop := _read_address(written.strip())) is None:
            break
        if not any(sender in network for network in proxies):
            return Client(_customer(sender), _customer(hop))
        sender = hop
    return Client(_customer(sender))


def _read_address(written: str) -> _Address | None:
    if match := _WITH_PORT.fullmatch(written):
        written = match[1] or match[2] or ""
    try:
        address = ipaddress.ip_address(written)
    except ValueError:
        return None
    return getattr(address, "ipv4_mapped", None) or address


def _customer(address: _Address) -> str:
    if address.version == 4:
        return str(address)
    return f"{ipaddress.IPv6Address(int(address) >> 64 << 64)}/64"


def too_many(what: str, seconds: float) -> HttpError:
    wait = max(1, math.ceil(seconds))
    return HttpError(429, f"too many {what}; try again in {wait} s", {"Retry-After": str(wait)})


@functools.lru_cache(maxsize=256)
def suspect_proxy(address: str) -> None:
    """Cached, so that it is said once."""
    log.warning(
        "%s forwards for others, and together they have reached the limit of one address. "
        "If it is your reverse proxy, add it to %s",
        address,
        PROXIES_VARIABLE,
    )


class Throttle:
    """Allows a burst of `limit` requests, and from then on `limit` every `seconds`."""

    def __init__(self, what: str, seconds: float) -> None:
        """`what` completes "too many …"."""
        trusted_proxies()  # a misspelt list stops the server now, not each request later
        self._what = what
        self._seconds = seconds
        # When each allowance will be whole again, the least recently used first.
        self._whole_at: OrderedDict[Hashable, float] = OrderedDict()

    def admit(self, who: Client | str, limit: int) -> None:
        """Counts one request, or raises a 429 with Retry-After. Refusals do not count."""
        now = time.monotonic()
        client = who if isinstance(who, Client) else Client(who)
        drawn: dict[Hashable, float] = {}
        for key, share in client.shares(limit):
            owed = max(self._whole_at.get(key, now) - now, 0) + self._seconds / share
            if (wait := owed - self._seconds) > 1e-6:
                if drawn:
                    suspect_proxy(client.address)
                raise too_many(self._what, wait)
            drawn[key] = now + owed
        for key, whole_at in drawn.items():
            self._whole_at[key] = whole_at
            self._whole_at.move_to_end(key)
        while len(self._whole_at) > MAX_KEYS or next(iter(self._whole_at.values())) < now:
            self._whole_at.popitem(last=False)
