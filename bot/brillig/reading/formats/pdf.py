"""PDF files: headings by their size, paragraphs by their spacing, and the page of each."""

import threading
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from contextlib import closing
from itertools import groupby, pairwise, takewhile
from pathlib import Path

import pypdfium2
import pypdfium2.raw as pdfium
import regex

from brillig.reading.blocks import (
    MINOR_HEADING,
    Block,
    Document,
    Heading,
    Remark,
    SheetRow,
    Table,
    Text,
    Unreadable,
)
from brillig.reading.formats.pdf_lines import Line, page_lines
from brillig.reading.formats.pdf_sheets import PrintedSheets
from brillig.reading.formats.pdf_tables import tables_and_lines
from brillig.reading.headers import key_of, read_header
from brillig.reading.questions import is_question, split_label
from brillig.reading.text import (
    LONGEST_QUESTION,
    as_item,
    looks_like_heading,
    starts_item,
    wrap_space,
)

MAX_PAGES = 2000
_PDFIUM = threading.Lock()  # the library must not run in two threads at once
_SCANNED = "run it through text recognition (OCR), or use the file that it was made from"
_DOUBTFUL = (
    "pages were left out ({pages}): in this printed spreadsheet, their text cannot be matched "
    "with its headers, and may be of a private column; use the spreadsheet itself"
)
_SPREADSHEET = regex.compile(r"^Calc$|Excel|Google Sheets|^Numbers")  # as a file's creator
# A printer driver names itself as the creator, and puts the printed file's name in the title.
_PRINTED_SHEET = regex.compile(r"(?i)\.(?:xls[xmb]?|ods|csv|numbers)\b|^Microsoft Excel - ")
_PAGE_NUMBER = regex.compile(
    r"(?i)\W*(?:\p{L}{1,7}\.? ?)?\d{1,4}(?: ?(?:/|\p{L}{1,3}) ?\d{1,4})?[\W頁页]*"
)
_SENTENCE_END = regex.compile(r"(?r)[\p{Sentence_Terminal}།:：][\p{Pe}\p{Pf}\"']*$")
_NUMBER = regex.compile(r"\d{1,9}")
_FOLIO = regex.compile(r"\d{1,4}|[ivx]{1,5}")
_UNMAPPED = regex.compile(r"[\p{Co}\p{Cn}\ufffd]")
_MARGIN = 0.1  # of the page's height


def read(path: Path, languages: Sequence[str]) -> Document:
    with _PDFIUM, closing(_open(path)) as pdf:
        if len(pdf) > MAX_PAGES:
            raise Unreadable(f"too large: {len(pdf)} pages, and the limit is {MAX_PAGES}; split it")
        lines: list[Line] = []
        at_edge: list[Line] = []
        scanned = []
        creator, title = map(pdf.get_metadata_value, ("Creator", "Title"))
        is_sheet = bool(_SPREADSHEET.search(creator) or _PRINTED_SHEET.search(title))
        for number in range(1, len(pdf) + 1):
            with closing(pdf[number - 1]) as page:
                found = page_lines(page, number)
                width, height = page.get_size()
                has_pictures = any(page.get_objects([pdfium.FPDF_PAGEOBJ_IMAGE]))
            edge = [it for it in found if not _MARGIN < it.baseline / height < 1 - _MARGIN]
            folios = {id(line) for line in edge if _is_folio(line, found)}
            text = "".join(line.text for line in found)
            if len(_UNMAPPED.findall(text)) > len(text) / 3 or (
                has_pictures and len(edge) == len(found) and len(text) < 40
            ):
                scanned.append(number)
            else:
                lines += [line for line in found if id(line) not in folios]
                at_edge += [it for it in edge if not is_sheet or _is_page_header(it, found)]
        pages = len(pdf)
    if not lines:
        raise Unreadable(f"this PDF is scanned or holds no text; {_SCANNED}")
    running = {id(line) for line in _running_lines(at_edge, pages)}
    lines = [line for line in lines if id(line) not in running]
    sheets = PrintedSheets(lines, width, height) if is_sheet or _opens_as_table(lines) else None
    # Only Calc is known to need it otherwise.
    if sheets and (
        creator == "Calc" or (sheets.has_private_header and (is_sheet or sheets.has_overflow))
    ):
        parts, doubtful = sheets.read()
    else:
        parts, doubtful = list(tables_and_lines(lines)), []
    document = Document(_without_contents(list(_blocks(lines, parts))))
    if doubtful:
        document.remarks.append(Remark(_DOUBTFUL.format(pages=_listed(doubtful)), "warning"))
    if scanned:
        message = f"scanned pages were not read ({_listed(scanned)}); {_SCANNED}"
        document.remarks.append(Remark(message, "warning"))
    return document


def _opens_as_table(lines: list[Line]) -> bool:
    first_page = list(takewhile(lambda line: line.page == lines[0].page, lines))
    return sum(len(line.spans) > 1 for line in first_page) > len(first_page) / 2


def _listed(pages: list[int]) -> str:
    return ", ".join(map(str, pages[:10])) + ("…" if len(pages) > 10 else "")


def _open(path: Path) -> pypdfium2.PdfDocument:
    try:
        return pypdfium2.PdfDocument(path.read_bytes())
    except pypdfium2.PdfiumError as error:
        if error.err_code in (pdfium.FPDF_ERR_PASSWORD, pdfium.FPDF_ERR_SECURITY):
            raise Unreadable("this PDF is encrypted; save it without a password") from None
        raise Unreadable("this file is damaged, or not a PDF; save it again") from None


def _is_folio(line: Line, page: list[Line]) -> bool:
    """A bare page number, which need not count from the file's first page."""
    return bool(_FOLIO.fullmatch(line.text)) and _is_alone(line, page)


def _is_alone(line: Line, page: list[Line], clearance: float = 2) -> bool:
    others = (other for other in page if other is not line)
    return all(abs(other.baseline - line.baseline) > clearance * line.size for other in others)


def _is_page_header(line: Line, page: list[Line]) -> bool:
    """Of a sheet, whose first rows may be just as near the edge."""
    return _is_alone(line, page, clearance=1.6) and not read_header(line.text).role


def _without_contents(blocks: list[Block]) -> list[Block]:
    """A table of contents matches every question and answers none."""
    headings = {key_of(block.text) for block in blocks if isinstance(block, Heading)}

    def is_listing(row: SheetRow) -> bool:
        *title, page = filter(None, row.cells)
        return page.isdecimal() and key_of(" ".join(title)) in headings

    return [
        block
        for block in blocks
        if not isinstance(block, Table) or sum(map(is_listing, block.rows)) < 0.8 * len(block.rows)
    ]


def _running_lines(at_edge: list[Line], pages: int) -> Iterator[Line]:
    """Page numbers, and the headers and footers that most pages repeat."""
    alike = defaultdict(list)
    for line in at_edge:
        if _PAGE_NUMBER.fullmatch(line.text) and str(line.page) in _NUMBER.findall(line.text):
            yield line
        alike[_NUMBER.sub("", line.text), round(line.baseline / 4)].append(line)
    for repeats in alike.values():
        if len({line.page for line in repeats}) >= max(2, pages * 0.4) and _count_pages(repeats):
            # A table's header may be repeated too, and is needed once.
            names = [read_header(span.text).role for span in repeats[0].spans]
            yield from repeats[1:] if len(names) > 1 and any(names) else repeats


def _count_pages(repeats: list[Line]) -> bool:
    """Whether each number in the lines stays the same or goes up with the page."""
    numbers = [[(int(it), line.page) for it in _NUMBER.findall(line.text)] for line in repeats]
    return all(
        len({number for number, _ in place}) == 1
        or len({number - page for number, page in place}) == 1
        for place in zip(*numbers, strict=False)
    )


def _blocks(lines: list[Line], parts: list[Table | Line]) -> Iterator[Block]:
    sizes: Counter[float] = Counter()
    for line in lines:
        sizes[line.size] += len(line.text)
    body = max(sizes, key=sizes.__getitem__, default=0)
    larger = sorted((size for size in sizes if size > 1.12 * body), reverse=True)
    for is_table, run in groupby(parts, key=lambda it: isinstance(it, Table)):
        if is_table:
            yield from (part for part in run if isinstance(part, Table))
        else:
            yield from _prose([part for part in run if isinstance(part, Line)], larger)


def _prose(lines: list[Line], heading_sizes: list[float]) -> Iterator[Block]:
    block: Block | None = None
    for group in _paragraphs(lines):
        first, anchor = group[0], f"page={group[0].page}"
        text = _unwrapped(group)
        if first.size in heading_sizes and len(text) <= LONGEST_QUESTION:
            level = min(heading_sizes.index(first.size) + 1, 6)
            block = Heading(text.replace("\n", " "), level, anchor=anchor)
        elif first.is_bold and looks_like_heading(text):
            block = Heading(text, MINOR_HEADING, anchor=anchor)
        elif starts_item(text) and isinstance(block, Text) and block.kind == "list":
            block.text += f"\n{text}"
            continue
        else:
            is_list = any(map(starts_item, text.split("\n")))
            block = Text(text, anchor=anchor, kind="list" if is_list else "paragraph")
        yield block


def _paragraphs(lines: list[Line]) -> Iterator[list[Line]]:
    steps = Counter(
        round((line.baseline - before.baseline) / line.size, 1)
        for before, line in pairwise(lines)
        if not _SENTENCE_END.match(before.text) and before.size == line.size
    )
    leading = next((step for step, _ in steps.most_common() if 0.9 < step < 2.4), 1.2)
    group: list[Line] = []
    for line in lines:
        if group and _starts_paragraph(group[-1], line, leading):
            yield group
            group = []
        group.append(line)
    if group:
        yield group


def _starts_paragraph(before: Line, line: Line, leading: float) -> bool:
    if abs(before.size - line.size) > 0.1 * line.size or before.is_bold != line.is_bold:
        return True
    step = (line.baseline - before.baseline) / line.size
    ends_sentence = bool(_SENTENCE_END.match(before.text))
    if line.page != before.page or step < 0:  # a new page or column
        return ends_sentence or line.text[0].isupper()
    is_indented = line.left > before.left + line.size and not starts_item(before.text)
    return step > leading + 0.25 or (ends_sentence and is_indented and not starts_item(line.text))


def _unwrapped(group: list[Line]) -> str:
    widest = max(line.right - line.left for line in group)
    pieces = [as_item(group[0].text)]
    for before, line in pairwise(group):
        text, last = line.text, pieces[-1]
        first_word = min(len(text.split()[0]), 14) + 2
        room = widest - (before.right - before.left)
        is_full = widest > 15 * line.size and room < first_word * 0.55 * line.size + abs(
            before.left - line.left
        )
        if starts_item(text) or split_label(text)[0] or (is_question(last) and not is_full):
            pieces.append("\n" + as_item(text))
        elif last.endswith("-") and last[-2:-1].isalpha():
            pieces.append(text)
        elif is_full or text[0].islower():
            pieces.append(wrap_space(last, text) + text)
        else:
            pieces.append("\n" + text)
    return "".join(pieces)
