"""Which sites may embed the widget."""

import functools
import logging

from aiohttp import web
from yarl import URL

from brillig.http import HttpError

log = logging.getLogger(__name__)

MAX_ORIGIN_CHARACTERS = 300


def cors_headers(request: web.Request) -> dict[str, str]:
    """Lets every origin read its answer: one that is not listed gets only the refusal."""
    if "Origin" not in request.headers:
        return {}
    return {"Access-Control-Allow-Origin": "*", "Access-Control-Expose-Headers": "Retry-After"}


async def preflight(request: web.Request) -> web.Response:
    headers = {"Access-Control-Allow-Headers": "Content-Type", "Access-Control-Max-Age": "7200"}
    return web.Response(status=204, headers=cors_headers(request) | headers)


def require_allowed_origin(request: web.Request, allowed: list[str]) -> None:
    origin = request.headers.get("Origin")
    if origin is None or _is_own(request, origin) or "*" in allowed:
        return
    if not any(_covers(entry, origin) for entry in allowed):
        shown = origin[:MAX_ORIGIN_CHARACTERS].encode("unicode_escape").decode()
        raise HttpError(403, _refusal(shown))


def _is_own(request: web.Request, origin: str) -> bool:
    # A proxy may rewrite Host. A page can set neither of the other two headers.
    hosts = request.host, request.headers.get("X-Forwarded-Host")
    return (
        request.headers.get("Sec-Fetch-Site") == "same-origin"
        or origin.partition("://")[2] in hosts
    )


def _covers(entry: str, origin: str) -> bool:
    before, star, after = _as_browsers_write(entry).partition("*")
    return origin.startswith(before) and origin.endswith(after) if star else origin == before


@functools.lru_cache(maxsize=1024)
def _as_browsers_write(entry: str) -> str:
    """Owners paste addresses: with a path, in capitals, in their own script, without a scheme."""
    if entry == "null":  # a page opened from a file
        return entry
    scheme, _, rest = entry.strip().rpartition("://")
    wildcard = "*." if rest.startswith("*.") else ""
    try:
        url = URL(f"{scheme or 'https'}://{rest.removeprefix(wildcard)}")
        host = url.host_port_subcomponent
    except ValueError:
        host = None
    if not host or "*" in host:
        log.warning('bot.toml: allowed_origins: "%s" is not like "https://shop.example"', entry)
        return "unusable"
    return f"{url.scheme}://{wildcard}{host}"


@functools.lru_cache(maxsize=256)
def _refusal(origin: str) -> str:
    """Cached, so that the log has each origin once."""
    message = (
        f"{origin} may not use this bot; to allow it, "
        f'put allowed_origins = ["{origin}"] at the top of bot.toml'
    )
    log.warning("%s", message)
    return message
