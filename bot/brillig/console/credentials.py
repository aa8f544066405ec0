"""Sign-in links and sessions. The store has only their digests, and every worker accepts them."""

import hmac
import os
import secrets

from brillig.store.base import Store
from brillig_models.storage import digest

TOKEN_VARIABLE = "BRILLIG_ADMIN_TOKEN"
LINK_SECONDS = 15 * 60
LINKS, SESSIONS = "console:links", "console:sessions"


def admin_token() -> str:
    return os.environ.get(TOKEN_VARIABLE, "").strip()


async def issue_link_key(store: Store) -> str:
    key = secrets.token_urlsafe(32)
    await store.put(LINKS, digest(key), b"1", LINK_SECONDS)
    return key


async def is_accepted(store: Store, secret: str) -> bool:
    """Whether it is the admin token or the key of a link, which it then uses up."""
    if admin_token() and hmac.compare_digest(digest(secret), digest(admin_token())):
        return True
    return await store.take(LINKS, digest(secret)) is not None


async def begin_session(store: Store, seconds: float) -> str:
    session = secrets.token_urlsafe(32)
    await store.put(SESSIONS, _key(session), b"1", seconds)
    return session


async def is_signed_in(store: Store, session: str) -> bool:
    return bool(session) and await store.get(SESSIONS, _key(session)) is not None


async def end_session(store: Store, session: str) -> None:
    await store.take(SESSIONS, _key(session))


def _key(session: str) -> str:
    """Changing the admin token ends every session."""
    return digest(session, admin_token())
