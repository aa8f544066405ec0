"""Installs the example of docs/channels.md, and talks to it."""

import re
import tomllib
from pathlib import Path

from aiohttp import web
from aiohttp.test_utils import TestServer

from support.bots import write_bot
from support.servers import API_TOKEN, Brillig, eventually

PAGE = Path(__file__).parents[3] / "docs/channels.md"
SAVED = re.compile(r"Save this as `(.+?)`.*?```\w+\n(.*?)```", re.DOTALL)


def install_example(folder):
    files = dict(SAVED.findall(PAGE.read_text()))
    metadata = folder / "brillig_sms-1.0.dist-info"
    metadata.mkdir(parents=True)
    (folder / "brillig_sms.py").write_text(files["brillig_sms.py"])
    (metadata / "METADATA").write_text("Name: brillig-sms\nVersion: 1.0\n")
    [(group, points)] = tomllib.loads(files["pyproject.toml"])["project"]["entry-points"].items()
    lines = [f"[{group}]", *(f"{name} = {target}" for name, target in points.items())]
    (metadata / "entry_points.txt").write_text("\n".join(lines))
    return {"PYTHONPATH": str(folder)}


async def test_the_example_works_as_written(tmp_path, http):
    sent, statuses = [], [500, 429]

    async def take(request):
        if statuses:
            return web.Response(status=statuses.pop(0))
        sent.append(await request.json())
        return web.Response()

    app = web.Application()
    app.router.add_post("/send", take)
    async with TestServer(app) as gateway:
        settings = f'[channels.sms]\ngateway = "{gateway.make_url("/send")}"'
        bot = write_bot(tmp_path / "bot", settings=settings)
        with Brillig(bot, env=install_example(tmp_path / "site")) as server:
            for id, text in [("1", "Where is the shop?")] * 2 + [("2", "Do you deliver at home?")]:
                sms = {"id": id, "sender": "+31612345678", "text": text}
                url = f"{server.url}/webhooks/sms?token={API_TOKEN}"
                async with http.post(url, json=sms) as response:
                    assert response.status == 200
            await eventually(lambda: len(sent) == 2)
    assert sent == [
        {"to": "+31612345678", "text": "The shop is at 12 Canal Street."},
        {"to": "+31612345678", "text": "We deliver within the city."},
    ]
