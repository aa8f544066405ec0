"""Word documents, as they read with every tracked change accepted."""

from collections.abc import Iterator, Sequence
from itertools import takewhile
from pathlib import Path
from typing import Any

import docx
import regex
from docx.oxml.ns import qn

from brillig.reading.blocks import MINOR_HEADING, Block, Document, Heading, SheetRow, Table, Text
from brillig.reading.formats.office import check_container
from brillig.reading.questions import is_question
from brillig.reading.text import as_item, looks_like_heading, starts_item, tidy, with_address

_VALUE = qn("w:val")
_WRAPPERS = {qn(f"w:{name}") for name in ("sdt", "sdtContent", "customXml", "ins", "moveTo")}
_INLINE_WRAPPERS = _WRAPPERS | {qn(f"w:{name}") for name in ("smartTag", "fldSimple", "dir", "bdo")}
_CHARACTERS = {qn("w:tab"): " ", qn("w:br"): "\n", qn("w:cr"): "\n", qn("w:noBreakHyphen"): "-"}
_HEADING_STYLE = regex.compile(r"heading (\d)")
_FALLBACK = "{http://schemas.openxmlformats.org/markup-compatibility/2006}Fallback"


def read(path: Path, languages: Sequence[str]) -> Document:
    check_container(path)
    word = docx.Document(str(path))
    body = word.element.body
    # A text box is stored twice, for old versions of Word; a deleted one is not there at all.
    for unread in list(body.iter(_FALLBACK, qn("w:del"), qn("w:moveFrom"))):
        if unread.getparent().tag != qn("w:trPr"):
            unread.clear(keep_tail=True)
    blocks = _Reader(word).blocks(body)
    first = blocks[0] if blocks else None
    return Document(blocks, first.text if isinstance(first, Heading) and first.level == 0 else "")


def _children(parent: Any, *names: str) -> Iterator[Any]:
    for child in parent:
        if child.tag in _WRAPPERS:
            yield from _children(child, *names)
        elif child.tag in map(qn, names):
            yield child


def _setting(properties: Sequence[Any], path: str) -> str | None:
    """The value in the first of the properties that has it; "" for one that is merely there."""
    for holder in properties:
        found = holder.find("/".join(map(qn, path.split("/"))))
        if found is not None:
            return str(found.get(_VALUE, ""))
    return None


def _is_on(properties: Sequence[Any], path: str) -> bool:
    return _setting(properties, path) not in (None, "0", "false", "off")


class _Reader:
    def __init__(self, word: Any) -> None:
        self.links = word.part.rels
        styles = word.styles.element.iterchildren(qn("w:style"))
        self.styles = {style.get(qn("w:styleId")): style for style in styles}
        self.numbered = _numbered_levels(word)
        self.counters: dict[tuple[str, str], int] = {}

    def blocks(self, parent: Any) -> list[Block]:
        blocks: list[Block] = []
        for element in _children(parent, "w:p", "w:tbl"):
            if element.tag == qn("w:tbl"):
                blocks += self._table(element)
                continue
            for block in self._paragraph(element):
                before = blocks[-1] if blocks else None
                if isinstance(before, Text) and _is_list(before) and _is_list(block):
                    before.text += f"\n{block.text}"
                else:
                    blocks.append(block)
            for box in element.iter(qn("w:txbxContent")):
                blocks += self.blocks(box)
        return blocks

    def _with_styles(self, element: Any, path: str) -> list[Any]:
        """The element, then its style and the styles that that one is based on."""
        chain = [element]
        style = self.styles.get(_setting(chain, path))
        while style is not None and style not in chain:
            chain.append(style)
            style = self.styles.get(_setting([style], "w:basedOn"))
        return chain

    def _paragraph(self, paragraph: Any) -> Iterator[Heading | Text]:
        chain = self._with_styles(paragraph, "w:pPr/w:pStyle")
        style = (_setting(chain[1:], "w:name") or "").lower()
        runs = list(self._runs(paragraph, chain[1:]))
        text = tidy("".join(piece for piece, _ in runs))
        if not text or style.startswith("toc"):
            return
        outline = _setting(chain, "w:pPr/w:outlineLvl") or ""
        if heading := _HEADING_STYLE.fullmatch(style):
            yield Heading(text.replace("\n", " "), min(int(heading[1]), 6))
            return
        if style == "title" or outline in ("0", "1", "2", "3", "4", "5"):
            yield Heading(text.replace("\n", " "), 0 if style == "title" else int(outline) + 1)
            return
        opening = takewhile(lambda run: run[1] or not run[0].strip(), runs)
        first_line, _, rest = text.partition("\n")
        is_bold = tidy("".join(piece for piece, _ in opening)).startswith(first_line)
        if is_bold and looks_like_heading(first_line) and (not rest or is_question(first_line)):
            yield Heading(first_line, MINOR_HEADING)
            text = rest
        if text:
            text = self._marker(chain) + as_item(text)
            yield Text(text, kind="list" if starts_item(text) else "paragraph")

    def _marker(self, chain: list[Any]) -> str:
        number = _setting(chain, "w:pPr/w:numPr/w:numId")
        if number in (None, "0"):
            return ""
        key = (str(number), _setting(chain, "w:pPr/w:numPr/w:ilvl") or "0")
        if key not in self.numbered:
            return "- "
        self.counters[key] = self.counters.get(key, 0) + 1
        return f"{self.counters[key]}. "

    def _runs(self, parent: Any, styles: list[Any]) -> Iterator[tuple[str, bool]]:
        """Each piece of visible text, and whether it is bold."""
        for child in parent:
            if child.tag in _INLINE_WRAPPERS:
                yield from self._runs(child, styles)
            elif child.tag == qn("w:hyperlink"):
                label = "".join(piece for piece, _ in self._runs(child, styles))
                link = self.links.get(child.get(qn("r:id")))
                yield with_address(label, link.target_ref if link else ""), False
            elif child.tag == qn("w:r"):
                chain = self._with_styles(child, "w:rPr/w:rStyle") + styles
                if not any(
                    _is_on(chain, f"w:rPr/w:{it}") for it in ("vanish", "strike", "dstrike")
                ):
                    pieces = (
                        it.text or "" if it.tag == qn("w:t") else _CHARACTERS.get(it.tag, "")
                        for it in child
                    )
                    yield "".join(pieces), _is_on(chain, "w:rPr/w:b")

    def _table(self, table: Any) -> list[Block]:
        rows: list[SheetRow] = []
        contents: list[Block] = []
        above: list[str] = []
        for number, row in enumerate(_children(table, "w:tr"), 1):
            if _setting([row], "w:trPr/w:del") is not None:
                continue
            cells = [""] * min(int(_setting([row], "w:trPr/w:gridBefore") or 0), 63)
            for cell in _children(row, "w:tc"):
                blocks = self.blocks(cell)
                contents += blocks
                text = "\n".join(block.text for block in blocks if not isinstance(block, Table))
                if _setting([cell], "w:tcPr/w:vMerge") in ("", "continue"):
                    text = above[len(cells)] if len(cells) < len(above) else ""
                span = min(int(_setting([cell], "w:tcPr/w:gridSpan") or 1), 63)
                cells += [text, *[""] * (span - 1)]
            above = cells
            if any(cells):
                rows.append(SheetRow(number, cells))
        # A table of one column, or one that holds another, is only there for the layout.
        if all(len(row.cells) == 1 for row in rows) or any(
            isinstance(it, Table) for it in contents
        ):
            return contents
        return [Table(rows)]


def _is_list(block: Block) -> bool:
    return isinstance(block, Text) and block.kind == "list"


def _numbered_levels(word: Any) -> set[tuple[str, str]]:
    """The lists and levels that count their items; the others have bullets."""
    parts = [it.target_part for it in word.part.rels.values() if it.reltype.endswith("/numbering")]
    if not parts:
        return set()
    numbering = parts[0].element
    counting: dict[str | None, list[str]] = {
        shape.get(qn("w:abstractNumId")): [
            level.get(qn("w:ilvl"))
            for level in shape.iterchildren(qn("w:lvl"))
            if _setting([level], "w:numFmt") not in ("bullet", "none")
        ]
        for shape in numbering.iterchildren(qn("w:abstractNum"))
    }
    return {
        (use.get(qn("w:numId")), level)
        for use in numbering.iterchildren(qn("w:num"))
        for level in counting.get(_setting([use], "w:abstractNumId"), [])
    }
