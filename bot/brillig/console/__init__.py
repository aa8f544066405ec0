"""The owner's console, and the skill that hands a visitor over to it."""

from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from brillig.console.channel import ConsoleChannel

__all__ = ["ConsoleChannel"]


def __getattr__(name: str) -> Any:
    # The skill and the sorting process live here too, and need no web server.
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from brillig.console.channel import ConsoleChannel

    return ConsoleChannel
