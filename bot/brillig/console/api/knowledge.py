"""What the bot knows: its files, its entries, and the answers that the owner teaches."""

import asyncio
import io
from collections.abc import Iterator, Mapping
from itertools import islice
from typing import Annotated, Any

import msgspec
from aiohttp import web
from msgspec import Meta, Struct

from brillig import taught
from brillig.console.api.shared import KEY, Desk, Routes, download, read_query
from brillig.console.settings import CHANNEL
from brillig.http import HttpError, read_json
from brillig.knowledge import Entry, Knowledge, Problem
from brillig.loading import Bot
from brillig.messages import Incoming
from brillig.session import conversation_id
from brillig.spreadsheet import write_csv
from brillig.taught import Lesson

MAX_QUESTIONS, QUESTION_CHARACTERS, ANSWER_CHARACTERS = 200, 2000, 4000
SUGGESTED_ENTRIES = 8
SHOWN_PROBLEMS = 1000

Question = Annotated[str, Meta(max_length=QUESTION_CHARACTERS)]


class Teaching(Struct):
    questions: Annotated[list[Question], Meta(max_length=MAX_QUESTIONS)]
    answer: Annotated[str, Meta(max_length=ANSWER_CHARACTERS)] = ""
    entry: str = ""


class EntryQuery(Struct):
    text: Question


class KnowledgeApi:
    def __init__(self, desk: Desk) -> None:
        self._service, self._store = desk.service, desk.service.store
        self._conflicts: tuple[str, asyncio.Future[list[Problem]]] | None = None

    def routes(self) -> Routes:
        yield "GET", "files", self._files
        yield "GET", "entries", self._entries
        yield "GET", "lessons", self._lessons
        yield "GET", "lessons.csv", self._sheet
        yield "PUT", f"lessons/{KEY}", self._teach
        yield "DELETE", f"lessons/{KEY}", self._forget

    async def _files(self, request: web.Request) -> object:
        bot = self._service.bot
        if self._conflicts is None or self._conflicts[0] != bot.knowledge.fingerprint:
            finding = asyncio.ensure_future(asyncio.to_thread(_find_conflicts, bot.knowledge))
            self._conflicts = bot.knowledge.fingerprint, finding
        conflicts = self._conflicts[1]
        await asyncio.wait([conflicts], timeout=0.2)
        problems = [*bot.problems, *(conflicts.result() if conflicts.done() else ())]
        problems.sort(key=lambda each: ("error", "warning", "note").index(each.severity))
        return {
            "files": bot.knowledge.files,
            "problems": problems[:SHOWN_PROBLEMS],
            "more_problems": max(0, len(problems) - SHOWN_PROBLEMS),
            "pending": not conflicts.done(),
        }

    async def _entries(self, request: web.Request) -> object:
        """Those that the bot ranks highest for the text, and those that contain it."""
        text, bot = read_query(request, EntryQuery).text.strip(), self._service.bot
        incoming = Incoming(conversation_id(CHANNEL, ""), text)
        ranked = await self._service.router.context_apart(incoming).rank() if text else []

        def find() -> list[dict[str, Any]]:
            by_id, wanted = _by_id(bot), text.casefold()
            nearest = [each.candidate.key for each in ranked if each.candidate.key in by_id]
            holding = (
                entry.id
                for entry in bot.entries
                if any(wanted in each.casefold() for each in (*entry.questions, entry.answer))
            )
            ids = dict.fromkeys([*islice(holding, SUGGESTED_ENTRIES // 2), *nearest])
            return [_shown(by_id[id]) for id in islice(ids, SUGGESTED_ENTRIES)]

        return {"entries": await asyncio.to_thread(find)}

    async def _lessons(self, request: web.Request) -> object:
        lessons, by_id = await taught.load_lessons(self._store), _by_id(self._service.bot)
        return {
            "lessons": [
                {"key": key, "target": _shown(by_id[each.entry]) if each.entry in by_id else None}
                | msgspec.structs.asdict(each)
                for key, each in reversed(lessons.items())
            ]
        }

    async def _sheet(self, request: web.Request) -> object:
        lessons = await taught.load_lessons(self._store)
        sheet = io.StringIO(newline="")
        write_csv(sheet, _rows(lessons, self._service.bot.knowledge.entries))
        return download(sheet.getvalue().encode("utf-8-sig"), "taught-answers.csv", "text/csv")

    async def _teach(self, request: web.Request) -> object:
        written, key = await read_json(request, Teaching), request.match_info["key"]
        questions = dict.fromkeys(filter(None, (" ".join(q.split()) for q in written.questions)))
        lesson = Lesson(tuple(questions), written.answer.strip(), written.entry)
        if not lesson.questions:
            raise HttpError(400, "give at least one question")
        if bool(lesson.answer) == bool(lesson.entry):
            raise HttpError(400, "write an answer or choose an existing one")
        if lesson.entry and lesson.entry not in _by_id(self._service.bot):
            raise HttpError(400, "the bot no longer has that answer; choose another")
        await self._store.put(taught.COLLECTION, key, msgspec.json.encode(lesson))
        await self._store.signal(taught.TOPIC)
        return {}

    async def _forget(self, request: web.Request) -> object:
        await self._store.take(taught.COLLECTION, request.match_info["key"])
        await self._store.signal(taught.TOPIC)
        return {}


def _find_conflicts(knowledge: Knowledge) -> list[Problem]:
    from brillig.reading.conflicts import find_conflicts

    return list(find_conflicts(knowledge))


def _by_id(bot: Bot) -> dict[str, Entry]:
    return {entry.id: entry for entry in bot.entries}


def _shown(entry: Entry) -> dict[str, Any]:
    question, file = entry.questions[0], entry.origin.file
    return {"id": entry.id, "question": question, "answer": entry.answer, "file": file}


def _rows(lessons: Mapping[str, Lesson], entries: list[Entry]) -> Iterator[tuple[str, str, str]]:
    """Phrasings that were added to an entry come with its answer, so the sheet stands alone."""
    answers = {entry.id: entry.answer for entry in taught.with_lessons(entries, lessons)}
    names: dict[str, str] = {}
    yield "id", "question", "answer"
    for key, lesson in lessons.items():
        id = lesson.entry or taught.entry_id(key)
        if id in answers:
            name = names.setdefault(id, f"taught-{len(names) + 1}")
            yield from ((name, question, answers[id]) for question in lesson.questions)
