"""Rasa's `POST /model/parse`, for holders of the API token. It touches no conversation."""

from collections.abc import Iterable

from aiohttp import web
from msgspec import Struct

from brillig.channels.base import Channel
from brillig.http import json_response, read_json, require_api_token
from brillig.messages import Incoming
from brillig.session import conversation_id


class Text(Struct):
    text: str


class ParseChannel(Channel):
    def routes(self) -> Iterable[web.AbstractRouteDef]:
        return [web.post("/model/parse", self._parse)]

    async def _parse(self, request: web.Request) -> web.Response:
        from brillig.rasa.parsing import parse  # most bots never need it

        require_api_token(request)
        text = (await read_json(request, Text)).text
        incoming = Incoming(conversation_id(self.name, ""), text, trusted=True)
        self.service.router.admit(incoming)
        return json_response(await parse(self.service.router.context_apart(incoming)))
