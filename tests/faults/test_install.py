"""Installs the project as users do: into a clean environment, outside the checkout."""

import subprocess
import sys
from pathlib import Path

import pytest

from support.servers import Brillig

CHECKOUT = Path(__file__).parents[2]


def run(*command, **options):
    result = subprocess.run(command, capture_output=True, text=True, **options)
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


@pytest.mark.slow
@pytest.mark.parametrize("source", ["wheel", "git"])
async def test_a_clean_install_serves_the_demo_and_finds_a_skill_package(tmp_path, http, source):
    requirement = f"git+{CHECKOUT.as_uri()}"
    if source == "wheel":
        run(sys.executable, "-m", "build", "--outdir", tmp_path, CHECKOUT)
        [requirement] = tmp_path.glob("*.whl")
    run(sys.executable, "-m", "venv", tmp_path / "venv")
    pip, brillig = tmp_path / "venv/bin/pip", tmp_path / "venv/bin/brillig"
    run(pip, "install", requirement)
    run(brillig, "skills", "new", "dice", tmp_path, "--package")
    run(pip, "install", f"{tmp_path / 'brillig-dice'}[test]")
    assert "1 passed" in run(tmp_path / "venv/bin/pytest", cwd=tmp_path / "brillig-dice")

    with Brillig(None, "--data-dir", tmp_path / "data", program=brillig) as server:
        for page in ("/", "/widget.js", "/console"):
            assert (await http.get(server.url + page)).status == 200
        for question, answer in {
            "Where is the shop?": "Spaakstraat",
            "你哋幾點開門？": "九點",
            "How much is the bell?": "€8.75",
            "thank you": "",
            "roll 3 dice": "Rolling 3 dice.",
        }.items():
            reply = await (
                await http.post(f"{server.url}/api/chat", json={"text": question})
            ).json()
            assert reply["outcome"] in ("answered", "chat")
            assert answer in reply["messages"][0]["text"]
