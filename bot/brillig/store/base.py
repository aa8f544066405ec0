"""The one interface to stored data, which Redis and SQLite both implement."""

from abc import ABC, abstractmethod
from collections.abc import AsyncIterator, Sequence
from typing import Any, NamedTuple

from msgspec import Struct

from brillig.messages import Reply
from brillig_models.errors import BrilligError

# Telegram redelivers for a day at most.
JOB_ID_SECONDS = 86_400


class StoreUnavailable(BrilligError):
    """The store cannot be reached or written to. Trying again later may work."""


class UnknownConversation(BrilligError):
    def __init__(self) -> None:
        super().__init__("unknown or expired session; send no session to start a new one")


class LeaseLost(StoreUnavailable):
    def __init__(self) -> None:
        super().__init__("the conversation changed during this turn; send the message again")


class Event(Struct, omit_defaults=True):
    """One entry of a conversation's log.

    A "turn" has the visitor's `text` and the `reply`; a "push" has only a reply.
    """

    number: int  # from 1, without gaps
    at: float
    kind: str
    id: str = ""  # the sender's own id for it; `acquire` finds the event by this
    text: str = ""
    reply: Reply | None = None
    data: dict[str, Any] = {}


class Lease(NamedTuple):
    """A conversation as it stood when it was taken. `last` serves as its version."""

    conversation: str
    token: str
    last: int  # the number of its last event
    state: bytes | None


class Job(NamedTuple):
    """Jobs with one queue and key are done one at a time, in order, by any worker."""

    queue: str
    key: str
    payload: bytes = b""
    due: float = 0  # counts only for a job with none before it


class Claim(NamedTuple):
    job: Job
    handle: str
    attempts: int  # this one included


class Change(NamedTuple):
    conversation: str
    born: float | None  # differs once it was erased and begun again; None while it is gone


class Snapshot(NamedTuple):
    state: bytes
    last: int
    keep_until: float


class Record(NamedTuple):
    collection: str
    key: str
    value: bytes
    until: float | None  # None for one that is stored for good


class Store(ABC):
    """Every method raises StoreUnavailable when the store fails it."""

    # Conversations

    @abstractmethod
    async def acquire(
        self, conversation: str, seconds: float, *, id: str | None = None, create: bool = True
    ) -> Lease | Event | None:
        """Takes the lease and loads the session. Gives the event instead if `id` was committed
        before, and None while someone else holds the lease."""

    @abstractmethod
    async def commit(
        self,
        lease: Lease,
        state: bytes,
        events: Sequence[Event],
        keep_until: float,
        jobs: Sequence[Job] = (),
        notify: bool = False,
    ) -> None:
        """Writes all or nothing and ends the lease. `notify` signals the conversation's name.

        Raises LeaseLost if another has taken the lease since.
        """

    @abstractmethod
    async def release(self, lease: Lease) -> None: ...

    @abstractmethod
    async def peek(self, conversation: str) -> Snapshot | None: ...

    @abstractmethod
    async def events(self, conversation: str, after: int = 0, limit: int = 200) -> list[Event]: ...

    @abstractmethod
    async def erase(self, conversation: str) -> None:
        """Removes the session, the log and every record whose key is this name, and signals it."""

    @abstractmethod
    async def changes(self, cursor: str = "", limit: int = 500) -> tuple[list[Change], str]:
        """Conversations committed to or erased since `cursor`, and the next cursor.

        Fewer than `limit` means that there were no more. On a busy bot there are never none.
        """

    @abstractmethod
    async def sweep(self, before: float) -> None:
        """Removes events older than `before`, and all that has expired."""

    # Jobs

    @abstractmethod
    async def enqueue(self, job: Job, id: str | None = None) -> bool:
        """Signals the queue's name. False if its key had this `id` in the last day."""

    @abstractmethod
    async def claim(self, queue: str, limit: int, seconds: float) -> list[Claim]:
        """The first job of up to `limit` keys that are due. After `seconds` they are due again."""

    @abstractmethod
    async def finish(self, claim: Claim) -> None:
        """Removes the job, so that the next of its key is due. A stale claim does nothing."""

    @abstractmethod
    async def postpone(self, claim: Claim, until: float) -> None:
        """Makes the job due at `until`. A stale claim does nothing."""

    @abstractmethod
    async def jobs(self) -> list[Job]:
        """Every unfinished job, each key's in order."""

    # Records

    @abstractmethod
    async def put(
        self, collection: str, key: str, value: bytes, seconds: float | None = None
    ) -> None:
        """Stores a record for `seconds`, or for good."""

    @abstractmethod
    async def get(self, collection: str, key: str) -> bytes | None: ...

    @abstractmethod
    async def take(self, collection: str, key: str) -> bytes | None:
        """Removes a record. Of all who try at once, one gets its value."""

    @abstractmethod
    async def records(self, collection: str) -> dict[str, bytes]: ...

    @abstractmethod
    async def all_records(self) -> list[Record]: ...

    @abstractmethod
    async def count(self, name: str, seconds: float) -> int:
        """Adds one to a counter that starts again `seconds` after its first count."""

    # Signals

    @abstractmethod
    async def signal(self, topic: str) -> None: ...

    @abstractmethod
    def signals(self) -> AsyncIterator[str | None]:
        """Yields None once it is listening, then every topic that any worker signals."""

    @abstractmethod
    async def close(self) -> None: ...
