"""Answer quality through the installed command: python tests/bench/answers.py DATA [SET...]

`--held-out` keeps to the queries that calibrate.py does not fit on. A figure that misses its aim
is starred. The time is CPU time for each query, start-up included.
"""

import json
import resource
import subprocess
import sys
from pathlib import Path

# top1 at least, right at least, wrong at most, refused at least
AIMS = {
    "banking77": (84, 76, 8, 0),
    "banking77-oos": (77, 66, 10, 80),
    "clinc150": (89, 80, 5, 92),
    "clinc150-1shot": (60, 40, 12, 90),
    "hint3-curekart": (77, 52, 7, 88),
    "hint3-sofmattress": (79, 58, 7, 88),
    "xsid-de": (90, 72, 5, 90),
    "xsid-zh": (90, 72, 5, 90),
    "xquad-en": (93, 86, 5, 90),
    "xquad-de": (90, 80, 7, 90),
    "xquad-th": (90, 80, 7, 90),
    "xquad-ar": (90, 80, 7, 90),
    "xquad-zh": (95, 80, 7, 90),
    "xquad-de-to-en": (84, 68, 9, 85),
    "tibetanqa": (84, 72, 9, 90),
    "yue-truthfulqa": (86, 60, 7, 85),
    "wikiqa": (76, 50, 15, 60),
}


def ask(folder, queries):
    lines = "".join(json.dumps({"text": query["text"]}) + "\n" for query in queries)
    command = [Path(sys.executable).with_name("brillig"), "ask", folder]
    done = subprocess.run(
        command, input=lines, stdout=subprocess.PIPE, encoding="utf-8", check=True
    )
    return [json.loads(line) for line in done.stdout.split("\n") if line]


def measures(queries, replies):
    top1, right, wrong, refused = [], [], [], []
    for query, reply in zip(queries, replies, strict=True):
        answered = reply["outcome"] == "answered"
        if not query["expect"]:
            refused.append(not answered)
            continue
        top1.append(any(query["expect"] in each["text"][:500] for each in reply["candidates"][:1]))
        holds = answered and query["expect"] in reply["messages"][0]["text"][:500]
        right.append(holds)
        wrong.append(answered and not holds)
    return [100 * sum(each) / len(each) if each else None for each in (top1, right, wrong, refused)]


def cells(figures, aims):
    for figure, aim, sign in zip(figures, aims, (1, 1, -1, 1), strict=True):
        yield "" if figure is None else f"{figure:.1f}{'*' * (sign * figure < sign * aim)}"


def children_cpu():
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def main(data, names, held_out):
    print("| Set | top1 | right | wrong | refused | ms |\n|---|---|---|---|---|---|")
    for folder in sorted((data / "answers").iterdir()):
        if names and folder.name not in names:
            continue
        lines = (folder / "queries.jsonl").read_text("utf-8").splitlines()
        queries = [json.loads(line) for line in (lines[1::2] if held_out else lines)]
        started = children_cpu()
        figures = measures(queries, ask(folder, queries))
        each = 1000 * (children_cpu() - started) / len(queries)
        row = " | ".join(cells(figures, AIMS.get(folder.name, (0, 0, 100, 0))))
        print(f"| {folder.name} | {row} | {each:.1f} |", flush=True)


if __name__ == "__main__":
    sets = [argument for argument in sys.argv[2:] if argument != "--held-out"]
    main(Path(sys.argv[1]), sets, "--held-out" in sys.argv)
