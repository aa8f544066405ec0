"""What the owner decided about visitors' questions. It is in the store, so all hosts agree."""

import time
from collections.abc import Callable, Iterable, Mapping, Sequence

import msgspec
from msgspec import Struct

from brillig.console.index.database import question_key
from brillig.store.base import Store

MARKS = "console:marks"  # by conversation, so that erasing it erases them
SETTLED = "console:settled"  # by the key of the lesson or dismissal, so that it can be undone
MARKED_CHARACTERS = 2000


class Mark(Struct):
    text: str
    spam: bool
    at: float


class Settled(Struct):
    """These gaps are closed, unless they are asked in vain again."""

    at: float
    questions: list[str]  # their keys


_marks = msgspec.json.Decoder(dict[str, Mark]).decode
_settled = msgspec.json.Decoder(Settled).decode


async def load_marks(store: Store) -> dict[str, Mark]:
    """The latest word on each question, by its key, oldest first."""
    stored = (await store.records(MARKS)).values()
    marks = (pair for value in stored for pair in _marks(value).items())
    return dict(sorted(marks, key=lambda pair: (pair[1].at, pair[0])))


async def mark(store: Store, conversation: str, texts: Iterable[str], spam: bool) -> None:
    marks = _marks(await store.get(MARKS, conversation) or b"{}")
    for text in texts:
        marks[question_key(text)] = Mark(text[:MARKED_CHARACTERS], spam, time.time())
    await store.put(MARKS, conversation, msgspec.json.encode(marks))


def spam_filter(marks: Mapping[str, Mark], answered: Sequence[str]) -> Callable[[str], bool]:
    """The owner's own word on a text stands; the rest is judged by what those words taught."""
    spam = [each.text for each in marks.values() if each.spam]
    if not spam:
        return lambda text: False
    from brillig_models.spam import SpamFilter

    learned = SpamFilter(spam, [*answered, *(m.text for m in marks.values() if not m.spam)])
    return lambda text: (
        own.spam if (own := marks.get(question_key(text))) else learned.is_spam(text)
    )


async def load_settled(store: Store) -> dict[str, Settled]:
    return {key: _settled(value) for key, value in (await store.records(SETTLED)).items()}


async def settle(store: Store, key: str, questions: list[str], oldest: float) -> None:
    """Also forgets the decisions from before `oldest`, whose questions have expired."""
    await store.put(SETTLED, key, msgspec.json.encode(Settled(time.time(), questions)))
    for other, settled in (await load_settled(store)).items():
        if settled.at < oldest:
            await store.take(SETTLED, other)


async def reopen(store: Store, key: str) -> list[str]:
    """Takes a decision back, and gives the keys of its questions."""
    stored = await store.take(SETTLED, key)
    return _settled(stored).questions if stored else []
