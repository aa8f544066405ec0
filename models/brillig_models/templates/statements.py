"""The values that one sentence states, each with the words that name its thing."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass

import regex

from brillig_models.entities.found import Found
from brillig_models.money import find_prices
from brillig_models.money.amount import Price
from brillig_models.templates import grammar
from brillig_models.templates.fields import PRICE_FIELDS, TYPED_FIELDS, Field
from brillig_models.templates.grammar import PRICES, SAME, SECTION, Subject
from brillig_models.templates.patterns import Hit, Pattern, Span
from brillig_models.templates.sentence import FILL, MARKS, Sentence

# "Label: value", at the start of a line or of a table's cell.
_LABELLED = regex.compile(
    r"(?:^|(?<=[;|]))[\s*•-]*+(?P<label>[^:;|]{1,40}?)[\s*]*:(?!//)[\s*]*+(?P<value>[^;|]*[^;|\s.。])"
)
_SEPARATED = regex.compile(r"(?:[:\t|=…]|\s-|\.\.|\p{Han})[\s.]*(?:\p{L}+\s+){0,3}$")
_AFTER_LISTED = regex.compile(r"\s*(?:$|[,;。、(/|.]|\p{Han})")
_STATISTIC = 1_000_000


@dataclass
class Statement:
    field: str  # empty for the cell that names a row's thing
    value: Span
    whole: Span  # the words that the template accounts for
    subject: Subject | None  # None where the sentence does not make it clear
    price: Price | None = None


class Reader:
    """Reads one sentence. Each stretch of it is the value of one field at most."""

    def __init__(
        self,
        sentence: Sentence,
        fields: Mapping[str, Field],
        search: Callable[[Pattern, Sentence], list[Hit]],
    ) -> None:
        self._sentence = sentence
        self._fields = fields
        self._search = search
        self._found: list[Statement] = []

    def read(self, *, row: Subject | None, every_type: bool) -> list[Statement]:
        """In a table, `row` is what the row's earlier sentences named, or else SAME."""
        if ":" in self._sentence.folded:
            self._read_labels(row)
        has_prices = bool(self._prices())
        for field in self._fields.values():
            for pattern in field.patterns:
                if pattern.kind == "price" and pattern.kinds and not has_prices:
                    continue
                for hit in self._search(pattern, self._sentence):
                    self._read_hit(pattern, hit)
        if has_prices and row is None:
            self._read_listed_prices()
        self._read_new_price()
        self._read_alternatives()
        for kind in TYPED_FIELDS if every_type else ():
            self._read_remaining(kind)
        return sorted(self._found, key=lambda statement: statement.value)

    def read_price_alone(self) -> list[Statement]:
        """Right under a heading, as on a pricing card, "£39/month" is the heading's price."""
        text = self._sentence.text
        for span in self._free_prices() if len(self._prices()) == 1 else ():
            if span[0] == 0 and text[span[1] :].strip() == self._prices()[0].value.per:
                self._add("price", span, span, SECTION)
        return self._found

    def _read_labels(self, row: Subject | None) -> None:
        cells = list(_LABELLED.finditer(self._sentence.folded))
        names = [cell for cell in cells if grammar.phrases("name_labels").fullmatch(cell["label"])]
        naming = next(iter(names or (cells if row == SAME else [])), None)
        subject = Subject(self._text(naming.span("value"))) if naming else row or SAME
        if naming:
            self._found.append(Statement("", naming.span("value"), naming.span(), subject))
        for cell in cells:
            label = cell["label"].partition("(")[0].strip()
            field = next((field for field in self._fields.values() if label in field.labels), None)
            if field is None or cell is naming:
                continue
            if field.kind not in MARKS:
                self._add(field.name, cell.span("value"), cell.span(), subject)
                continue
            start, end = cell.span("value")
            values = [
                v for v in self._sentence.values(field.kind).values() if start <= v.start < end
            ]
            # Of "Price: €49 (was €59)", the templates must take the old price first.
            if len(values) == 1 or (values and values[0].start == start and field.kind == "price"):
                value = (values[0].start, values[0].end)
                if not self._is_old(value):
                    self._add(field.name, value, (cell.start(), value[1]), subject)
            elif field.kind != "price":
                self._add(field.name, (start, end), cell.span(), subject)

    def _is_old(self, value: Span) -> bool:
        old = self._fields["old_price"].patterns
        return any(hit.value == value for p in old for hit in self._search(p, self._sentence))

    def _read_hit(self, pattern: Pattern, hit: Hit) -> None:
        value, whole = hit.value, hit.whole
        if pattern.open_ended:
            end = grammar.end_of_text(self._sentence, value)
            value = (value[0], value[0] + len(self._text((value[0], end)).rstrip(" .!?")))
            whole = (whole[0], value[1])
        if value[0] == value[1] or not self._is_free(value):
            return
        if hit.thing:
            subject = grammar.named_by(self._sentence, hit.thing)
        elif grammar.phrases("negations").search(self._sentence.folded, *self._clause_to(whole[0])):
            return
        else:
            subject = grammar.subject_before(
                self._sentence, whole[0], adjacent=pattern.follows_thing
            )
        # "外賣$20" is a name and a price, not "外" that sells for it.
        if subject and len(subject.name) == 1 and not subject.name.isascii():
            return
        self._add(pattern.field, value, whole, subject)

    def _read_listed_prices(self) -> None:
        """Lines of a menu: "Helmet – €49", "凍檸茶 $22，奶茶 $20"."""
        text = self._sentence.marked(PRICES)
        is_line = text[-1] not in ".!?"
        for amount in grammar.AMOUNT.finditer(text):
            clause = self._clause_to(amount.start(), stops=",;。、" + FILL)
            if not self._is_free(amount.span()) or grammar.has_verb(self._sentence, clause):
                continue
            separator = _SEPARATED.search(text, *clause)
            if separator and not separator[0][0].isalpha():
                name = (clause[0], separator.start())
            elif (is_line or separator) and _AFTER_LISTED.match(text, amount.end()):
                name = clause
            else:
                continue
            if (subject := grammar.named_by(self._sentence, name)) is not None and subject.name:
                self._add("price", amount.span(), (name[1], amount.end()), subject)

    def _read_new_price(self) -> None:
        """The one amount that stands beside an old price is the present one."""
        old = [found for found in self._found if found.field == "old_price"]
        present = [found for found in self._found if found.field in ("price", "sale_price")]
        free = self._free_prices()
        if len(old) == 1 and len(free) == 1 and not present:
            if old[0].price and self._prices()[free[0][0]].value.amount < old[0].price.amount:
                self._add("price", free[0], free[0], old[0].subject)
        elif len(old) == 1 and len(present) == 1:
            first = min(old[0], present[0], key=lambda statement: statement.value)
            old[0].subject = present[0].subject = first.subject

    def _read_alternatives(self) -> None:
        """The sentence "€14 a day or €63 a week" gives one thing two prices."""
        for span in self._free_prices():
            before = [one for one in self._found if one.field == "price" and one.value < span]
            joint = grammar.phrases("alternatives", form=r"{}\s*$")
            if before and joint.search(self._sentence.folded, 0, span[0]):
                self._add("price", span, span, before[-1].subject)

    def _read_remaining(self, kind: str) -> None:
        for found in self._sentence.values(kind).values():
            span = (found.start, found.end)
            if all(span[1] <= one.value[0] or one.whole[1] <= span[0] for one in self._found):
                subject = grammar.subject_before(self._sentence, found.start, adjacent=False)
                if subject == SAME and not grammar.refers_back(self._sentence):
                    subject = SECTION
                named = [other.subject for other in self._found if not other.field]
                self._add(kind, span, span, named[0] if named else subject)

    def _add(self, field: str, value: Span, whole: Span, subject: Subject | None) -> None:
        price = None
        if field in PRICE_FIELDS:
            price = next(self._prices_in(value), None)
            is_loose = self._is_loose(whole)
            if price is None or (is_loose and self._is_unlikely(price, value)):
                return
            if subject and grammar.is_sum(subject.name, is_loose=is_loose):
                return
            if price.per and self._sentence.text[value[1] :].lstrip().startswith(price.per):
                per_end = self._sentence.text.index(price.per, value[1]) + len(price.per)
                whole = (whole[0], max(whole[1], per_end))
        self._found.append(Statement(field, value, whole, subject, price))

    def _prices_in(self, value: Span) -> Iterator[Price]:
        yield from (
            p.value for p in self._prices().values() if p.start < value[1] and value[0] < p.end
        )
        # A regex may pick out a bare number, which is a price only after a label.
        sentence, labelled = self._sentence, f"price: {self._text(value)}"
        yield from (p.value for p in find_prices(labelled, sentence.language, sentence.currency))

    def _is_unlikely(self, price: Price, value: Span) -> bool:
        """A statistic, or the start of a longer word, as 三元 is of 三元组."""
        runs_on = self._sentence.text[value[1] : value[1] + 1].isalpha() and not price.per
        return price.amount >= _STATISTIC or (runs_on and self._text(value).isalpha())

    def _is_loose(self, whole: Span) -> bool:
        """Whether no word says that the amount is a price."""
        words = self._sentence.marked(PRICES)[whole[0] : whole[1]]
        return not grammar.phrases("verbs").search(words) and not any(
            label in words for label in self._fields["price"].labels
        )

    def _prices(self) -> dict[int, Found[Price]]:
        return self._sentence.values("price")

    def _free_prices(self) -> list[Span]:
        return [*filter(self._is_free, ((p.start, p.end) for p in self._prices().values()))]

    def _clause_to(self, end: int, stops: str = ",;。、") -> Span:
        text = self._sentence.marked(PRICES)
        return max(text.rfind(stop, 0, end) for stop in stops) + 1, end

    def _is_free(self, span: Span) -> bool:
        return all(span[1] <= one.value[0] or one.value[1] <= span[0] for one in self._found)

    def _text(self, span: Span) -> str:
        return self._sentence.text[span[0] : span[1]]
