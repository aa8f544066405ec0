"""The script, joined from its source files, and the page that shows it."""

import base64
import functools
import gzip
import hashlib
import html
import json
import re
from pathlib import Path
from string import Template

from aiohttp import web

STATIC = Path(__file__).with_name("static")
SCRIPTS = ("dom.js", "messages.js", "transcript.js", "panel.js", "conversation.js", "embed.js")

_INDENTS_AND_COMMENTS = re.compile(r"^[ \t]*(?://.*\n|/\*.*\*/\n|\n)?", re.MULTILINE)


def _source(name: str) -> str:
    return _INDENTS_AND_COMMENTS.sub("", (STATIC / name).read_text("utf-8"))


@functools.cache
def _script() -> tuple[bytes, bytes, str]:
    styles = json.dumps(_source("widget.css").replace("\n", " "))
    code = "".join(map(_source, SCRIPTS))
    plain = f'(() => {{\n"use strict";\nconst STYLES = {styles};\n{code}}})();\n'.encode()
    return plain, gzip.compress(plain, mtime=0), hashlib.sha256(plain).hexdigest()[:16]


async def script(request: web.Request) -> web.Response:
    plain, packed, version = _script()
    headers = {
        "Content-Type": "text/javascript; charset=utf-8",
        "Cache-Control": "public, max-age=600",
        "ETag": f'W/"{version}"',
        "Vary": "Accept-Encoding",
        "Access-Control-Allow-Origin": "*",
        "Cross-Origin-Resource-Policy": "cross-origin",
        "X-Content-Type-Options": "nosniff",
    }
    if version in request.headers.get("If-None-Match", ""):
        return web.Response(status=304, headers=headers)
    if "gzip" in request.headers.get("Accept-Encoding", ""):
        return web.Response(body=packed, headers=headers | {"Content-Encoding": "gzip"})
    return web.Response(body=plain, headers=headers)


def page(name: str, color: str) -> web.Response:
    body, policy = _page(name, color)
    headers = {"Content-Security-Policy": policy, "X-Content-Type-Options": "nosniff"}
    return web.Response(text=body, content_type="text/html", headers=headers)


@functools.lru_cache(maxsize=1)
def _page(name: str, color: str) -> tuple[str, str]:
    styles = f":root {{ --accent: {color}; }}\n{_source('page.css')}"
    digest = base64.b64encode(hashlib.sha256(styles.encode()).digest()).decode()
    policy = (
        f"default-src 'none'; script-src 'self'; connect-src 'self'; style-src 'sha256-{digest}'; "
        "img-src * data:; base-uri 'none'; frame-ancestors 'self'; "
        "require-trusted-types-for 'script'"
    )
    values = {"name": html.escape(name), "color": color[1:], "styles": styles}
    return Template(_source("page.html")).substitute(values), policy
