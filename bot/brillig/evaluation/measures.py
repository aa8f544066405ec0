"""Asks labelled questions, and measures the answers."""

from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple
from unicodedata import normalize

import msgspec
from msgspec import Struct

from brillig.explaining import worded_candidates
from brillig.reading.text import decode
from brillig.settings import Floors
from brillig.testing import LocalBot
from brillig_models.errors import BrilligError

QUOTE_CHARACTERS = 500


class Question(Struct):
    text: str
    expect: str | None  # a piece of the right answer; None if there is none


class Result(NamedTuple):
    question: Question
    answer: str | None  # None unless the outcome was "answered"
    candidates: list[tuple[str, str]]  # title and wording, best first

    def is_right(self, text: str | None) -> bool:
        expect = self.question.expect
        quote = normalize("NFC", text or "")[:QUOTE_CHARACTERS]
        return expect is not None and text is not None and normalize("NFC", expect) in quote

    @property
    def is_miss(self) -> bool:
        if self.question.expect is None:
            return self.answer is not None
        return not self.is_right(self.answer)


def read_questions(path: Path) -> list[Question]:
    questions = []
    for number, line in enumerate(decode(path.read_bytes()).split("\n"), 1):
        try:
            if line.strip():
                questions.append(msgspec.json.decode(line, type=Question))
        except (msgspec.DecodeError, RecursionError) as error:
            raise BrilligError(f"{path}:{number}: {error}") from None
    if not questions:
        raise BrilligError(f"{path}: holds no questions")
    return questions


async def ask(bot: LocalBot, question: Question) -> Result:
    chat = bot.chat()
    reply = await chat.say(question.text)
    answer = reply.messages[0].text if reply.outcome == "answered" and reply.messages else None
    candidates = [(each.candidate.title, text) for each, text in worded_candidates(chat.trace)]
    return Result(question, answer, candidates)


def measure(results: Sequence[Result]) -> dict[str, float]:
    """Percentages. A measure with no questions to count is left out."""
    answerable = [each for each in results if each.question.expect is not None]
    counts = {
        "top1": [any(r.is_right(text) for _, text in r.candidates[:1]) for r in answerable],
        "right": [not each.is_miss for each in answerable],
        "wrong": [each.is_miss and each.answer is not None for each in answerable],
        "refused": [not each.is_miss for each in results if each.question.expect is None],
    }
    return {name: 100 * sum(hits) / len(hits) for name, hits in counts.items() if hits}


def confusions(results: Sequence[Result]) -> list[tuple[tuple[str, str], int]]:
    """Pairs of a right answer and the one that beat it, the most frequent first."""
    pairs: Counter[tuple[str, str]] = Counter()
    for result in results:
        right = next((text for _, text in result.candidates if result.is_right(text)), None)
        if right and right != result.candidates[0][1]:
            first, second = sorted([right, result.candidates[0][1]])
            pairs[first, second] += 1
    titles = {text: title for result in results for title, text in result.candidates}
    return [((titles[one], titles[other]), count) for (one, other), count in pairs.most_common()]


def broken_floors(measures: dict[str, float], floors: Floors) -> Iterator[str]:
    for setting, bound in msgspec.structs.asdict(floors).items():
        side, name = setting.split("_")
        value = measures.get(name, bound)
        if (side == "min" and value < bound) or (side == "max" and value > bound):
            yield f"{name} is {value:.1f}, and {setting} in bot.toml is {bound:g}"
