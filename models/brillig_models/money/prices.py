"""Every price in a text."""

from decimal import Decimal
from itertools import pairwise

import msgspec

from brillig_models.entities.found import Found
from brillig_models.money.amount import Price
from brillig_models.money.lexicon import lexicon
from brillig_models.money.mentions import Amount
from brillig_models.money.reader import AmountReader
from brillig_models.numbers.locales import locale_for
from brillig_models.numbers.sums import times
from brillig_models.numbers.tokens import Tokens

# A bare number this much smaller than the price after it is a model or a quantity.
_WIDEST_RANGE = 20


class PriceReader(AmountReader):
    def __init__(self, text: str, language: str | None, currency: str | None) -> None:
        words = lexicon(*locale_for(text, language))
        if words.blank_symbol:
            text = text.replace(words.blank_symbol, "¤")
        super().__init__(Tokens(text), words, currency.upper() if currency else None)

    def prices(self, amounts: list[Amount]) -> list[Found[Price]]:
        tops: dict[int, Amount] = {}  # by the first token of each range
        top_firsts = set()
        for low, high in pairwise(amounts):
            if low.first not in top_firsts and self._join_range(low, high):
                tops[low.first] = high
                top_firsts.add(high.first)
        starts, ends = self.tokens.starts, self.tokens.ends
        found = []
        for amount in amounts:
            if amount.priced:
                price = self._price(amount, tops.get(amount.first))
                if amount.first in top_firsts:
                    price = msgspec.structs.replace(price, ends_range=True)
                found.append(Found(price, starts[amount.first], ends[amount.end - 1]))
        return found

    def _price(self, amount: Amount, top: Amount | None) -> Price:
        keys, words = self.keys, self.words
        end = (top or amount).end
        per_end = self.per_end(end)
        currency = amount.currency(self.setting)
        starting = words.starting.before(keys, amount.first) or (
            words.starting_after.after(keys, per_end or end)
            or (keys[end] == "+" and self.tokens.glued(end) and not keys[end + 1][:1].isalnum())
        )
        goes_on = (
            words.range_to.after(keys, end)
            and self.tokens.is_word(end)
            and not words.starting_after.after(keys, end)
        )
        return Price(
            amount.value,
            currency,
            symbol="" if currency else self._symbol(amount),
            up_to=top.value if top else None,
            # "Down from €35 to €20" has no lowest price.
            starting=bool(starting) and top is None and not goes_on,
            per=self.tokens.written(end, per_end) if per_end else "",
            ambiguous=amount.ambiguous,
        )

    def _symbol(self, amount: Amount) -> str:
        for marker, first, end in amount.mentions:
            written = self.tokens.written(first, end)
            counts = self.words.numbers.counters.after(self.keys, first)  # the 個 of 五個半
            if marker.scale == 1 and not counts:
                return written
            # The amount is no longer in coins, so their name would misstate it.
            if self.tokens.is_unspaced(first) and self.words.numbers.clips:
                return "元"
        return ""

    def _join_range(self, low: Amount, high: Amount) -> bool:
        """Makes two amounts one range, where they are, and lends a bare end the other's words."""
        tokens, keys, words = self.tokens, self.keys, self.words
        if not (low.priced or high.priced) or low.numeral.doubtful or high.numeral.doubtful:
            return False
        opened = bool(words.range_openers.before(keys, low.first))
        between = high.first - low.end
        if between == 0:  # 兩三蚊
            neighbours = high.value - low.value == 1 and not low.priced
            joined = tight = neighbours and tokens.is_unspaced(low.first)
        else:
            joined = between == words.range_to.after(keys, low.end) or (
                opened and between == words.range_and.after(keys, low.end)
            )
            tight = tokens.glued(low.end) and tokens.glued(high.first)
        if not joined or "\n" in tokens.gap(low.end) + tokens.gap(high.first):
            return False
        if low.mentions and high.mentions:
            same = low.currency(self.setting) == high.currency(self.setting)
            return same and low.value < high.value
        if low.priced and not high.mentions:
            dash = not tight and not tokens.is_word(low.end)
            if dash and tokens.is_word(high.end) and not self.per_end(high.end):
                return False  # "$49 - 50 in stock"
            if not (self.ends_phrase(high.end) or (tight and not self.unit_end(high.end))):
                return False
        elif not low.priced:
            worded = tokens.is_word(low.end) and low.value * _WIDEST_RANGE >= self._count(high)
            introduced = opened or low.first == 0 or words.cues.before(keys, low.first)
            if high.prefix or tokens.continues_word(low.first):
                return False
            if not (tight or worded or introduced):
                return False
        return self._lend(low, high)

    @staticmethod
    def _count(amount: Amount) -> Decimal:
        """The number as written, before "million" or "cents"."""
        return amount.value / amount.multiplier / amount.scale

    def _lend(self, low: Amount, high: Amount) -> bool:
        lender, bare = (high, low) if high.mentions or not low.priced else (low, high)
        values = [low.value, high.value]
        if low.multiplier == 1 and not low.suffix and 0 <= low.value < self._count(high):
            # "$1-2 million", "50-80 cents"
            values[0] = times(low.value, high.value / self._count(high))
        elif bare.numeral.two_way_separator == self.words.numbers.decimal_mark and lender.ambiguous:
            values[bare is high] = times(bare.value, 1000)
        if not 0 <= values[0] < values[1]:
            return False
        low.value, high.value = values
        bare.prefix, bare.suffix, bare.label = lender.prefix, lender.suffix, lender.label
        low.priced = high.priced = True
        low.ambiguous = high.ambiguous = lender.ambiguous and low.end != high.first
        return True


def find_prices(
    text: str, language: str | None = None, currency: str | None = None
) -> list[Found[Price]]:
    """Every amount of money, in order. A range gives both its ends.

    `currency` is the bot's setting. It names `$`, 元 and bare numbers, where it fits them.
    """
    reader = PriceReader(text, language, currency)
    return reader.prices(reader.read_all())
