"""An HTML tree as blocks.

Attributes that start with "data-" carry what the crawler and the Markdown reader knew.
"""

from collections.abc import Iterator
from itertools import accumulate
from urllib.parse import urljoin

import regex
from selectolax.lexbor import LexborHTMLParser, LexborNode

from brillig.reading.blocks import (
    MAX_CELLS,
    MINOR_HEADING,
    Block,
    Heading,
    Number,
    SheetRow,
    Table,
    Text,
    Unreadable,
)
from brillig.reading.text import (
    QUESTION_MARKS,
    as_item,
    looks_like_heading,
    raised,
    starts_item,
    tidy,
    with_address,
)

LINE_ATTRIBUTE = "data-source-line"
HEADINGS = {f"h{level}": level for level in range(1, 7)}
_BLOCKS = {
    *("address", "article", "aside", "blockquote", "body", "caption", "center", "dd", "details"),
    *("div", "dl", "dt", "fieldset", "figcaption", "figure", "footer", "form", "header", "hgroup"),
    *("hr", "li", "main", "ol", "p", "pre", "section", "summary", "table", "tbody", "td", "tfoot"),
    *("th", "thead", "tr", "ul", *HEADINGS),
}
# Struck-out text no longer holds, and would read as if it did.
_NEVER_READ = (
    "script, style, template, noscript, iframe, object, svg, canvas, video, audio, select, "
    "textarea, del, s, strike, rt, rp"
)
_UNSEEN = regex.compile(r"(?i)display\s*:\s*none|visibility\s*:\s*hidden|line-through")
_HIDING_CLASSES = {
    "hidden",
    "d-none",
    "is-hidden",
    "sr-only",
    "visually-hidden",
    "screen-reader-text",
}
_FOLDING = regex.compile(r"(?i)accordion|collaps|faq|answer|tab-?pane|toggle")
_WIDEST_SPAN = 50
_MOST_UNCLOSED = 5000
# Tags that must be closed, which is all but these.
_CONTAINER_TAG = regex.compile(
    r"(?i)<(/?)(?!(?:area|br|col|d[dt]|hr|img|input|li|link|meta|option|p|source|t[dhr]|wbr)\b)"
    r"[a-z][^<>]*+(?<!/)>"
)


def parse_html(html: str) -> LexborHTMLParser:
    # The parser's time grows with the square of the depth.
    if html.count("<") > _MOST_UNCLOSED:
        slashes = _CONTAINER_TAG.findall(html)
        if max(accumulate(-1 if slash else 1 for slash in slashes), default=0) > _MOST_UNCLOSED:
            raise Unreadable("this file is nested too deeply")
    return LexborHTMLParser(html)


def fragment_blocks(html: str, url: str = "") -> list[Block]:
    body = parse_html(html).body
    if body is None:
        return []
    remove_unseen(body)
    return tree_blocks(body, url)


def remove(nodes: list[LexborNode]) -> None:
    for node in reversed(nodes):  # children before their parents
        node.decompose()


def names_of(node: LexborNode) -> str:
    return f"{node.attrs.get('class') or ''} {node.attrs.get('id') or ''}"


def remove_unseen(root: LexborNode) -> None:
    """Drops what no visitor sees, but not what a click unfolds."""
    remove(root.css(_NEVER_READ))
    controls = root.css("[aria-controls]")
    unfolded = {name for it in controls for name in (it.attrs["aria-controls"] or "").split()}
    remove(
        [
            node
            for node in root.css(":is([hidden], [style], [class], [aria-hidden=true])")
            if node.mem_id != root.mem_id and _is_hidden(node) and not _unfolds(node, unfolded)
        ]
    )


def _is_hidden(node: LexborNode) -> bool:
    attributes = node.attributes
    classes = (attributes.get("class") or "").split()
    # "hidden md:block" and "d-none d-md-block" show on a wider screen.
    responsive = any(":" in name or name.endswith(("-block", "-flex")) for name in classes)
    return bool(
        ("hidden" in attributes and attributes["hidden"] != "until-found")
        # A cookie dialog marks the whole page behind it so.
        or (attributes.get("aria-hidden") == "true" and not node.css_first(":is(main, h1)"))
        or _UNSEEN.search(attributes.get("style") or "")
        or (_HIDING_CLASSES.intersection(classes) and not responsive)
    )


def _unfolds(node: LexborNode, unfolded: set[str]) -> bool:
    if node.id in unfolded or node.attrs.get("role") == "tabpanel":
        return True
    return node.tag in ("div", "dd", "section", "p") and bool(_FOLDING.search(names_of(node)))


def tree_blocks(root: LexborNode, url: str) -> list[Block]:
    reader = _Reader(url)
    reader.read_children(root)
    reader.end_paragraph()
    return reader.blocks


class _Reader:
    def __init__(self, url: str) -> None:
        self.url = url
        self.blocks: list[Block] = []
        self.line = 0
        self.pieces: list[str] = []
        self.has_plain_text = False
        self.section_anchor = ""  # for the next heading
        self.text_anchor = ""

    def read_children(self, parent: LexborNode, bold: bool = False) -> None:
        for node in parent.iter(include_text=True):
            tag = node.tag
            if tag == "-text":
                text = node.text_content or ""
                self.pieces.append(text.replace("\n", " "))
                self.has_plain_text |= not bold and bool(text.strip())
            elif tag == "br":
                self._break_line()
            elif tag in _BLOCKS:
                self.end_paragraph()
                self._read_block(node, tag)
                self.end_paragraph()
            elif tag == "a":
                self._read_link(node, bold)
            elif tag == "sup":
                self.pieces.append(raised(node.text().replace("\n", " ")))
            elif node.is_element_node:
                self.read_children(node, bold or tag in ("b", "strong", "button"))

    def _break_line(self) -> None:
        last = next((piece.rstrip() for piece in self.pieces[:-4:-1] if piece.strip()), "")
        ends_bold_question = not self.has_plain_text and last.endswith(QUESTION_MARKS)
        after_break = [piece for piece in self.pieces[-2:] if piece.strip(" ")][-1:] == ["\n"]
        if ends_bold_question or after_break:
            self.end_paragraph()
        else:
            self.pieces.append("\n")

    def _read_link(self, node: LexborNode, bold: bool) -> None:
        start, blocks = len(self.pieces), len(self.blocks)
        self.read_children(node, bold)
        target = (node.attrs.get("href") or "").strip()
        if len(self.blocks) > blocks or not target or target.startswith("#"):
            return
        try:
            address = urljoin(self.url, target)
        except ValueError:
            return
        self.pieces[start:] = [with_address("".join(self.pieces[start:]), address)]

    def end_paragraph(self) -> None:
        if text := tidy("".join(self.pieces)):
            if not self.has_plain_text and looks_like_heading(text):
                self.blocks.append(Heading(text, MINOR_HEADING, self.line))
            else:
                lines = text.split("\n")
                is_list = sum(map(starts_item, lines)) > 1
                text = "\n".join(map(as_item, lines))
                self.blocks.append(
                    Text(text, self.line, self.text_anchor, "list" if is_list else "paragraph")
                )
        self.pieces, self.has_plain_text = [], False

    def _read_block(self, node: LexborNode, tag: str) -> None:
        attributes = node.attributes
        if (line := attributes.get(LINE_ATTRIBUTE) or "").isdecimal():
            self.line = int(line)
        self.text_anchor = attributes.get("data-anchor") or ""
        if tag == "hr" and "data-end" in attributes:
            self.blocks.append(Heading("", 1))
        elif tag in HEADINGS or tag in ("summary", "dt"):
            self._read_heading(node, tag)
        elif tag in ("ul", "ol") and not node.css_first("h1, h2, h3, h4, h5, h6, summary, table"):
            if text := "\n".join(self._items(node)):
                self.blocks.append(Text(text, self.line, kind="list"))
        elif tag == "table" and not node.css_first("td table, td h1, td h2, td h3"):
            self._read_table(node)
        elif tag == "pre":
            if text := tidy(node.text()):
                self.blocks.append(Text(text, self.line))
        else:
            if tag in ("section", "details", "article"):
                self.section_anchor = attributes.get("id") or ""
            self.read_children(node)

    def _read_heading(self, node: LexborNode, tag: str) -> None:
        text = self._text_of(node, links=False).replace("\n", " ").strip("¶# ")
        marked = node.css_first("[id], a[name]")
        own = marked and (marked.id or marked.attrs.get("name"))
        anchor = self.text_anchor or own or self.section_anchor
        if text:
            level = HEADINGS.get(tag, MINOR_HEADING)
            asks = "data-question" in node.attributes
            self.blocks.append(Heading(text, level, self.line, anchor, asks))
        self.section_anchor = ""

    def _text_of(self, node: LexborNode, links: bool = True) -> str:
        if not links:
            for link in node.css("a[href]"):
                del link.attrs["href"]
        blocks = tree_blocks(node, self.url)
        return "\n".join(block.text for block in blocks if not isinstance(block, Table))

    def _items(self, node: LexborNode) -> Iterator[str]:
        start = node.attrs.get("start") or ""
        number = int(start) if start.isdecimal() and len(start) < 9 else 1
        for item in node.iter():
            if item.is_element_node and (text := self._text_of(item)):
                marker = f"{number}. " if node.tag == "ol" else "- "
                yield text if item.tag in ("ul", "ol") else marker + text.removeprefix("- ")
                number += 1

    def _read_table(self, node: LexborNode) -> None:
        if caption := node.css_first("caption"):
            self._read_heading(caption, "caption")
        rows = []
        is_header = []
        hanging: dict[int, tuple[str, int]] = {}  # cells that reach down from a row above
        cell_count = 0
        for row in node.css("tr"):
            cells = self._cells(row, hanging)
            cell_count += len(cells)
            if cell_count > MAX_CELLS:
                raise Unreadable(f"too large: a table has over {MAX_CELLS:,} cells")
            line = row.attrs.get(LINE_ATTRIBUTE) or ""
            if any(cells):
                number = int(line) if line.isdecimal() else self.line
                rows.append(SheetRow(number, cells, row.attrs.get("data-anchor") or ""))
                if len(rows) <= 2:
                    is_header.append(not row.css_first("td") and len(set(cells) - {""}) > 1)
        if rows:
            self.blocks.append(Table(rows, has_header=is_header == [True, False]))

    def _cells(self, row: LexborNode, hanging: dict[int, tuple[str, int]]) -> list[str]:
        cells: list[str] = []

        def take_hanging() -> None:
            while len(cells) in hanging:
                text, left = hanging.pop(len(cells))
                if left > 1:
                    hanging[len(cells)] = text, left - 1
                cells.append(text)

        for cell in row.iter():
            if cell.tag in ("td", "th"):
                take_hanging()
                text = self._text_of(cell, links=bool(cells))
                text = Number(text) if "data-number" in cell.attributes else text
                across = [text, *[""] * (min(_span(cell, "colspan"), _WIDEST_SPAN) - 1)]
                if (down := _span(cell, "rowspan")) > 1:
                    hanging |= {at: (it, down - 1) for at, it in enumerate(across, len(cells))}
                cells += across
        take_hanging()
        return cells


def _span(cell: LexborNode, name: str) -> int:
    written = (cell.attrs.get(name) or "")[:4]
    return int(written) if written.isdecimal() else 1
