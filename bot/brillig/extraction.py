"""Runs a bot's templates over files, for `brillig extract`."""

import logging
from collections.abc import Collection, Iterator, Sequence
from pathlib import Path

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from brillig.knowledge import Knowledge, Passage, PriceList
from brillig.price_lists import read_prices
from brillig.reading.files import read_file
from brillig.settings import load_settings
from brillig_models.errors import BrilligError
from brillig_models.language import LanguageDetector
from brillig_models.money import Price
from brillig_models.templates.extractor import Extractor
from brillig_models.templates.fields import PRICE_FIELDS
from brillig_models.text.folding import fold

log = logging.getLogger(__name__)


class Stated(Struct, omit_defaults=True):
    text: str  # as written; in a price list, with what its header adds
    line: int
    sentence: str
    price: Price | None = None


class Thing(Struct):
    file: str
    thing: str | None  # None where the text links its values to nothing
    fields: dict[str, list[Stated]]
    missing: list[str]  # the price and the declared fields, where it has none


_Found = tuple[str, str, Stated]  # the thing, the field and its value


def extract_files(files: Sequence[Path], folder: Path) -> list[Thing]:
    """Logs what could not be read, since its things would be missing without a word."""
    settings = load_settings(folder)
    language_of = LanguageDetector.load().detect
    extractor = Extractor(settings.fields, language_of, settings.currency)
    wanted = dict.fromkeys(["price", *settings.fields])
    things: list[Thing] = []
    for path in files:
        knowledge = read_file(path, settings)
        for problem in knowledge.problems:
            if problem.severity != "note":
                log.warning("%s", problem)
        found = list(_in_text(knowledge, extractor))
        for sheet in knowledge.price_lists:
            found += _in_price_cells(sheet, language_of(sheet.sample), settings.currency)
        things += _by_thing(found, str(path), wanted)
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


def _by_thing(found: list[_Found], file: str, wanted: Collection[str]) -> list[Thing]:
    things: dict[str, Thing] = {}
    for name, field, stated in sorted(found, key=lambda each: each[2].line):
        key = fold(name).rstrip(".")  # as a sentence's name is without it
        thing = things.setdefault(key, Thing(file, name or None, {}, []))
        thing.fields.setdefault(field, []).append(stated)
    for thing in things.values():
        given = {*thing.fields, "price"} if "sale_price" in thing.fields else thing.fields
        thing.missing = [name for name in wanted if name not in given]
    return list(things.values())


def _in_text(knowledge: Knowledge, extractor: Extractor) -> Iterator[_Found]:
    passages = sorted(_passages(knowledge), key=lambda passage: passage.origin.line)
    for record in extractor.extract(passages):
        for value in record.values:
            start = passages[value.block].origin.line
            stated = Stated(value.text, start and start + value.line, value.sentence, value.price)
            yield record.thing, value.field, stated


def _in_price_cells(sheet: PriceList, language: str, currency: str | None) -> Iterator[_Found]:
    readings = read_prices(sheet, language, currency)
    names = sheet.places("product", "sku")
    for number, row in enumerate(sheet.rows):
        thing = " ".join(next((row.cells[at] for at in names if row.cells[at]), "").split())
        for place, prices in readings.items():
            column, cell = sheet.columns[place], row.cells[place]
            if isinstance(price := prices[number], Price):
                added = column.qualifier.strip("()（） ")
                text = f"{cell} ({added})" if added else cell
                yield thing, column.role, Stated(text, row.line, f"{column.name}: {cell}", price)


def _passages(knowledge: Knowledge) -> Iterator[Passage]:
    """All of a file's text but its price cells, though some was taken for an FAQ or a list."""
    yield from knowledge.passages
    for entry in knowledge.entries:
        yield Passage(entry.answer, (), entry.origin)
    for sheet in knowledge.price_lists:
        for row in sheet.rows:
            # As "product: Lamp; Weight: 2 kg".
            text = "; ".join(
                ("product" if column.role == "product" else column.name)
                + ": "
                + cell.replace(";", ",")
                for column, cell in zip(sheet.columns, row.cells, strict=True)
                if cell and column.role not in PRICE_FIELDS
            )
            yield Passage(" ".join(text.split()), (), replace(sheet.origin, line=row.line), "row")
