"""The log: one line an entry on standard error, as text or as JSON."""

import json
import logging
import os
import re
import traceback
from datetime import UTC, datetime

_FRAMES = 8
_SECRET_NAME = re.compile("TOKEN|SECRET|PASSWORD|KEY")
_SHORTEST_SECRET = 8
_PASSWORD_IN_URL = r"(?<=://)[^\s/@:]*:[^\s/@]+(?=@)"


class _Formatter(logging.Formatter):
    def __init__(self, *, as_json: bool, private: bool) -> None:
        super().__init__()
        self._as_json = as_json
        self._private = private
        # A skill that fails to load is reported in its error's words, which may quote a setting.
        values = [value for name, value in os.environ.items() if _SECRET_NAME.search(name)]
        known = (re.escape(value) for value in values if len(value) >= _SHORTEST_SECRET)
        self._secrets = re.compile("|".join([*known, _PASSWORD_IN_URL]))

    def format(self, record: logging.LogRecord) -> str:
        message, error, frames = record.getMessage(), "", []
        if record.exc_info and (raised := record.exc_info[1]):
            # An exception's own words often quote what it choked on: a message, or an address
            # with a token in it.
            error = type(raised).__name__ + ("" if self._private else f": {raised}")
            stack = traceback.extract_tb(raised.__traceback__)[-_FRAMES:]
            frames = [f"{frame.filename}:{frame.lineno}" for frame in stack]
        message = self._secrets.sub("•••", message)
        if not self._as_json:
            return f"{message} ({' at '.join([error, *frames[-1:]])})" if error else message
        entry: dict[str, object] = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            "logger": record.name,
            "process": record.process,
            "message": message,
        }
        return json.dumps(entry | ({"error": error, "stack": frames} if error else {}))


def configure_logging(*, as_json: bool = False, private: bool = False) -> None:
    """`private` leaves out what might hold a visitor's text."""
    handler = logging.StreamHandler()
    handler.setFormatter(_Formatter(as_json=as_json, private=private))
    logging.basicConfig(handlers=[handler], force=True)
    for package in ("brillig", "brillig_models", "brillig_skills"):
        logging.getLogger(package).setLevel(logging.INFO)
