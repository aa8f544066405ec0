"""Gathers what is found in one file."""

import hashlib
from collections.abc import Iterable, Sequence
from pathlib import PurePosixPath
from urllib.parse import quote

from brillig.knowledge import (
    Authority,
    Entry,
    FileSummary,
    Knowledge,
    Origin,
    Passage,
    PriceList,
    Problem,
    Severity,
)
from brillig.reading.blocks import Document
from brillig.reading.headers import key_of, read_header
from brillig.reading.settings import KnowledgeSettings


class Collector:
    def __init__(
        self, file: str, shown_as: str, document: Document, settings: KnowledgeSettings
    ) -> None:
        self.file = file
        self.title = document.title
        self.is_crawled = document.page_rank is not None
        self.passages: list[Passage] = []
        self.price_lists: list[PriceList] = []
        self._shown_as = shown_as
        self._public = {key_of(name) or (name,) for name in settings.public_columns}
        self._url = _public_address(file, settings) or document.url
        self._page_rank = document.page_rank or 0.0
        self._entries: dict[str, Entry] = {}
        self._problems = [
            Problem(shown_as, line, message, severity)
            for message, severity, line in document.remarks
        ]

    def is_public(self, column: str) -> bool:
        """Whether the owner has published this column, in bot.toml or on the web."""
        if self.is_crawled and read_header(column).role not in ("private", "cost"):
            return True
        return (key_of(column) or (column,)) in self._public

    def origin(self, line: int, title: str, anchor: str, *, is_data: bool = False) -> Origin:
        authority = Authority.SHEET if is_data else Authority.DOCUMENT
        if self.is_crawled:
            authority = Authority.CRAWLED
        title = title or self.title
        return Origin(self.file, line, title, anchor, self._url, authority, self._page_rank)

    def add_entry(
        self,
        questions: Iterable[str],
        answer: str,
        origin: Origin,
        language: str | None = None,
        name: str = "",
    ) -> None:
        distinct = tuple(dict.fromkeys(questions))
        # Taught phrasings are stored under this id, so its recipe must not change.
        identity = f"{self.file}\n{language}\n{name or distinct[0]}"
        if _digest(identity) in self._entries:
            identity += f"\n{distinct[0]}\n{answer}"
        entry_id = _digest(identity)
        if twin := self._entries.get(entry_id):
            distinct = tuple(dict.fromkeys(twin.questions + distinct))
        self._entries[entry_id] = Entry(entry_id, distinct, answer, origin, language, name)

    def report(self, line: int, message: str, severity: Severity = "error") -> None:
        self._problems.append(Problem(self._shown_as, line, message, severity))

    def knowledge(self) -> Knowledge:
        products = sum(len(price_list.rows) for price_list in self.price_lists)
        summary = FileSummary(self.file, len(self._entries), len(self.passages), products)
        entries = list(self._entries.values())
        return Knowledge(entries, self.passages, self.price_lists, [summary], self._problems)


def quoted(names: Sequence[str]) -> str:
    return ", ".join(f'"{name if len(name) <= 60 else name[:59] + "…"}"' for name in names)


def _digest(identity: str) -> str:
    return hashlib.blake2b(identity.encode(errors="replace"), digest_size=8).hexdigest()


def _public_address(file: str, settings: KnowledgeSettings) -> str:
    path = PurePosixPath(file)
    urls = {PurePosixPath(place): url for place, url in settings.urls.items()}
    if path in urls:
        return urls[path]
    for folder in path.parents:
        if folder in urls:
            return f"{urls[folder].rstrip('/')}/{quote(str(path.relative_to(folder)))}"
    return ""
