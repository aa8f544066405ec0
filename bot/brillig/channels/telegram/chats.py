"""What all workers know of a chat: whether it has moved, and whether the bot is shut out."""

from msgspec import Struct

from brillig.channels.telegram.updates import Arrival, is_group
from brillig.routing.conversation import DAY
from brillig.service import Service
from brillig.session import conversation_id

CHANNEL = "telegram"

_NEW_IDS = "telegram.new-ids"
_OLD_IDS = "telegram.old-ids"
_BLOCKS = "telegram.blocks"


class Address(Struct, omit_defaults=True):
    chat: int
    at: float  # when the visitor last wrote
    thread: int | None = None
    quote: int | None = None  # the message to reply to


def chat_key(chat: int) -> str:
    """A private chat's key is its conversation's name, so its records are erased with that."""
    return conversation_id(CHANNEL, str(chat))


class Chats:
    def __init__(self, service: Service) -> None:
        self._service = service
        self._store = service.store

    async def conversation(self, arrival: Arrival) -> str:
        """One for each topic and each member. A group that moves keeps the ones it had."""
        key = str(await self._other_id(_OLD_IDS, arrival.chat))
        if arrival.thread is not None:
            key += f" topic {arrival.thread}"
        if is_group(arrival.chat):
            key += f" member {arrival.member}"
        return conversation_id(CHANNEL, key)

    async def move(self, old: int, new: int) -> None:
        await self._store.put(_OLD_IDS, chat_key(new), b"%d" % old)
        await self._store.put(_NEW_IDS, chat_key(old), b"%d" % new)

    async def follow(self, address: Address) -> Address:
        """A message's number means nothing in the group's new home."""
        chat = await self._other_id(_NEW_IDS, address.chat)
        return address if chat == address.chat else Address(chat, address.at)

    async def _other_id(self, collection: str, chat: int) -> int:
        other = await self._store.get(collection, chat_key(chat)) if is_group(chat) else None
        return int(other or chat)

    async def block(self, chat: int, at: float) -> None:
        seconds = self._service.bot.settings.retention_days * DAY
        await self._store.put(_BLOCKS, chat_key(chat), b"%f" % at, seconds)

    async def unblock(self, chat: int) -> None:
        await self._store.take(_BLOCKS, chat_key(chat))

    async def is_blocked(self, address: Address) -> bool:
        """Whoever has written since has let the bot back in."""
        since = await self._store.get(_BLOCKS, chat_key(address.chat))
        return since is not None and float(since) >= address.at
