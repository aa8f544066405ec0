"""A PDF page's text as lines, each split where a wide gap or a ruled line parts it."""

import ctypes
import math
import unicodedata
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby, pairwise
from typing import Any, NamedTuple

import pypdfium2.raw as pdfium
import regex

from brillig.reading.text import raised, tidy

# Gaps, in font sizes.
CELL_GAP = 0.9
_WORD_GAP = 0.15
SAME_LINE = 0.6  # between two baselines
# A superscript's height above the baseline, at least, and its size, at most.
_RAISED_BY = 0.15
_RAISED_SIZE = 0.9
_MAX_SHAPES = 3000  # a page with more is a drawing
_BOLD_FONT = regex.compile(rb"(?i)bold|black|heavy|demi")
# Ligatures, shaped Arabic, and the radicals that PDF writers put for Chinese characters.
_PRESENTATION_FORM = regex.compile(r"[\u2e80-\u2fdf\ufb00-\ufdff\ufe70-\ufefc]")
_LEADER = regex.compile(r"(?:[.·…_] ?){4,}")
_RIGHT_TO_LEFT = regex.compile(r"[\p{Bidi_Class=R}\p{Bidi_Class=AL}]")
_LEFT_TO_RIGHT = regex.compile(r"[\p{Latin}\d](?:[\p{Latin}\d]|[.,:/@ -](?=[\p{Latin}\d]))*")


class Style(NamedTuple):
    size: float
    is_bold: bool


class Letter(NamedTuple):
    text: str  # with the space after it
    left: float
    right: float
    style: Style
    piece: int | None  # the same for letters that were drawn together
    font: int | None
    has_typed_space: bool = False  # and not one that PDFium put in for a gap


class Shape(NamedTuple):
    left: float
    bottom: float
    right: float
    top: float


@dataclass
class Span:
    """A stretch of a line without a wide gap."""

    letters: list[Letter]

    def __post_init__(self) -> None:
        self.left = min(letter.left for letter in self.letters)
        self.right = max(letter.right for letter in self.letters)
        text = "".join(letter.text for letter in self.letters)
        text = text.encode("utf-16", "surrogatepass").decode("utf-16", "ignore")
        if _RIGHT_TO_LEFT.search(text) and self.letters[0].left > self.letters[-1].left:
            text = _LEFT_TO_RIGHT.sub(lambda run: run[0][::-1], text)
        self.text = tidy(
            _PRESENTATION_FORM.sub(lambda form: unicodedata.normalize("NFKC", form[0]), text)
        )


@dataclass
class Line:
    page: int
    baseline: float  # from the top of the page
    spans: list[Span]
    size: float
    is_bold: bool

    @cached_property
    def text(self) -> str:
        return " ".join(span.text for span in self.spans)

    @property
    def left(self) -> float:
        return min(span.left for span in self.spans)

    @property
    def right(self) -> float:
        return max(span.right for span in self.spans)


def page_lines(page: Any, number: int) -> list[Line]:
    """In the order in which they were drawn, which is how nearly all programs order columns."""
    paths = list(page.get_objects([pdfium.FPDF_PAGEOBJ_PATH], max_depth=1))
    shapes = [Shape(*path.get_bounds()) for path in paths] if len(paths) < _MAX_SHAPES else []
    height = page.get_height()
    lines = []
    for baseline, letters in _letter_rows(page.get_textpage()):
        styles = Counter(letter.style for letter in letters)
        size = styles.most_common(1)[0][0].size
        plain = sum(count for style, count in styles.items() if not style.is_bold)
        crossing = [it for it in shapes if it.bottom < baseline + 0.3 * size < it.top]
        letters = _with_drawn_bullet(_in_reading_order(letters), crossing, size)
        spans = [span for span in _spans(letters, crossing, size) if span.text]
        if spans:
            is_bold = plain <= min(2, len(letters) / 4)
            lines.append(Line(number, height - baseline, spans, size, is_bold))
    return lines


def _letter_rows(text: Any) -> list[tuple[float, list[Letter]]]:
    handle = text.raw
    box, x, y = pdfium.FS_RECTF(), ctypes.c_double(), ctypes.c_double()
    styles: dict[int | None, Style | None] = {}
    fonts: dict[int | None, int | None] = {}
    rows: list[tuple[float, list[Letter]]] = []
    letters: list[Letter] = []
    for index in range(text.count_chars()):
        character = chr(min(pdfium.FPDFText_GetUnicode(handle, index), 0x10FFFF))
        if character.isspace():
            if letters:
                last = letters[-1]
                is_typed = last.has_typed_space or not pdfium.FPDFText_IsGenerated(handle, index)
                letters[-1] = last._replace(text=last.text.rstrip() + " ", has_typed_space=is_typed)
            continue
        drawn = pdfium.FPDFText_GetTextObject(handle, index)
        piece = _address(drawn)
        if piece not in styles:
            styles[piece] = _style(handle, index)
            fonts[piece] = _address(pdfium.FPDFTextObj_GetFont(drawn))
        if (style := styles[piece]) is None:
            continue
        pdfium.FPDFText_GetLooseCharBox(handle, index, box)
        pdfium.FPDFText_GetCharOrigin(handle, index, x, y)
        size = max(style.size, letters[0].style.size, letters[-1].style.size) if rows else 0
        if not rows or abs(y.value - rows[-1][0]) > SAME_LINE * size:
            letters = []
            rows.append((y.value, letters))
        elif style.size < _RAISED_SIZE * size and y.value - rows[-1][0] > _RAISED_BY * size:
            character = raised(character)
        # PDFium writes a hyphen at the end of a line as U+0002.
        character = "-" if character in "\x02\ufffe" else character
        letters.append(Letter(character, box.left, box.right, style, piece, fonts[piece]))
    return rows


def _address(pointer: Any) -> int | None:
    return ctypes.cast(pointer, ctypes.c_void_p).value


def _style(handle: Any, index: int) -> Style | None:
    """None for a watermark across the page."""
    matrix = pdfium.FS_MATRIX()
    pdfium.FPDFText_GetMatrix(handle, index, matrix)
    if 0.2 < abs(math.atan2(matrix.b, matrix.a)) % (math.pi / 2) < math.pi / 2 - 0.2:
        return None
    size = abs(pdfium.FPDFText_GetFontSize(handle, index)) * math.hypot(matrix.a, matrix.b)
    name = ctypes.create_string_buffer(256)
    pdfium.FPDFText_GetFontInfo(handle, index, name, len(name), None)
    return Style(max(round(size * 2) / 2, 1.0), bool(_BOLD_FONT.search(name.value)))


def _in_reading_order(letters: list[Letter]) -> list[Letter]:
    """Arabic and Hebrew are drawn in any order, so only their places on the page tell."""
    text = "".join(letter.text for letter in letters)
    if len(_RIGHT_TO_LEFT.findall(text)) * 2 <= sum(map(str.isalpha, text)):
        return letters
    # The two letters of the lam-alef ligature share one place.
    letters = sorted(letters, key=lambda it: (-round(it.left + it.right, 1), it.text[0] != "ل"))
    return [
        letter._replace(text=letter.text[0] + " " * (gap_between(letter, after) > _WORD_GAP))
        for letter, after in pairwise([*letters, letters[-1]])
    ]


def gap_between(letter: Letter, after: Letter) -> float:
    return max(after.left - letter.right, letter.left - after.right) / after.style.size


def _with_drawn_bullet(letters: list[Letter], crossing: list[Shape], size: float) -> list[Letter]:
    first = letters[0]
    for shape in crossing:
        is_dot = max(shape.right - shape.left, shape.top - shape.bottom) < 0.7 * size
        if is_dot and 0 < first.left - shape.right < 2 * size:
            return [first._replace(text=f"• {first.text}"), *letters[1:]]
    return letters


def _spans(letters: list[Letter], crossing: list[Shape], size: float) -> Iterator[Span]:
    edges = [x for it in crossing if it.top - it.bottom > size for x in (it.left, it.right)]
    start = 0
    for at, (letter, after) in enumerate(pairwise(letters), 1):
        gap = gap_between(letter, after)
        if gap > CELL_GAP or (
            gap > _WORD_GAP and any(letter.right <= edge <= after.left for edge in edges)
        ):
            yield from _split_at_leaders(letters[start:at])
            start = at
    yield from _split_at_leaders(letters[start:])


def _split_at_leaders(letters: list[Letter]) -> Iterator[Span]:
    """A menu joins a dish to its price with dots."""
    leaders = _LEADER.finditer("".join(letter.text[0] for letter in letters))
    dots = {at for leader in leaders for at in range(*leader.span())}
    for is_leader, places in groupby(range(len(letters)), key=dots.__contains__):
        if not is_leader:
            yield Span([letters[at] for at in places])


def split_in_gutters(span: Span, gutters: list[tuple[float, float]]) -> Iterator[Span]:
    """Parts two cells that nearly touch, where the rows above have a gap."""
    start = 0
    for at, (letter, after) in enumerate(pairwise(span.letters), 1):
        is_apart = letter.piece != after.piece and gap_between(letter, after) > _WORD_GAP
        if is_apart and any(left < after.left and letter.right < right for left, right in gutters):
            yield Span(span.letters[start:at])
            start = at
    yield Span(span.letters[start:])
