"""All the words that the price grammar knows in one locale."""

from decimal import Decimal
from functools import lru_cache

from brillig_models.money.markers import Form, Marker, collect_markers
from brillig_models.numbers.locales import (
    UNKNOWN,
    WordLists,
    languages_of,
    load_locale,
    locales_of,
)
from brillig_models.numbers.tokens import Phrases, PhraseSet, keys_of
from brillig_models.numbers.vocabulary import vocabulary


class Lexicon:
    """words.toml says what each list is for."""

    def __init__(self, identifier: str, guest: str) -> None:
        self.locale = identifier, guest
        self.numbers = vocabulary(identifier, guest)
        locale = load_locale(identifier)
        pattern = locale.currency_formats["standard"]
        self.symbol_first = "¤" in pattern.prefix[0]
        self.minus_last = pattern.suffix[1].endswith("-")
        lists = WordLists(__package__, [*languages_of(identifier, guest), *_dialect(identifier)])

        self.markers: Phrases[Marker | None] = Phrases()
        self.spellings: dict[str, Marker] = {}
        """Symbols as written, since some differ only in what folding removes: RF and Rf."""
        self.marker_ends: set[str] = set()
        self.blank_symbol: str | None = None
        """Cape Verde's symbol is a space without width."""
        found = collect_markers(locales_of(identifier, guest), lists, known=identifier != UNKNOWN)
        for phrase, marker in found:
            self._add_marker(phrase, marker)
        for code, symbol in locale.currency_symbols.items():
            if not keys_of(symbol):
                self.blank_symbol = symbol
                self._add_marker("¤", Marker(Form.SYMBOL, code))
        self.markers.add_all(lists.phrases("not_money"), None)

        def phrases(*names: str) -> PhraseSet:
            return PhraseSet(phrase for name in names for phrase in lists.phrases(name))

        self.labels = phrases("labels")
        self.not_labels = phrases("not_labels")
        self.cues = phrases("labels", "cues")
        self.weighing = phrases("weighing")
        self.fillers = phrases("fillers", "starting", "remarks", "range_openers")
        self.followers = phrases("followers", "remarks", "per", "starting_after", "range_to")
        self.harmless = phrases("labels", "fillers", "remarks", "starting", "starting_after")
        self.remarks = phrases("remarks")
        self.linkers = phrases("linkers")
        self.cent_joiners = phrases("cent_joiners")
        self.per = phrases("per")
        self.explicit_per = frozenset(lists.phrases("explicit_per"))
        self.starting = phrases("starting")
        self.starting_after = phrases("starting_after")
        self.range_to = phrases("range_to")
        self.range_and = phrases("range_and")
        self.range_openers = phrases("range_openers")
        self.fine_units = phrases("fine_units")
        self.free = phrases("free")
        self.no_price = phrases("no_price")
        self.abbreviations = {
            phrase: Decimal(size) for size, phrase in lists.labelled("abbreviations")
        }

    def _add_marker(self, phrase: str, marker: Marker) -> None:
        keys = keys_of(phrase)
        if marker.form is Form.SYMBOL:
            self.spellings[phrase.strip("\u200f.")] = marker
        if keys:
            self.markers.add_keys(keys, marker)
            self.marker_ends.add(keys[-1])
            if marker.form is Form.SYMBOL and keys[-1].isalpha() and len(keys[-1]) > 1:
                self.markers.add_keys([*keys, "."], marker)
                self.marker_ends.add(".")
            elif marker.form is Form.SYMBOL and keys[-1] == "." and len(keys) > 3:  # ر.س
                self.markers.add_keys(keys[:-1], marker)
                self.marker_ends.add(keys[-2])


def _dialect(identifier: str) -> list[str]:
    """Hong Kong's written Chinese borrows Cantonese ways of saying a price."""
    return ["yue"] if identifier.startswith("zh") and identifier.endswith(("HK", "MO")) else []


@lru_cache(maxsize=64)
def lexicon(identifier: str, guest: str) -> Lexicon:
    return Lexicon(identifier, guest)
