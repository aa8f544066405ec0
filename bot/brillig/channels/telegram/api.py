"""The Bot API client. Its addresses hold the token, so no error leaves here unscrubbed."""

import json
import logging
from typing import Any, TypeVar

import aiohttp
import msgspec
from msgspec import Struct

from brillig.channels.telegram.settings import TOKEN_VARIABLE, api_address
from brillig_models.errors import BrilligError

log = logging.getLogger(__name__)

Result = TypeVar("Result")

CALL_SECONDS = 15
NO_ANSWER = 0  # in place of an error code


class Parameters(Struct, frozen=True):
    retry_after: float | None = None
    migrate_to_chat_id: int | None = None


class Answer(Struct):
    ok: bool
    result: Any = None
    error_code: int = NO_ANSWER
    description: str = ""
    parameters: Parameters = Parameters()


class WebhookInfo(Struct):
    url: str = ""
    pending_update_count: int = 0
    last_error_date: int = 0
    last_error_message: str = ""


class ApiError(BrilligError):
    def __init__(self, method: str, cause: str, answer: Answer) -> None:
        super().__init__(f"Telegram: {method} failed: {cause}")
        self.method = method
        self.code = answer.error_code
        self.retry_after = answer.parameters.retry_after
        self.migrate_to = answer.parameters.migrate_to_chat_id


class BotApi:
    def __init__(self, token: str) -> None:
        self._token = token
        self._address = api_address()
        # HTTPS_PROXY is how a server behind a firewall reaches Telegram.
        self._http = aiohttp.ClientSession(trust_env=self._address.startswith("https:"))
        self._reported: dict[str, int] = {}
        self._username = ""

    async def call(self, method: str, shape: type[Result], /, **parameters: Any) -> Result:
        """Leaves out parameters that are None. Raises ApiError, whatever went wrong."""
        given = {name: value for name, value in parameters.items() if value is not None}
        try:
            answer = await self._post(method, given)
            if answer.ok:
                self._reported.pop(method, None)
                return msgspec.convert(answer.result, shape)
        except (aiohttp.ClientError, OSError, ValueError) as error:
            answer = Answer(False, description=str(error) or "no answer in time")
        cause = answer.description.replace(self._token, "…")
        if answer.error_code in (401, 404):
            cause += f"; check {TOKEN_VARIABLE}"
        raise ApiError(method, cause, answer)

    async def _post(self, method: str, parameters: dict[str, Any]) -> Answer:
        if self._http.closed:
            return Answer(False, description="the server is stopping")
        async with self._http.post(
            f"{self._address}/bot{self._token}/{method}",
            data=msgspec.json.encode(parameters),
            headers={"Content-Type": "application/json"},
            timeout=aiohttp.ClientTimeout(CALL_SECONDS + parameters.get("timeout", 0)),
            allow_redirects=False,
        ) as response:
            try:
                # Unlike msgspec, json does not refuse a hundred updates for one broken character.
                return msgspec.convert(json.loads(await response.read()), Answer)
            except ValueError:  # a proxy's page, whose status says nothing of the chat
                return Answer(False, description=f"HTTP {response.status}, and not the Bot API")

    def report(self, error: ApiError) -> None:
        """Logs a fault once, until the method works again or fails in another way."""
        if self._reported.get(error.method) != error.code:
            self._reported[error.method] = error.code
            log.warning("%s (trying again)", error)

    @property
    def bot_id(self) -> str:
        return self._token.partition(":")[0]

    async def username(self) -> str:
        self._username = self._username or (await self.call("getMe", _Me)).username
        return self._username

    async def aclose(self) -> None:
        await self._http.close()


class _Me(Struct):
    username: str
