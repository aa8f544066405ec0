"""Reads the few parts of an update that matter, which are all that is stored of it."""

import time
from typing import Any, Literal

import msgspec
from msgspec import Struct, field

from brillig.routing.conversation import DAY

ALLOWED_UPDATES = ("message", "edited_message", "callback_query", "my_chat_member")

# What the transcript shows for each thing that has no words.
_MEDIA = {
    "📷": ("photo", "live_photo"),
    "🎤": ("voice", "audio"),
    "🎞": ("video", "video_note", "animation", "story"),
    "🏷": ("sticker", "dice"),
    "📍": ("location", "venue"),
    "📎": ("document", "contact", "poll", "checklist", "game", "paid_media", "rich_message"),
}


class Arrival(Struct, omit_defaults=True):
    """The payload of an inbox job."""

    update: int
    kind: Literal["message", "edit", "press", "removed", "added", "moved"]
    chat: int
    at: float
    thread: int | None = None  # a forum topic
    member: int = 0  # a user, or a chat that someone speaks for
    name: str = ""
    language: str | None = None
    message: int | None = None  # for a press, the member's message that led to the button
    album: str = ""
    text: str = ""  # or a caption, or a button's data
    media: str = ""
    answers: int | None = None  # the author of the message that this one replies to
    query: str = ""  # a press's id
    moved_from: int = 0


class _User(Struct):
    id: int
    is_bot: bool = False
    first_name: str = ""
    last_name: str = ""
    language_code: str | None = None


class _Chat(Struct):
    id: int


class _Message(Struct):
    message_id: int
    chat: _Chat
    date: int = 0
    edit_date: int = 0
    sender: _User | None = field(name="from", default=None)
    sender_chat: _Chat | None = None
    message_thread_id: int | None = None
    is_topic_message: bool = False
    is_automatic_forward: bool = False
    reply_to_message: "_Message | None" = None
    forum_topic_created: dict[str, Any] | None = None
    media_group_id: str = ""
    text: str = ""
    caption: str = ""
    migrate_to_chat_id: int = 0
    migrate_from_chat_id: int = 0

    @property
    def thread(self) -> int | None:
        return self.message_thread_id if self.is_topic_message else None


class _Press(Struct):
    id: str
    sender: _User = field(name="from")
    message: _Message | None = None
    data: str = ""


class _Member(Struct):
    status: str


class _Membership(Struct):
    chat: _Chat
    new_chat_member: _Member


class _Update(Struct):
    update_id: int
    message: _Message | None = None
    edited_message: _Message | None = None
    callback_query: _Press | None = None
    my_chat_member: _Membership | None = None


def is_group(chat: int) -> bool:
    return chat < 0


def read_update(body: bytes | msgspec.Raw) -> Arrival | None:
    """None for one that asks nothing of the bot. Raises ValueError for a malformed one."""
    try:
        written = msgspec.json.decode(body, type=dict[str, Any])
        update = msgspec.convert(written, _Update)
    except RecursionError:
        raise ValueError("it is nested too deep") from None
    number, now = update.update_id, time.time()
    if message := update.message:
        if message.migrate_to_chat_id or message.migrate_from_chat_id:
            old = message.migrate_from_chat_id or message.chat.id
            new = message.migrate_to_chat_id or message.chat.id
            return Arrival(number, "moved", new, now, moved_from=old)
        media = (sign for sign, keys in _MEDIA.items() if written["message"].keys() & keys)
        arrival = Arrival(number, "message", message.chat.id, now, media=next(media, ""))
        return _with_message(arrival, message)
    # A new reaction counts as an edit too, however old the message.
    if (message := update.edited_message) and message.edit_date - message.date <= DAY:
        return _with_message(Arrival(number, "edit", message.chat.id, now), message)
    if press := update.callback_query:
        arrival = Arrival(number, "press", press.sender.id, now, query=press.id)
        if message := press.message:
            arrival.chat, arrival.thread, arrival.text = message.chat.id, message.thread, press.data
            asked = message.reply_to_message
            if asked and asked.sender and asked.sender.id == press.sender.id:
                arrival.message = asked.message_id
        return _with_sender(arrival, press.sender)
    if membership := update.my_chat_member:
        is_out = membership.new_chat_member.status in ("kicked", "left")
        return Arrival(number, "removed" if is_out else "added", membership.chat.id, now)
    return None


def _with_message(arrival: Arrival, message: _Message) -> Arrival | None:
    arrival.text = (message.text or message.caption).strip()
    if message.is_automatic_forward or not (arrival.text or arrival.media):
        return None
    arrival.message, arrival.thread = message.message_id, message.thread
    arrival.album = message.media_group_id
    # Every message in a topic replies to the one that opened it.
    if (quoted := message.reply_to_message) and quoted.forum_topic_created is None:
        arrival.answers = quoted.sender.id if quoted.sender else None
    if message.sender_chat:  # its `from` is a placeholder that all anonymous senders share
        arrival.member = message.sender_chat.id
        return arrival
    sender = message.sender or _User(message.chat.id)
    return None if sender.is_bot else _with_sender(arrival, sender)


def _with_sender(arrival: Arrival, sender: _User) -> Arrival:
    arrival.member, arrival.language = sender.id, sender.language_code
    arrival.name = f"{sender.first_name} {sender.last_name}".strip()
    return arrival
