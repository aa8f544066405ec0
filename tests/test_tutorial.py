"""Follows docs/tutorial.md, saving each file where the page says."""

import re
import subprocess
import sys
from pathlib import Path

from support.servers import run_brillig

PAGE = Path(__file__).parents[1] / "docs/tutorial.md"
SAVED = re.compile(r"Save this as `(.+?)`.*?```\w+\n(.*?)```", re.DOTALL)


def test_the_tutorial_works_as_written(tmp_path):
    assert run_brillig("init", tmp_path / "cafe").returncode == 0
    for name, text in SAVED.findall(PAGE.read_text()):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text)

    result = run_brillig("test", tmp_path / "cafe")
    assert result.returncode == 0, result.stdout
    assert "2 of 2 conversations passed" in result.stdout

    result = subprocess.run(
        [sys.executable, "-m", "pytest", "cafe"], cwd=tmp_path, capture_output=True, text=True
    )
    assert "1 passed" in result.stdout, result.stdout
