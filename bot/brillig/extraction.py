"""Runs a bot's templates over files, for `brillig extract`."""

from collections.abc import Iterator, Sequence
from pathlib import Path

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from brillig.knowledge import Knowledge, Passage
from brillig.reading.files import read_file
from brillig.settings import load_settings
from brillig_models.errors import BrilligError
from brillig_models.language import LanguageDetector
from brillig_models.money import Price
from brillig_models.templates.extractor import Extractor, Value


class Stated(Struct, omit_defaults=True):
    text: str  # as written
    line: int
    sentence: str
    price: Price | None = None


class Thing(Struct):
    file: str
    thing: str | None  # None where the text links its values to nothing
    fields: dict[str, list[Stated]]
    missing: list[str]  # the price and the declared fields, where it has none


def extract_files(files: Sequence[Path], folder: Path) -> list[Thing]:
    settings = load_settings(folder)
    extractor = Extractor(settings.fields, LanguageDetector.load().detect, settings.currency)
    wanted = dict.fromkeys(["price", *settings.fields])
    things = []
    for path in files:
        passages = sorted(_passages(read_file(path, settings)), key=lambda p: p.origin.line)
        for record in extractor.extract(passages):
            fields: dict[str, list[Stated]] = {}
            for value in record.values:
                fields.setdefault(value.field, []).append(_stated(value, passages[value.block]))
            found = {*fields, "price"} if "sale_price" in fields else fields.keys()
            missing = [name for name in wanted if name not in found]
            things.append(Thing(str(path), record.thing or None, fields, missing))
    if extractor.faults:
        toml = (folder / "bot.toml").read_text("utf-8-sig")
        raise BrilligError("\n".join(f"bot.toml:{f.line_in(toml)}: {f}" for f in extractor.faults))
    return things


def as_json(things: list[Thing]) -> bytes:
    return msgspec.json.format(msgspec.json.encode(things))


def as_rows(things: list[Thing], missing: str) -> list[list[str]]:
    """A header, and a row for each thing."""
    names = list(
        dict.fromkeys(name for thing in things for name in [*thing.fields, *thing.missing])
    )
    rows = [["file", "line", "thing", *names, *([] if missing else ["missing"])]]
    for thing in things:
        line = min(stated.line for values in thing.fields.values() for stated in values)
        cells = [
            "; ".join(dict.fromkeys(stated.text for stated in thing.fields.get(name, ())))
            or (missing if name in thing.missing else "")
            for name in names
        ]
        listed = [] if missing else [", ".join(thing.missing)]
        rows.append([thing.file, str(line or ""), thing.thing or missing, *cells, *listed])
    return rows


def _stated(value: Value, passage: Passage) -> Stated:
    line = passage.origin.line and passage.origin.line + value.line
    return Stated(value.text, line, value.sentence, value.price)


def _passages(knowledge: Knowledge) -> Iterator[Passage]:
    """All of a file's text, though the reader took some of it for an FAQ or a price list."""
    yield from knowledge.passages
    for entry in knowledge.entries:
        yield Passage(entry.answer, (), entry.origin)
    for sheet in knowledge.price_lists:
        labels = [
            column.role
            if column.role in ("product", "price", "sale_price", "old_price")
            else column.name
            for column in sheet.columns
        ]
        for row in sheet.rows:
            cells = (
                f"{label}: {cell.replace(';', ',')}"
                for label, cell in zip(labels, row.cells, strict=True)
                if cell
            )
            text = " ".join("; ".join(cells).split())
            yield Passage(text, (), replace(sheet.origin, line=row.line), "row")
