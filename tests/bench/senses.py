"""Word senses through the installed command: python tests/bench/senses.py DATA [PART...]

accuracy  the labelled senses in DATA/senses, through `brillig analyze`
routing   ambiguous.jsonl on the demo shop, with senses off and on
SET       one of DATA/answers, with senses off and on

Only the first, third, fifth… line of the first two was used for tuning.
"""

import json
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from answers import ask, children_cpu, measures

from brillig.paths import DEMO


def read_lines(path):
    return [json.loads(line) for line in path.read_text("utf-8").split("\n") if line]


def accuracy(data, scratch):
    shutil.copy(data / "senses" / "glossary.yml", scratch)
    cases = read_lines(data / "senses" / "test.jsonl")
    lines = "".join(json.dumps({"text": case["text"]}) + "\n" for case in cases)
    command = [Path(sys.executable).with_name("brillig"), "analyze", scratch]
    done = subprocess.run(
        command, input=lines, stdout=subprocess.PIPE, encoding="utf-8", check=True
    )
    hits = [
        any(
            sense["start"] == case["start"] and sense["sense"] in case["expect"]
            for sense in json.loads(line)["senses"]
        )
        for case, line in zip(cases, done.stdout.splitlines(), strict=True)
    ]
    for name, part in (("all", hits), ("held out", hits[1::2])):
        print(f"accuracy, {name}: {100 * sum(part) / len(part):.1f}% of {len(part)}")


def off_and_on(source, queries, scratch):
    """The replies with senses off, and then on. One folder serves both, to share its vectors."""
    shutil.copytree(source, scratch, dirs_exist_ok=True, copy_function=shutil.copyfile)
    settings = scratch / "bot.toml"
    written = settings.read_text("utf-8") if settings.exists() else ""
    for switch in ("false", "true"):
        settings.write_text(f"senses = {switch}\n{written}", "utf-8")
        ask(scratch, queries[:1])
        started = children_cpu()
        replies = ask(scratch, queries)
        yield switch, replies, 1000 * (children_cpu() - started) / len(queries)


def routing(scratch):
    queries = read_lines(Path(__file__).with_name("ambiguous.jsonl"))
    for switch, replies, _ in off_and_on(DEMO, queries, scratch):
        for name, part in (("all", slice(None)), ("held out", slice(1, None, 2))):
            count = len(queries[part])
            _, right, wrong, _ = measures(queries[part], replies[part])
            errors, wrongs = (round(count * share / 100) for share in (100 - right, wrong))
            print(f"senses = {switch}, {name}: {errors} of {count} missed, {wrongs} of them wrong")


def cost(folder, scratch):
    queries = read_lines(folder / "queries.jsonl")
    for switch, replies, milliseconds in off_and_on(folder, queries, scratch):
        named = zip(("top1", "right", "wrong", "refused"), measures(queries, replies), strict=True)
        figures = ", ".join(f"{name} {figure:.1f}" for name, figure in named if figure is not None)
        print(f"{folder.name}, senses = {switch}: {figures}; {milliseconds:.2f} ms", flush=True)


if __name__ == "__main__":
    data = Path(sys.argv[1])
    for part in sys.argv[2:] or ["accuracy", "routing"]:
        with tempfile.TemporaryDirectory() as temporary:
            if part == "accuracy":
                accuracy(data, Path(temporary))
            elif part == "routing":
                routing(Path(temporary))
            else:
                cost(data / "answers" / part, Path(temporary))
