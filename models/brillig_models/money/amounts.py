"""A number on its way to being a price."""

from dataclasses import dataclass
from decimal import Decimal

from brillig_models.money.mentions import Label, Mention
from brillig_models.numbers.numerals import Numeral


@dataclass(slots=True)
class Amount:
    """A number that is a price if `priced`, and may yet become one as the end of a range."""

    numeral: Numeral
    value: Decimal
    first: int
    end: int
    multiplier: Decimal
    prefix: Mention | None = None
    suffix: Mention | None = None
    label: Label | None = None
    dashed: bool = False
    """It ends in the ",-" that stands for no cents."""
    priced: bool = False
    ambiguous: bool = False

    @property
    def mentions(self) -> list[Mention]:
        around = (self.prefix, self.suffix, self.label.currency if self.label else None)
        return [mention for mention in around if mention]

    @property
    def has_cents(self) -> bool:
        return self.value.as_tuple().exponent == -2

    def currency(self, setting: str | None) -> str | None:
        """What "$5 USD" says outright comes before what the setting says of `$`."""
        markers = [mention.marker for mention in self.mentions]
        if not markers:
            return setting
        return min(
            markers, key=lambda marker: (not marker.code, marker.fits != frozenset())
        ).currency(setting)
