"""Word documents, as they read with every tracked change accepted."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby, takewhile
from pathlib import Path
from typing import Any, TypeGuard

import docx
import regex
from docx.oxml.ns import qn

from brillig.reading.blocks import MINOR_HEADING, Block, Document, Heading, SheetRow, Table, Text
from brillig.reading.formats.office import check_container
from brillig.reading.formats.plain import typed_table
from brillig.reading.questions import is_question
from brillig.reading.text import (
    as_item,
    looks_like_heading,
    raised,
    starts_item,
    tidy,
    with_address,
)

_VALUE = qn("w:val")
_WRAPPERS = {qn(f"w:{name}") for name in ("sdt", "sdtContent", "customXml", "ins", "moveTo")}
_INLINE_WRAPPERS = _WRAPPERS | {qn(f"w:{name}") for name in ("smartTag", "dir", "bdo")}
_CHARACTERS = {qn("w:tab"): "\t", qn("w:br"): "\n", qn("w:cr"): "\n", qn("w:noBreakHyphen"): "-"}
_UNREAD_STYLES = ("vanish", "strike", "dstrike")
_HEADING_STYLE = regex.compile(r"heading (\d)")
_LINK_FIELD = regex.compile(r'HYPERLINK +"([^"]+)"')
_MOST_COLUMNS = 63  # as in Word
_FALLBACK = "{http://schemas.openxmlformats.org/markup-compatibility/2006}Fallback"


def read(path: Path, languages: Sequence[str]) -> Document:
    check_container(path)
    word = docx.Document(str(path))
    body = word.element.body
    # A text box is stored twice, for old versions of Word; a deleted one is not there at all.
    for unread in list(body.iter(_FALLBACK, qn("w:del"), qn("w:moveFrom"))):
        if unread.getparent().tag != qn("w:trPr"):
            unread.clear(keep_tail=True)
    _simplify_link_fields(body)
    blocks = _Reader(word).blocks(body)
    first = blocks[0] if blocks else None
    return Document(blocks, first.text if isinstance(first, Heading) and first.level == 0 else "")


def _simplify_link_fields(body: Any) -> None:
    """A pasted link is a row of runs between two marks; this puts them in one element."""

    def is_inside(run: Any) -> bool:
        return all(it.get(qn("w:fldCharType")) != "end" for it in run.iter(qn("w:fldChar")))

    for code in list(body.iter(qn("w:instrText"))):
        if _LINK_FIELD.search(code.text or ""):
            run = code.getparent()
            field = run.makeelement(qn("w:fldSimple"), {qn("w:instr"): code.text})
            field.extend(list(takewhile(is_inside, run.itersiblings())))
            run.addnext(field)


def _has(element: Any, name: str) -> bool:
    return next(element.iter(qn(name)), None) is not None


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
        self.counts: dict[str, dict[str, int]] = {}  # by list and level

    def blocks(self, parent: Any) -> list[Block]:
        blocks: list[Block] = []
        elements = (it for it in _children(parent, "w:p", "w:tbl") if _has(it, "w:t"))
        for is_tabbed, group in groupby(elements, self._is_tabbed):
            alike = list(group)
            if is_tabbed and (rows := typed_table(self._lines(alike), 1)):
                blocks.append(Table(rows))
                continue
            for block in (block for element in alike for block in self._read(element)):
                before = blocks[-1] if blocks else None
                if _is_list(before) and _is_list(block):
                    before.text += f"\n{block.text}"
                else:
                    blocks.append(block)
        return blocks

    def _read(self, element: Any) -> Iterator[Block]:
        if element.tag == qn("w:tbl"):
            yield from self._table(element)
        else:
            yield from self._paragraph(element)
            for box in element.iter(qn("w:txbxContent")):
                yield from self.blocks(box)

    def _is_tabbed(self, element: Any) -> bool:
        """Whether this may be a row of a table that was lined up with the tab key."""
        if element.tag != qn("w:p") or not _has(element, "w:tab") or _has(element, "w:txbxContent"):
            return False
        chain = self._with_styles(element, "w:pPr/w:pStyle")
        is_body = not _style_name(chain).startswith(("toc", "heading"))
        return is_body and all("\t" in line.strip() for line in self._lines([element]))

    def _lines(self, paragraphs: list[Any]) -> list[str]:
        texts = (
            _joined(self._runs(it, self._with_styles(it, "w:pPr/w:pStyle")[1:]))
            for it in paragraphs
        )
        return [line for text in texts for line in text.split("\n") if line.strip()]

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
        style = _style_name(chain)
        runs = list(self._runs(paragraph, chain[1:]))
        text = tidy(_joined(runs))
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
        is_bold = tidy(_joined(opening)).startswith(first_line)
        if is_bold and looks_like_heading(first_line) and (not rest or is_question(first_line)):
            yield Heading(first_line, MINOR_HEADING)
            text = rest
        if text:
            text = self._marker(chain) + as_item(text)
            yield Text(text, kind="list" if starts_item(text) else "paragraph")

    def _marker(self, chain: list[Any]) -> str:
        number = _setting(chain, "w:pPr/w:numPr/w:numId")
        if not number or number == "0":
            return ""
        level = _setting(chain, "w:pPr/w:numPr/w:ilvl") or "0"
        # An item starts the count again on every level below its own.
        counts = {at: count for at, count in self.counts.get(number, {}).items() if at <= level}
        counts[level] = counts.get(level, 0) + 1
        self.counts[number] = counts
        return f"{counts[level]}. " if (number, level) in self.numbered else "- "

    def _runs(self, parent: Any, styles: list[Any]) -> Iterator[tuple[str, bool]]:
        """Each piece of visible text, and whether it is bold."""
        for child in parent:
            if child.tag in _INLINE_WRAPPERS:
                yield from self._runs(child, styles)
            elif child.tag in (qn("w:hyperlink"), qn("w:fldSimple")):
                runs = list(self._runs(child, styles))
                if address := self._address(child):
                    runs = [(with_address(_joined(runs), address), False)]
                yield from runs
            elif child.tag == qn("w:r"):
                chain = self._with_styles(child, "w:rPr/w:rStyle") + styles
                if not any(_is_on(chain, f"w:rPr/w:{it}") for it in _UNREAD_STYLES):
                    text = "".join(
                        it.text or "" if it.tag == qn("w:t") else _CHARACTERS.get(it.tag, "")
                        for it in child
                    )
                    is_raised = _setting(chain, "w:rPr/w:vertAlign") == "superscript"
                    yield raised(text) if is_raised else text, _is_on(chain, "w:rPr/w:b")

    def _address(self, link: Any) -> str:
        if related := self.links.get(link.get(qn("r:id"))):
            return str(related.target_ref)
        field = _LINK_FIELD.search(link.get(qn("w:instr"), ""))
        return field[1] if field else ""

    def _table(self, table: Any) -> list[Block]:
        rows: list[SheetRow] = []
        contents: list[Block] = []
        above: list[str] = []
        for number, row in enumerate(_children(table, "w:tr"), 1):
            if _setting([row], "w:trPr/w:del") is not None:
                continue
            cells = [""] * min(int(_setting([row], "w:trPr/w:gridBefore") or 0), _MOST_COLUMNS)
            for cell in _children(row, "w:tc"):
                blocks = self.blocks(cell)
                contents += blocks
                text = "\n".join(block.text for block in blocks if not isinstance(block, Table))
                if _setting([cell], "w:tcPr/w:vMerge") in ("", "continue"):
                    text = above[len(cells)] if len(cells) < len(above) else ""
                span = min(int(_setting([cell], "w:tcPr/w:gridSpan") or 1), _MOST_COLUMNS)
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


def _joined(runs: Iterable[tuple[str, bool]]) -> str:
    return "".join(text for text, _ in runs)


def _style_name(chain: list[Any]) -> str:
    return (_setting(chain[1:], "w:name") or "").lower()


def _is_list(block: Block | None) -> TypeGuard[Text]:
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
