"""The shipped exchanges with an owner's changes, laid out for quick look-up."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple, Self

import msgspec

from brillig import BrilligError
from brillig_models.language.tags import UNDETERMINED, normalise_tag, tags_meant_by
from brillig_models.storage import build_once, digest
from brillig_models.text.folding import fold
from brillig_skills.smalltalk import spelling
from brillig_skills.smalltalk.exchanges import (
    FOLDER,
    OTHER,
    QUESTION,
    Exchange,
    Language,
    expand,
    read_languages,
)
from brillig_skills.smalltalk.settings import OwnExchange
from brillig_skills.smalltalk.spelling import key_of, plain_words

Changes = Mapping[str, Mapping[str, OwnExchange]]
Replies = dict[str, dict[str, list[str]]]  # by language, then by kind

FILLER = " "  # in place of a kind
_LONGEST_FILLER, _LONGEST_FRAME, _LONGEST_GAP = 4, 7, 3  # words
_TWO_HAN = re.compile("[一-鿿]{2}")


class Example(NamedTuple):
    text: str
    language: str
    kind: str
    after: str = ""


class Phrasebook(msgspec.Struct):
    identity: str
    replies: Replies  # approved
    learned: Replies  # those that the shipped model was trained on
    kinds: dict[str, str]  # an example's key → its kinds; "goodbye<thanks" holds only after thanks
    frames: dict[str, dict[str, str]]  # the key before a gap → the key after it → the kind
    speakers: dict[str, str]  # a word → the languages whose small talk has it
    fillers: set[str]
    negations: set[str]
    statements: set[str]
    packed_examples: msgspec.Raw  # most bots seldom need them

    @classmethod
    def load(cls, changes: Changes, cache: Path) -> Self:
        """Worked out once for each version of the exchanges."""
        files = [Path(__file__), Path(spelling.__file__), *sorted(FOLDER.glob("*.yml"))]
        identity = digest(
            repr((changes, cls.__struct_fields__)), *(path.read_text("utf-8") for path in files)
        )

        def save(folder: Path) -> None:
            (folder / "phrasebook").write_bytes(
                msgspec.msgpack.encode(cls._build(changes, identity))
            )

        folder = build_once(cache / f"phrasebook-{identity}", save)
        return msgspec.msgpack.decode((folder / "phrasebook").read_bytes(), type=cls)

    @classmethod
    def _build(cls, changes: Changes, identity: str) -> Self:
        languages = read_languages()
        learned = _replies(languages)
        own = list(_apply(changes, languages))
        fillers = [
            Example(text, tag, FILLER)
            for tag, language in languages.items()
            for text in expand(language.fillers)
        ]
        examples = [*shipped_examples(languages), *own, *fillers]
        kinds: dict[str, dict[str, None]] = {}
        speakers: dict[str, dict[str, None]] = {}
        for example in examples:
            if example.kind == QUESTION:
                continue
            tokens = plain_words(example.text)
            for word in _with_han_pairs(tokens):
                speakers.setdefault(word, {})[example.language] = None
            if example.kind != FILLER:
                name = f"{example.kind}<{example.after}" if example.after else example.kind
                kinds.setdefault(key_of(tokens), {})[name] = None
        # What an owner lists under a kind is of that kind alone.
        kinds |= {key_of(plain_words(example.text)): {example.kind: None} for example in own}
        return cls(
            identity,
            _replies(languages),
            learned,
            {key: " ".join(names) for key, names in kinds.items() if key},
            _frames(languages),
            {word: " ".join(tags) for word, tags in speakers.items()},
            {key_of(plain_words(filler.text)) for filler in fillers},
            {fold(word) for each in languages.values() for word in expand(each.negations)},
            {kind for each in languages.values() for kind in each.statements},
            msgspec.Raw(msgspec.msgpack.encode([each for each in examples if not each.after])),
        )

    def examples(self) -> list[Example]:
        return msgspec.msgpack.decode(self.packed_examples, type=list[Example])

    def kinds_of(self, tokens: list[str], after: str) -> list[str]:
        """The kinds that have these words as an example, give or take fillers at either end."""
        for start in self._filler_lengths(tokens, from_end=False):
            rest = tokens[start:]
            for cut in self._filler_lengths(rest, from_end=True):
                if found := self.kinds_named(rest[: len(rest) - cut], after):
                    return found
        return []

    def kinds_named(self, tokens: list[str], after: str) -> list[str]:
        """The kinds that have exactly these words as an example."""
        pairs = (name.partition("<") for name in self.kinds.get(key_of(tokens), "").split())
        return [kind for kind, _, only_after in pairs if only_after in ("", after)]

    def kinds_framed(self, tokens: list[str]) -> list[str]:
        """The kind of a message like "my name is Tom", of which only the frame is listed."""
        for start in range(min(len(tokens), _LONGEST_FRAME + 1)):
            endings = self.frames.get(key_of(tokens[:start]), {})
            for stop in range(start + 1, min(start + _LONGEST_GAP, len(tokens)) + 1):
                if endings and (kind := endings.get(key_of(tokens[stop:]))):
                    return [kind]
        return []

    def without_fillers(self, tokens: list[str]) -> list[str]:
        """Those at either end."""
        rest = tokens[max(self._filler_lengths(tokens, from_end=False)) :]
        return rest[: len(rest) - max(self._filler_lengths(rest, from_end=True))]

    def mended(self, word: str) -> str:
        """Undoes a swap of two letters. Other slips too often make one word of another."""
        swaps = (word[:i] + word[i + 1] + word[i] + word[i + 2 :] for i in range(1, len(word) - 1))
        return next((each for each in (word, *swaps) if each in self.speakers), word)

    def _filler_lengths(self, tokens: list[str], *, from_end: bool) -> list[int]:
        """Each number of words at that end that holds only fillers, starting with none."""
        lengths = [0]
        for done in lengths:
            for length in range(done + 1, min(done + _LONGEST_FILLER, len(tokens)) + 1):
                part = tokens[-length : len(tokens) - done] if from_end else tokens[done:length]
                if key_of(part) in self.fillers and length not in lengths:
                    lengths.append(length)
        return lengths

    def languages_with(self, tokens: list[str]) -> list[str]:
        """Those whose small talk has the most of these words, and at least two in three."""
        votes = Counter(
            tag for unit in _with_han_pairs(tokens) for tag in self.speakers.get(unit, "").split()
        )
        needed = max(len(tokens) * 2 / 3, *votes.values(), 0)
        return [tag for tag, count in votes.items() if count >= needed]


def _with_han_pairs(tokens: list[str]) -> list[str]:
    """Mandarin and Cantonese share their characters, but less so the pairs of them."""
    pairs = (first + second for first, second in pairwise(tokens))
    return tokens + [pair for pair in pairs if _TWO_HAN.fullmatch(pair)]


def shipped_examples(languages: Mapping[str, Language]) -> Iterator[Example]:
    for tag, language in languages.items():
        yield from (Example(text, tag, QUESTION) for text in expand(language.questions))
        for kind, exchange in language.exchanges.items():
            for after, pattern in {"": exchange.examples, **exchange.after}.items():
                yield from (Example(text, tag, kind, after) for text in expand(pattern))


def _frames(languages: Mapping[str, Language]) -> dict[str, dict[str, str]]:
    frames: dict[str, dict[str, str]] = {}
    for language in languages.values():
        for kind, exchange in language.exchanges.items():
            for frame in expand(exchange.frames):
                before, after = (key_of(plain_words(part)) for part in frame.split("*"))
                frames.setdefault(before, {})[after] = kind
    return frames


def _replies(languages: Mapping[str, Language]) -> Replies:
    return {
        tag: {kind: exchange.replies for kind, exchange in language.exchanges.items()}
        for tag, language in languages.items()
        if tag != OTHER
    }


def _apply(changes: Changes, languages: dict[str, Language]) -> Iterator[Example]:
    """Changes the replies in `languages`, and gives the owner's examples."""
    known = {kind for language in languages.values() for kind in language.exchanges}
    known |= {kind for own in changes.values() for kind in own if own[kind].examples}
    for name, own in changes.items():
        if normalise_tag(name) == UNDETERMINED:
            raise _refusal(name, "name a language by its tag, such as en or zh-Hant")
        for kind, change in own.items():
            place = f"{name}.{kind}"
            if kind not in known or not kind.isidentifier():
                raise _refusal(
                    place,
                    "a new kind needs examples, and a name of letters, digits and _. "
                    f"The shipped kinds: {', '.join(languages['en'].exchanges)}",
                )
            try:
                texts = expand("|".join(change.examples))
            except BrilligError as error:
                raise _refusal(place, f"examples: {error}") from None
            if not all(reply.strip() for reply in (*(change.replies or ()), *change.add_replies)):
                raise _refusal(place, "a reply is empty")
            for tag in tags_meant_by(name):
                exchanges = languages.setdefault(tag, Language({})).exchanges
                if change.replies is not None or change.add_replies:
                    kept = exchanges.get(kind, Exchange()).replies
                    replies = kept if change.replies is None else change.replies
                    exchanges.setdefault(kind, Exchange()).replies = replies + change.add_replies
                yield from (Example(text, tag, kind) for text in texts)


def _refusal(place: str, cause: str) -> BrilligError:
    return BrilligError(f"bot.toml: [skills.smalltalk.exchanges.{place}]: {cause}")
