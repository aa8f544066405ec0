"""The [channels.telegram] table of bot.toml, and the secrets in the environment."""

import os
import re

from msgspec import Struct

from brillig.settings import Count, Positive
from brillig_models.errors import BrilligError

TOKEN_VARIABLE = "BRILLIG_TELEGRAM_TOKEN"
SECRET_VARIABLE = "BRILLIG_TELEGRAM_SECRET"
API_VARIABLE = "BRILLIG_TELEGRAM_API"
WEBHOOK_PATH = "/webhooks/telegram"


class TelegramSettings(Struct, frozen=True, forbid_unknown_fields=True):
    messages_per_second: Positive = 30
    chat_messages_per_second: Positive = 1
    group_messages_per_minute: Positive = 20
    member_updates_per_minute: Count = 300


def bot_token() -> str:
    return _read(TOKEN_VARIABLE, r"[\w:-]+", "what @BotFather gave, such as 123456:ABC-DEF")


def webhook_secret() -> str:
    return _read(SECRET_VARIABLE, r"[\w-]{1,256}", "at most 256 of A-Z, a-z, 0-9, _ and -")


def api_address() -> str:
    given = _read(API_VARIABLE, r"https?://[^\s/]\S*", "an address such as http://localhost:8081")
    return given.rstrip("/") or "https://api.telegram.org"


def _read(variable: str, pattern: str, advice: str) -> str:
    value = os.environ.get(variable, "").strip()
    if value and not re.fullmatch(pattern, value, re.ASCII):
        raise BrilligError(f"{variable} must be {advice}")
    return value
