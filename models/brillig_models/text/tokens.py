"""Words and search terms. The script decides how text is cut, so no language need be known."""

import re
from functools import cache, lru_cache
from itertools import pairwise
from typing import Any

import regex

from brillig_models.text.folding import fold

_IDEOGRAPHS = r"\p{Han}\p{Hiragana}\p{Katakana}ー"
_UNSPACED = r"\p{Thai}\p{Lao}\p{Khmer}\p{Myanmar}"
_LETTER = r"[\p{L}\p{M}\p{N}]"
_SPACED = rf"[{_LETTER}--[{_IDEOGRAPHS}{_UNSPACED}\p{{Tibetan}}\p{{Hangul}}]]"
_TIBETAN = rf"[{_LETTER}&&\p{{Tibetan}}]"
_RUNS = regex.compile(
    rf"(?P<spaced>{_SPACED}+(?:(?<=\d)[.,]\d+)*)"
    rf"|(?P<ideographs>[{_IDEOGRAPHS}]+(?: [{_IDEOGRAPHS}]+)*)"
    r"|(?P<hangul>\p{Hangul}+)"
    rf"|(?P<tibetan>{_TIBETAN}+(?:་{_TIBETAN}+)*)"
    rf"|(?P<unspaced>[{_LETTER}&&[{_UNSPACED}]]+)",
    regex.V1,
)
_ASCII_RUNS = re.compile(r"[a-z0-9]+(?:(?<=\d)[.,]\d+)*")  # the same, several times as fast
_CLUSTER = regex.compile(r"\P{M}\p{M}*|\p{M}+")
# Case particles that Tibetan writes onto the syllable before them.
_TIBETAN_PARTICLE = regex.compile(r"(?<=.)(?:འི|འོ|འང|འམ)$")
_SCRIPT = regex.compile(
    r"(?P<arabic>\p{Arabic})|(?P<russian>\p{Cyrillic})|(?P<greek>\p{Greek})"
    r"|(?P<hindi>\p{Devanagari})|(?P<tamil>\p{Tamil})|(?P<english>\p{Latin})"
)
_GRAM = 4
_LONGEST_WORD = 40

PIECE = "#"
"""Starts each term that is only a piece of a word."""
PHRASE = "_"
"""Joins the stems of two words that stand together."""


def words(text: str) -> list[str]:
    """The folded words of a text.

    Chinese and Japanese give characters, Tibetan syllables, and Thai runs between spaces.
    """
    found: list[str] = []
    for kind, run in _runs(text):
        found += run.replace(" ", "") if kind == "ideographs" else run.split("་")
    return found


def terms(text: str) -> list[str]:
    """What a text is searched by, repeats included.

    Besides stems, there are pieces of words, which match across compounds, particles, endings
    and typos, and which stand in for words where a script has no spaces.
    """
    found: list[str] = []
    stems = []
    for kind, run in _runs(text):
        match kind:
            case "spaced":
                of_word = _word_terms(run[:_LONGEST_WORD])
                found += of_word
                stems.append(of_word[0])
            case "ideographs":
                found += _with_pairs(list(run.replace(" ", "")))
            case "hangul":
                found += _with_pairs(list(run))
            case "tibetan":
                found += _with_pairs([_TIBETAN_PARTICLE.sub("", s) for s in run.split("་")])
            case _:
                found += _unspaced_terms(run)
    return found + [first + PHRASE + second for first, second in pairwise(stems)]


def _runs(text: str) -> list[tuple[str | None, str]]:
    """Each run of letters in the folded text, after the name of its kind."""
    folded = fold(text)
    if folded.isascii():
        return [("spaced", run) for run in _ASCII_RUNS.findall(folded)]
    return [(run.lastgroup, run[0]) for run in _RUNS.finditer(folded)]


def _with_pairs(units: list[str]) -> list[str]:
    return units + [f"{first} {second}" for first, second in pairwise(units)]


def _unspaced_terms(run: str) -> list[str]:
    clusters = _CLUSTER.findall(run)
    grams = [
        PIECE + "".join(clusters[start : start + size])
        for size in (2, 3)
        for start in range(len(clusters) - size + 1)
    ]
    return grams or [run]


@lru_cache(maxsize=20_000)
def _word_terms(word: str) -> tuple[str, ...]:
    script = _SCRIPT.match(word)
    stem = _stemmer(script.lastgroup).stemWord(word) if script else word
    if word[0].isdigit():
        return (word,)
    marked = f"<{word}>"
    return (stem or word, *(PIECE + marked[i : i + _GRAM] for i in range(len(marked) - _GRAM + 1)))


@cache
def _stemmer(language: str) -> Any:
    import Stemmer

    return Stemmer.Stemmer(language, 0)
