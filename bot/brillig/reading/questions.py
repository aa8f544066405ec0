"""Telling questions and their answers in running text."""

from functools import cache

import regex

from brillig.reading.text import LONGEST_QUESTION, starts_item
from brillig.reading.vocabulary import marks, phrases, vocabulary
from brillig_models.text.folding import fold

_ENDS_AS_QUESTION = regex.compile(
    r"(?r)(?:[?？؟]|[嗎吗呢]|ですか。?|ますか。?|ไหม)[\p{Pe}\p{Pf}\"'!]*$"
)
_LABEL = regex.compile(
    r"(?:\d{1,3}[.)]\s*)?([\p{L}\p{M}་]{1,12}) ?(?:\d{1,3} ?)?(?:[:：།]|[.)、．](?!\p{L}\.))\s*"
)
_OPENING_QUESTION = regex.compile(
    r"(?:\d{1,3}\. )?(?:[^.!?。！？؟]|\.(?! )){2,200}+(?:[?؟]++(?= |$)|？++)"
)
_NUMBERING = regex.compile(r"^(?:- |\d{1,3}(?:[.)]\s+|、))")


def is_question(text: str) -> bool:
    if len(text) > LONGEST_QUESTION or "\n" in text:
        return False
    return bool(_ENDS_AS_QUESTION.match(text))


def opening_question(line: str) -> str:
    """The question that a line starts with, if any. "Yes. Why not?" starts with none."""
    opening = _OPENING_QUESTION.match(line)
    return opening[0] if opening else ""


def without_numbering(question: str) -> str:
    return _NUMBERING.sub("", question)


def split_label(line: str) -> tuple[str, str]:
    """ "Q: Why?" is ("question", "Why?"), "A: So." ("answer", "So."), and other text ("", text)."""
    label = _LABEL.match(line)
    role = _labels().get(fold(label[1])) if label else None
    return (role, line[label.end() :]) if label and role else ("", line)


def is_marker(text: str) -> bool:
    """Whether this is only a bullet, a list's number or a label, and so not a table's cell."""
    role, rest = split_label(text)
    return bool(role and not rest) or (len(text) < 5 and starts_item(f"{text} x"))


@cache
def _labels() -> dict[str, str]:
    return {
        label: role
        for role in ("question", "answer")
        for label in (*marks(role), *map(fold, phrases(vocabulary().roles[role])))
    }
