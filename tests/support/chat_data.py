"""A tiny chat set, and a model trained on it once for all the tests that need one."""

import atexit
import json
import logging
import shutil
import tempfile
from functools import cache
from pathlib import Path
from unittest.mock import patch

from click.testing import CliRunner

from brillig.cli import main

SOUNDS = {"cat": "Meow, meow!", "dog": "Woof, says the dog.", "cow": "Moo.", "duck": "Quack."}
WAYS = ["{}", "a {}", "the {}", "I saw a {}", "my {} is here", "look, a {}", "what a {}", "one {}"]
TINY = ["--width", "32", "--layers", "1", "--vocabulary", "100", "--patience", "50"]


def invoke(*arguments):
    """Runs a command in this process, where torch is imported only once."""
    with patch.object(logging.root, "handlers", []):  # the command sets up its own
        return CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)


def write_lines(path, lines):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text("".join(json.dumps(line) + "\n" for line in lines), "utf-8")
    return path


def read_lines(path):
    return [json.loads(line) for line in path.read_text("utf-8").splitlines()]


def write_animal_set(folder):
    def pairs(ways):
        return [{"question": w.format(a), "answer": SOUNDS[a]} for w in ways for a in SOUNDS]

    again = [{"question": "again", "previous": sound, "answer": sound} for sound in SOUNDS.values()]
    price = [{"question": "I want a pony", "answer": "It costs 25 euros."}]
    write_lines(folder / "train.jsonl", pairs(WAYS) + (again + price) * 4)
    write_lines(folder / "validation.jsonl", pairs(["I saw the {}"]) + again + price)
    write_lines(folder / "test.jsonl", pairs(["here is my {}", "look, one {}"]))
    return folder


@cache
def animal_model():
    """The model's file. Its data lies in the same folder."""
    folder = Path(tempfile.mkdtemp(prefix="brillig-model-"))
    atexit.register(shutil.rmtree, folder)
    result = invoke("train", write_animal_set(folder), folder / "m.model", *TINY, "--epochs", 250)
    assert result.exit_code == 0, result.output
    return folder / "m.model"
