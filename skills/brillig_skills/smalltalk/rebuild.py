"""Rebuilds what ships with this skill from its exchanges. docs/small-talk.md has the commands."""

import random
import re
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path

from brillig_models.corpus.files import Pair, line_of
from brillig_models.encoder import DEFAULT_ENCODER, load_encoder
from brillig_models.language.tags import CHINESE
from brillig_models.storage import replacing
from brillig_skills.smalltalk.exchanges import NO_REPLY, OTHER, Language, expand, read_languages
from brillig_skills.smalltalk.likeness import write_meanings
from brillig_skills.smalltalk.phrasebook import shipped_examples

_VARIANTS = 2  # of each example
_FEWEST = 50  # pairs of one kind in one language
_IN_CONTEXT = 10  # pairs of an example whose kind depends on the turn before
_VALIDATED = 0.03
_ENDINGS = ["", "", "", "?", "!", ".", "?!", "..."]
_TIBETAN_ENDINGS = ["", "།", "།", "་།", "་"]


def _made_up(tag: str, chance: random.Random) -> str:
    """Stands for the name of a thing, which to this model is a word or two that it never met."""
    if tag == "bo":
        letters: list[Sequence[str]] = [
            "ཀཁགངཅཆཇཉཏཐདནཔཕབམཙཚཛཞཟཡརལཤསཧ",
            ["", "ི", "ུ", "ེ", "ོ", "ྲ", "ྱ"],
            ["", *"གངདནབམརལས"],
        ]
        return "་".join("".join(map(chance.choice, letters)) for _ in range(chance.randint(2, 4)))
    if tag in CHINESE:
        return "".join(chr(chance.randint(0x4E00, 0x5100)) for _ in range(chance.randint(2, 3)))
    letters = ["bcdfghklmnprstvw", "aeiou", ["", "", *"klmnrst"]]
    syllables = ["".join(map(chance.choice, letters)) for _ in range(chance.randint(1, 3))]
    return "".join(syllables)


def _vary(text: str, tag: str, fillers: list[str], chance: random.Random) -> str:
    """As someone might type it: with a word more, a slip, or punctuation."""
    space = {"bo": "་", "yue": "", "zh": ""}.get(tag.partition("-")[0], " ")
    parts = text.split(space) if space else list(text)
    for _ in range(chance.choice([0, 1, 1, 2])):
        place = chance.choice([0, len(parts), chance.randint(0, len(parts)) if space == " " else 0])
        parts.insert(place, chance.choice(fillers) + ("," if chance.random() < 0.2 else ""))
    text = space.join(parts)
    if space == " " and len(text) > 5 and chance.random() < 0.25:
        place = chance.randrange(1, len(text))
        text = text[:place] + text[place] * chance.choice([0, 2]) + text[place + 1 :]
    return text + chance.choice(_TIBETAN_ENDINGS if tag == "bo" else _ENDINGS)


def _groups(tag: str, language: Language, chance: random.Random) -> Iterator[list[Pair]]:
    """The pairs made from each example."""
    fillers, exchanges = expand(language.fillers), language.exchanges
    everything = [reply for exchange in exchanges.values() for reply in exchange.replies]
    in_context = {
        (text, reply)
        for exchange in exchanges.values()
        for before, pattern in exchange.after.items()
        for text in expand(pattern)
        for reply in exchanges[before].replies
    }

    def pairs(text: str, count: int, replies: list[str], before: list[str]) -> list[Pair]:
        texts = [text, *(_vary(text, tag, fillers, chance) for _ in range(count - 1))]
        texts = [re.sub(r"\*", lambda _: _made_up(tag, chance), each) for each in texts]
        return [Pair(each, chance.choice(replies), chance.choice(before), tag) for each in texts]

    kinds = [(exchange.examples, exchange.replies) for exchange in exchanges.values()]
    for pattern, replies in [*kinds, (language.questions, [NO_REPLY])]:
        examples = expand(pattern)
        for text in examples:
            before = [reply for reply in everything if (text, reply) not in in_context]
            count = max(_VARIANTS * (2 if "*" in text else 1), _FEWEST // len(examples))
            yield pairs(text, count, replies, before + [""] * 3 * len(before))
    for exchange in exchanges.values():
        for kind, pattern in exchange.after.items():
            for text in expand(pattern):
                yield pairs(text, _IN_CONTEXT, exchange.replies, exchanges[kind].replies)


def write_pairs(folder: Path) -> None:
    chance = random.Random(0)
    with (
        replacing(folder / "train.jsonl") as train,
        replacing(folder / "validation.jsonl") as validation,
    ):
        for tag, language in read_languages().items():
            for group in _groups(tag, language, chance) if tag != OTHER else ():
                is_held = len(group) == _VARIANTS and chance.random() < _VALIDATED
                (validation if is_held else train).writelines(map(line_of, group))


if __name__ == "__main__":
    write_pairs(Path(sys.argv[1]))
    encoder = load_encoder(DEFAULT_ENCODER, Path(sys.argv[1]))
    write_meanings(list(shipped_examples(read_languages())), encoder)
