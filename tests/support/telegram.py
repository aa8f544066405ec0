"""A stand-in for the Bot API on loopback. aiogram's types judge every call and every update."""

import asyncio
import itertools
import math
import re
import time
from collections import defaultdict, deque
from contextlib import asynccontextmanager, suppress
from typing import NamedTuple

from aiohttp import web
from pydantic import BaseModel, TypeAdapter

from support.needs import need_package
from support.servers import eventually

need_package("aiogram")

import aiogram.methods  # noqa: E402
import aiogram.types  # noqa: E402

TOKEN = "4242:token-that-must-never-be-logged"
SECRET = "webhook-secret"
BOT = {"id": 4242, "is_bot": True, "first_name": "Shop", "username": "Shop_Bot"}
SENDS = ("sendMessage", "sendPhoto")
# The same limits for bot.toml and for the stand-in, but 50 times as fast.
HASTE = 50
HASTY_SETTINGS = f"""
[channels.telegram]
messages_per_second = {30 * HASTE}
chat_messages_per_second = {HASTE}
group_messages_per_minute = {20 * HASTE}
"""

_numbers = itertools.count(1000)


def user(id, language="en"):
    return {"id": id, "is_bot": False, "first_name": f"User {id}", "language_code": language}


def chat(id):
    return {"id": id, "type": "private" if id > 0 else "supergroup"}


def update(**payload):
    written = {"update_id": next(_numbers), **payload}
    aiogram.types.Update.model_validate(written)
    return written


def message(chat_id, text=None, *, member=None, language="en", **fields):
    written = {"message_id": next(_numbers), "date": int(time.time()), "chat": chat(chat_id)}
    written["from"] = user(member or chat_id, language)
    return update(message=written | ({"text": text} if text else {}) | fields)


def edit(original, text):
    return update(
        edited_message=original["message"] | {"text": text, "edit_date": int(time.time())}
    )


def press(sent, data, *, member=None):
    sender = user(member or sent["chat_id"])
    query = {"id": str(next(_numbers)), "from": sender, "chat_instance": "1", "data": data}
    return update(callback_query=query | {"message": sent["as_message"]})


def membership(chat_id, status):
    def member(status):
        return {"status": status, "user": BOT} | ({"until_date": 0} if status == "kicked" else {})

    change = {"old_chat_member": member("member"), "new_chat_member": member(status)}
    return update(my_chat_member={"chat": chat(chat_id), "from": user(1), "date": 1} | change)


def keys(sent):
    return [key for row in sent["reply_markup"]["inline_keyboard"] for key in row]


class Refusal(Exception):
    def __init__(self, code, description, **parameters):
        self.body = {"ok": False, "error_code": code, "description": description}
        self.body |= {"parameters": parameters} if parameters else {}


class Call(NamedTuple):
    method: str
    parameters: dict
    at: float


class Telegram:
    def __init__(self, haste):
        self.haste = haste
        self.calls = []
        self.shown = defaultdict(list)  # what each chat's members see
        self.mistakes = []  # calls that break the API's rules
        self.too_fast = []  # calls that broke a rate limit, or came before their retry_after
        self.before = None  # async (method, parameters): may wait, refuse or give a response
        self.seconds_to_confirm = 0  # between showing a message and saying so
        self.blocked = set()
        self.moved = {}
        self.webhook = {}
        self.menus = {}
        self.waiting = []  # updates for getUpdates
        self._arrived = asyncio.Event()
        self._is_polled = False
        self._recent = defaultdict(deque)
        self._not_before = {}

    @property
    def environment(self):
        return {
            "BRILLIG_TELEGRAM_TOKEN": TOKEN,
            "BRILLIG_TELEGRAM_SECRET": SECRET,
            "BRILLIG_TELEGRAM_API": self.url,
        }

    def called(self, method):
        return [call.parameters for call in self.calls if call.method == method]

    def texts(self, chat_id):
        return [sent.get("text") or sent.get("caption") for sent in self.shown[chat_id]]

    async def until_shown(self, chat_id, count=1, seconds=20):
        """The chat's messages, once there are that many."""
        await eventually(lambda: len(self.shown[chat_id]) >= count, seconds)
        return self.shown[chat_id]

    def offer(self, *updates):
        self.waiting += updates
        self._arrived.set()

    async def answer(self, request):
        method, parameters = request.match_info["method"], await request.json()
        self.calls.append(Call(method, parameters, time.monotonic()))
        try:
            if request.match_info["token"] != TOKEN:
                raise Refusal(401, "Unauthorized")
            model = self._check_shape(method, parameters)
            if self.before and (response := await self.before(method, parameters)) is not None:
                return response
            result = await getattr(self, f"_{method}")(parameters)
        except Refusal as refusal:
            if wait := refusal.body.get("parameters", {}).get("retry_after"):
                self._not_before[method in SENDS and parameters["chat_id"]] = (
                    time.monotonic() + wait
                )
            return web.json_response(refusal.body, status=refusal.body["error_code"])
        if method in SENDS:
            await asyncio.sleep(self.seconds_to_confirm)
        elif method != "getUpdates":  # tests offer malformed updates on purpose
            TypeAdapter(model.__returning__).validate_python(result)
        return web.json_response({"ok": True, "result": result})

    def _require(self, condition, description):
        if not condition:
            self.mistakes.append(description)
            raise Refusal(400, f"Bad Request: {description}")

    def _check_shape(self, method, parameters):
        try:
            model = getattr(aiogram.methods, method[0].upper() + method[1:])
            unknown = list(_unknown_fields(model.model_validate(parameters)))
        except (AttributeError, ValueError) as error:
            unknown = str(error)
        self._require(not unknown, f"{method}: {unknown}")
        return model

    async def _getMe(self, parameters):
        return BOT

    async def _getWebhookInfo(self, parameters):
        info = {
            "url": "",
            "has_custom_certificate": False,
            "pending_update_count": len(self.waiting),
        }
        return info | {k: v for k, v in self.webhook.items() if k != "secret_token"}

    async def _setWebhook(self, parameters):
        if not re.fullmatch(r"https://[^/:]+(:(443|80|88|8443))?/.*", parameters["url"]):
            raise Refusal(400, "Bad Request: bad webhook: HTTPS on port 80, 88, 443 or 8443 only")
        self._require(re.fullmatch(r"[\w-]{1,256}", parameters["secret_token"]), "bad secret")
        self.webhook = parameters
        return True

    async def _deleteWebhook(self, parameters):
        self.webhook = {}
        return True

    async def _getUpdates(self, parameters):
        if self.webhook:
            raise Refusal(409, "Conflict: can't use getUpdates method while webhook is active")
        self._require(0 <= parameters["timeout"] <= 50, "bad timeout")
        if self._is_polled:
            self.mistakes.append("two pollers")
            raise Refusal(409, "Conflict: terminated by other getUpdates request")
        self.waiting = [u for u in self.waiting if u["update_id"] >= parameters.get("offset", 0)]
        self._arrived.clear()
        self._is_polled = True
        try:
            with suppress(TimeoutError):
                async with asyncio.timeout(0 if self.waiting else parameters["timeout"]):
                    await self._arrived.wait()
        finally:
            self._is_polled = False
        return self.waiting[:100]

    async def _setMyCommands(self, parameters):
        commands, code = parameters["commands"], parameters.get("language_code", "")
        self._require(len(commands) <= 100 and len(code) in (0, 2), "bad list of commands")
        for each in commands:
            self._require(re.fullmatch(r"[a-z0-9_]{1,32}", each["command"]), "BOT_COMMAND_INVALID")
            self._require(1 <= len(each["description"]) <= 256, "bad description")
        self.menus[code] = {each["command"]: each["description"] for each in commands}
        return True

    async def _answerCallbackQuery(self, parameters):
        return True

    async def _sendChatAction(self, parameters):
        return True

    async def _sendMessage(self, parameters):
        text = parameters["text"]
        self._require(text.strip(), "message text is empty")
        self._require(len(text) <= 4096 and len(text.encode()) <= 32768, "message is too long")
        return self._show(parameters)

    async def _sendPhoto(self, parameters):
        self._require(len(parameters.get("caption", "")) <= 1024, "message caption is too long")
        if "missing" in parameters["photo"]:
            raise Refusal(400, "Bad Request: failed to get HTTP URL content")
        return self._show(parameters)

    def _show(self, parameters):
        chat_id = parameters["chat_id"]
        if "inline_keyboard" in parameters.get("reply_markup", {}):
            self._check_keys(keys(parameters))
        if chat_id in self.blocked:
            raise Refusal(403, "Forbidden: bot was blocked by the user")
        if chat_id in self.moved:
            description = "Bad Request: group chat was upgraded to a supergroup chat"
            raise Refusal(400, description, migrate_to_chat_id=self.moved[chat_id])
        self._limit_rate(chat_id)
        sent = {"message_id": next(_numbers), "date": int(time.time()), "chat": chat(chat_id)}
        sent["from"] = BOT
        if "message_thread_id" in parameters:
            sent |= {"message_thread_id": parameters["message_thread_id"], "is_topic_message": True}
        self.shown[chat_id].append(parameters | {"as_message": sent, "at": time.monotonic()})
        return sent

    def _check_keys(self, keys):
        self._require(1 <= len(keys) <= 100, "reply markup is too long")
        for key in keys:
            self._require(key["text"] and len(key) == 2, "a button needs a text and one action")
            if "callback_data" in key:
                self._require(1 <= len(key["callback_data"].encode()) <= 64, "BUTTON_DATA_INVALID")
            elif not re.match(r"tg://|https?://[^/]+\.\w", key["url"]):
                raise Refusal(400, "Bad Request: inline keyboard button URL is invalid")

    def _limit_rate(self, chat_id):
        """One a second in a chat, 20 a minute in a group and 30 a second in all: sliding windows."""
        now = time.monotonic()
        limits = [("all", 30, 1), (chat_id, 1, 1)] + [((chat_id, "group"), 20, 60)] * (chat_id < 0)
        wait = self._not_before.get(chat_id, now) - now
        for key, most, seconds in limits:
            if len(self._recent[key]) >= most:
                wait = max(wait, self._recent[key][-most] + seconds / self.haste - now)
        if wait > 0:
            self.too_fast.append(chat_id)
            raise Refusal(429, "Too Many Requests", retry_after=math.ceil(wait))
        for key, _, _ in limits:
            self._recent[key].append(now)


def _unknown_fields(value):
    if isinstance(value, BaseModel):
        yield from value.model_extra or ()
        value = [getattr(value, name) for name in value.model_fields_set]
    if isinstance(value, list):
        for inner in value:
            yield from _unknown_fields(inner)


@asynccontextmanager
async def stand_in(haste=1):
    telegram = Telegram(haste)
    app = web.Application()
    app.router.add_post("/bot{token}/{method}", telegram.answer)
    runner = web.AppRunner(app, access_log=None, handler_cancellation=True, shutdown_timeout=0.05)
    await runner.setup()
    await web.TCPSite(runner, "127.0.0.1", 0).start()
    telegram.url = f"http://127.0.0.1:{runner.addresses[0][1]}"
    try:
        yield telegram
    finally:
        await runner.cleanup()
    assert telegram.mistakes == []


async def deliver(http, server_url, body, secret=SECRET):
    """Posts an update as Telegram would, and gives the response."""
    headers = {"X-Telegram-Bot-Api-Secret-Token": secret} if secret is not None else {}
    given = {"data": body} if isinstance(body, bytes) else {"json": body}
    async with http.post(f"{server_url}/webhooks/telegram", headers=headers, **given) as response:
        await response.read()
        return response
