"""One spelling for everything that a reader takes for the same text."""

import unicodedata

import regex

from brillig_models.text.chinese import to_simplified

# Marks that writers leave out at will: accents, and Hebrew and Arabic vowel points. The marks of
# Thai, Tibetan and the Indic scripts are letters in all but name, and stay.
_OPTIONAL = regex.compile(
    r"[\u0300-\u036f\u0591-\u05bd\u05bf-\u05c2\u05c7\u0610-\u061a\u0640\u064b-\u065f\u0670"
    r"\p{Default_Ignorable_Code_Point}\p{Surrogate}]"
)
_HAN = regex.compile(r"\p{Han}")
# Letters that Unicode does not decompose, and variants that keyboards mix up.
_LOOK_ALIKES = str.maketrans(
    dict(zip("øłđðħıىیکة’‘ʼ‐–—", "olddhiييكه'''---", strict=True))
    | {"æ": "ae", "œ": "oe", "þ": "th"}
)


def _fold_character(character: str) -> str:
    if character.isdecimal():
        return str(int(character))
    if _HAN.match(character):
        return to_simplified(character)
    bare = _OPTIONAL.sub("", unicodedata.normalize("NFD", character.casefold()))
    return unicodedata.normalize("NFC", bare).translate(_LOOK_ALIKES)


class _FoldedCharacters(dict[int, str]):
    """A table for str.translate that fills itself as characters are met."""

    def __missing__(self, code_point: int) -> str:
        character = chr(code_point)
        folded = _fold_character(character)
        # Unassigned and private code points are most of Unicode: keeping them has no bound.
        if unicodedata.category(character) not in ("Cn", "Co"):
            self[code_point] = folded
        return folded


_FOLDED = _FoldedCharacters()


def fold(text: str) -> str:
    """Lower case, normal width, ASCII digits, no accents, Simplified Chinese.

    For comparing, never for showing. The length may change.
    """
    if text.isascii():
        return text.lower()
    return unicodedata.normalize("NFKC", text).translate(_FOLDED)
