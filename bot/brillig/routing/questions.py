"""Finds the questions in a message: behind a greeting, side by side, or leaning on the last."""

from brillig.words import PAUSE, is_question, pattern
from brillig_models.text.sentences import sentence_spans
from brillig_models.text.tokens import words

MAX_QUESTIONS = 3
SHORT_WORDS = 9


def without_greeting(text: str, language: str) -> str:
    greeting = pattern(rf"^(?:<<greeting>>{PAUSE}*+)+", language).match(text)
    rest = text[greeting.end() :] if greeting else text
    return rest if greeting and len("".join(words(rest))) > 1 else text


def separate_questions(text: str, language: str) -> list[str]:
    """The questions of a message that holds two or three and nothing else; otherwise none."""
    joint = pattern(r"(?<=\w),? <<and>> (?=¿|<<question_start>>)|[,，]\s*<<and_also>>", language)
    parts = [
        part.strip()
        for start, end in sentence_spans(text)
        for part in joint.split(text[start:end], maxsplit=MAX_QUESTIONS)
    ]
    if 2 <= len(parts) <= MAX_QUESTIONS and all(
        is_question(part, language) and len(words(part)) > 1 for part in parts
    ):
        return parts
    return []


def as_follow_up(text: str, language: str) -> str | None:
    """What "and for children?" or "how long does it take?" adds to the question before it."""
    if len(words(text)) > SHORT_WORDS:
        return None
    marks = pattern(
        rf"^¿?(?:<<follow_up_start>>{PAUSE}*)+|<<follow_up_end>>(?=[?？。།\s]*$)", language
    )
    rest, count = marks.subn("", text)
    if count and words(rest):
        return rest
    return text if refers_back(text, language) else None


def refers_back(text: str, language: str) -> bool:
    return pattern("<<pronoun>>", language).search(text) is not None
