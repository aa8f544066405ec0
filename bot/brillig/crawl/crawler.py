"""Walks a site and reads its pages."""

import hashlib
import heapq
import itertools
import tempfile
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from pathlib import Path

import msgspec
import regex
from selectolax.lexbor import LexborHTMLParser
from yarl import URL

from brillig.crawl.addresses import DOCUMENT_TYPES, Site, page_key, resolve
from brillig.crawl.fetching import ROBOT_NAME, Failed, Fetched, Fetcher, Skipped, open_session
from brillig.crawl.sitemaps import listed_pages
from brillig.reading.blocks import Document, Unreadable
from brillig.reading.files import failing_as_unreadable, read_document
from brillig.reading.formats.html import read_page
from brillig.reading.formats.markup import parse_html
from brillig.reading.text import decode
from brillig_models.errors import BrilligError

_LINKS_PER_PAGE = 2000
_REFRESH = regex.compile(r"""(?i)^\s*0\s*[;,]\s*url\s*=\s*["']?([^"']+)""")


@dataclass
class Crawl:
    """What was found. Pages go by their `page_key`."""

    pages: dict[str, Document] = field(default_factory=dict)
    links: dict[str, set[str]] = field(default_factory=dict)
    aliases: dict[str, str] = field(default_factory=dict)  # redirects and copies
    settled: set[str] = field(default_factory=set)  # known to hold a page, or to hold none
    failures: dict[str, str] = field(default_factory=dict)  # by address
    unreadable: dict[str, str] = field(default_factory=dict)  # downloads, by address
    hit_limit: bool = False


async def crawl_site(
    site: Site,
    languages: Sequence[str],
    max_pages: int,
    delay: float,
    progress: Callable[[int, int], None],
) -> Crawl:
    """`progress` is told how many addresses are done, and how many are known."""
    async with open_session() as session:
        crawler = _Crawler(site, Fetcher(session, site, delay), languages)
        await crawler.run(max_pages, progress)
    return crawler.found


class _Crawler:
    def __init__(self, site: Site, fetcher: Fetcher, languages: Sequence[str]) -> None:
        self.site, self.fetcher, self.languages = site, fetcher, languages
        self.found = Crawl()
        self.waiting: list[tuple[bool, int, int, URL]] = []
        self.queued = {page_key(site.start)}
        self.order = itertools.count()
        self.by_content: dict[bytes, str] = {}

    async def run(self, max_pages: int, progress: Callable[[int, int], None]) -> None:
        try:
            await self._visit(self.site.start, 0)
        except (Skipped, Failed) as error:
            raise BrilligError(f"{self.site.start}: {error}; nothing was changed") from None
        for url in await listed_pages(self.fetcher, self.site, max_pages, self.found.failures):
            self._add(url, 1)
        done = 1
        while self.waiting:
            progress(done, min(done + len(self.waiting), max_pages))
            _, depth, _, url = heapq.heappop(self.waiting)
            if page_key(url) in self.found.settled:
                continue
            if done == max_pages:
                self.found.hit_limit = True
                break
            done += 1
            try:
                await self._visit(url, depth)
            except Skipped:
                self.found.settled.add(page_key(url))
            except Failed as error:
                self.found.failures[str(url)] = str(error)
        progress(done, done)

    def _add(self, url: URL, depth: int) -> None:
        if page_key(url) not in self.queued:
            self.queued.add(page_key(url))
            # Filters and calendars make addresses without end, so those with a query come last.
            heapq.heappush(self.waiting, (bool(url.query), depth, next(self.order), url))

    async def _visit(self, url: URL, depth: int) -> None:
        fetched = await self.fetcher.page(url)
        key = page_key(fetched.url)
        if key != page_key(url):
            self.found.aliases[page_key(url)] = key
        if key not in self.found.settled:
            try:
                with failing_as_unreadable():
                    self._read(fetched, key, depth)
            except Unreadable as error:
                if fetched.content_type not in DOCUMENT_TYPES:
                    raise Failed(str(error)) from None  # its links are unknown too
                self.found.unreadable[str(fetched.url)] = str(error)
        self.found.settled |= {key, page_key(url)}

    def _read(self, fetched: Fetched, key: str, depth: int) -> None:
        rules = _directives(fetched.robots_header)
        if suffix := DOCUMENT_TYPES.get(fetched.content_type):
            document = _read_download(fetched, suffix, self.languages)
        else:
            page = parse_html(_text_of(fetched, self.languages))
            for meta in page.css(f"meta[name=robots i], meta[name={ROBOT_NAME} i]"):
                rules |= _directives(meta.attrs.get("content") or "")
            if not rules & {"nofollow", "none"}:
                links = [url for url in _links(page, fetched.url) if self.site.wants(url)]
                self.found.links[key] = set(map(page_key, links))
                for url in links:
                    self._add(url, depth + 1)
            document = read_page(page, str(fetched.url))
        if document.blocks and not rules & {"noindex", "none"}:
            content = hashlib.sha256(msgspec.json.encode(document.blocks, enc_hook=str)).digest()
            original = self.by_content.setdefault(content, key)
            if original == key:
                self.found.pages[key] = document
            else:
                self.found.aliases[key] = original


def _text_of(page: Fetched, languages: Sequence[str]) -> str:
    # Other labels are not to be trusted: "iso-8859-1" mostly stands for Windows-1252.
    if (page.charset or "").lower() == "utf-8":
        return page.body.decode("utf-8-sig", "replace")
    return decode(page.body, languages)


def _directives(written: str) -> set[str]:
    """Those for every robot and for this one: "noindex, otherbot: nofollow" gives "noindex"."""
    found = set()
    applies = True
    for part in written.lower().split(","):
        robot, _, directive = part.rpartition(":")
        if robot and not robot.strip().startswith(("max-", "unavailable_after")):
            applies = robot.strip() == ROBOT_NAME.lower()
        elif robot:
            continue
        if applies:
            found.update(directive.split())
    return found


def _links(page: LexborHTMLParser, url: URL) -> list[URL]:
    stated = page.css_first("base[href]")
    base = (stated and resolve(url, stated.attrs["href"] or "")) or url
    targets = [
        node.attrs.get("href") or node.attrs.get("src") or ""
        for node in page.css("a[href], area[href], frame[src], link[hreflang][href]")
        if not {"nofollow", "ugc"}.intersection((node.attrs.get("rel") or "").lower().split())
    ]
    for meta in page.css("meta[http-equiv=refresh i]"):
        targets += _REFRESH.findall(meta.attrs.get("content") or "")
    distinct = list(dict.fromkeys(targets))[:_LINKS_PER_PAGE]
    return [link for target in distinct if (link := resolve(base, target))]


def _read_download(fetched: Fetched, suffix: str, languages: Sequence[str]) -> Document:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / f"download{suffix}"
        path.write_bytes(fetched.body)
        document = read_document(path, languages)
    document.url = str(fetched.url)
    document.title = document.title or fetched.url.name
    return document
