"""What the header of a price column says of every cell: its currency, its scale and its unit."""

from decimal import Decimal

from msgspec.structs import replace

from brillig_models.money.amount import Price
from brillig_models.money.markers import Form, Trust
from brillig_models.money.mentions import Mention
from brillig_models.money.prices import PriceReader
from brillig_models.numbers.vocabulary import Kind

_LONGEST_HEADER = 200
_THOUSAND = 1000
_SCALE_LETTERS = {"k": _THOUSAND, "m": 10**6}  # where they touch the currency: "k€", "£m"
_SCALE_FIGURES = {"000": _THOUSAND, "1000": _THOUSAND, "10000": 10**4, "1000000": 10**6}


class _Header(PriceReader):
    def __init__(self, text: str, language: str | None, currency: str | None) -> None:
        super().__init__(text[:_LONGEST_HEADER], language, currency)
        self.money_tokens: list[int] = []
        tokens, price = self.tokens, Price(Decimal(1), self.setting)
        index, scale = 0, 1
        while index < tokens.count:
            if (end := self.per_end(index)) and self.keys[index] in self.words.explicit_per:
                price = replace(price, per=tokens.written(index, end))
                is_counted = self.words.numbers.counters.after(self.keys, index + 1)
                if is_counted or self.unit_end(index + 1):
                    self.money_tokens += range(index, end)
            elif mention := self._currency_at(index):
                marker, end = mention.marker, mention.end
                code = marker.currency(self.setting)
                symbol = tokens.written(index, end) if code is None and marker.scale == 1 else ""
                price = Price(marker.scale, code, symbol, per=price.per)
                # "Price (real)" need not be in Brazil's money.
                if marker.form is not Form.NAME or marker.trust is not Trust.WEAK:
                    self.money_tokens += range(index, end)
            elif scaled := self._scale_at(index):
                scale, end = scaled
                self.money_tokens += range(index, end)
            index = max(end, index + 1)
        starting = any(self.words.starting.after(self.keys, at) for at in range(tokens.count))
        self.template = replace(price, amount=price.amount * scale, starting=starting)

    def _currency_at(self, index: int) -> Mention | None:
        if (mention := self.marker_at(index)) is None or mention.marker.trust is Trust.STRONG:
            return mention
        marker, first, end = mention
        opened = self.keys[first - 1] in ("(", "[") or first - 1 in self.money_tokens
        bracketed = opened and self.keys[end] in (")", "]") and len(self.keys[first]) > 1
        code = marker.form is Form.CODE and self.tokens.written(first, end).isupper()
        return mention if code or bracketed else None

    def _scale_at(self, index: int) -> tuple[int, int] | None:
        """The size and the end of 万, "in thousands" or "'000"; not of "per 1000" or 千克."""
        tokens, key = self.tokens, self.keys[index]
        if self.words.per.before(self.keys, index) or tokens.is_figure(index - 1):
            return None
        follows, leads = index - 1 in self.money_tokens, bool(self._currency_at(index + 1))
        if key in _SCALE_LETTERS:
            touches = (follows and tokens.glued(index)) or (leads and tokens.glued(index + 1))
            is_area = self.keys[index + 1] in ("²", "³", "2", "3")
            return (_SCALE_LETTERS[key], index + 1) if touches and not is_area else None
        if size := _SCALE_FIGURES.get(key.replace(",", "").replace(".", "")):
            is_scale = key == "000" or leads or (follows and not tokens.is_word(index + 1))
            return (size, index + 1) if is_scale else None
        size, end = 1, index
        keys = [*self.keys[:index], key.replace("thousands", "thousand"), *self.keys[index + 1 :]]
        while match := self.words.numbers.atoms.at(keys, end):
            atom, after = match
            if atom.kind is not Kind.MULTIPLIER:
                break
            size, end = size * int(atom.value), after
        counts_things = tokens.is_word(end) and not self.marker_at(end)
        return (size, end) if size >= _THOUSAND and not counts_things else None


def read_price_header(
    header: str, language: str | None = None, currency: str | None = None
) -> Price:
    """What "Price per kg (EUR)" or 价格（万元） says of every cell: the price that a 1 would be."""
    return _Header(header, language, currency).template


def money_places(header: str) -> set[int]:
    """The positions of the characters that name a currency, a scale or a known unit."""
    read = _Header(header, None, None)
    starts, ends = read.tokens.starts, read.tokens.ends
    return {place for at in read.money_tokens for place in range(starts[at], ends[at])}
