"""A sheet's price column, where a bare number is a price and each cell is a clue to the rest."""

from collections.abc import Iterable, Sequence
from decimal import Decimal

import msgspec
import regex

from brillig_models.money.amount import Price, Unreadable
from brillig_models.money.headers import read_price_header
from brillig_models.money.mentions import Amount
from brillig_models.money.prices import PriceReader
from brillig_models.numbers.figures import (
    MOST_DIGITS,
    decimal_mark_shown,
    read_figure,
    two_way_separator,
)
from brillig_models.numbers.locales import UNKNOWN, locale_id
from brillig_models.numbers.sums import times

Cell = str | int | float | Decimal | None
Reading = Price | Unreadable | None

LONGEST_CELL = 200

_MUTE = frozenset("()[]:,.;")
_SAMPLE = Decimal(17)
_FIGURE = regex.compile(r"[0-9]+(?:[.,'][0-9]+)*")


class _Cell(PriceReader):
    """One cell's text. It holds one price or range, and otherwise only harmless words."""

    def __init__(self, text: str, language: str | None, currency: str | None) -> None:
        super().__init__(text, language, currency)
        self.amounts = [
            amount
            for amount in self.read_all()
            if self.keys[amount.end] != "%" and (amount.priced or not amount.numeral.doubtful)
        ]
        self.marked = any(amount.mentions for amount in self.amounts)
        if self.amounts and not any(amount.priced for amount in self.amounts):
            self.accept_bare(self.amounts[0])

    def read(self, decimal_mark: str, language_known: bool) -> Reading:
        text, count = self.tokens.text, self.tokens.count
        if not self.amounts:
            if self.words.free.after(self.keys, 0) == count:
                return Price(Decimal(0), self.setting)
            if self.words.no_price.after(self.keys, 0) == count:
                return None
            return Unreadable(f'"{text}" holds no amount')
        for amount in self.amounts:
            if amount.numeral.two_way_separator and amount.multiplier == 1:
                self._settle(amount, decimal_mark, language_known)
        prices = [found.value for found in self.prices(self.amounts)]
        if len(prices) != (2 if prices[0].up_to else 1):
            return Unreadable(f'"{text}" holds more than one price')
        priced = [amount for amount in self.amounts if amount.priced]
        if stray := self._stray(priced[0].first, priced[-1].end):
            return Unreadable(f'"{text}" is not just a price: it also says "{stray}"')
        for amount in priced:
            if amount.ambiguous:
                return Unreadable(_two_ways(text, amount))
        return self._with_the_rest(prices[0], priced[0].first, priced[-1].end)

    def _with_the_rest(self, price: Price, first: int, end: int) -> Price:
        """Keeps what else the cell says, since "£5 off" and "訂金$2000" are no plain prices."""
        keys, words, remarks = self.keys, self.words, []
        index = 0
        while index < self.tokens.count:
            known = words.labels.after(keys, index) or (
                price.starting
                and (words.starting.after(keys, index) or words.starting_after.after(keys, index))
            )
            if index == first:
                index = self.per_end(end) or end
            elif remark_end := self._remark_end(index):
                remarks.append(self.tokens.written(index, remark_end))
                index = remark_end
            elif known or keys[index] in _MUTE or (keys[index] == "+" and price.starting):
                index += known or 1
            else:
                return msgspec.structs.replace(price, written=" ".join(self.tokens.text.split()))
        return msgspec.structs.replace(price, remark=" ".join(remarks)) if remarks else price

    def _remark_end(self, index: int) -> int:
        """The end of "+ VAT" or "incl. 21% VAT" at this token; 0 if there is no such thing."""
        at, end = index, 0
        while True:
            if length := self.words.remarks.after(self.keys, at):
                at = end = at + length
            elif self.keys[at] == "+" and at == index:
                at += 1
            elif at > index and self.tokens.is_figure(at) and self.keys[at + 1] == "%":
                at += 2
            else:
                return end

    def _settle(self, amount: Amount, decimal_mark: str, language_known: bool) -> None:
        """Decides 1.250 by the column, else by the currency, else by what the language expects."""
        figure, separator = amount.numeral.figure, amount.numeral.two_way_separator
        decimals = amount.decimals(self.setting)
        own_mark = self.words.numbers.decimal_mark
        if not decimal_mark:
            if decimals == 3:
                decimal_mark = own_mark
            # A comma is unlikely to be a stray, but every program writes a decimal point.
            elif decimals == 0 or (
                separator != own_mark and (self.marked or (separator == "," and language_known))
            ):
                decimal_mark = "," if separator == "." else "."
        value = times(read_figure(figure, decimal_mark) or Decimal(0), amount.scale)
        amount.value, amount.ambiguous = value.copy_sign(amount.value), not decimal_mark

    def _stray(self, first: int, end: int) -> str:
        """What else the cell says that could change the meaning of its price."""
        tokens, keys = self.tokens, self.keys
        if tokens.continues_word(first) or (
            tokens.glued(end)
            and tokens.is_figure(end - 1)
            and keys[end].isascii()
            and keys[end].isalpha()
        ):
            return tokens.written(end, end + 1) if tokens.is_word(end) else keys[first - 1]
        index = 0
        while index < tokens.count:
            if index == first:
                index = self.per_end(end) or end
            elif length := self.words.harmless.after(keys, index):
                index += length
            elif per_end := self.per_end(index):
                index = per_end
            elif tokens.is_figure(index) and keys[index + 1] == "%" and index > first:
                index += 2  # "incl. 21% VAT"
            elif (
                keys[index][0].isnumeric()
                or keys[index] in "%?<>"
                or (tokens.is_word(index) and not self.marked)
            ):
                return tokens.written(index, index + 1)
            else:
                index += 1
        return ""


def _two_ways(text: str, amount: Amount) -> str:
    if separator := amount.numeral.two_way_separator:
        whole, _, rest = amount.numeral.figure.partition(separator)
        return (
            f'"{text}" reads two ways: write {whole}{rest} if that is meant, '
            "or add a fourth decimal if these are decimals"
        )
    return f'"{text}" reads two ways: write the amount alone, in digits'


def _typed(cell: int | float | Decimal) -> Decimal | None:
    # A spreadsheet keeps 15 digits; beyond them lies the noise of 0.1 + 0.2.
    value = Decimal(f"{cell:.15g}") if isinstance(cell, float) else Decimal(cell)
    return value if value.is_finite() and abs(value) < 10**MOST_DIGITS else None


class _Column:
    """Reads cells to a price, and to whether the cell names its currency."""

    def __init__(self, texts: Iterable[str], language: str | None, setting: str | None) -> None:
        self._language, self._setting = language, setting
        marks = {decimal_mark_shown(figure) for text in texts for figure in _FIGURE.findall(text)}
        marks.discard("")
        self._decimal_mark = marks.pop() if len(marks) == 1 else ""
        self._frames: dict[tuple[str, ...], tuple[Reading, bool]] = {}

    def read(self, text: str) -> tuple[Reading, bool]:
        if len(text) > LONGEST_CELL:
            return Unreadable(f"a price is at most {LONGEST_CELL} characters long"), False
        # Most cells differ only in their figure, so what stands around it is parsed once.
        frame = tuple(_FIGURE.split(text))
        if len(frame) == 2:
            figure = text[len(frame[0]) : len(text) - len(frame[1])]
            value = None if two_way_separator(figure) else read_figure(figure, "")
            if frame not in self._frames:
                self._frames[frame] = self._parse(str(_SAMPLE).join(frame))
            sample, marked = self._frames[frame]
            match sample:
                case Price(amount=amount, up_to=None, written="") if (
                    amount == _SAMPLE and value is not None
                ):
                    return msgspec.structs.replace(sample, amount=value), marked
        return self._parse(text)

    def _parse(self, text: str) -> tuple[Reading, bool]:
        cell = _Cell(text, self._language, self._setting)
        return cell.read(self._decimal_mark, locale_id(self._language) != UNKNOWN), cell.marked


def read_price_column(
    cells: Sequence[Cell],
    language: str | None = None,
    currency: str | None = None,
    header: str = "",
) -> list[Reading]:
    """For each cell its price, None where it is empty, or why it cannot be quoted.

    A cell without a currency takes the header's, else `currency`, else the one that the other
    cells agree on. Numbers that the sheet stores as numbers are never in doubt.
    """
    template = read_price_header(header, language, currency)
    texts = {cell.strip() for cell in cells if isinstance(cell, str)} - {""}
    column = _Column(texts, language, template.currency or currency)
    readings = {text: column.read(text) for text in texts}
    named = {
        (price.currency, price.symbol)
        for price, marked in readings.values()
        if marked and isinstance(price, Price)
    }
    if len(named) == 1 and not (template.currency or template.symbol):
        code, symbol = named.pop()
        template = msgspec.structs.replace(template, currency=code, symbol=symbol)

    def read(cell: Cell) -> Reading:
        if cell is None or isinstance(cell, str):
            reading, marked = readings.get((cell or "").strip(), (None, False))
        elif isinstance(cell, bool) or (value := _typed(cell)) is None:
            return Unreadable(f'"{cell}" is not an amount')
        else:
            reading, marked = Price(value), False
        if not isinstance(reading, Price):
            return reading
        return _qualified(reading, template) if marked else _completed(reading, template)

    return [read(cell) for cell in cells]


def _qualified(price: Price, template: Price) -> Price:
    if not (template.per or template.starting):
        return price
    return msgspec.structs.replace(
        price, per=price.per or template.per, starting=price.starting or template.starting
    )


def _completed(price: Price, template: Price) -> Price:
    """A bare number with what the column says of it."""
    factor = template.amount
    return msgspec.structs.replace(
        _qualified(price, template),
        amount=times(price.amount, factor),
        up_to=price.up_to and times(price.up_to, factor),
        currency=template.currency,
        symbol=template.symbol,
    )
