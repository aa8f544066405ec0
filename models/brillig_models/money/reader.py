"""Each number in a text, with the currency, cents and abbreviations that belong to it."""

from decimal import Decimal
from unicodedata import normalize

from brillig_models.money.coins import read_closing_name, read_coins
from brillig_models.money.evidence import YEARS, believes
from brillig_models.money.markers import Form, Trust
from brillig_models.money.mentions import Amount, Mention, Surroundings
from brillig_models.numbers.figures import decimal_mark_shown, read_figure
from brillig_models.numbers.numerals import Numeral, is_minus, read_numeral, read_numerals
from brillig_models.numbers.sums import times


class AmountReader(Surroundings):
    def read_all(self) -> list[Amount]:
        amounts: list[Amount] = []
        floor = 0
        for numeral in read_numerals(self.tokens, self.words.numbers, join_loosely=True):
            if numeral.first >= floor:
                amounts.append(amount := self._read(numeral, floor))
                if amount.priced or not numeral.doubtful:  # the A of A$5 is no article
                    floor = amount.end
        return amounts

    def accept_bare(self, amount: Amount) -> None:
        """Takes a number for a price without a marker or a label."""
        amount.priced = True
        self._read_sign(amount, negative=False, floor=0)

    def _read(self, numeral: Numeral, floor: int) -> Amount:
        amount = Amount(
            numeral, numeral.value, numeral.first, numeral.end, Decimal(numeral.multiplier)
        )
        negative = self._read_prefix(amount, floor)
        start = amount.prefix.first if amount.prefix else amount.first
        amount.label = self.label_before(start, floor, cents=amount.has_cents)
        if numeral.figure:
            self._read_ending(amount, alone=start == 0)
        self._read_suffix(amount)
        self._weigh_evidence(amount, floor)
        if amount.priced:
            self._settle_separator(amount)
            read_coins(self, amount)
            read_closing_name(self, amount)
            self._read_sign(amount, negative, floor)
        return amount

    def _read_prefix(self, amount: Amount, floor: int) -> bool:
        """Returns whether a minus stands between the marker and the number."""
        tokens, keys, first = self.tokens, self.keys, amount.first
        prefix = self.marker_before(first, floor)
        between = keys[first - 1] if first > floor else ""
        if prefix is None and between in (".", "-", "−", ":"):
            prefix = self.marker_before(first - 1, floor)
            if between == ".":  # $.99
                fraction = tokens.glued(first) and amount.numeral.figure.isdecimal()
                if fraction and (prefix or not tokens.glued(first - 1)):
                    amount.value, amount.first = Decimal(f"0.{keys[first]}"), first - 1
                else:
                    prefix = None
            elif between != ":" and not tokens.glued(first) and not tokens.glued(first - 1):
                prefix = None
        else:
            between = ""
        # Coins and slang follow their number, and only Chinese and Tibetan put words after a sign.
        if prefix and prefix.marker.scale != 1 and prefix.marker.form is not Form.CODE:
            return False
        if prefix and not amount.numeral.figure and keys[first].isascii():
            return False
        amount.prefix = prefix
        return prefix is not None and between in ("-", "−")

    def _read_ending(self, amount: Amount, *, alone: bool) -> None:
        """Cents set apart from their figure, a dash in their place, or a k or an m."""
        keys, end = self.keys, amount.end
        whole = amount.multiplier == 1 and (
            amount.value.as_tuple().exponent == 0 or bool(amount.numeral.two_way_separator)
        )
        if whole and self._read_loose_digits(amount, alone=alone):
            return
        if whole and keys[end] in (".", ",", ":", "/") and keys[end + 1] in ("-", "="):
            self._read_dash(amount)
        elif size := self.words.abbreviations.get(keys[end]):
            self._read_abbreviation(amount, size)

    def _read_loose_digits(self, amount: Amount, *, alone: bool) -> bool:
        """The rest of "1, 299.00", "214. 50 €" and "$12⁹⁹". Returns whether there was any."""
        tokens, keys, end = self.tokens, self.keys, amount.end
        separated = keys[end] in (".", ",")
        anchored = amount.prefix or amount.label or (alone and separated)
        if separated and anchored and decimal_mark_shown(keys[end + 1]) not in ("", keys[end]):
            figure = amount.numeral.figure + keys[end] + keys[end + 1]
            if value := read_figure(figure, ""):
                amount.value, amount.end = value, end + 2
                amount.numeral = amount.numeral._replace(figure=figure)
                return True
        cents, after = keys[end + separated], end + separated + 1
        if len(cents) != 2 or not cents.isdigit():
            return False
        closed = after == tokens.count or (
            not tokens.is_figure(after + 1) and self.marker_at(after) is not None
        )
        is_raised = not cents.isdecimal()
        if not (is_raised or (anchored and closed and "\n\n" not in tokens.gap(end))):
            return False
        digits = "".join(filter(str.isdecimal, amount.numeral.figure))
        amount.value, amount.end = Decimal(f"{digits}.{normalize('NFKC', cents)}"), after
        amount.numeral = amount.numeral._replace(figure=str(amount.value))
        return True

    def _read_dash(self, amount: Amount) -> None:
        """The end of "7,-", "249:-" and "499/-"."""
        tokens, keys, end = self.tokens, self.keys, amount.end
        if not tokens.glued(end):
            return
        amount.dashed = tokens.glued(end + 1) and not tokens.glued(end + 2)
        if not (tokens.is_figure(end + 2) and tokens.glued(end + 2)):
            amount.end = end + 2 + (keys[end + 2] == "-" and tokens.glued(end + 2))
            amount.dashed |= keys[end + 2] in ("-", "")

    def _read_abbreviation(self, amount: Amount, size: Decimal) -> None:
        """Both "$5m" and "5 M€" are millions; "$5 m²" and "5 m €20" are not."""
        tokens, keys, end = self.tokens, self.keys, amount.end
        suffix = self.marker_at(end + 1)
        before_marker = suffix is not None and not tokens.is_figure(suffix.end)
        close = tokens.glued(end) or (len(keys[end]) > 1 and keys[end] != "mm")
        in_price = amount.prefix or (keys[end] == "k" and tokens.glued(end))
        if before_marker or (in_price and close and not keys[end + 1][:1].isdigit()):
            amount.value, amount.multiplier = times(amount.value, size), size
            amount.end = end + 1

    def _read_suffix(self, amount: Amount) -> None:
        tokens, keys, end = self.tokens, self.keys, amount.end
        suffix = self.marker_at(end)
        if suffix is None or suffix.marker.trust is Trust.WEAK:
            if keys[end] == "-" and tokens.glued(end) and tokens.is_word(end + 1):  # 700-Euro
                suffix = self.marker_at(end + 1)
            elif (length := self.words.linkers.after(keys, end)) and (
                amount.multiplier > 1 or tokens.is_unspaced(end)
            ):
                suffix = self.marker_at(end + length)
                amount.ambiguous = tokens.is_unspaced(end)  # 一百多块 is a hundred-odd
        if suffix is None or (tokens.is_word(end) and "\n\n" in tokens.gap(end)):
            return
        if amount.prefix and amount.prefix.marker.trust is Trust.STRONG:
            # A second marker can only say more about the first: $5 USD, 港幣五十蚊.
            marker, prefix = suffix.marker, amount.prefix.marker
            agrees = not (marker.code and prefix.code) or marker.code in (prefix.fits or ())
            spoken = marker.form is Form.NAME
            if not (agrees or marker.code == prefix.code):
                return
            if marker.trust is Trust.WEAK:
                if marker.form is not Form.CODE or marker.code not in (prefix.fits or ()):
                    return
                suffix = suffix._replace(marker=marker._replace(trust=Trust.STRONG))
            if tokens.is_figure(suffix.end) and not spoken:
                return
        elif self._opens_next(amount, suffix):
            return
        amount.suffix = suffix

    def _opens_next(self, amount: Amount, marker: Mention) -> bool:
        """Whether a marker between two numbers belongs to the second: "size 28 € 50"."""
        tokens = self.tokens
        if not tokens.is_figure(marker.end) or marker.marker.form is Form.NAME:
            return False
        left, right = tokens.glued(marker.first), tokens.glued(marker.end)
        if left or right:
            return right and not (left and len(self.keys[marker.end]) == 2)
        if "\n" in (gaps := tokens.gap(marker.first)) + tokens.gap(marker.end):
            return "\n" in gaps
        following = read_numeral(tokens, marker.end, self.words.numbers, join_loosely=True)
        if following is None or amount.label or amount.has_cents or amount.dashed:
            return False
        closing = self.marker_at(following.end)
        if closing and not tokens.is_figure(closing.end):
            return False
        if following.value % 1:
            return True
        if marker.marker.form is Form.SYMBOL:
            return self.words.symbol_first
        amount.ambiguous = self.ends_phrase(following.end)
        return int(amount.value) in YEARS

    def _weigh_evidence(self, amount: Amount, floor: int) -> None:
        if amount.suffix and not believes(self, amount, amount.suffix, floor):
            amount.suffix = None
        if amount.prefix and not believes(self, amount, amount.prefix, floor):
            amount.prefix = None
        if amount.prefix is None and amount.numeral.figure and self._is_part_of_name(amount):
            amount.suffix = None
            return
        amount.priced = bool(amount.prefix or amount.suffix) or self._is_bare_price(amount)
        if amount.prefix:
            amount.first = amount.prefix.first
        if amount.suffix:
            amount.end = amount.suffix.end
        self._note_ambiguity(amount, floor)

    def _note_ambiguity(self, amount: Amount, floor: int) -> None:
        tokens, numeral = self.tokens, amount.numeral
        for mention in amount.mentions:
            letter = tokens.written(mention.first, mention.end)
            if mention.marker.trust is Trust.WEAK and len(letter) == 1 and "A" <= letter <= "Z":
                amount.ambiguous = True
        if self.keys[amount.end] in ("x", "xx", "xxx") and tokens.glued(amount.end):  # $6xx
            amount.ambiguous |= not tokens.is_figure(amount.end + 1)
        before = numeral.first - 1
        if numeral.loosely_grouped and not self.words.numbers.groups_with_spaces:
            # "iPhone 15 999 €", "$5 100 pieces"
            named = tokens.is_word(before) and not self.words.cues.before(self.keys, before + 1)
            counts = not amount.suffix and not self.ends_phrase(amount.end)
            amount.ambiguous |= counts or (named and not amount.prefix and not amount.label)
        elif not numeral.figure and floor == numeral.first > 0 and not amount.prefix:
            # "nineteen ninety-nine dollars", 三四百蚊
            amount.ambiguous |= self.words.numbers.may_start(self.keys[before])

    def _is_part_of_name(self, amount: Amount) -> bool:
        tokens, keys, first = self.tokens, self.keys, amount.first
        if not tokens.continues_word(first) or keys[first - 1] == "x":
            return False
        if amount.label and not amount.numeral.figure.isdecimal():
            return False
        return not (self.words.cues.before(keys, first) or self.words.fillers.before(keys, first))

    def _is_bare_price(self, amount: Amount) -> bool:
        tokens, keys, end = self.tokens, self.keys, amount.end
        if amount.dashed:
            return True
        if amount.numeral.doubtful:  # 個半 is a dollar and a half
            is_coin = tokens.is_unspaced(amount.first) and self.marker_at(amount.first) is not None
            is_alone = not self.words.numbers.may_start(keys[amount.first - 1])
            return is_coin and is_alone and self.ends_phrase(end)
        if amount.label is None:
            return False
        # A time, a date, a phone number or the quantity in "2 for $5".
        if keys[end] in (":", "/", "x", "×") and tokens.is_figure(end + 1):
            return amount.has_cents and keys[end] == "/"
        if not amount.has_cents:
            if keys[amount.numeral.first][0] == "0" and amount.value >= 1:
                return False
            offer = self.marker_at(end + 1) if tokens.is_word(end) else None
            if offer and tokens.is_figure(offer.end) and not self.words.range_to.after(keys, end):
                return False
        if self.ends_phrase(end):
            return True
        written = bool(amount.numeral.figure)
        return written and (amount.label.firm or amount.has_cents) and not self.unit_end(end)

    def _settle_separator(self, amount: Amount) -> None:
        """Prices seldom have three decimals, so the likes of 1.250 are mostly thousands."""
        separator = amount.numeral.two_way_separator
        if not separator or amount.multiplier != 1:
            return
        decimals = amount.decimals(self.setting)
        if separator == self.words.numbers.decimal_mark and decimals < 3:
            per = self.words.per.after(self.keys, amount.end)
            if per and self.words.fine_units.after(self.keys, amount.end + per):
                return
            # English is written by people of every convention; "1,859 €" by those who mean it.
            if not (decimals and separator == "," and amount.suffix):
                amount.value = times(amount.value, 1000)
            amount.ambiguous |= decimals > 0
        elif separator != self.words.numbers.decimal_mark and decimals == 3:
            amount.ambiguous = True

    def _read_sign(self, amount: Amount, negative: bool, floor: int) -> None:
        tokens, before = self.tokens, amount.first - 1
        if before >= floor and is_minus(tokens, before) and (floor == 0 or before > floor):
            negative, amount.first = True, before
            # A menu's "Pizza -8€" has a dash, not a discount.
            amount.ambiguous |= tokens.is_word(before - 1)
        elif self.words.minus_last and self.keys[amount.end] == "-" and tokens.glued(amount.end):
            negative = not tokens.glued(amount.end + 1)
            amount.end += negative
        if negative:
            amount.value = -amount.value
