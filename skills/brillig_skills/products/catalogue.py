"""Everything that the skill knows, built once for each state of the knowledge and kept on disk."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cached_property
from itertools import islice
from pathlib import Path

import msgspec
import numpy as np
from msgspec import Raw, Struct
from numpy.typing import NDArray

import brillig_models
from brillig import Library, Problem
from brillig_models.storage import build_once, digest, discard
from brillig_skills.products.items import Currency, Item
from brillig_skills.products.keys import keys
from brillig_skills.products.meaning import Meanings
from brillig_skills.products.names import Names, NameTables, index_names
from brillig_skills.products.question import MAX_BUTTONS
from brillig_skills.products.spelling import Speller
from brillig_skills.products.vocabulary import FACT, Classes

Places = NDArray[np.int32]
_FILE = "catalogue.msgpack"
_RECORDS = "records.msgpack"
_MODELS_USED = ("entities", "money", "numbers", "templates", "text")
_SOURCES = (".py", ".yml", ".toml")
# Fewer prices than one in so many passages are the stray amounts of ordinary prose.
_PASSAGES_A_PRICE = 20

_decode_item = msgspec.msgpack.Decoder(Item).decode


class _Tables(Struct):
    items: list[Raw]
    labels: bytes  # each item's hashed label
    amounts: bytes  # NaN where there is no price to compare
    reduced: bytes
    currencies: list[Currency]
    currency_of: bytes
    authorities: bytes
    names: NameTables
    fields: dict[str, str]  # each fact's name, and a label of it
    is_shop: bool
    problems: list[Problem]


class Catalogue:
    def __init__(self, tables: _Tables, library: Library) -> None:
        self._items = tables.items
        self._labels = np.frombuffer(tables.labels, np.uint64)
        self.amounts = np.frombuffer(tables.amounts, np.float64)
        self.reduced = np.frombuffer(tables.reduced, np.bool_)
        self.currencies = tables.currencies
        self.currency_of = np.frombuffer(tables.currency_of, np.int16)
        self.authorities = np.frombuffer(tables.authorities, np.int8)
        self.names = Names(tables.names)
        self.speller = Speller(self.names.words)
        self.fields = tables.fields
        self.is_shop = tables.is_shop
        """Whether it is fair to say that a product is not on the list."""
        self._declared = library.bot.fields
        self.meanings = Meanings.of(self, library.vectors) if self.is_shop else None

    def __len__(self) -> int:
        return len(self._items)

    def __getitem__(self, place: int) -> Item:
        return _decode_item(self._items[place])

    def __iter__(self) -> Iterator[Item]:
        return map(_decode_item, self._items)

    def first_labels(self, places: Iterable[int]) -> list[str]:
        return [self[place].label for place in islice(places, MAX_BUTTONS)]

    def labelled(self, label: str) -> Item | None:
        """Sessions and buttons hold labels, which outlast an edit of the list; places do not."""
        places = np.flatnonzero(self._labels == _hash(label))
        return self[places[0]] if len(places) else None

    @cached_property
    def field_phrases(self) -> Classes:
        """The owner's own names for facts: column headings, and the fields of bot.toml."""
        phrases = Classes()
        for name, label in self.fields.items():
            declared = self._declared.get(name)
            for text in (label, label.partition("(")[0], *(declared.words if declared else ())):
                words = keys(text)
                for form in (words, [*words[:-1], f"{words[-1]}s"]) if words else ():
                    phrases.add(form, "", FACT + name)
        return phrases


def load_catalogue(library: Library) -> Catalogue:
    recipe = _recipe()

    def build(folder: Path) -> None:
        from brillig_skills.products.prose import Extracted, items_in_prose

        earlier: Extracted = {}
        for path in library.cache.glob(f"catalogue-*/{_RECORDS}"):
            with suppress(msgspec.DecodeError):
                earlier |= msgspec.msgpack.decode(path.read_bytes(), type=Extracted)
        in_prose, extracted = items_in_prose(library, recipe, earlier)
        (folder / _RECORDS).write_bytes(msgspec.msgpack.encode(extracted))
        (folder / _FILE).write_bytes(msgspec.msgpack.encode(_build(library, in_prose)))
        for stale in library.cache.glob("catalogue-*"):
            discard(stale)

    folder = build_once(library.cache / f"catalogue-{digest(library.fingerprint, recipe)}", build)
    tables = msgspec.msgpack.decode((folder / _FILE).read_bytes(), type=_Tables)
    library.problems[:] = tables.problems
    return Catalogue(tables, library)


def _recipe() -> str:
    """Changes with the code and the word lists that build a catalogue."""
    models = Path(brillig_models.__file__).parent
    folders = [Path(__file__).parent, *(models / name for name in _MODELS_USED)]
    files = sorted(path for folder in folders for path in folder.rglob("*"))
    return digest(*(path.read_text("utf-8") for path in files if path.suffix in _SOURCES))


def _hash(label: str) -> int:
    return int(digest(label)[:16], 16)


def _build(library: Library, in_prose: list[Item]) -> _Tables:
    from brillig_skills.products.merging import merge
    from brillig_skills.products.sheets import items_in_lists

    listed = list(items_in_lists(library))
    items = merge([*listed, *in_prose], library.problems)
    priced = sum(bool(item.price or item.quotes or item.disputed) for item in items)
    used = dict.fromkeys(Currency.of(item.price) for item in items if item.price) or [Currency()]
    currencies = {currency: place for place, currency in enumerate(used)}
    amounts = [
        float(item.price.amount)
        if item.price and not (item.quotes or item.price.written)
        else np.nan
        for item in items
    ]
    return _Tables(
        [Raw(msgspec.msgpack.encode(item)) for item in items],
        np.array([_hash(item.label) for item in items], np.uint64).tobytes(),
        np.array(amounts, np.float64).tobytes(),
        bytes(item.old_price is not None for item in items),
        list(currencies),
        np.array(
            [currencies.get(Currency.of(item.price), 0) for item in items], np.int16
        ).tobytes(),
        np.array([item.origin.authority for item in items], np.int8).tobytes(),
        index_names(items),
        {name: fact.label for item in items for name, fact in item.facts.items()},
        is_shop=bool(listed) or priced * _PASSAGES_A_PRICE > len(library.passages),
        problems=library.problems,
    )
