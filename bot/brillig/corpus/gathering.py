"""Dialogues from files of any kind, and from a bot's transcripts."""

import asyncio
from collections.abc import Iterable, Iterator
from pathlib import Path

from brillig.reading.files import FORMATS, read_file
from brillig.settings import Settings, load_settings
from brillig.store import find_data, open_store
from brillig.store.base import Event, Store
from brillig_models.corpus.files import Dialogue, Tally
from brillig_models.corpus.sources import group_name, read_dialogues, read_squad
from brillig_models.errors import BrilligError

_JSON_LINES = (".jsonl", ".ndjson")


def from_files(paths: Iterable[Path], tally: Tally) -> Iterator[Dialogue]:
    for path in paths:
        if not path.is_dir():
            yield from _tagged(_from_file(path, tally), path.name)
            continue
        for file in sorted(path.rglob("*")):
            is_hidden = any(part[0] in ".~" for part in file.relative_to(path).parts)
            if not is_hidden and file.is_file() and file.suffix.lower() in (*FORMATS, *_JSON_LINES):
                try:
                    yield from _tagged(_from_file(file, tally), path.resolve().name)
                except BrilligError as error:
                    tally.malformed("a file", error)


def _tagged(dialogues: Iterable[Dialogue], source: str) -> Iterator[Dialogue]:
    for dialogue in dialogues:
        dialogue.source = dialogue.source or source
        yield dialogue


def _from_file(path: Path, tally: Tally) -> Iterator[Dialogue]:
    suffix = path.suffix.lower()
    if suffix in _JSON_LINES:
        return read_dialogues(path, tally)
    return (read_squad(path, tally) if suffix == ".json" else None) or _from_faq(path, tally)


def _from_faq(path: Path, tally: Tally) -> Iterator[Dialogue]:
    """Sheets and pages are read as they are for a bot's knowledge."""
    knowledge = read_file(path, Settings())
    for problem in knowledge.problems:
        if "left out" in problem.message:
            tally.malformed(f"{path}:{problem.line}", problem.message)
    if not knowledge.entries:
        tally.dropped["file without questions and answers"] += 1
    for entry in knowledge.entries:
        group = group_name(entry.answer) if len(entry.questions) > 1 else ""
        for question in entry.questions:
            yield Dialogue([question, entry.answer], language=entry.language or "", group=group)


def from_transcripts(
    folder: Path, redis_url: str | None, data_dir: Path | None, tally: Tally
) -> Iterator[Dialogue]:
    """Each exchange in which a visitor typed something and got an answer or small talk."""
    data_dir = find_data(folder, redis_url, data_dir)
    with asyncio.Runner() as runner:
        store = runner.run(open_store(redis_url, data_dir, load_settings(folder).namespace))
        try:
            for conversation in runner.run(_conversations(store)):
                yield from _exchanges(conversation, _events(runner, store, conversation), tally)
        finally:
            runner.run(store.close())


async def _conversations(store: Store) -> list[str]:
    from brillig.backup import conversation_names  # slow to import

    return [name async for names in conversation_names(store) for name in names]


def _events(runner: asyncio.Runner, store: Store, conversation: str) -> Iterator[Event]:
    last = 0
    while events := runner.run(store.events(conversation, last)):
        yield from events
        last = events[-1].number


def _exchanges(conversation: str, events: Iterable[Event], tally: Tally) -> Iterator[Dialogue]:
    previous = ""
    for event in events:
        reply = event.reply
        if event.kind != "turn" or reply is None:
            continue
        if event.data.get("pressed"):
            tally.dropped["button press"] += 1
        elif reply.outcome not in ("answered", "chat"):
            tally.dropped["not answered"] += 1
        elif any(message.generated for message in reply.messages):
            tally.dropped["generated reply"] += 1
        elif reply.outcome == "answered" and not any(message.sources for message in reply.messages):
            # A plugin's reply, such as the state of an order, is about this visitor alone.
            tally.dropped["personal reply"] += 1
        else:
            turns, group = [event.text, reply.text], group_name(conversation)
            yield Dialogue(turns, previous, reply.language, "transcripts", group=group)
            previous = reply.text
            continue
        previous = ""
