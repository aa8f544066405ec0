"""Numbers written in digits, with any locale's separators."""

from decimal import Decimal

import regex

MOST_DIGITS = 18

_SEPARATORS = str.maketrans({"٫": "·", "٬": "'", "،": "'", "⹁": "'", " ": "'"})
_FIGURE = regex.compile(
    r"(?P<whole>[0-9]+(?:'[0-9]{3})*"
    r"|[1-9][0-9]{0,2}(?P<group>[.,'])(?:(?:[0-9]{3}(?P=group))*|(?:[0-9]{2}(?P=group))+)[0-9]{3})"
    r"(?:(?!(?P=group))(?P<mark>[.,·])(?P<fraction>[0-9]+))?"
)
_TWO_WAYS = regex.compile(r"[1-9][0-9]{0,2}([.,])[0-9]{3}")
_NO_GROUPS = str.maketrans("", "", ".,'")


def two_way_separator(figure: str) -> str:
    """The separator of a figure like 1.250, which may be a decimal mark or not; else nothing."""
    match = _TWO_WAYS.fullmatch(figure)
    return match[1] if match else ""


def read_figure(figure: str, decimal_mark: str) -> Decimal | None:
    """The value of ASCII digits and separators; None for the likes of 31.12.2027.

    `decimal_mark` matters only where the figure reads two ways.
    """
    if figure.isdecimal():
        return Decimal(figure) if len(figure) <= MOST_DIGITS else None
    if separator := two_way_separator(figure):
        return Decimal(figure.replace(separator, "." if separator == decimal_mark else ""))
    match = _FIGURE.fullmatch(figure.translate(_SEPARATORS))
    if match is None:
        return None
    whole, fraction = match["whole"].translate(_NO_GROUPS), match["fraction"] or ""
    if len(whole) + len(fraction) > MOST_DIGITS:
        return None
    return Decimal(f"{whole}.{fraction}" if fraction else whole)


def decimal_mark_shown(figure: str) -> str:
    """The decimal mark that a figure proves its writer to use: a comma for 12,50 or 1.250.000."""
    match = None if two_way_separator(figure) else _FIGURE.fullmatch(figure.translate(_SEPARATORS))
    if match is None:
        return ""
    return match["mark"] or {".": ",", ",": "."}.get(match["group"], "")
