"""Cuts text into pieces that can be quoted, and puts a quote together."""

from collections.abc import Iterator

import regex

from brillig_models.text.sentences import sentence_spans

LONGEST_QUOTE = 500
LONGEST_LEAD_IN = 200
_GAP = "\n…\n"
# A sentence that must be cut ends at the last of the best kind of break that it has.
_BREAKS = [
    regex.compile(f"(?r){kind}")
    for kind in (r"[;:；：]", r"[,，、،]", r"[\s་]", r".(?=\P{M})", ".")
]


def room_after(lead_in: int) -> int:
    """How much of a passage a quote has room for, beside a lead-in of this length."""
    return LONGEST_QUOTE - (lead_in + len(_GAP) if lead_in else 0)


def quotable_spans(text: str, lead_in: int = 0) -> Iterator[tuple[int, int]]:
    """The sentences after the lead-in, those that are too long for a quote in parts."""
    room = room_after(lead_in)
    for start, stop in sentence_spans(text[lead_in:]):
        start, stop = start + lead_in, stop + lead_in
        while stop - start > room:
            breaks = (kind.search(text, start + room // 2, start + room) for kind in _BREAKS)
            cut = next(found.end() for found in breaks if found)
            yield start, start + len(text[start:cut].rstrip())
            start = cut
            while text[start].isspace():
                start += 1
        yield start, stop


def quote(text: str, lead_in: int, start: int, stop: int) -> str:
    """That part of the text, under its lead-in: "We do not repair:" changes what a list means."""
    if not lead_in:
        return text[start:stop]
    return text[:lead_in] + (_GAP if text[lead_in:start].strip() else "\n") + text[start:stop]


def next_span(text: str, lead_in: int, after: int) -> tuple[int, int] | None:
    """The longest quote that starts with the first sentence after this place."""
    spans = [span for span in quotable_spans(text, lead_in) if span[0] >= after]
    if not spans:
        return None
    start = spans[0][0]
    return start, max(stop for _, stop in spans if stop - start <= room_after(lead_in))
