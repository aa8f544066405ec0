"""Writes crawled pages as plain HTML, and knows its own files again."""

import hashlib
import os
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from html import escape
from itertools import pairwise
from pathlib import Path
from urllib.parse import unquote

import regex
from yarl import URL

from brillig.crawl.addresses import page_key
from brillig.crawl.crawler import Crawl
from brillig.crawl.page_rank import page_ranks
from brillig.reading.blocks import MINOR_HEADING, Block, Document, Heading, Number, Table, Text
from brillig.reading.formats.html import PAGE_RANK_META
from brillig_models.storage import replacing

_SEAL = regex.compile(rb"<!-- Written by `brillig crawl`\. .* Seal: (\w+) -->\n")
_SHORTEST_BOILERPLATE = 30  # characters; many pages may rightly say "In stock"


@dataclass
class Changes:
    added: int = 0
    updated: int = 0
    unchanged: int = 0
    removed: int = 0
    left_alone: list[Path] = field(default_factory=list)  # in a page's place, but not ours


def save_pages(crawl: Crawl, folder: Path) -> Changes:
    ranks = page_ranks(crawl.links, crawl.aliases)
    _drop_boilerplate(
        [crawl.pages[key] for key in sorted(crawl.pages, key=lambda it: -ranks.get(it, 0))]
    )
    folder.mkdir(parents=True, exist_ok=True)
    own = {path.name: text for path in folder.glob("*.html") if (text := _own_content(path))}
    changes = Changes()
    for key, document in crawl.pages.items():
        path = folder / file_name(key)
        content = _render(document, ranks.get(key, 0)).encode(errors="replace")
        before = own.pop(path.name, None)
        if before is None and os.path.lexists(path):
            changes.left_alone.append(path)
        elif before == content:
            changes.unchanged += 1
        else:
            _write(path, content)
            changes.added += before is None
            changes.updated += before is not None
    for address in crawl.unreadable:
        own.pop(file_name(page_key(URL(address))), None)
    # After a crawl with gaps, a page that was not reached may well be there still.
    is_complete = not crawl.failures and not crawl.hit_limit
    for name in own.keys() if is_complete else own.keys() & set(map(file_name, crawl.settled)):
        (folder / name).unlink()
        changes.removed += 1
    return changes


def file_name(key: str) -> str:
    words = regex.findall(r"[\p{L}\p{M}\p{N}]+", regex.sub(r"\.(html?|php)$", "", unquote(key)))
    slug = "-".join(words).lower()[:50] or "home"
    return f"{slug}-{hashlib.sha256(key.encode()).hexdigest()[:8]}.html"


def _drop_boilerplate(best_first: list[Document]) -> None:
    """Text that most pages repeat, such as a footer not marked as one, is kept only once."""

    def loose_texts(document: Document) -> Iterator[Text]:
        for before, block in pairwise([None, *document.blocks]):
            if isinstance(block, Text) and not isinstance(before, Heading):
                yield block

    counts = Counter(text for page in best_first for text in {it.text for it in loose_texts(page)})
    often = max(5, len(best_first) / 2)
    common = {it for it, n in counts.items() if n >= often and len(it) >= _SHORTEST_BOILERPLATE}
    seen: set[str] = set()
    for page in best_first:
        repeats = {id(block) for block in loose_texts(page) if block.text in seen}
        seen |= common.intersection(block.text for block in loose_texts(page))
        page.blocks = [block for block in page.blocks if id(block) not in repeats]


def _seal(name: str, content: bytes) -> str:
    return hashlib.sha256(os.fsencode(name) + content).hexdigest()[:16]


def _own_content(path: Path) -> bytes | None:
    """None for a file that the owner made, copied or edited."""
    if path.is_symlink() or not path.is_file():
        return None
    data = path.read_bytes().replace(b"\r\n", b"\n")  # Git may have changed the line ends
    seal = _SEAL.match(data)
    if seal and seal[1].decode() == _seal(path.name, data[seal.end() :]):
        return data[seal.end() :]
    return None


def _write(path: Path, content: bytes) -> None:
    notice = "Written by `brillig crawl`. Once edited, this file is no longer updated."
    with replacing(path) as file:
        file.write(f"<!-- {notice} Seal: {_seal(path.name, content)} -->\n".encode() + content)


def _render(document: Document, rank: float) -> str:
    lines = [
        '<!doctype html>\n<meta charset="utf-8">',
        f"<title>{escape(document.title)}</title>",
        f'<link rel="canonical" href="{escape(document.url)}">',
        f'<meta name="{PAGE_RANK_META}" content="{rank:.2g}">',
        *map(_render_block, document.blocks),
    ]
    return "\n".join(lines) + "\n"


def _render_block(block: Block) -> str:
    anchor = _anchor(block.anchor)
    if isinstance(block, Table):
        rows = (
            f"<tr{_anchor(row.anchor)}>{_render_cells(row.cells, block.has_header and not at)}</tr>"
            for at, row in enumerate(block.rows)
        )
        return "\n".join(["<table>", *rows, "</table>"])
    if isinstance(block, Text):
        return f"<p{anchor}>{_render_text(block.text)}</p>"
    if not block.text:
        return "<hr data-end>"
    tag = f"h{max(block.level, 1)}" if block.level < MINOR_HEADING else "dt"
    return (
        f"<{tag}{anchor}{' data-question' * block.is_question}>{_render_text(block.text)}</{tag}>"
    )


def _anchor(anchor: str) -> str:
    return f' data-anchor="{escape(anchor)}"' if anchor else ""


def _render_cells(cells: list[str], is_header: bool) -> str:
    tag = "th" if is_header else "td"
    return "".join(
        f"<{tag}{' data-number' * isinstance(cell, Number)}>{_render_text(cell)}</{tag}>"
        for cell in cells
    )


def _render_text(text: str) -> str:
    return escape(text, quote=False).replace("\n", "<br>")
