"""The words for dates and quantities in one locale."""

from functools import cached_property, lru_cache

from brillig_models.numbers.locales import WordLists, languages_of, load_locale, locales_of
from brillig_models.numbers.tokens import Phrases, PhraseSet, keys_of
from brillig_models.numbers.vocabulary import vocabulary


class Lexicon:
    """words.toml says what each list is for."""

    def __init__(self, identifier: str, guest: str) -> None:
        self.locale = identifier, guest
        self.numbers = vocabulary(identifier, guest)
        self._lists = lists = WordLists(__package__, languages_of(identifier, guest))
        pattern = load_locale(identifier).date_formats["short"].pattern
        self.month_first = pattern.index("M") < pattern.index("d")

        def phrases(name: str) -> PhraseSet:
            return PhraseSet(lists.phrases(name))

        self.adjectives_follow = identifier.partition("_")[0] in lists.phrases("adjectives_follow")
        self.counters = phrases("counters")
        self.halves = phrases("halves")
        self.ands = phrases("ands")
        self.range_to = phrases("range_to")
        self.clock = phrases("clock")
        self.ahead = phrases("ahead")
        self.ahead_after = phrases("ahead_after")
        self.ago = phrases("ago")
        self.ago_after = phrases("ago_after")
        self.later_than = phrases("later_than")
        self.earlier_than = phrases("earlier_than")
        self.one_day = phrases("one_day")
        self.lasting = phrases("lasting")
        self.next = phrases("next")
        self.last = phrases("last")
        self.date_cues = phrases("date_cues")
        self.date_fillers = phrases("date_fillers")
        self.day_prefixes = phrases("day_prefixes")
        self.day_suffixes = phrases("day_suffixes")
        self.year_prefixes = phrases("year_prefixes")
        self.year_suffixes = phrases("year_suffixes")
        self.month_prefixes = phrases("month_prefixes")
        self.month_suffixes = phrases("month_suffixes")
        self.units_before = {
            tuple(keys_of(phrase)): unit for unit, phrase in lists.labelled("units_before")
        }
        self.wordlike = frozenset(
            key for word in lists.phrases("wordlike") for key in keys_of(word)
        )

    def _numbered(self, name: str) -> Phrases[int]:
        phrases: Phrases[int] = Phrases()
        for number, phrase in self._lists.labelled(name):
            phrases.add(phrase, int(number))
        return phrases

    @cached_property
    def date_starts(self) -> frozenset[str]:
        """The words, apart from numbers, that a date can start with."""
        tables = (self.weeks, self.relative_months, self.ordinals, self.days, self.months)
        starts = {key for table in (*tables, self.weekdays) for key in table.firsts}
        for name in ("next", "last", "day_prefixes", "month_prefixes", "year_prefixes"):
            starts.update(keys_of(phrase)[0] for phrase in self._lists.phrases(name))
        return frozenset(starts)

    @cached_property
    def weeks(self) -> Phrases[int]:
        return self._numbered("weeks")

    @cached_property
    def relative_months(self) -> Phrases[int]:
        return self._numbered("relative_months")

    @cached_property
    def ordinals(self) -> Phrases[int]:
        phrases = self._numbered("ordinals")
        for number, phrase in self._lists.labelled("ordinals"):
            for tens, word in self._lists.labelled("ordinal_tens"):
                if int(number) < 10:
                    phrases.add_all(
                        (f"{word} {phrase}", f"{word}-{phrase}"), int(tens) + int(number)
                    )
        return phrases

    @cached_property
    def days(self) -> Phrases[int | None]:
        """Days from today. None marks a phrase that only looks like one: "guten Morgen"."""
        phrases: Phrases[int | None] = Phrases()
        for number, phrase in self._lists.labelled("days"):
            phrases.add(phrase, int(number))
        phrases.add_all(self._lists.phrases("not_days"), None)
        return phrases

    @cached_property
    def months(self) -> Phrases[int]:
        phrases = self._numbered("months")
        for locale in locales_of(*self.locale):
            for context in ("stand-alone", "format"):
                for width in ("abbreviated", "wide"):
                    for number, name in locale.months[context][width].items():
                        # 3月 and 三月 are read as a number and a suffix.
                        if name[-1] not in "月월":
                            phrases.add_all((name, name.rstrip(".")), number)
                        if locale.language == "bo":  # the genitive, as in "March's fifth day"
                            phrases.add(name.rstrip("་") + "འི", number)
        return phrases

    @cached_property
    def weekdays(self) -> Phrases[tuple[int, bool]]:
        """Each name's weekday, from 0 for Monday, and whether it is an abbreviation."""
        phrases: Phrases[tuple[int, bool]] = Phrases()
        for width in ("abbreviated", "wide"):
            for locale in locales_of(*self.locale):
                for number, name in locale.days["format"][width].items():
                    short = width == "abbreviated" and not name.startswith(("周", "週"))
                    phrases.add_all((name, name.rstrip(".")), (number, short))
                    for part in self._lists.phrases("day_parts") if not short else ():
                        phrases.add(name + part, (number, False))  # vrijdagmiddag
        for day, phrase in self._lists.labelled("weekdays"):
            phrases.add(phrase, (int(day), False))
        return phrases


@lru_cache(maxsize=64)
def lexicon(identifier: str, guest: str) -> Lexicon:
    return Lexicon(identifier, guest)
