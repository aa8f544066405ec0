"""Answers that the owner taught. They live in the store, and join the FAQ when a bot loads."""

from collections.abc import Mapping

import msgspec
from msgspec import Struct

from brillig.knowledge import Authority, Entry, Origin
from brillig.store.base import Store

COLLECTION = TOPIC = "taught"


class Lesson(Struct, frozen=True):
    """Questions with a new answer, or further phrasings for the entry with the id `entry`."""

    questions: tuple[str, ...]
    answer: str = ""
    entry: str = ""


def entry_id(key: str) -> str:
    """Of the entry that the lesson with this key makes."""
    return f"taught:{key}"


async def load_lessons(store: Store) -> dict[str, Lesson]:
    stored = await store.records(COLLECTION)
    return {key: msgspec.json.decode(stored[key], type=Lesson) for key in sorted(stored)}


def with_lessons(entries: list[Entry], lessons: Mapping[str, Lesson]) -> list[Entry]:
    if not lessons:
        return entries
    by_id = {entry.id: entry for entry in entries}
    for key, lesson in lessons.items():
        if lesson.answer:
            origin = Origin("taught", title=lesson.questions[0], authority=Authority.TAUGHT)
            by_id[entry_id(key)] = Entry(entry_id(key), lesson.questions, lesson.answer, origin)
    for lesson in lessons.values():
        if entry := by_id.get(lesson.entry):
            questions = (*entry.questions, *lesson.questions)
            by_id[entry.id] = msgspec.structs.replace(entry, questions=questions)
    return list(by_id.values())
