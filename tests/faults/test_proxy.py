"""deploy/Caddyfile, run by a real Caddy in front of a real server."""

import asyncio
import os
import ssl
from pathlib import Path

import aiohttp
import pytest

from support.bots import write_bot
from support.needs import need
from support.servers import API_TOKEN, Brillig, Process, free_port

CADDYFILE = Path(__file__).parents[2] / "deploy/Caddyfile"


@pytest.mark.slow
async def test_chat_streams_and_limits_behind_the_proxy(tmp_path):
    folder = write_bot(tmp_path / "bot", settings="[channels.web]\naddress_requests_per_minute = 6")
    with Brillig(folder, env={"BRILLIG_TRUSTED_PROXIES": "127.0.0.1"}) as server:
        url = f"https://localhost:{free_port()}"
        options = (
            "admin off\nskip_install_trust\nauto_https disable_redirects\ndefault_bind 127.0.0.1"
        )
        env = {"DOMAIN": url, "UPSTREAM": f"127.0.0.1:{server.port}", "CADDY_OPTIONS": options}
        env |= {"HOME": str(tmp_path), "PATH": os.environ["PATH"]}
        command = [need("caddy"), "run", "--config", CADDYFILE, "--adapter", "caddyfile"]
        with Process(command, "certificate obtained", env) as proxy:
            trust = ssl.create_default_context(cafile=next(tmp_path.rglob("root.crt")))
            await asyncio.sleep(0.5)
            async with aiohttp.ClientSession(
                url, connector=aiohttp.TCPConnector(ssl=trust)
            ) as http:
                question = {"text": "Where is the shop?"}
                first = await http.post("/api/chat", json=question, headers={"Origin": url})
                session = {"session": (await first.json())["session"]}

                async with http.post("/api/chat/events", json=session | {"after": 1}) as stream:
                    await http.post("/api/chat", json=session | {"text": "Do you deliver at home?"})
                    await asyncio.wait_for(stream.content.readuntil(b"within the city"), 5)

                forged = [
                    await http.post(
                        "/api/chat", json=question, headers={"X-Forwarded-For": f"192.0.2.{n}"}
                    )
                    for n in range(10)
                ]
                assert forged[-1].status == 429

                server.kill()
                assert (await http.get(f"/metrics?token={API_TOKEN}")).status == 502
            assert '"status":502' in proxy.log
            assert API_TOKEN not in proxy.log
