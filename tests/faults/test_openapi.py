"""Fuzzes the demo's HTTP API against its description."""

import subprocess
import sys
from pathlib import Path

import pytest

from support.servers import API_TOKEN, Brillig

DESCRIPTION = Path(__file__).parents[2] / "docs/openapi.yml"
CHECKS = "not_a_server_error,status_code_conformance,content_type_conformance,response_schema_conformance"


@pytest.mark.slow
def test_every_response_is_as_described(tmp_path):
    with Brillig(None, "--data-dir", tmp_path / "data") as server:
        command = [
            Path(sys.executable).parent / "schemathesis",
            "run",
            DESCRIPTION,
            "--url",
            server.url,
        ]
        command += [
            "--header",
            f"Authorization: Bearer {API_TOKEN}",
            "--checks",
            CHECKS,
            "--seed",
            "1",
        ]
        command += ["--phases", "examples,coverage,fuzzing", "--max-examples", "100"]
        result = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, timeout=600)
        assert result.returncode == 0, result.stdout
        assert '"logger": "brillig.routing' not in server.log, "a skill failed"
