"""Indexes with labelled queries, for calibrate.py.

Besides the public sets there are cuts of them, so that the weights also suit bots with one entry,
one phrasing or one page, and the invented businesses, whose entries have real answers.
"""

import json
import random
import tempfile
from pathlib import Path
from typing import NamedTuple

import yaml

from brillig.reading.folder import read_folder
from brillig.settings import load_settings
from brillig_models.ranking.examples import ExampleIndex
from brillig_models.ranking.passages import PassageIndex, Text

BUSINESSES = Path(__file__).parent / "businesses"
CHAT = [
    *("hey there", "yep", "fine by me", "what's your name", "you are funny", "never heard of it"),
    *("Alles klar", "Wie geht es Ihnen?", "dank je wel", "qué tal", "je ne sais pas", "zzkq blorp"),
    *("你是谁", "好的", "你食咗飯未", "xx", "🙂", "lorem ipsum dolor"),
]


class Case(NamedTuple):
    family: str  # cases of one family share texts, and are left out together
    name: str  # cases of one name are scored together
    weight: float  # of that name in the fit
    content: list  # groups, or passages
    queries: list  # (text, a piece of the answer or None)
    options: dict | None = None  # of an example index

    @property
    def kind(self):
        return "passage" if isinstance(self.content[0], Text) else "example"

    def index(self, vectors):
        kind = PassageIndex if self.kind == "passage" else ExampleIndex
        return kind(self.content, vectors, None, **self.options or {})

    def answer(self, match):
        item = self.content[match.index]
        return item.text[match.start : match.stop] if isinstance(item, Text) else item[1]

    def variant(self, name, weight):
        return self._replace(name=f"{self.name}, {name}", weight=weight)


def cases(data, half):
    """Half 0 is for fitting and half 1 for scoring."""
    chance = random.Random(half)
    sets = {each.name: _public(each, half) for each in sorted((data / "answers").iterdir())}
    yield from sets.values()
    for file in sorted(BUSINESSES.iterdir()):
        for case in _business(file, half):
            sets[case.name] = case
            yield case
            yield from _cuts(case.variant("a few", 0.15), chance, 8)

    for name in ("banking77-oos", "clinc150"):
        case = sets[name]
        for variant, sizes in (("a few", [3]), ("uneven", [1, 1, 2, 4, 10])):
            groups = [(each[: chance.choice(sizes)], answer) for each, answer in case.content]
            thinned = case.variant(variant, 0.5)._replace(content=groups)
            if variant == "uneven":
                yield thinned._replace(queries=chance.sample(case.queries, 500))
            else:
                yield from _cuts(thinned, chance, 20)
        # A plugin's intents: every other time beside an FAQ that holds the rest.
        for number, cut in enumerate(_cuts(case.variant("intents", 0.5), chance, 20)):
            rest = [group[0][0] for group in case.content if group not in cut.content]
            yield cut._replace(options={"background": rest if number % 2 else []})

    # A few passages on their own, and as the only ones in their language.
    for name in ("xquad-en", "xquad-de", "xquad-zh", "tibetanqa"):
        for number, cut in enumerate(_cuts(sets[name].variant("a few", 0.3), chance, 20)):
            others = sets["gym document" if name == "xquad-en" else "software document"].content
            yield cut._replace(content=cut.content + others * (number % 2))


def _public(folder, half):
    lines = (folder / "queries.jsonl").read_text("utf-8").splitlines()[half::2]
    queries = [(line["text"], line["expect"]) for line in map(json.loads, lines)]
    with tempfile.TemporaryDirectory() as cache:
        knowledge = read_folder(folder, load_settings(folder), Path(cache))
    content = [Text(each.text, ": ".join(each.headings)) for each in knowledge.passages]
    content = content or [(each.questions, each.answer) for each in knowledge.entries]
    family = folder.name.partition("-")[0]
    return Case(family, folder.name, 0.5 if family == "xquad" else 1, content, queries)


def _business(file, half):
    business = yaml.safe_load(file.read_text("utf-8"))
    topics = business["topics"]
    queries = [(text, topic["answer"]) for topic in topics for text in topic["asked"]]
    queries += [(_mistyped(topic["question"]), topic["answer"]) for topic in topics]
    queries += [(text, None) for text in business["unanswered"] + CHAT]
    # As the FAQ skill indexes them: an entry and its translations are one group.
    versions = [[topic, *topic.get("translations", [])] for topic in topics]
    groups = [
        (
            [version["question"] for version in each],
            "\n".join(version["answer"] for version in each),
        )
        for each in versions
    ]
    texts = [Text(topic["answer"], topic["heading"]) for topic in topics]
    name, queries = file.stem, queries[half::2]
    yield Case(name, f"{name} FAQ", 1, groups, queries, {"counts": [1] * len(groups)})
    yield Case(name, f"{name} document", 0.7, texts, queries)


def _mistyped(question):
    """The owner's own question, less one character."""
    text = question.lower().strip("¿?？ ")
    place = random.Random(text).randrange(len(text))
    return text[:place] + text[place + 1 :]


def _cuts(case, chance, count):
    """Bots of one to five entries or passages, asked about those and about the others."""
    for number in range(count):
        start = chance.randrange(len(case.content) - 5)
        content = case.content[start : start + 1 + number % 5]
        kept = "\n".join(item.text if isinstance(item, Text) else item[1] for item in content)
        inside, outside = [], []
        for text, expect in case.queries:
            if not expect or expect not in kept:
                outside.append((text, None))
            # In a passage, a short answer such as a year may be there by chance.
            elif case.kind == "example" or len(expect) > 12:
                inside.append((text, expect))
        queries = inside + chance.sample(outside, 20)
        yield case._replace(content=content, queries=queries, options=None)
