"""Conversion between the two Chinese scripts."""

from collections.abc import Callable
from functools import cache


@cache
def _converter(profile: str) -> Callable[[str], str]:
    import opencc

    convert: Callable[[str], str] = opencc.OpenCC(profile).convert
    return convert


def to_simplified(text: str) -> str:
    """Simplified characters, from Traditional as written in Hong Kong or in Taiwan."""
    return text if text.isascii() else _converter("tw2s")(_converter("hk2t")(text))


def to_traditional(text: str) -> str:
    """Traditional characters, in the forms that both Hong Kong and Taiwan read."""
    return text if text.isascii() else _converter("s2tw")(text)
