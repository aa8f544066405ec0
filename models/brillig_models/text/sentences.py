"""Where sentences start and end, in any script."""

from functools import cache
from importlib.resources import files

import regex

_CLOSERS = r"""[\p{Pe}\p{Pf}"'“*_]*+"""
_END = regex.compile(
    # Stops that also occur inside numbers, addresses and names count only before a space.
    rf"(?P<spaced>(?<![.!?…])[.!?…]++{_CLOSERS}(?:\[\d+\])*+)(?=\s)"
    r"|(?<![!?])[!?]++(?=[\p{Han}\p{Hiragana}\p{Katakana}])"
    r"|[[\p{Sentence_Terminal}--[.!?．]]།༎༏༐༑༔]++(?: ?[།༎])*+[\p{Pe}\p{Pf}]*+"
    # Tibetan leaves the stop out after these two letters; Thai has only the space.
    r"|(?<=[ཀག]\p{M}?)(?= \p{Tibetan})(?: །)?"
    r"|(?<=[\p{Thai}\p{Lao}]{12})(?= [\p{Thai}\p{Lao}]{12})"
    r"|(?=\n)",
    regex.V1,
)
_WORD_BEFORE = regex.compile(r"(?r)[\p{L}\p{M}\d.]{0,20}")
_NEXT = regex.compile(r"[^\S\n]*+(.?)")
_DOTTED = regex.compile(r"(?:\p{L}{1,2}\.)+\p{L}|\p{Cased}")
_LIST_NUMBER = regex.compile(r"(?r)(?:^|\n)[^\S\n]{0,12}\d{1,3}")
# Where a number with a full stop is an ordinal: "am 3. Mai", "im 19. Jahrhundert".
_ORDINAL = regex.compile(
    r"(?ri)\b(?:am|im|vom|zum|zur|ab|bis|de[mnrs]|die|das|und|seine?[mnrs]?|ihre?[mnrs]?) \d{1,2}"
)


@cache
def _abbreviations() -> frozenset[str]:
    lines = (files(__package__) / "abbreviations.txt").read_text("utf-8").splitlines()
    return frozenset(word for line in lines if not line.startswith("#") for word in line.split())


def _goes_on(text: str, stop: regex.Match[str]) -> bool:
    """Whether the sentence continues past a stop that is followed by a space."""
    following = _NEXT.match(text, stop.end())
    first = following[1] if following else ""
    if not first:
        return False
    if first.islower():
        return True
    if stop[0] != ".":
        return False
    before = _WORD_BEFORE.match(text, 0, stop.start())
    word = before[0] if before else ""
    if word.isdigit():
        return any(form.match(text, 0, stop.start()) for form in (_LIST_NUMBER, _ORDINAL))
    # "No. 5", "max. 20 kg", "Jan. 3": a short word before a number is seldom a sentence's last.
    if first.isdigit() and 0 < len(word) <= 4:
        return True
    return word.lower() in _abbreviations() or bool(_DOTTED.fullmatch(word))


def sentence_spans(text: str) -> list[tuple[int, int]]:
    """The start and end of each sentence, without the space around it.

    A line break always ends one, so each item of a list is a sentence.
    """
    ends = [
        stop.end() for stop in _END.finditer(text) if not (stop["spaced"] and _goes_on(text, stop))
    ]
    spans = []
    start = 0
    for end in [*ends, len(text)]:
        piece = text[start:end]
        if stripped := piece.strip():
            first = start + len(piece) - len(piece.lstrip())
            spans.append((first, first + len(stripped)))
        start = end
    return spans
