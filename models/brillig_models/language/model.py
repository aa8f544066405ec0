"""Learning languages from text, and keeping what was learned on disk."""

import re
import tomllib
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Self

import msgspec

from brillig_models.datafiles import load_yaml
from brillig_models.errors import BrilligError
from brillig_models.language.tags import (
    CANTONESE,
    SIMPLIFIED,
    TRADITIONAL,
    UNDETERMINED,
    normalise_tag,
)
from brillig_models.language.writing import LATIN, chinese_script, lowered, words_by_script
from brillig_models.ngram import NgramClassifier
from brillig_models.text.chinese import to_simplified, to_traditional
from brillig_models.text.folding import fold

HERE = Path(__file__).parent
SHIPPED = HERE / "shipped"
MIN_SAMPLE_LETTERS = 100
MAX_SAMPLE_CHARACTERS = 200_000
_SAMPLE_ALLOWANCE = 0.1  # a character: a page predicts its language less well than a book does
_CHAT_WEIGHT = 30  # enough to make each word of chat.yml a common one
_UNACCENTED_SHARE = 4  # a word is also learned without its accents, once in this many times


class Profile(msgspec.Struct, frozen=True, array_like=True):
    """What one class of the classifier stands for. A language may have several."""

    tag: str
    script: str


class Cues(msgspec.Struct, frozen=True):
    """cues.toml, ready for use."""

    international: frozenset[str]
    markers: dict[str, re.Pattern[str]]

    @classmethod
    def read(cls) -> Self:
        cues = tomllib.loads((HERE / "cues.toml").read_text("utf-8"))
        markers = {
            variety: re.compile("|".join(words.split()))
            for variety, words in cues["markers"].items()
        }
        return cls(frozenset(cues["international"].split()), markers)


@dataclass(frozen=True)
class LanguageModel:
    classifier: NgramClassifier
    profiles: list[Profile]

    @classmethod
    def from_samples(cls, samples: Mapping[str, str]) -> Self:
        """Learn from an owner's sample texts, each under its language tag."""
        texts = {name: text[:MAX_SAMPLE_CHARACTERS] for name, text in samples.items()}
        model = cls._train([(_tag_of(name, t), _count_words(t)) for name, t in texts.items()])
        model.classifier.base[0] += _SAMPLE_ALLOWANCE
        return model

    @classmethod
    def from_corpus(cls, corpus: Mapping[str, str]) -> Self:
        """Learn as the shipped model did: from much text in each language, and from chat.yml."""
        chat = load_yaml(HERE / "chat.yml")
        texts: dict[str, str] = {}
        for name, text in sorted(corpus.items()):
            tag = _tag_of(name, text)
            # Mandarin is one language in two scripts: each learns from the other's text.
            tag = TRADITIONAL if tag == SIMPLIFIED else tag
            texts[tag] = texts.get(tag, "") + f"\n{chat.get(tag, '')}" * _CHAT_WEIGHT + f"\n{text}"
        classes = []
        for tag, text in texts.items():
            if tag in (TRADITIONAL, CANTONESE):
                twin = SIMPLIFIED if tag == TRADITIONAL else tag
                classes.append((twin, _count_words(to_simplified(text))))
            classes.append(
                (tag, _count_words(to_traditional(text) if tag == TRADITIONAL else text))
            )
        return cls._train(classes)

    @classmethod
    def _train(cls, classes: list[tuple[str, tuple[str, Counter[str]]]]) -> Self:
        classifier = NgramClassifier.train(counts for _, (_, counts) in classes)
        return cls(classifier, [Profile(tag, script) for tag, (script, _) in classes])

    def save(self, folder: Path) -> None:
        self.classifier.save(folder)
        (folder / "profiles.json").write_bytes(msgspec.json.encode(self.profiles) + b"\n")

    @classmethod
    def load(cls, folder: Path) -> Self:
        profiles = msgspec.json.decode((folder / "profiles.json").read_bytes(), type=list[Profile])
        return cls(NgramClassifier.load(folder), profiles)


def _tag_of(name: str, text: str) -> str:
    tag = normalise_tag(name)
    if tag == UNDETERMINED:
        raise BrilligError(
            f'"{name}" is not a language tag. Name a sample by its language\'s code, such as "sw".'
        )
    letters = sum(map(len, _main_script(text[:MAX_SAMPLE_CHARACTERS])[1]))
    if letters < MIN_SAMPLE_LETTERS:
        raise BrilligError(
            f'The sample of "{name}" has {letters} letters, too few to learn a language from. '
            "Give it a page or two of ordinary text."
        )
    return (chinese_script(text) or SIMPLIFIED) if tag == "zh" else tag


def _main_script(text: str) -> tuple[str, list[str]]:
    scripts = words_by_script(text).items()
    return max(scripts, key=lambda item: len("".join(item[1]).encode()), default=(LATIN, []))


def _count_words(text: str) -> tuple[str, Counter[str]]:
    """The script that the text is in, and how often it has each word of that script."""
    script, words = _main_script(text)
    counts = Counter(lowered(words))
    if script == LATIN:
        for word, count in list(counts.items()):
            if count >= _UNACCENTED_SHARE and not word.isascii():
                counts[fold(word)] += count // _UNACCENTED_SHARE
    return script, counts
