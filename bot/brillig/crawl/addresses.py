"""Which addresses belong to a site, and which of them are worth fetching."""

import mimetypes
from collections.abc import Sequence
from fnmatch import fnmatch

from yarl import URL

from brillig.reading.vocabulary import page_words
from brillig_models.errors import BrilligError

MAX_ADDRESS_LENGTH = 1000
HTML_TYPES = ("text/html", "application/xhtml+xml")
DOCUMENT_TYPES = {
    "application/pdf": ".pdf",
    "application/vnd.openxmlformats-officedocument.wordprocessingml.document": ".docx",
}


def resolve(base: URL, link: str) -> URL | None:
    """A link as a web address in one spelling; None if it is not one."""
    try:
        url = base.join(URL(link.strip())).with_fragment(None)
        if url.scheme not in ("http", "https") or not url.host or not url.port:
            return None
        url = url.with_user(None).with_port(None if url.is_default_port() else url.port)
    except ValueError:
        return None
    idle = [name for name in url.query if _is_idle(name.lower())]
    return (
        url.without_query_params(*idle) if url.raw_path != "/" or url.query else url.with_path("/")
    )


def _is_idle(parameter: str) -> bool:
    return parameter.startswith("utm_") or parameter in page_words("idle_parameters")


def page_key(url: URL) -> str:
    """The same for a page over http and https, with and without "www."."""
    return url.raw_path_qs


class Site:
    def __init__(self, address: str, excluded: Sequence[str]) -> None:
        start = resolve(URL(), address if "://" in address else f"https://{address}")
        if start is None:
            raise BrilligError(f'"{address}" is not a web address such as https://example.com')
        self.start = start
        self.name = _site_name(start)
        self._excluded = excluded

    def holds(self, url: URL) -> bool:
        return _site_name(url) == self.name

    def wants(self, url: URL) -> bool:
        if not self.holds(url) or len(str(url)) > MAX_ADDRESS_LENGTH:
            return False
        if any(fnmatch(url.path_qs, pattern) for pattern in self._excluded):
            return False
        if page_words("skipped_paths").intersection(part.lower() for part in url.parts):
            return False
        if page_words("skipped_parameters").intersection(name.lower() for name in url.query):
            return False
        kind = mimetypes.types_map.get(url.suffix.lower(), "")
        is_media = kind.startswith(("image/", "audio/", "video/", "font/"))
        return not is_media and url.suffix.lower() not in (".css", ".js", ".zip", ".webp", ".woff2")


def _site_name(url: URL) -> str:
    host = (url.raw_host or "").removeprefix("www.").replace(":", "-")
    return host if url.is_default_port() else f"{host}_{url.port}"
