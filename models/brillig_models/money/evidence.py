"""Whether a word that can be a currency is one here."""

from babel.numbers import get_currency_precision

from brillig_models.money.markers import Form, Trust
from brillig_models.money.mentions import Amount, Mention, Surroundings
from brillig_models.numbers.numerals import read_numeral

YEARS = range(1950, 2100)

_CUE_REACH = 3
_WEIGHING_REACH = 5
_SCREEN_HEIGHTS = (360, 480, 720)


def believes(text: Surroundings, amount: Amount, mention: Mention, floor: int) -> bool:
    """`floor` is where the amount before this one ended."""
    marker, numeral = mention.marker, amount.numeral
    before = mention is amount.prefix
    start = mention.first if before else amount.first
    end = amount.end if before else mention.end
    if marker.form is not Form.NAME:
        if numeral.doubtful:
            return False
        return marker.trust is Trust.STRONG or _believes_letters(text, amount, mention, start, end)

    tokens, keys, words = text.tokens, text.keys, text.words
    cued = bool(amount.label) or words.cues.near(keys, start, min(_CUE_REACH, start - floor))
    if before:
        if marker.trust is not Trust.STRONG or numeral.doubtful or text.unit_end(end):
            return False
        # 港幣五十 and སྒོར་༡༠༠ are prices; 公元2020 and 单元3 are not.
        if not keys[mention.first].isascii():
            return mention.end - mention.first > 1 or not tokens.is_unspaced(mention.first)
        if numeral.figure.isdecimal() and int(numeral.figure) in YEARS:  # Euro 2024
            return bool(amount.label)
        return bool(cued or amount.has_cents or amount.dashed)
    coins_follow = read_numeral(tokens, end, words.numbers) is not None
    if numeral.doubtful and not (text.ends_phrase(end) or cued or coins_follow):
        return False
    if marker.trust is Trust.STRONG:
        return True
    if amount.prefix and amount.prefix.marker.trust is Trust.STRONG:
        return marker.scale >= 1 or tokens.is_unspaced(mention.first)
    if tokens.is_unspaced(mention.first):
        return _believes_counter(text, amount, mention, cued)
    if words.weighing.near(keys, start, _WEIGHING_REACH) or words.linkers.after(keys, end):
        return amount.multiplier > 1000
    if len(keys[mention.first]) == 1:  # 99p and 50c, but not 1080p or 20 C
        small = amount.value < 1000 and amount.value not in _SCREEN_HEIGHTS
        close = tokens.glued(mention.first) and tokens.written(mention.first, end).islower()
        return small and close and (cued or marker.trust is Trust.PLAIN)
    if amount.multiplier > 1000 or (amount.label and text.ends_phrase(end)):
        return True
    if marker.trust is Trust.PLAIN:
        plural = keys[mention.first].endswith("s")
        return not numeral.doubtful and (text.ends_phrase(end) or coins_follow or (cued and plural))
    large = amount.value >= 100 or amount.has_cents
    return text.ends_phrase(end) and (large or (text.setting in (marker.fits or ()) and cued))


def _believes_letters(
    text: Surroundings, amount: Amount, mention: Mention, start: int, end: int
) -> bool:
    """Letters that are also a word, a unit or part of a model's name: ALL, Ft, R."""
    tokens, marker, numeral = text.tokens, mention.marker, amount.numeral
    after = mention is amount.suffix
    written = tokens.written(mention.first, mention.end)
    if not numeral.figure or (amount.prefix and amount.suffix and after):
        return False
    if after and text.keys[end] == "-" and tokens.glued(end) and tokens.is_word(end + 1):
        return False  # "2 E-Bikes"
    exact = written.startswith(marker.exact[:2])
    if amount.label:
        if after and written.islower() and text.unit_end(mention.first):
            return False
        return exact or (amount.label.firm and not tokens.is_word(end))  # not "costs 5 all in"
    if not exact:
        return False
    if after and text.unit_end(mention.first) and len(written) == 1:
        return False
    if not after and (text.unit_end(end) or text.marker_at(end)):
        return False
    decimals = get_currency_precision(marker.code) if marker.code else 2
    if start == 0 and end == tokens.count:
        grouped = not numeral.figure.isdecimal()
        return grouped or decimals == 0 or (len(written) > 1 and marker.form is Form.SYMBOL)
    if after and text.unit_end(mention.first):
        return False
    if amount.has_cents or amount.dashed:  # but "size M 8.50" has no Lesotho loti
        return len(written) > 1 or not written.isascii() or tokens.glued(numeral.first)
    grouped = amount.value >= 1000 and not numeral.figure.isdecimal()
    cued = not written.islower() and text.words.cues.before(text.keys, start) > 0
    return len(written) > 1 and (grouped or cued)


def _believes_counter(text: Surroundings, amount: Amount, mention: Mention, cued: bool) -> bool:
    """Chinese words that count money and other things alike: 三块 and 三块蛋糕."""
    tokens, marker, end = text.tokens, mention.marker, mention.end
    rest = read_numeral(
        tokens, end + text.words.cent_joiners.after(text.keys, end), text.words.numbers
    )
    if marker.trust is Trust.WEAK:
        # 五個半 and 兩個二, but not 三個半鐘, 五個一齊 or the 分 of a time or a score.
        digit = rest is not None and rest.value < 10 and not (rest.figure or rest.end - end > 1)
        if marker.scale != 1 or rest is None or not digit:
            return False
        coin = text.marker_at(rest.end)
        return text.ends_phrase(rest.end) or (coin is not None and coin.marker.scale < 1)
    ordinal = text.keys[amount.first - 1] in text.words.numbers.ordinal_marks
    if ordinal or text.words.weighing.near(text.keys, amount.first, 2):
        return False
    if rest is not None:
        return text.ends_phrase(end) or text.ends_phrase(rest.end) or bool(text.marker_at(rest.end))
    if amount.value == 1 and not amount.numeral.figure and marker.scale == 1:  # 一块 is "together"
        return text.ends_phrase(end) and (cued or amount.first == 0)
    return text.ends_phrase(end) or (marker.scale == 1 and (cued or amount.value >= 50))
