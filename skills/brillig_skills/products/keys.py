"""Cuts names and messages into the keys by which they are compared."""

from bisect import bisect_right
from itertools import accumulate

import regex

from brillig_models.text.folding import fold
from brillig_models.text.tokens import words

# "what's" must not ask for size S, nor "l'eau" for size L.
_CLITIC = regex.compile(
    r"(?<=\p{L})'\p{L}{1,2}\b|\b\p{L}{1,2}'(?=\p{L}{3})|\b[cdjlmnst]'"
    r"|(?<=[红蓝绿黑白黄灰棕粉紫橙银金])色"  # "红色" is "红"
)
_ARTICLE = regex.compile(r"(?i)^(?:the|an?|de|het|een|der|die|das|les?|la|el|los|las) (?=\p{L}{2})")
_PIECE = regex.compile(r"\d+(?:[.,]\d+)*|\D+")
_PLUS = regex.compile(r"(?<=[a-z\d])\+(?![a-z\d])")  # "Galaxy S24+"
_HAN = regex.compile(r"\p{Han}")


def is_han(key: str) -> bool:
    return len(key) == 1 and key >= "⺀" and bool(_HAN.match(key))


def keys(text: str) -> list[str]:
    """Folded words, with digits apart from letters so that "500ml" is "500 ml"."""
    return [key for key, _ in _cut(_without_clitics(fold(text)))]


def name_keys(name: str) -> list[str]:
    """Without the article that starts "The Matrix", which "Thé vert" and "A-frame" lack."""
    return keys(_ARTICLE.sub("", name, count=1))


def located_keys(text: str) -> list[tuple[str, int, int]]:
    """Each key with its start and end in the text."""
    folded = fold(text)
    found = []
    end = 0
    plain = _without_clitics(folded)
    for key, written in _cut(plain):
        start = max(plain.find(written, end), end)
        end = start + len(written)
        found.append((key, start, end))
    if len(folded) == len(text):
        return found
    ends = [*accumulate(len(fold(character)) for character in text)]
    return [(key, bisect_right(ends, a), bisect_right(ends, b - 1) + 1) for key, a, b in found]


def _without_clitics(folded: str) -> str:
    if "'" not in folded and "色" not in folded:
        return folded
    return _CLITIC.sub(lambda clitic: " " * len(clitic[0]), folded)


def _cut(plain: str) -> list[tuple[str, str]]:
    """Each key, and the characters that it comes from."""
    pieces = []
    for place, stretch in enumerate(_PLUS.split(plain) if "+" in plain else [plain]):
        if place:
            pieces.append(("plus", "+"))
        for word in words(stretch):
            for piece in (word,) if word.isalpha() else _PIECE.findall(word):
                key = piece if piece.isalpha() else piece.replace(",", ".").removesuffix("འི")
                pieces.append((key or piece, piece))
    return pieces
