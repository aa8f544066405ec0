"""Rasa's REST channel, for holders of the API token."""

from collections.abc import Iterable, Iterator
from typing import Any

import msgspec
from aiohttp import web
from msgspec import Struct

from brillig.channels.base import Channel
from brillig.http import HttpError, json_response, read_json, require_api_token
from brillig.messages import Incoming, Reply
from brillig.routing.router import MAX_ID_CHARACTERS
from brillig.session import conversation_id

# In a message's metadata: its sender and channel as the client named them, for Rasa's tracker.
REST_KEY = "rasa_rest"


class RestMessage(Struct):
    message: str
    sender: str | int | None = None
    input_channel: str | None = None
    metadata: dict[str, Any] | None = None
    id: str | None = None


class RestChannel(Channel):
    def routes(self) -> Iterable[web.AbstractRouteDef]:
        return [
            web.post("/webhooks/rest/webhook", self._receive),
            web.post("/webhooks/rest/webhook/", self._receive),
            web.get("/webhooks/rest", self._status),
            web.get("/webhooks/rest/", self._status),
        ]

    async def _status(self, request: web.Request) -> web.Response:
        require_api_token(request)
        return json_response({"status": "ok"})

    async def _receive(self, request: web.Request) -> web.Response:
        require_api_token(request)
        body = await read_json(request, RestMessage)
        sender = "default" if body.sender is None else str(body.sender)
        for name in (sender, body.input_channel or ""):
            if len(name) > MAX_ID_CHARACTERS:
                raise HttpError(400, f"a sender or channel is over {MAX_ID_CHARACTERS} characters")
        named = {"sender": sender, "input_channel": body.input_channel}
        incoming = Incoming(
            conversation_id(self.name, sender),
            body.message,
            id=body.id,
            trusted=True,
            metadata=(body.metadata or {}) | {REST_KEY: named},
        )
        handled = await self.service.router.handle(incoming)
        messages = [{"recipient_id": sender} | each for each in _in_rasa_form(handled.reply)]
        if request.query.get("stream", "").lower() == "true":
            lines = msgspec.json.Encoder().encode_lines(messages)
            return web.Response(body=lines, content_type="text/event-stream")
        return json_response(messages)


def _in_rasa_form(reply: Reply) -> Iterator[dict[str, Any]]:
    for message in reply.messages:
        # Like Rasa, this splits text at blank lines unless it has buttons.
        *earlier, last = [message.text] if message.buttons else message.text.strip().split("\n\n")
        yield from ({"text": text} for text in earlier if text)
        worded = {"text": last, "buttons": message.buttons, "sources": message.sources}
        if filled := {key: value for key, value in worded.items() if value}:
            yield filled
        if custom := message.custom:
            # Rasa's attachments, and custom lists, travel as the only key of `custom`.
            is_list = isinstance(custom.get("custom"), list)
            is_wrapped = len(custom) == 1 and (is_list or "attachment" in custom)
            yield custom if is_wrapped else {"custom": custom}
        if message.image:
            yield {"image": message.image}
