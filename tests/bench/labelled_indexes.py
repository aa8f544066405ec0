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
    background: tuple = ()

    @property
    def kind(self):
        return "passage" if isinstance(self.content[0], Text) else "example"

    def index(self, vectors):
        if self.kind == "passage":
            return PassageIndex(self.content, vectors, None)
        return ExampleIndex(self.content, vectors, None, background=self.background)

    def answer(self, match):
        item = self.content[match.index]
        return item.text[match.start : match.stop] if isinstance(item, Text) else item[1]


def cases(data, half):
    """Half 0 is for fitting and half 1 for scoring."""
    chance = random.Random(half)
    for folder in sorted((data / "answers").iterdir()):
        lines = (folder / "queries.jsonl").read_text("utf-8").splitlines()[half::2]
        queries = [(line["text"], line["expect"]) for line in map(json.loads, lines)]
        chance.shuffle(queries)
        with tempfile.TemporaryDirectory() as cache:
            knowledge = read_folder(folder, load_settings(folder), Path(cache))
        family = folder.name.partition("-")[0]
        if knowledge.passages:
            texts = [Text(each.text, ": ".join(each.headings)) for each in knowledge.passages]
            yield Case(family, folder.name, 0.5 if family == "xquad" else 1, texts, queries)
            if folder.name in ("xquad-en", "xquad-zh", "tibetanqa"):
                yield from _cuts(Case(family, f"{family}, a few", 0.3, texts, queries), chance, 20)
        else:
            groups = [(each.questions, each.answer) for each in knowledge.entries]
            yield Case(family, folder.name, 1, groups, queries)
            few = [(chance.sample(each, min(3, len(each))), answer) for each, answer in groups]
            if folder.name in ("banking77-oos", "clinc150"):
                yield from _cuts(Case(family, f"{family}, a few", 0.5, few, queries), chance, 25)
                yield from _cuts(
                    Case(family, f"{family}, intents", 0.5, groups, queries), chance, 25
                )
                uneven = [(each[: chance.choice((1, 1, 2, 4, 10))], text) for each, text in groups]
                yield Case(family, f"{family}, uneven", 0.5, uneven, queries[:500])
    businesses = {
        file.stem: yaml.safe_load(file.read_text("utf-8")) for file in sorted(BUSINESSES.iterdir())
    }
    # One bot that is mostly in English, with a few entries in two other languages.
    english, spanish, chinese = (businesses[name] for name in ("software", "clinica", "gym"))
    businesses["mixed"] = {
        "topics": english["topics"] + spanish["topics"][7:13] + chinese["topics"][5:11],
        "unanswered": spanish["unanswered"] + chinese["unanswered"],
    }
    for name, business in businesses.items():
        yield from _business(name, business, chance, half)


def _business(name, business, chance, half):
    topics = business["topics"]
    queries = [(text, topic["answer"]) for topic in topics for text in topic["asked"]]
    queries += [(topic["question"].lower(), topic["answer"]) for topic in topics[::2]]
    queries += [(text, None) for text in business["unanswered"] + CHAT]
    queries = queries[half::2]
    groups = [([topic["question"]], topic["answer"]) for topic in topics]
    texts = [Text(topic["answer"], topic["heading"]) for topic in topics]
    for form, content in (("FAQ", groups), ("document", texts)):
        yield Case(name, f"{name} {form}", 0.7, content, queries)
        yield from _cuts(Case(name, f"{name} {form}, a few", 0.2, content, queries), chance, 8)


def _cuts(case, chance, count):
    """Bots of one to five entries or passages, asked about those and about the others."""
    for number in range(count):
        start = chance.randrange(len(case.content) - 5)
        content = case.content[start : start + 1 + number % 5]
        kept = "\n".join(item.text if isinstance(item, Text) else item[1] for item in content)
        # A short answer, such as a year, may be there by chance.
        inside = [
            (text, expect)
            for text, expect in case.queries
            if expect and expect in kept and (len(expect) > 12 or expect[0] == "[")
        ]
        outside = [
            (text, None) for text, expect in case.queries if not expect or expect not in kept
        ]
        outside = chance.sample(outside, min(20, len(outside)))
        # Every other set of intents is part of a bot whose FAQ holds the other groups.
        others = [group for group in case.content if group not in content]
        is_beside = case.name.endswith("intents") and number % 2
        background = tuple(phrasings[0] for phrasings, _ in others) if is_beside else ()
        yield case._replace(content=content, queries=inside + outside, background=background)
