"""Takes the noise out of chat, and leaves numbers, prices and Tibetan punctuation as they are."""

import html
import unicodedata
from collections.abc import Callable, Iterable, Iterator
from typing import TypeAlias

import regex

from brillig_models.corpus.files import Pair, Tally
from brillig_models.numbers import find_numbers

_Replacement: TypeAlias = "str | Callable[[regex.Match[str]], str]"

_ADDRESS = regex.compile(r"((?:https?://|www\.)[!#-;=?-~]+|(?<![\w.+-])[\w.+-]++@[\w-]++\.[\w.-]+)")
_ENTITY = regex.compile(r"&(?:#\d{1,7}|#[xX]\p{AHex}{1,6}|[a-zA-Z]{2,8});")
_LINK = regex.compile(r"!?\[([^\[\]]{0,200})\]\((?:https?:|mailto:|[/#])[^\s()]{0,500}\)")
_TAG = regex.compile(
    r"</?(?P<name>[a-zA-Z][a-zA-Z0-9]{0,9})"
    r"(?:\s++[\w:-]++=(?:\"[^\"<>]*+\"|'[^'<>]*+'|[^\s<>]++))*+\s*+/?>"
    r"|\[/?(?P<name>b|i|u|url|quote|color|size)(?:=[^\]]{0,200})?\]"
)
_INLINE_TAGS = frozenset(
    {"a", "b", "i", "u", "em", "strong", "span", "font", "url", "color", "size"}
)
_LETTER = regex.compile(r"[\p{L}\p{N}]")
_TIBETAN = r"[\p{Tibetan}&&[\p{L}\p{M}]]"
_FACE = r"[\^_oO▽∀ωдД≧≦><TㄒT╯╰□°•́̀´`｀・ﾟ゜*~～=\-;；⊙﹏╥¯￣з๑✧●◕‿ \p{So}]"


def _twice(match: regex.Match[str]) -> str:
    """八八八 is a number, and 哈哈哈 is not."""
    return match[0] if find_numbers(match[0]) else match[0][: 2 * len(match["unit"])]


def _two_syllables(match: regex.Match[str]) -> str:
    return match[0] if find_numbers(match[0]) else f"{match['unit']}་{match['unit']}"


_NOISE: dict[str, list[tuple[str, _Replacement]]] = {
    "markup": [(r"(\*\*|~~|`)(?=[^\s*])([^*`~]{1,200})\1|\{(?:r\+|br|face:\d+)\}", r"\2")],
    "emoticons": [
        (r"\[\p{Han}{1,3}(?<![一二三四五六七八九十百千万萬元蚊块塊])\]", ""),  # [微笑]
        (  # (^_^)
            r"[oO╮ヽ\\]?[(（](?=[^()（）]{0,12}[_^▽∀ωдД□﹏‿])"
            rf"{_FACE}{{2,14}}[)）](?:[╭ノﾉ/]|[oO]\b)?",
            "",
        ),
        (  # :) but not ":(5)", and <3 but not "<3 kg"
            r"(?<![\p{Latin}\d:;(])"
            r"(?:[:;]['-]?(?:\)+|\(+|[DPp])|[xX]D+|\^[_.-]*\^|[T>-]_+[T<-]|QAQ|orz)"
            r"(?![\p{Latin}\d\p{Sc}])|(?<=\p{Latin})[:;]-?[()]+$|<3+$",
            "",
        ),
        (
            r"(?:[\p{Extended_Pictographic}\p{Regional_Indicator}--[©®™]]"
            r"[\p{Emoji_Modifier}\u200d\ufe0f]*)+",
            " ",
        ),
    ],
    "stray symbols": [
        (r"[[\p{Cc}--\s]\p{Co}\ufeff\ufffd\u200b\u200e\u200f\u00ad\ufe0f]+", ""),
        (r"[\u2500-\u25ca\u25cc-\u2775♪※]+", " "),  # lines, shapes and dingbats
        (r"(?<![\d~～])[~～]++(?!\s*[\d\p{Sc}])|(?<![~～])[~～]++$", " "),  # but not "10~20"
    ],
    "repeats": [
        (r"(?P<unit>[\p{Han}\p{Hiragana}\p{Katakana}\p{Hangul}]{1,4}?)(?P=unit){2,}", _twice),
        # Three of a letter can be right ("Schifffahrt"), and Roman numerals are numbers.
        (r"(?P<unit>[\p{LC}--[IXCM]])(?P=unit){3,}", _twice),
        (r"(?P<unit>(?P<first>\p{LC})(?!(?P=first))\p{LC})(?i:(?P=unit)){2,}", _twice),
        (
            rf"(?<!{_TIBETAN})(?P<unit>{_TIBETAN}++)(?:་(?P=unit)(?!{_TIBETAN})){{2,}}",
            _two_syllables,
        ),
        (r"([!?！？,，、]|……)\1+", r"\1"),
        (r"。{2,}|\.{4,}", "…"),
    ],
}
_RULES = [
    (name, regex.compile(pattern, regex.V1), replacement)
    for name, rules in _NOISE.items()
    for pattern, replacement in rules
]
_LOOSE_SPACE = regex.compile(
    r"(?<=[，。！？、]) | (?=[，。！？、])| (?=[,.](?: |$))"
    r"|(?<=\p{L}) (?=’ )|(?<=\p{L} ’) (?=\p{Ll})"  # "I ’ m", as tokenised sets have it
)
_SPACE_BEFORE_MARK = regex.compile(r" (?=[?!;](?: |$))")


def normalise(text: str, language: str = "") -> tuple[str, set[str]]:
    """The text, and the kinds of noise that it had."""
    text = unicodedata.normalize("NFC", text)
    bare = _TAG.sub(lambda tag: "" if tag["name"].lower() in _INLINE_TAGS else " ", text)
    bare = _ENTITY.sub(lambda entity: html.unescape(entity[0]), _LINK.sub(r"\1", bare))
    found = {"markup"} if bare != text else set()
    parts = _ADDRESS.split(bare) if "@" in bare or "//" in bare or "www" in bare else [bare]
    for place in range(0, len(parts), 2):
        for name, pattern, replacement in _RULES:
            if (changed := pattern.sub(replacement, parts[place])) != parts[place]:
                parts[place] = changed
                found.add(name)
    # Only plain spaces: a no-break space may hold a number together.
    text = " ".join(filter(None, regex.split(r"[^\S\u00a0\u202f]+", "".join(parts)))).strip()
    text = _LOOSE_SPACE.sub("", text)
    return (text if language == "fr" else _SPACE_BEFORE_MARK.sub("", text)), found


def normalised(pairs: Iterable[Pair], tally: Tally) -> Iterator[Pair]:
    for pair in pairs:
        pair.question, in_question = normalise(pair.question, pair.language)
        pair.answer, in_answer = normalise(pair.answer, pair.language)
        pair.previous = pair.previous and normalise(pair.previous, pair.language)[0]
        if _LETTER.search(pair.question) and _LETTER.search(pair.answer):
            tally.changed.update(sorted(in_question | in_answer))
            yield pair
        else:
            tally.dropped["no words left"] += 1
