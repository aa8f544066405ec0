"""Turns a document into records: one for each thing, with the values that describe it."""

import re
import unicodedata
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import groupby
from typing import Protocol

import regex

from brillig_models.money.amount import Price
from brillig_models.templates import grammar
from brillig_models.templates.fields import (
    PRICE_FIELDS,
    TYPED_FIELDS,
    Fault,
    Field,
    built_in_fields,
    compile_field,
    with_built_ins,
)
from brillig_models.templates.grammar import SAME, SECTION, Subject
from brillig_models.templates.patterns import Hit, Pattern
from brillig_models.templates.sentence import Sentence
from brillig_models.templates.spec import FieldSpec
from brillig_models.templates.statements import Reader, Statement
from brillig_models.text.folding import fold
from brillig_models.text.sentences import sentence_spans

MAX_SENTENCE = 1000
_LANGUAGE_SAMPLE = 200  # characters
_LOOK_BACK = 8  # sentences
_LEADERS = regex.compile(r"(?<![ .…]) ?+(?:\.(?: ?\.){2,}+|…++) *+(?=\p{Lu}{0,3} ?[\p{Sc}\d])")
_WORD = re.compile(r"[a-z]+:?")
_CURRENCY_SIGN = regex.compile(r"\p{Sc}")


class Block(Protocol):
    """A paragraph, a list or a table's row."""

    @property
    def text(self) -> str: ...
    @property
    def headings(self) -> tuple[str, ...]: ...
    @property
    def kind(self) -> str: ...


@dataclass
class Value:
    field: str
    text: str  # as written
    block: int  # its place among the blocks that were given
    line: int  # within that block, from 0
    sentence: str
    qualified: bool  # the sentence says more, perhaps a condition, so quote it whole
    price: Price | None = None
    condition: str = ""  # on a price: a heading such as "Students", or the next sentence


@dataclass
class Record:
    thing: str  # empty for values that the text links to nothing
    values: list[Value] = field(default_factory=list)

    def get(self, name: str) -> list[Value]:
        return [value for value in self.values if value.field == name]


@dataclass
class _Line:
    sentence: Sentence
    block: int
    number: int
    things: list[str] = field(default_factory=list)
    priced: list[Value] = field(default_factory=list)


def _add_condition(earlier: _Line, line: _Line) -> None:
    """As in "Yoga is £8. That is for members only."."""
    if earlier.priced and grammar.is_condition(line.sentence):
        for value in earlier.priced:
            value.condition = "; ".join(filter(None, (value.condition, line.sentence.text)))


class Extractor:
    def __init__(
        self,
        declared: Mapping[str, FieldSpec],
        language_of: Callable[[str], str],
        currency: str | None = None,
    ) -> None:
        self.faults: list[Fault] = []
        """Broken patterns, and those that were stopped for being too slow."""
        self._declared = {
            name: compile_field(name, spec, self.faults) for name, spec in declared.items()
        }
        self._language_of = language_of
        self._currency = currency

    def extract(self, blocks: Sequence[Block], *, skim: bool = False) -> list[Record]:
        """The records of one document.

        To `skim` is to read only near a price or a declared field, and to pass over the dates,
        durations, measures and contact details that no template asks for.
        """
        records: dict[str, Record] = {}
        for headings, places in groupby(range(len(blocks)), lambda place: blocks[place].headings):
            section = {place: unicodedata.normalize("NFC", blocks[place].text) for place in places}
            if skim and not (section := self._worth_reading(section)):
                continue
            lines: list[_Line] = []
            rows = {place: SAME for place in section if blocks[place].kind == "row"}
            for line in self._lines(section):
                if skim and not self._may_hold_price(line.sentence.text):
                    line.sentence.rule_out("price")
                reader = Reader(line.sentence, self._fields, self._search)
                statements = reader.read(row=rows.get(line.block), every_type=not skim)
                if headings and not lines:
                    statements = statements or reader.read_price_alone()
                for statement in statements if line.block in rows else ():
                    if statement.subject and not statement.field:
                        rows[line.block] = statement.subject
                for thing, value in self._link(line, statements, lines, headings):
                    records.setdefault(fold(thing), Record(thing)).values.append(value)
                lines.append(line)
        return list(records.values())

    @cached_property
    def _fields(self) -> dict[str, Field]:
        return with_built_ins(self._declared)

    @cached_property
    def _money_hints(self) -> tuple[frozenset[str], list[str]]:
        """Whole words, and strings to look for anywhere."""
        lists = grammar.word_lists()
        labels = [word for name in PRICE_FIELDS for word in built_in_fields()[name].words]
        signs = [*lists["money_signs"], *(word for word in labels if not fold(word).isascii())]
        words = {*lists["money_words"], *(fold(label).split()[-1] + ":" for label in labels)}
        return frozenset(words), [*map(fold, signs)]

    def _may_hold_price(self, text: str) -> bool:
        words, signs = self._money_hints
        if _CURRENCY_SIGN.search(text):
            return True
        folded = fold(text)
        return not words.isdisjoint(_WORD.findall(folded)) or any(s in folded for s in signs)

    def _worth_reading(self, section: dict[int, str]) -> dict[int, str]:
        """The blocks that may hold a value, and their neighbours, which may name its thing."""
        near: set[int] = set()
        for place, text in section.items():
            if self._may_hold_value(text):
                near.update(range(place - 2, place + 3))
        return {place: text for place, text in section.items() if place in near}

    def _may_hold_value(self, text: str) -> bool:
        if self._may_hold_price(text):
            return True
        if not self._declared:
            return False
        block = Sentence(text, "und", self._currency)
        return any(
            any(label in block.folded for label in field.labels)
            or any(
                p.has_clue_in(block) and (p.clue or self._search(p, block)) for p in field.patterns
            )
            for field in self._declared.values()
        )

    def _lines(self, section: dict[int, str]) -> Iterator[_Line]:
        language = self._language_of(" ".join(section.values())[:_LANGUAGE_SAMPLE])
        for place, text in section.items():
            text = _LEADERS.sub(" – ", text)
            number = counted = 0
            for start, end in sentence_spans(text):
                number += text.count("\n", counted, start)
                counted = start
                if end - start <= MAX_SENTENCE:
                    yield _Line(Sentence(text[start:end], language, self._currency), place, number)

    def _search(self, pattern: Pattern, sentence: Sentence) -> list[Hit]:
        if pattern.stopped:
            return []
        try:
            return pattern.search(sentence)
        except (TimeoutError, MemoryError):
            pattern.stopped = True
            cause = "it is too slow and was stopped; avoid a repeat inside a repeat"
            self.faults.append(Fault(pattern.field, pattern.written, cause))
            return []

    def _link(
        self, line: _Line, statements: list[Statement], before: list[_Line], headings: Sequence[str]
    ) -> Iterator[tuple[str, Value]]:
        sentence = line.sentence
        if before and not any(one.subject and one.subject.name for one in statements):
            _add_condition(before[-1], line)
        qualified = bool(statements) and grammar.says_more(
            sentence,
            [statement.whole for statement in statements if statement.field not in TYPED_FIELDS],
            [statement.subject.name for statement in statements if statement.subject],
        )
        for statement in statements:
            thing = self._thing(statement.subject, before, headings)
            if statement.subject and not statement.subject.owned and thing not in line.things:
                line.things.append(thing)
            if statement.field:
                text = sentence.text[slice(*statement.value)]
                where = (line.block, line.number, sentence.text)
                value = Value(statement.field, text, *where, qualified, statement.price)
                if statement.price:
                    if headings and thing != headings[-1] and grammar.names_audience(headings[-1]):
                        value.condition = headings[-1]
                    line.priced.append(value)
                yield thing, value

    def _thing(self, subject: Subject | None, before: list[_Line], headings: Sequence[str]) -> str:
        if subject is None:
            return ""
        if subject == SECTION:
            return self._topic([], headings)
        if subject.name and not (subject.owned or subject.refers_back or subject.definite):
            return subject.name
        topic = self._topic(before, headings)
        if subject.owned:
            return topic and f"{topic} {subject.name}"
        if subject.definite:
            # "The helmet" is "the Aero helmet" just described, unless that has its price already.
            is_shortened = fold(topic).endswith(" " + fold(subject.name))
            is_priced = any(line.priced and topic in line.things for line in before[-_LOOK_BACK:])
            return topic if is_shortened and not is_priced else subject.name
        return topic or subject.name

    def _topic(self, before: list[_Line], headings: Sequence[str]) -> str:
        """What "it" would mean: the last thing spoken of, or else the heading."""
        heading = headings[-1] if headings else ""
        for line in reversed(before[-_LOOK_BACK:]):
            if line.things:
                return line.things[0] if len(line.things) == 1 else ""
            subject = grammar.subject_of(line.sentence)
            if subject is None:
                break
            if subject.name and not (subject.owned or subject.refers_back):
                return heading if fold(subject.name) in fold(heading) else subject.name
        return "" if fold(heading) in self._fields["price"].labels else heading
