"""What every HTTP route shares: JSON in and out, errors and the API token."""

import asyncio
import hmac
import logging
import os
import time
from collections.abc import Awaitable, Callable, Mapping
from functools import lru_cache
from typing import TypeVar

import msgspec
from aiohttp import web

from brillig.routing.router import MessageTooLong, Overloaded
from brillig.store.base import StoreUnavailable, UnknownConversation
from brillig_models.errors import BrilligError

log = logging.getLogger(__name__)

Shape = TypeVar("Shape")

MAX_BODY_BYTES = 256 * 1024
QUIET_SECONDS = 10
BODY_SECONDS = 30


class HttpError(BrilligError):
    def __init__(self, status: int, message: str, headers: Mapping[str, str] | None = None) -> None:
        super().__init__(message)
        self.status = status
        self.headers = headers


def json_response(
    value: object, status: int = 200, headers: Mapping[str, str] | None = None
) -> web.Response:
    body = msgspec.json.encode(value)
    return web.Response(body=body, status=status, headers=headers, content_type="application/json")


async def read_json(request: web.Request, shape: type[Shape]) -> Shape:
    try:
        reading = request.read()
        has_arrived = request.content.is_eof()
        body = await (reading if has_arrived else asyncio.wait_for(reading, BODY_SECONDS))
        return msgspec.json.decode(body, type=shape)
    except (TimeoutError, ConnectionError):
        raise HttpError(408, f"the request did not arrive within {BODY_SECONDS} s") from None
    except web.HTTPRequestEntityTooLarge:
        raise HttpError(413, f"the request is over {MAX_BODY_BYTES} bytes") from None
    except (msgspec.DecodeError, UnicodeDecodeError, web.RequestPayloadError) as error:
        raise HttpError(400, f"the request's JSON cannot be used: {error}") from None
    except RecursionError:
        raise HttpError(400, "the request's JSON is nested too deep") from None


def is_secret(given: str, secret: str) -> bool:
    """Compares in constant time."""
    return hmac.compare_digest(*(text.encode(errors="surrogatepass") for text in (given, secret)))


def require_api_token(request: web.Request) -> None:
    token = os.environ.get("BRILLIG_API_TOKEN")
    if not token:
        raise HttpError(404, "this route is off until BRILLIG_API_TOKEN is set")
    scheme, _, bearer = request.headers.get("Authorization", "").partition(" ")
    if scheme.lower() == "bearer" and is_secret(bearer, token):
        return
    if not is_secret(request.query.get("token", ""), token):
        message = "send the API token as a bearer token, or as ?token="
        raise HttpError(401, message, {"WWW-Authenticate": "Bearer"})


def error_response(error: Exception) -> web.Response:
    """`{"error": "the cause"}`, with the status that goes with it."""
    message, status, headers = str(error), 400, None
    if isinstance(error, HttpError):
        status, headers = error.status, error.headers
    elif isinstance(error, web.HTTPException):
        message, status = error.reason.lower(), error.status
        headers = {"Allow": error.headers["Allow"]} if "Allow" in error.headers else None
    elif isinstance(error, UnknownConversation):
        status = 404
    elif isinstance(error, MessageTooLong):
        status = 413
    elif isinstance(error, Overloaded | StoreUnavailable):
        status, headers = 503, {"Retry-After": "1"}
        if type(error) is StoreUnavailable:
            # Where the store lives is none of a visitor's business.
            _log_once(message, int(time.monotonic() / QUIET_SECONDS))
            message = "the conversation store is unavailable; try again shortly"
    return json_response({"error": message}, status, headers)


@lru_cache(maxsize=16)
def _log_once(message: str, period: int) -> None:
    """In an outage, every request fails alike."""
    log.error("%s", message)


@web.middleware
async def show_errors(
    request: web.Request, handler: Callable[[web.Request], Awaitable[web.StreamResponse]]
) -> web.StreamResponse:
    try:
        return await handler(request)
    except (BrilligError, web.HTTPError) as error:
        return error_response(error)
