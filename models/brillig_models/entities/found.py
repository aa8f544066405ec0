"""What every finder returns."""

from typing import Generic, TypeVar

import msgspec

T_co = TypeVar("T_co", covariant=True)


class Found(msgspec.Struct, Generic[T_co], frozen=True):
    """A value and where it stands, in code points of the text that was searched."""

    value: T_co
    start: int
    end: int

    def overlaps(self, other: "Found[object]") -> bool:
        return self.start < other.end and other.start < self.end
