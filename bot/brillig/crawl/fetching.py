"""Polite, bounded requests that never leave one site."""

import asyncio
import time
from collections.abc import Callable
from dataclasses import dataclass
from importlib.metadata import version

import aiohttp
from protego import Protego
from yarl import URL

from brillig.crawl.addresses import DOCUMENT_TYPES, HTML_TYPES, Site, resolve
from brillig.reading.files import MAX_FILE_BYTES

ROBOT_NAME = "Brillig"
MAX_PAGE_BYTES = 5_000_000
MAX_REDIRECTS = 5
TIMEOUT_SECONDS = 30
LONGEST_WAIT_SECONDS = 60
_ATTEMPTS = 3
_REDIRECTS = (301, 302, 303, 307, 308)
_GONE = (404, 410)


class Skipped(Exception):
    """There is no page for us at this address."""


class Failed(Exception):
    """There may be a page, but it could not be had this time."""


@dataclass
class Fetched:
    url: URL  # after redirects
    content_type: str
    charset: str | None
    body: bytes
    robots_header: str


def open_session() -> aiohttp.ClientSession:
    return aiohttp.ClientSession(
        headers={"User-Agent": f"{ROBOT_NAME}/{version('brillig')}"},
        timeout=aiohttp.ClientTimeout(total=TIMEOUT_SECONDS),
        cookie_jar=aiohttp.DummyCookieJar(),
    )


class Fetcher:
    """Makes one request at a time."""

    def __init__(self, session: aiohttp.ClientSession, site: Site, delay: float) -> None:
        self._session, self._site, self._delay = session, site, delay
        self._robots: dict[URL, Protego] = {}
        self._next_request = 0.0

    async def robots(self, url: URL) -> Protego:
        origin = url.origin()
        if origin not in self._robots:
            try:
                found = await self._follow(origin / "robots.txt", _any_size, is_page=False)
                rules = Protego.parse(found.body.decode("utf-8-sig", "replace"))
            except Skipped:
                rules = Protego.parse("")
            except Failed as error:
                # RFC 9309: while the rules cannot be had, everything is forbidden.
                raise Failed(f"robots.txt cannot be read: {error}") from None
            asked = min(rules.crawl_delay(ROBOT_NAME) or 0, LONGEST_WAIT_SECONDS)
            self._next_request += max(asked - self._delay, 0)
            self._delay = max(self._delay, asked)
            self._robots[origin] = rules
        return self._robots[origin]

    async def page(self, url: URL) -> Fetched:
        return await self._follow(url, _page_size, is_page=True)

    async def sitemap(self, url: URL) -> Fetched:
        return await self._follow(url, _any_size, is_page=False)

    async def _follow(self, url: URL, size_for: Callable[[str], int], is_page: bool) -> Fetched:
        for hop in range(MAX_REDIRECTS + 1):
            if not self._site.holds(url):
                raise Skipped(f"leads to another site, {url}")
            if is_page and hop and not self._site.wants(url):
                raise Skipped(f"leads to {url}, which is left out")
            if is_page and not (await self.robots(url)).can_fetch(str(url), ROBOT_NAME):
                raise Skipped("robots.txt forbids it")
            result = await self._request(url, size_for, is_page)
            if isinstance(result, Fetched):
                return result
            url = result
        raise Skipped("it redirects too often")

    async def _request(
        self, url: URL, size_for: Callable[[str], int], is_page: bool
    ) -> Fetched | URL:
        """The response, or where it redirects to."""
        for attempt in range(_ATTEMPTS):
            await asyncio.sleep(self._next_request - time.monotonic())
            wait = self._delay
            try:
                async with self._session.get(url, allow_redirects=False) as response:
                    if response.status not in (429, 503):
                        return await _outcome(response, size_for, is_page)
                    asked = response.headers.get("Retry-After", "")[:6]
                    wait = max(wait, int(asked) if asked.isdecimal() else 2**attempt)
                    if wait > LONGEST_WAIT_SECONDS:
                        wait = LONGEST_WAIT_SECONDS
                        break
            except TimeoutError:
                raise Failed(f"no answer in {TIMEOUT_SECONDS} seconds") from None
            except aiohttp.ClientError as error:
                raise Failed(str(error) or type(error).__name__) from None
            finally:
                self._next_request = time.monotonic() + wait
        raise Failed(f"the site is too busy (status {response.status})")


async def _outcome(
    response: aiohttp.ClientResponse, size_for: Callable[[str], int], is_page: bool
) -> Fetched | URL:
    status = response.status
    if status in _REDIRECTS:
        if target := resolve(response.url, response.headers.get("Location", "")):
            return target
        raise Skipped("it redirects to something that is not a web address")
    if status != 200:
        # A 403 is as often a firewall's mood as the owner's decision.
        is_absent = status in _GONE or status == 401 or (not is_page and status < 500)
        raise (Skipped if is_absent else Failed)(f"status {status}")
    limit = size_for(response.content_type)
    body = bytearray()
    async for chunk in response.content.iter_any():
        body += chunk
        if len(body) > limit:
            raise Failed(f"it is larger than {limit // 10**6} MB")
    robots_header = ",".join(response.headers.getall("X-Robots-Tag", ()))
    return Fetched(
        response.url, response.content_type, response.charset, bytes(body), robots_header
    )


def _page_size(content_type: str) -> int:
    if content_type in HTML_TYPES:
        return MAX_PAGE_BYTES
    if content_type in DOCUMENT_TYPES:
        return MAX_FILE_BYTES
    raise Skipped(f"it is not a web page but {content_type}")


def _any_size(content_type: str) -> int:
    return MAX_FILE_BYTES
