"""Runs a bot's templates over files, for `brillig extract`."""

from collections.abc import Iterator, Sequence
from pathlib import Path

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from brillig.knowledge import Knowledge, Passage, PriceList
from brillig.reading.files import read_file
from brillig.settings import load_settings
from brillig_models.errors import BrilligError
from brillig_models.language import LanguageDetector
from brillig_models.money import Price, read_price_header
from brillig_models.templates.extractor import Extractor, Value
from brillig_models.templates.fields import PRICE_FIELDS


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
        toml = folder / "bot.toml"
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
        yield from _rows(sheet)


def _rows(sheet: PriceList) -> Iterator[Passage]:
    """Each as "product: Lamp; price (USD): 12; Weight: 2 kg"."""
    headed = [_currency_in(column.name) for column in sheet.columns]
    captioned = _currency_in(sheet.caption)
    for row in sheet.rows:
        cells = [each for each in zip(sheet.columns, headed, row.cells, strict=True) if each[2]]
        own = "".join(_currency_in(cell) for column, _, cell in cells if column.role == "currency")
        labelled = []
        for column, currency, cell in cells:
            label = "product" if column.role == "product" else column.name
            if column.role in PRICE_FIELDS:
                label = f"{column.role.replace('_', ' ')} ({own or currency or captioned})"
            labelled.append(f"{label.removesuffix(' ()')}: {cell.replace(';', ',')}")
        text = " ".join("; ".join(labelled).split())
        yield Passage(text, (), replace(sheet.origin, line=row.line), "row")


def _currency_in(heading: str) -> str:
    named = read_price_header(heading)
    return named.currency or named.symbol
