"""One number, in digits, in words or in both: 1 299,99, twenty-five, 3만 5천, 萬二."""

from decimal import Decimal
from typing import NamedTuple

from brillig_models.entities.found import Found
from brillig_models.numbers.figures import MOST_DIGITS, read_figure, two_way_separator
from brillig_models.numbers.locales import locale_for
from brillig_models.numbers.sums import Sum
from brillig_models.numbers.tokens import Tokens
from brillig_models.numbers.vocabulary import Atom, Kind, Vocabulary, vocabulary

_NO_BREAK_SPACES = ("\u00a0", "\u202f", "\u2009", "\u2007")
_MOST_ATOMS = 40
_MOST_DECIMALS = 8
_TOO_LARGE = Decimal(10) ** MOST_DIGITS
_ANY_LANGUAGE = ("en", "nl", "de", "fr", "es", "it", "pt")


class Numeral(NamedTuple):
    value: Decimal
    first: int
    end: int
    figure: str = ""
    """The digits and separators that it starts with, if any."""
    multiplier: int = 1
    """The last multiplier word, where the numeral ends in one."""
    doubtful: bool = False
    """A word that is usually something else, such as an article."""
    loosely_grouped: bool = False
    """Groups of digits joined across an ordinary space, which may as well be two numbers."""

    @property
    def two_way_separator(self) -> str:
        return two_way_separator(self.figure) if self.multiplier == 1 else ""


def _read_digits(
    tokens: Tokens, first: int, words: Vocabulary, join_loosely: bool
) -> Numeral | None:
    """A figure, with the groups that follow it after a space."""
    keys, size = tokens.keys, words.group_size
    figure, end, loose = keys[first], first + 1, False
    if len(figure) <= 3 and figure[0] != "0":
        while keys[end - 1].isdecimal() and tokens.is_figure(end) and len(figure) <= MOST_DIGITS:
            group, gap = keys[end], tokens.gap(end)
            if len(group.replace(",", ".").partition(".")[0]) != size:
                break
            if gap not in _NO_BREAK_SPACES:
                if gap != " " or not (join_loosely or words.groups_with_spaces or group[0] == "0"):
                    break
                loose = loose or group[0] != "0"
            figure, end = f"{figure}{' ' if size == 3 else ''}{group}", end + 1
    if words.apostrophe_decimals and figure[-3:-2] == "'":
        figure = f"{figure[:-3]},{figure[-2:]}"
    value = read_figure(figure, words.decimal_mark)
    return None if value is None else Numeral(value, first, end, figure, loosely_grouped=loose)


def _atoms_at(
    tokens: Tokens, index: int, words: Vocabulary, *, midway: bool
) -> tuple[list[Atom], int]:
    if match := words.atoms.at(tokens.keys, index):
        # Within a number, 万一 and "one of" are no set phrases: 一万一千, "twenty one of them".
        if midway and match[0].kind is Kind.OTHER:
            own = words.atoms.at([tokens.keys[index], ""], 0)
            if own and (own[0].value > 1 or not tokens.is_unspaced(index)):
                return [own[0]], index + 1
        return [match[0]], match[1]
    return words.split(tokens.keys[index]) or [], index + 1


def _read_decimals(tokens: Tokens, index: int, words: Vocabulary) -> tuple[str, int]:
    """Digits said one by one, as after "point"."""
    digits = ""
    while len(digits) < _MOST_DECIMALS and (match := words.atoms.at(tokens.keys, index)):
        atom, end = match
        if atom.kind is not Kind.SMALL or atom.value > 9:
            # 三点五十 is a time of day.
            return ("", index) if atom.value == 10 else (digits, index)
        digits, index = digits + str(atom.value), end
    return digits, index


def _starts_afresh(
    tokens: Tokens, index: int, atoms: list[Atom], total: Sum, words: Vocabulary
) -> bool:
    """Whether a word that could add to the number is more likely the next word of the sentence."""
    if tokens.keys[index] in words.coins:
        return tokens.is_figure(index - 1) or total.value % 1000 >= 20
    lone_article = len(atoms) == 1 and atoms[0].kind is Kind.ARTICLE
    return lone_article and not total.joined and not tokens.glued(index)


def read_numeral(
    tokens: Tokens, first: int, words: Vocabulary, *, join_loosely: bool = False
) -> Numeral | None:
    """The longest number that starts at this token."""
    keys = tokens.keys
    if not words.may_start(keys[first]):
        return None
    total, index = Sum(units_first=words.units_first), first
    best: Numeral | None = None
    if tokens.is_figure(first):
        best = _read_digits(tokens, first, words, join_loosely)
        if best is None or not words.may_start(keys[best.end + (keys[best.end] == "-")]):
            return best
        total.add_figure(best.value)
        index = best.end
    elif tokens.is_unspaced(first):
        digits, end = _read_decimals(tokens, first, words)
        if len(digits) > 2 and not words.may_start(keys[end]):  # 二〇二七
            return Numeral(Decimal(digits), first, end)
    start = best or Numeral(Decimal(0), first, first)
    at_multiplier = None
    for _ in range(_MOST_ATOMS):
        if keys[index] == "-" and tokens.glued(index) and tokens.is_word(index + 1):
            index += 1
        unspaced = tokens.is_unspaced(index - 1 if tokens.is_figure(index) else index)
        if tokens.is_figure(index):
            digits_next = _read_digits(tokens, index, words, join_loosely=False)
            if digits_next is None or not total.add_figure(digits_next.value):
                break
            end = digits_next.end
            if not (unspaced and tokens.glued(index)):  # "2 million 500" needs its "thousand"
                index = end
                continue
        else:
            atoms, end = _atoms_at(tokens, index, words, midway=index > first)
            if not atoms or (index > first and _starts_afresh(tokens, index, atoms, total, words)):
                break
            if atoms[0].kind is Kind.POINT and len(atoms) == 1 and best and best.end == index:
                decimals, end = _read_decimals(tokens, end, words)
                if not total.add_decimals(decimals):
                    break
            elif not all(total.add(atom, unspaced=unspaced) for atom in atoms):
                # In "two hundred and three hundred" the three starts the next number.
                if total.overshot and at_multiplier:
                    return at_multiplier
                break
        index = end
        if total.complete:
            value = total.value
            if unspaced and words.clips and total.clippable:
                # 三百一晚 is 300 for one night.
                if keys[end - 1] in ("一", "两") and words.counters.after(keys, end):
                    break
                value = total.clipped_value
            if value >= _TOO_LARGE:
                return None
            best = start._replace(
                value=value, end=end, multiplier=total.multiplier, doubtful=total.doubtful
            )
            at_multiplier = best if total.multiplier > 1 else at_multiplier
    return best


def next_start(tokens: Tokens, index: int, words: Vocabulary) -> int:
    """Where to look next when no number starts at this token: after the whole of 万一, say."""
    match = words.atoms.at(tokens.keys, index)
    return match[1] if match else index + 1


def read_numerals(
    tokens: Tokens, words: Vocabulary, *, join_loosely: bool = False
) -> list[Numeral]:
    """Every number in the text, doubtful ones too."""
    numerals: list[Numeral] = []
    resume = 0
    for index, key in enumerate(tokens.keys):
        if index >= resume and words.may_start(key):
            if key in words.coins and numerals and numerals[-1].end == index:
                continue
            numeral = read_numeral(tokens, index, words, join_loosely=join_loosely)
            resume = numeral.end if numeral else next_start(tokens, index, words)
            if numeral:
                numerals.append(numeral)
    return numerals


def is_minus(tokens: Tokens, index: int) -> bool:
    """Whether this token is the sign of what follows, not a hyphen or a dash."""
    return (
        tokens.keys[index] in ("-", "−")
        and tokens.text[tokens.starts[index]] not in "–—"
        and tokens.glued(index + 1)
        and (not tokens.glued(index) or tokens.keys[index - 1] in "(:=")
        and not tokens.is_figure(index - 1)
    )


def sign_length(tokens: Tokens, first: int, floor: int, words: Vocabulary) -> int:
    """The tokens of the "-" or "minus" before this one. `floor` is where the last number ended."""
    if is_minus(tokens, first - 1):
        return int(not tokens.is_word(first))
    length = words.minus.before(tokens.keys, first)
    subtracts = first - length == floor > 0  # "ten minus three"
    return 0 if subtracts or words.not_minus.before(tokens.keys, first) else length


def _lacks_its_zero(tokens: Tokens, index: int) -> bool:
    """As in ".5", but not in "No.5"."""
    stands_free = index == 1 or not tokens.glued(index - 1)
    return tokens.keys[index - 1] == "." and tokens.glued(index) and stands_free


def find_numbers(text: str, language: str | None = None) -> list[Found[Decimal]]:
    """Every number, in the digits of any script or in words.

    An article counts as 1 only where it is the whole text. A text that is nothing but a number
    word is understood whatever `language` says, since one word is too little to tell a language.
    """
    tokens, words = Tokens(text), vocabulary(*locale_for(text, language))
    spoken = [index for index in range(tokens.count) if tokens.keys[index][0].isalnum()]
    found = []
    floor = 0
    for numeral in read_numerals(tokens, words):
        first, end, value = numeral.first, numeral.end, numeral.value
        if numeral.doubtful and (spoken[0] < first or spoken[-1] >= end):
            continue
        if numeral.figure and tokens.continues_word(first) and tokens.keys[first - 1] != "x":
            continue
        if numeral.figure.isdecimal() and _lacks_its_zero(tokens, first):
            first, value = first - 1, value.scaleb(-len(numeral.figure))
        if numeral.figure and tokens.keys[end] == "k" and tokens.glued(end):
            end, value = end + 1, value * 1000
        sign = sign_length(tokens, first, floor, words)
        if spoken[-1] < end and words.lone_minus.before(tokens.keys, first) == first:
            sign = first
        if sign:
            first, value = first - sign, -value
        floor = end
        found.append(Found(value, tokens.starts[first], tokens.ends[end - 1]))
    if not found and len(spoken) == 1 and tokens.is_word(word := spoken[0]):
        for other in _ANY_LANGUAGE:
            if lone := read_numeral(tokens, word, vocabulary(other, "")):
                return [Found(lone.value, tokens.starts[word], tokens.ends[word])]
    return found
