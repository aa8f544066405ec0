"""The words that say something about a message's language, and the script of each."""

import re
import unicodedata
from functools import lru_cache
from itertools import groupby

import regex

from brillig_models.language.tags import SIMPLIFIED, TRADITIONAL

LATIN, HAN = "LATIN", "CJK"
_WRITTEN_WITH_HAN = {"HIRAGANA", "KATAKANA", "KATAKANA-HIRAGANA", "IDEOGRAPHIC", "BOPOMOFO"}

# Addresses, handles, commands, emoticons, and codes such as "C380" belong to no language.
_NOISE = re.compile(
    r"(?<![!-~À-ɏ])(?:[!-~]*?(?:://|www\.|@|\.(?:com|org|net)\b)|/|[:;]-?[DPpOo]\b)[!-~]*"
    r"|(?<![A-Za-zÀ-ɏ])[A-Za-z]*[0-9][A-Za-z0-9]*"
)
_MAY_HOLD_NOISE = re.compile(r"[0-9/@:;]|\.[a-z]")
_ASCII_WORD = re.compile(r"[A-Za-z]+(?:'[A-Za-z]+)?")
_WORD = regex.compile(
    r"(?V1)\p{Latin}+(?:'\p{Latin}+)?|[\p{L}--\p{Latin}][[\p{L}\p{M}]--\p{Latin}]*"
)
_LETTER_LIKE_SYMBOLS = re.compile("[™ℹⓂ℃℉№\ufe0f\u3200-\u33ff\U0001f100-\U0001f2ff]")


def words_by_script(text: str) -> dict[str, list[str]]:
    """Words as they were typed. A run of Chinese, Japanese or Thai counts as one word."""
    if not text.isascii():
        text = unicodedata.normalize("NFKC", _LETTER_LIKE_SYMBOLS.sub(" ", text))
        text = text.replace("’", "'").replace("İ", "I")
    if _MAY_HOLD_NOISE.search(text):
        text = _NOISE.sub(" ", text)
    if text.isascii():
        words = _ASCII_WORD.findall(text)
        return {LATIN: words} if words else {}
    scripts: dict[str, list[str]] = {}
    for word in _WORD.findall(text):
        scripts.setdefault(_script(word[0]), []).append(word)
    return scripts


def lowered(words: list[str]) -> list[str]:
    return " ".join(words).lower().split()


def without_titles(words: list[str]) -> list[str]:
    """Leave out runs of capitalised words after the first word, such as "The North Face"."""
    if " ".join(words[2:]).islower():
        return words
    kept = words[:1]
    for is_title, group in groupby(words[1:], str.istitle):
        run = list(group)
        if not is_title or len(run) == 1:
            kept += run
    return kept


@lru_cache(maxsize=8192)
def _script(letter: str) -> str:
    name = unicodedata.name(letter, "").partition(" ")[0]
    return HAN if name in _WRITTEN_WITH_HAN else name


def chinese_script(text: str) -> str | None:
    """Simplified or Traditional, by whose character set holds more; None if it could be either."""
    surplus = len(text.encode("gb2312", "ignore")) - len(text.encode("big5", "ignore"))
    return None if surplus == 0 else SIMPLIFIED if surplus > 0 else TRADITIONAL
