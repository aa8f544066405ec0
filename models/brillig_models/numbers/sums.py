"""The arithmetic of number words, which is much the same in every language."""

from decimal import Decimal

from brillig_models.numbers.vocabulary import Atom, Kind

_ANY = Decimal("Infinity")
_DOUBTFUL = (Kind.ARTICLE, Kind.INDEFINITE, Kind.FRACTION)


def times(value: Decimal, factor: Decimal | int) -> Decimal:
    """The product, without the idle zeros of 1500000.0."""
    product = value * factor
    return Decimal(int(product)) if factor > 1 and product == int(product) else product


def _place(value: Decimal) -> Decimal:
    """What may still be added to a word's value: under 10 for twenty, nothing for twelve."""
    if value in (60, 80):  # soixante-dix, quatre-vingt-dix
        return Decimal(20)
    zeros = int(value.normalize().as_tuple().exponent)
    return Decimal(10) ** zeros if zeros > 0 else Decimal(0)


class Sum:
    """A number being read word by word. Each `add` says whether the word fits."""

    def __init__(self, *, units_first: bool) -> None:
        self._units_first = units_first
        self._terms: list[tuple[Decimal, Decimal]] = []  # each value, and what multiplied it
        self._room = _ANY
        self._last: Atom | None = None
        self._joined = False
        self._after_figure = False
        self._after_zero = False
        self._count = 0
        self.multiplier = 1
        self.overshot = False
        """The last word was a multiplier that the number already holds."""
        self.clippable = False
        """The last word was one digit straight after a multiplier, as in 三千五."""

    @property
    def value(self) -> Decimal:
        return sum((term for term, _ in self._terms), Decimal(0))

    @property
    def joined(self) -> bool:
        """Whether the last word was an "and"."""
        return self._joined

    @property
    def clipped_value(self) -> Decimal:
        digit, multiplier = self._terms[-1][0], self._terms[-2][1]
        return self.value - digit + digit * multiplier / 10

    @property
    def complete(self) -> bool:
        """Whether the number can end here. A lone "million" or "万" is a figure of speech."""
        if self._joined or self._after_zero:
            return False
        if self._last is None:
            return True
        lone_multiplier = self._count == 1 and self.multiplier > 10_000
        return self._last.kind is not Kind.BOUND and not lone_multiplier

    @property
    def doubtful(self) -> bool:
        last = self._last
        if self._count > 1 or last is None:
            return False
        return last.foreign or last.kind in _DOUBTFUL or self.multiplier > 1000

    def add_figure(self, value: Decimal) -> bool:
        if self._terms and (self.multiplier == 1 or value >= self._room):
            return False
        self._append(value, None, room=Decimal(0))
        return True

    def add_decimals(self, digits: str) -> bool:
        if not digits or self.value % 1:
            return False
        self._append(Decimal(f"0.{digits}"), None, room=Decimal(0))
        return True

    def add(self, atom: Atom, *, unspaced: bool) -> bool:
        match atom.kind:
            case Kind.MULTIPLIER:
                return self._multiply(atom)
            case Kind.SMALL | Kind.BOUND | Kind.ARTICLE | Kind.INDEFINITE:
                return self._add_small(atom, unspaced)
            case Kind.FRACTION | Kind.FRACTION_SIGN:
                return self._add_fraction(atom)
            case Kind.JOINER if self._terms and not self._joined:
                self._joined = True
                return True
            case _:
                return False

    def _append(self, value: Decimal, atom: Atom | None, room: Decimal) -> None:
        self.clippable = self.multiplier >= 100 and 0 < value < 10 and not self._after_zero
        self._terms.append((value, Decimal(1)))
        self._room, self._last, self._after_figure = room, atom, atom is None
        self._joined = self._after_zero = False
        self.multiplier = 1
        self._count += 1

    def _add_small(self, atom: Atom, unspaced: bool) -> bool:
        value = atom.value
        if value == 0 and self._terms:  # 一百零五
            self._after_zero = unspaced and self.multiplier >= 100
            return self._after_zero
        if atom.kind is Kind.INDEFINITE and self._terms:
            return False
        units_first = (  # einundzwanzig
            self._joined
            and self._units_first
            and not self._after_figure
            and self._last is not None
            and self._last.kind is not Kind.MULTIPLIER
            and self._last.value < 10
            and 20 <= value <= 90
        )
        if not units_first and value >= self._room:
            return False
        self._append(value, atom, room=Decimal(0) if units_first else _place(value))
        return True

    def _add_fraction(self, atom: Atom) -> bool:
        if self._terms and not (self._joined or atom.kind is Kind.FRACTION_SIGN):
            return False
        # "Un millón y medio" is half a million more.
        self._append(times(atom.value, self.multiplier), atom, room=Decimal(0))
        self.clippable = False
        return True

    def _multiply(self, atom: Atom) -> bool:
        size = atom.value
        if self._joined:
            return False
        kept = [term for term in self._terms if term[1] >= size]
        if kept and kept[-1][1] == size:
            self.overshot = True
            return False
        taken = self._terms[len(kept) :]
        count = sum((term for term, _ in taken), Decimal(0)) if taken else Decimal(1)
        if size <= 100 and count >= 100:
            return False
        if kept and count * size >= kept[-1][1]:
            self.overshot = True
            return False
        self._terms = [*kept, (times(count, size), size)]
        self._room, self._last, self.multiplier = size, atom, int(size)
        self._after_figure = self._after_zero = self.clippable = False
        self._count += 1
        return True
