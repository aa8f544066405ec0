"""Telegram: updates in by webhook or long polling, replies out through the outbox."""

from brillig.channels.telegram.channel import TelegramChannel

__all__ = ["TelegramChannel"]
