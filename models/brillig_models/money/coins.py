"""What may follow the currency and still belong to the amount."""

from decimal import Decimal

from brillig_models.money.markers import Form, Trust
from brillig_models.money.mentions import Amount, Mention, Surroundings
from brillig_models.numbers.numerals import Numeral, read_numeral
from brillig_models.numbers.sums import times

_CENT = Decimal("0.01")
_TENTH = Decimal("0.1")
_SHELF_CENTS = (25, 50, 75, 95, 99)


def read_coins(text: Surroundings, amount: Amount) -> None:
    """The rest of "3 dollars and 50 cents", "12€50" and 三块五毛二."""
    tokens, keys, numbers = text.tokens, text.keys, text.words.numbers
    unit = amount.suffix or amount.prefix
    if unit is None:
        return
    scale = unit.marker.scale
    large = numbers.atoms.at(keys, amount.end) if unit.marker.form is Form.CODE else None
    if large and large[0].value >= 10**6:  # "75 USD million"
        amount.value, amount.end = times(amount.value, large[0].value), large[1]
        return
    may_go_on = amount.value % 1 == 0 and not amount.has_cents and not amount.dashed
    amount.value = times(amount.value, scale)
    while may_go_on and scale > _CENT:
        joiner = text.words.cent_joiners.after(keys, amount.end)
        rest = read_numeral(tokens, amount.end + joiner, numbers)
        if rest is None or rest.value >= 100 or "\n" in tokens.gap(rest.first):
            return
        coin = text.marker_at(rest.end)
        if coin and coin.marker.scale < scale and rest.value % 1 == 0:
            if not (joiner or amount.suffix) or rest.value * coin.marker.scale >= scale:
                return
            scale = coin.marker.scale
            amount.value, amount.end = amount.value + rest.value * scale, coin.end
            continue
        spoken = amount.suffix or (joiner and not rest.figure)
        if spoken and not (coin and coin.marker.trust is not Trust.WEAK):
            worth = _unnamed_coins(text, amount, unit, rest, scale, bool(joiner))
            if worth:
                amount.value, amount.end = amount.value + worth, rest.end
        return


def _unnamed_coins(
    text: Surroundings, amount: Amount, unit: Mention, rest: Numeral, scale: Decimal, joined: bool
) -> Decimal | None:
    """What a number straight after the currency adds, if it is not the start of something."""
    tokens, keys, value = text.tokens, text.keys, rest.value
    closed = text.ends_phrase(rest.end) and not (
        keys[rest.end] in ":/-" and tokens.is_figure(rest.end + 1)
    )
    if (tokens.is_unspaced(unit.first) and text.words.numbers.clips) or scale == _TENTH:
        if not closed:
            return None
        if value == Decimal("0.5") and not rest.figure:
            return scale * value
        if value < 10 and value % 1 == 0 and len(rest.figure) < 2:
            return value * scale * (_CENT if joined else _TENTH)
    if scale != 1 or value % 1 or rest.doubtful or amount.multiplier > 1000:
        return None
    if rest.figure and len(rest.figure) != 2:
        return None
    if joined and (value < 10 or text.words.range_openers.before(keys, amount.first)):
        return None
    is_name = unit.marker.form is not Form.SYMBOL
    usual = is_name and value in _SHELF_CENTS and tokens.is_word(rest.end)
    if closed or (usual and not tokens.is_unspaced(rest.end) and not text.unit_end(rest.end)):
        return value * _CENT
    return None


def read_closing_name(text: Surroundings, amount: Amount) -> None:
    """The 港紙 of 五十蚊港紙 and the USD of "5 dollars USD" say which currency it is."""
    suffix = amount.suffix
    if suffix and not suffix.marker.code and (name := text.marker_at(amount.end)):
        code, fits = name.marker.code, suffix.marker.fits
        agrees = code and (fits is None or code in fits) and name.marker.scale == 1
        if agrees and name.marker.trust is Trust.STRONG and not text.tokens.is_figure(name.end):
            amount.suffix = suffix._replace(
                marker=suffix.marker._replace(code=code, fits=frozenset())
            )
            amount.end = name.end
