"""Rasa's REST channel, for holders of the API token."""

from collections.abc import Iterable, Iterator
from typing import Any

import msgspec
from aiohttp import web
from msgspec import Struct

from brillig.channels.base import Channel
from brillig.http import json_response, read_json, require_api_token
from brillig.messages import Incoming, Reply
from brillig.session import conversation_id


class RestMessage(Struct):
    message: str
    sender: str | int = "default"
    metadata: dict[str, Any] | None = None
    id: str | None = None


class RestChannel(Channel):
    def routes(self) -> Iterable[web.AbstractRouteDef]:
        return [
            web.post("/webhooks/rest/webhook", self._receive),
            web.get("/webhooks/rest/", self._status),
        ]

    async def _status(self, request: web.Request) -> web.Response:
        require_api_token(request)
        return json_response({"status": "ok"})

    async def _receive(self, request: web.Request) -> web.Response:
        require_api_token(request)
        body = await read_json(request, RestMessage)
        incoming = Incoming(
            conversation_id(self.name, str(body.sender)),
            body.message,
            id=body.id,
            trusted=True,
            metadata=body.metadata or {},
        )
        handled = await self.service.router.handle(incoming)
        messages = [{"recipient_id": body.sender} | each for each in _in_rasa_form(handled.reply)]
        if request.query.get("stream", "").lower() == "true":
            lines = msgspec.json.Encoder().encode_lines(messages)
            return web.Response(body=lines, content_type="text/event-stream")
        return json_response(messages)


def _in_rasa_form(reply: Reply) -> Iterator[dict[str, Any]]:
    for message in reply.messages:
        worded = {"text": message.text, "buttons": message.buttons, "sources": message.sources}
        if filled := {key: value for key, value in worded.items() if value}:
            yield filled
        if message.custom:
            # Rasa's attachments travel as the only key of `custom`.
            is_attachment = message.custom.keys() == {"attachment"}
            yield message.custom if is_attachment else {"custom": message.custom}
        if message.image:
            yield {"image": message.image}
