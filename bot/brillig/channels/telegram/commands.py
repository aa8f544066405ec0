"""Commands: who they are meant for, the menu, and the channel's own /start and /help."""

import asyncio
import re

import msgspec

from brillig.channels.telegram.api import ApiError, BotApi
from brillig.loading import Bot
from brillig.messages import Message, Reply
from brillig.routing.context import ROUTER, Context
from brillig.routing.conversation import DAY
from brillig.routing.router import Responder
from brillig.service import Service
from brillig.store.base import StoreUnavailable
from brillig_models.storage import digest

MENU_SECONDS = 5
RETRY_SECONDS = 60
MAX_COMMANDS = 100
MAX_DESCRIPTION = 256

_MENUS = "telegram.menus"
_COMMAND = re.compile(r"/(\w+)(?:@(\w+))?(?!\S)")
_FIT_FOR_MENU = re.compile(r"[a-z0-9_]{1,32}")


def without_suffix(text: str) -> str:
    """Gives `/track 5` for `/track@shop_bot 5`."""
    command = _COMMAND.match(text)
    return f"/{command[1]}{text[command.end() :]}" if command else text


def said_to_bot(bot: Bot, text: str, username: str, *, is_reply: bool) -> str | None:
    """What a group's message says to the bot, without its name; None if it is for others."""
    if command := _COMMAND.match(text):
        if command[2]:
            return without_suffix(text) if command[2].lower() == username.lower() else None
        if command[1].lower() in (*bot.catalogue.commands, *_OWN, "cancel"):
            return text
    mention = rf"(?<![\w/])@{re.escape(username)}\b[,:，：]? ?"
    rest, mentions = re.subn(mention, "", text, flags=re.ASCII | re.IGNORECASE)
    if mentions:
        return rest.strip() or "/help"
    return text if is_reply else None


def own_command(bot: Bot, text: str) -> Responder | None:
    """A skill that defines one of these takes it over."""
    command = _COMMAND.match(text)
    name = command[1].lower() if command else ""
    return None if name in bot.catalogue.commands else _OWN.get(name)


async def _start(context: Context) -> Reply:
    context.dialogue.pending.clear()  # it is also Telegram's "Restart" button
    return _with_commands(context, context.say("start", name=context.bot.settings.name))


async def _help(context: Context) -> Reply:
    return _with_commands(context, context.say("help"))


_OWN: dict[str, Responder] = {"start": _start, "help": _help}


def _with_commands(context: Context, opening: str) -> Reply:
    titles = _titles(context.bot, context.analysis.language)
    listing = "\n".join(f"/{name} – {title}" for name, title in titles.items())
    contact = context.bot.settings.contact
    parts = opening, listing, contact and context.say("contact", contact=contact)
    return Reply([Message("\n\n".join(filter(None, parts)))], "chat", ROUTER)


def _titles(bot: Bot, language: str) -> dict[str, str]:
    commands = sorted(bot.catalogue.commands.items())
    return {name: intent.title(language) for name, intent in commands if name != "start"}


def menus(bot: Bot) -> dict[str, list[dict[str, str]]]:
    """By Telegram's two-letter language code, and under "" for everyone else."""
    locales = [bot.phrases.locales, *(each.phrases.locales for each in bot.skills.values())]
    codes = {tag.partition("-")[0] for each in locales for tag in each}
    found = {}
    for code in ["", *sorted(code for code in codes if len(code) == 2)]:
        language = bot.analyser.language_of("", hint=code)
        titles = {"help": bot.phrases.reply("help_title", language)} | _titles(bot, language)
        found[code] = [
            {"command": name, "description": title[:MAX_DESCRIPTION]}
            for name, title in titles.items()
            if _FIT_FOR_MENU.fullmatch(name)
        ][:MAX_COMMANDS]
    return found


async def keep_menu_current(service: Service, api: BotApi) -> None:
    published = None
    while True:
        wanted, pause = menus(service.bot), 0.0
        try:
            if wanted != published:
                await _publish(service, api, wanted)
                published = wanted
        except ApiError as error:
            api.report(error)
            pause = error.retry_after or RETRY_SECONDS
        except StoreUnavailable:
            pass
        await asyncio.sleep(max(pause, MENU_SECONDS))


async def _publish(service: Service, api: BotApi, wanted: dict[str, list[dict[str, str]]]) -> None:
    """Telegram limits these calls, so a restart or another worker does not repeat them."""
    for code, commands in wanted.items():
        key, version = f"{api.bot_id} {code}", digest(msgspec.json.encode(commands).decode())
        if await service.store.get(_MENUS, key) != version.encode():
            await api.call("setMyCommands", object, commands=commands, language_code=code or None)
            await service.store.put(_MENUS, key, version.encode(), DAY)
