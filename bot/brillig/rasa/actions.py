"""Calls a custom action: on an action server, or in this process."""

import os
from dataclasses import dataclass
from typing import Protocol

import msgspec
from msgspec import Struct

from brillig.rasa.files import Json
from brillig.turn import Turn
from brillig_models.errors import BrilligError

TOKEN_VARIABLE = "BRILLIG_ACTION_TOKEN"
USUAL_SERVER = "http://localhost:5055/webhook"
MAX_RESULT_BYTES = 4 * 1024 * 1024
# The protocol is that of this release of Rasa.
VERSION = "3.6.21"


@dataclass(frozen=True)
class ActionSettings:
    """A skill's table in bot.toml. Inherit from it to add settings of your own."""

    action_server: str = ""

    def __post_init__(self) -> None:
        if self.action_server and not self.action_server.startswith(("http://", "https://")):
            raise ValueError(f"action_server is an address such as {USUAL_SERVER}")


class Rejected(Exception):
    """The action declined to run, so that another may."""


class Result(Struct):
    events: list[Json] | None = None
    responses: list[Json] | None = None


class InProcess(Protocol):
    async def run(self, name: str, request: bytes) -> bytes: ...


async def call_action(
    turn: Turn, local: InProcess | None, name: str, tracker: Json, domain: Json
) -> tuple[list[Json], list[Json]]:
    """Its events and its responses."""
    request = {"next_action": name, "sender_id": tracker["sender_id"], "version": VERSION}
    body = msgspec.json.encode(request | {"tracker": tracker, "domain": domain})
    if url := getattr(turn.settings, "action_server", ""):
        answer = await _post(turn, url, name, body)
    elif local:
        answer = await local.run(name, body)
    else:
        raise BrilligError(f"no class defines {name}, and bot.toml names no action_server")
    try:
        result = msgspec.json.decode(answer, type=Result)
    except (msgspec.DecodeError, RecursionError) as error:
        raise BrilligError(f"{name} gave a result that cannot be used: {error}") from None
    events = [event for event in result.events or [] if "event" in event]
    for event in events:
        needs_name = event["event"] in ("slot", "action", "followup")
        if needs_name and not isinstance(event.get("name"), str):
            raise BrilligError(f'{name} gave a "{event["event"]}" event without a name')
    return events, result.responses or []


async def _post(turn: Turn, url: str, name: str, body: bytes) -> bytes:
    import aiohttp
    import yarl

    # The address may hold a password, and a failure's body echoes the conversation: log neither.
    server = f"the action server at {yarl.URL(url).origin()}"
    token = {"token": os.environ[TOKEN_VARIABLE]} if os.environ.get(TOKEN_VARIABLE) else None
    headers = {"Content-Type": "application/json"}
    answer = bytearray()
    try:
        async with turn.http.post(url, data=body, params=token, headers=headers) as response:
            async for chunk in response.content.iter_any():
                answer += chunk
                if len(answer) > MAX_RESULT_BYTES:
                    raise BrilligError(f"{server} gave over {MAX_RESULT_BYTES} bytes for {name}")
    except aiohttp.ClientError as error:
        raise BrilligError(
            f"{server} cannot be reached to run {name} ({type(error).__name__}); is it running?"
        ) from None
    names_action = b'"action_name"' in answer
    if response.status == 400 and names_action:
        raise Rejected(name)
    if response.status == 404:
        cause = f"has no action {name}" if names_action else "has no such path; try /webhook"
        raise BrilligError(f"{server} {cause}")
    if response.status != 200:
        raise BrilligError(f"{server} failed on {name} with status {response.status}; see its log")
    return bytes(answer)
