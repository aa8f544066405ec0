"""The web widget, its page, and the chat API under them."""

from brillig.channels.web.channel import WebChannel

__all__ = ["WebChannel"]
