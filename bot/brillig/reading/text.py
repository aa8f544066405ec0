"""Bytes into text, and text as typed into lines as meant."""

import io
import unicodedata
from collections.abc import Sequence
from itertools import pairwise
from urllib.parse import unquote

import chardet
import regex

from brillig.reading.blocks import Unreadable
from brillig.reading.vocabulary import vocabulary

QUESTION_MARKS = ("?", "？", "؟")
LONGEST_QUESTION = 200

_BULLET = regex.compile(r"(?:[-*+–—]\s+|[•◦▪▫■□●○‣⁃·・✓✔➢►\uf0a7\uf0b7]\s*)(?=\S)")
_NUMBERED = regex.compile(r"\(?(?:\d{1,3}|[a-z])[.)]\s+(?=\S)|\d{1,3}、")
_LABEL = regex.compile(r"\p{Lu}[^:.,\n]{0,24}:\s|\p{Lo}{1,8}：")
_PRICED = regex.compile(r"\p{Lu}[^\p{Sc}]{0,60}?(?:\.\.\.|…|\s[-–—]\s|\t)[^\p{L}]{0,40}\p{Sc}")
_UNSPACED = regex.compile(
    r"[\p{Han}\p{Hiragana}\p{Katakana}\p{Thai}\p{Lao}\p{Khmer}\p{Myanmar}་\u3000-\u303f\uff00-\uff65ー]"
)
_NOISE = regex.compile(r"[\x00-\x08\x0e-\x1f\x7f\xad\u200b\ufeff\ufffe\p{Surrogate}]")
# As macOS writes them. Normalising everything would reorder the marks of Arabic and Tibetan.
_DECOMPOSED = regex.compile(r"\p{L}[\u0300-\u036f\u3099\u309a]++|[\u1100-\u11ff]++")
_MARKUP = regex.compile(
    r"(?i)</(?:p|a|b|i|em|strong|li|div|span)>|<br\s*/?>|\]\(https?://|\*\*\w[^*]*\*\*"
)
_ADDRESS_AFTER_LABEL = regex.compile(r" \(https?://\S+\)")
_RAISED_DIGITS = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")
_SHORTEST_WRAP = 38  # columns; nobody wraps text narrower
_LONGEST_HEADING = 60
_LIKELY_ENCODING_WEIGHT = 1.5


def decode(data: bytes, languages: Sequence[str] = ()) -> str:
    """Text in Unicode or in a Windows encoding, with "\\n" for every line end."""
    encodings = vocabulary().encodings
    likely = {name for tag in ("any", *languages) for name in encodings.get(tag.split("-")[0], ())}
    guesses = chardet.detect_all(
        data,
        ignore_threshold=True,
        max_bytes=len(data) or 1,
        compat_names=False,
        include_encodings=[name for names in encodings.values() for name in names],
        no_match_encoding=None,
    )
    # A lone odd letter fits many encodings, and chardet's first choice reads "£2" as "Ł2".
    encoding = max(
        guesses,
        key=lambda it: (
            it["confidence"] * (_LIKELY_ENCODING_WEIGHT if it["encoding"] in likely else 1)
        ),
    )["encoding"]
    if encoding is None:
        raise Unreadable("this is not text, or its encoding is unknown; save it as UTF-8")
    # A code page takes any byte, and would garble lines in UTF-8. Not asked of GBK, where a short
    # line may pass for UTF-8 by chance.
    if encoding.startswith("cp"):
        lines = [line for line in data.splitlines(keepends=True) if not line.isascii()]
        ends = (chardet.detect(line)["encoding"] or "" for line in lines[:1] + lines[-1:])
        if any(name.lower().startswith("utf-8") for name in ends):
            raise Unreadable(
                "this file mixes UTF-8 with another encoding; mend the lines that look garbled, "
                "and save it as UTF-8"
            )
    return io.TextIOWrapper(io.BytesIO(data), encoding, errors="replace").read()


def tidy(text: str) -> str:
    """Without invisible characters, empty lines and runs of spaces."""
    if text.isascii() and text.isprintable():
        return " ".join(text.split())
    text = _DECOMPOSED.sub(lambda it: unicodedata.normalize("NFC", it[0]), _NOISE.sub("", text))
    return "\n".join(filter(None, (" ".join(line.split()) for line in text.splitlines())))


def raised(text: str) -> str:
    """Superscript as plain text: a footnote to €15 must not make it €151, nor €12⁵⁰ be €1250."""
    return text.translate(_RAISED_DIGITS)


def without_markup(cell: str) -> str:
    """Help desks and web shops export their texts as HTML or Markdown."""
    if not _MARKUP.search(cell):
        return cell
    from brillig.reading.formats.markdown import markup_to_text

    return markup_to_text(cell) or cell


def wrap_space(first: str, second: str) -> str:
    """What a line break between the two stands for."""
    return "" if _UNSPACED.match(first[-1:]) and _UNSPACED.match(second[:1]) else " "


def starts_item(line: str) -> bool:
    return bool(_BULLET.match(line) or _NUMBERED.match(line))


def wrapped_lines(lines: Sequence[str]) -> list[bool]:
    """For each line break of a paragraph, whether it is there only because the line was full."""
    widest = max(map(_width, lines), default=0)
    return [_runs_on(line.strip(), after.strip(), widest) for line, after in pairwise(lines)]


def _runs_on(line: str, following: str, widest: int) -> bool:
    if not following or starts_item(following) or _LABEL.match(following):
        return False
    if line.endswith(QUESTION_MARKS) or _PRICED.match(following):
        return False
    if _width(line) >= _SHORTEST_WRAP / 2 and following[0].islower() and not line.endswith(":"):
        return True
    next_word = 4 if _UNSPACED.match(following) else _width(following.split()[0])
    return widest >= _SHORTEST_WRAP and _width(line) + next_word >= 0.9 * widest


def _width(text: str) -> int:
    if text.isascii():
        return len(text)
    return sum(2 if unicodedata.east_asian_width(letter) in "WF" else 1 for letter in text)


def as_item(line: str) -> str:
    """With "- " for whatever bullet it starts with."""
    bullet = _BULLET.match(line)
    return f"- {line[bullet.end() :]}" if bullet else line


def looks_like_heading(text: str) -> bool:
    """Whether a line that is bold throughout is a heading, and not a stressed statement."""
    is_short = len(text) <= (
        LONGEST_QUESTION if text.endswith(QUESTION_MARKS) else _LONGEST_HEADING
    )
    return is_short and "\n" not in text and not text.endswith((".", "!", "。", "！"))


def with_address(label: str, address: str) -> str:
    """A link as plain text: "our terms (https://…)"."""
    scheme, _, rest = address.partition(":")
    if scheme.lower() in ("mailto", "tel"):
        address = rest.partition("?")[0]
    elif scheme.lower() not in ("http", "https"):
        return label
    shown = label.strip()
    if not shown or _bare(shown) == _bare(address):
        return label.replace(shown, address) if shown and address.startswith("http") else label
    if scheme == "tel" and any(letter.isdigit() for letter in shown):
        return label
    return f"{label.rstrip()} ({address.replace(' ', '%20')}){label[len(label.rstrip()) :]}"


def without_addresses(text: str) -> str:
    """The labels alone, of the links that `with_address` wrote."""
    return _ADDRESS_AFTER_LABEL.sub("", text) if "(http" in text else text


def _bare(address: str) -> str:
    return unquote(address).split("://")[-1].removeprefix("www.").rstrip("/").lower()
