"""Rasa's `POST /model/parse`, for holders of the API token. It touches no conversation."""

import time
from collections.abc import Iterable

from aiohttp import web
from msgspec import Struct

from brillig.analysis import Analysis
from brillig.channels.base import Channel
from brillig.http import json_response, read_json, require_api_token
from brillig.messages import Incoming
from brillig.routing.context import Context
from brillig.session import Session, conversation_id


class Text(Struct):
    text: str


class ParseChannel(Channel):
    def routes(self) -> Iterable[web.AbstractRouteDef]:
        return [web.post("/model/parse", self._parse)]

    async def _parse(self, request: web.Request) -> web.Response:
        from brillig.rasa.parsing import parse  # most bots never need it

        require_api_token(request)
        text = (await read_json(request, Text)).text
        router, bot = self.service.router, self.service.bot
        incoming = Incoming(conversation_id(self.name, ""), text, trusted=True)
        router.admit(incoming)
        analysis = Analysis(text, bot.analyser.language_of(text), bot.analyser)
        context = Context(bot, router.workers, incoming, Session(), "", time.time(), analysis)
        return json_response(await parse(context))
