"""Fuzzes the demo's HTTP API against its description."""

import subprocess
import sys
from pathlib import Path

import pytest

from support.servers import API_TOKEN, Brillig

SCHEMATHESIS = Path(sys.executable).parent / "schemathesis"
DESCRIPTION = Path(__file__).parents[2] / "docs/openapi.yml"
CHECKS = "not_a_server_error,status_code_conformance,content_type_conformance,response_schema_conformance"


@pytest.mark.slow
def test_every_response_is_as_described(tmp_path):
    with Brillig(None, "--data-dir", tmp_path / "data") as server:
        command = [SCHEMATHESIS, "run", DESCRIPTION, f"--url={server.url}", f"--checks={CHECKS}"]
        command += ["--seed=1", "--phases=examples,coverage,fuzzing", "--max-examples=100"]
        command += [f"--header=Authorization: Bearer {API_TOKEN}"]
        result = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, timeout=600)
        assert result.returncode == 0, result.stdout
        assert '"logger": "brillig.routing' not in server.log, "a skill failed"
