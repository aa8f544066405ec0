"""Who is asking: a session that this server issued, and a user whom the owner's site signed."""

import math
import os
import re
import secrets
from typing import NamedTuple

import msgspec
from msgspec import Struct

from brillig.http import HttpError
from brillig.messages import User
from brillig.session import conversation_id
from brillig.store.base import UnknownConversation
from brillig_models.errors import BrilligError

SECRET_VARIABLE = "BRILLIG_WIDGET_SECRET"
MIN_SECRET_BYTES = 32
CLOCK_SKEW_SECONDS = 60

_SESSION = re.compile(r"[A-Za-z0-9_-]{32}")


class _Claims(Struct):
    sub: str | int
    exp: float
    name: str | None = None


class Visitor(NamedTuple):
    channel: str
    user: User | None = None
    expires: float = math.inf

    def conversation(self, session: str) -> str:
        """The user is part of the name, so a session left in a browser is nothing to the next."""
        if not _SESSION.fullmatch(session):
            raise UnknownConversation
        return conversation_id(self.channel, f"{session} {self.user.id}" if self.user else session)


def new_session() -> str:
    return secrets.token_urlsafe(24)


def signing_secret() -> bytes:
    """Empty where the owner has set none."""
    secret = os.fsencode(os.environ.get(SECRET_VARIABLE, ""))
    if 0 < len(secret) < MIN_SECRET_BYTES:
        raise BrilligError(
            f"{SECRET_VARIABLE} must have at least {MIN_SECRET_BYTES} characters; "
            "make one with: openssl rand -hex 32"
        )
    return secret


def identify(channel: str, token: str | None) -> Visitor:
    """`token` is a JWT, signed with HS256."""
    if not token:
        return Visitor(channel)
    if not (secret := signing_secret()):
        raise HttpError(401, f"signed users are off until {SECRET_VARIABLE} is set")
    import jwt

    try:
        key = jwt.Key.load(secret, "HS256")
        # Many sites number their users, which the library's own check of `sub` refuses.
        signed = jwt.decode(token, key, options={"verify_sub": False}, leeway=CLOCK_SKEW_SECONDS)
        claims = msgspec.convert(signed, _Claims)
    except (jwt.PyJWTError, msgspec.ValidationError, RecursionError) as error:
        raise HttpError(401, f"the user token cannot be used: {error}") from None
    if claims.sub == "":
        raise HttpError(401, "the user token cannot be used: its `sub` is empty")
    user = User(channel, str(claims.sub), claims.name or "")
    return Visitor(channel, user, claims.exp + CLOCK_SKEW_SECONDS)
