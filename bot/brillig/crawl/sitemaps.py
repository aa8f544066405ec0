"""The pages that a site lists in its sitemaps."""

import zlib
from collections.abc import Iterable

from lxml import etree
from yarl import URL

from brillig.crawl.addresses import Site, resolve
from brillig.crawl.fetching import Failed, Fetcher, Skipped
from brillig.reading.files import MAX_FILE_BYTES

MAX_SITEMAPS = 50


async def listed_pages(
    fetcher: Fetcher, site: Site, enough: int, failures: dict[str, str]
) -> list[URL]:
    named = (await fetcher.robots(site.start)).sitemaps
    sitemaps = _addresses(site.start, named, site) or [site.start.origin() / "sitemap.xml"]
    pages: list[URL] = []
    for count, sitemap in enumerate(sitemaps):  # an index adds to the list
        if count == MAX_SITEMAPS or len(pages) > enough:
            break
        try:
            fetched = await fetcher.sitemap(sitemap)
        except Skipped:
            continue
        except Failed as error:
            failures[str(sitemap)] = str(error)
            continue
        is_index, links = parse_sitemap(fetched.body)
        found = _addresses(fetched.url, links, site)
        if is_index:
            sitemaps += [url for url in found[:MAX_SITEMAPS] if url not in sitemaps]
        else:
            pages += filter(site.wants, found)
    return pages


def parse_sitemap(body: bytes) -> tuple[bool, list[str]]:
    """Whether it lists other sitemaps, and its addresses."""
    try:
        if body.startswith(b"\x1f\x8b"):
            body = zlib.decompressobj(wbits=31).decompress(body, MAX_FILE_BYTES)
        body = body.removeprefix(b"\xef\xbb\xbf").strip()
        if body.startswith(b"http"):
            return False, body.decode(errors="replace").split()
        root = etree.fromstring(body, etree.XMLParser(resolve_entities=False, recover=True))
    except (zlib.error, etree.XMLSyntaxError):
        return False, []
    if root is None:
        return False, []
    return root.tag.endswith("sitemapindex"), [it.text or "" for it in root.iterfind("*/{*}loc")]


def _addresses(base: URL, links: Iterable[str], site: Site) -> list[URL]:
    return [url for link in links if (url := resolve(base, link)) and site.holds(url)]
