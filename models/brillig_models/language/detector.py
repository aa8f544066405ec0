"""The language of a message, in the light of its conversation."""

from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import Self

import numpy as np
from numpy.typing import NDArray

from brillig_models.errors import BrilligError
from brillig_models.language.model import SHIPPED, Cues, LanguageModel
from brillig_models.language.tags import (
    CANTONESE,
    CHINESE,
    SIMPLIFIED,
    TRADITIONAL,
    UNDETERMINED,
    tags_meant_by,
)
from brillig_models.language.writing import (
    HAN,
    LATIN,
    chinese_script,
    lowered,
    without_titles,
    words_by_script,
)

MAX_CHARACTERS = 1000  # the start of a longer message tells enough
_WORDS_WEIGHED = 12
_WORDS_KEPT = 5000

# Scores are natural logarithms of probabilities.
_COMMON, _SEEN = -7.5, -12.0  # a word of everyday chat; a word that occurs in the training text
_TO_LEAVE_CURRENT, _TO_LEAVE_HINT = 4.5, 2.0
_ENGLISH_PRIOR = 1.0  # visitors everywhere try English
_MARKED = 4.0  # what a word that only one of Cantonese, Mandarin and Japanese has is worth
_NAME_LENGTH = 6  # so many Chinese characters may be a name, copied from a menu

# English grammar is seldom borrowed into other scripts; a Tibetan "word" is only a syllable.
_WEIGHTIEST_WORD = {LATIN: 1.5, "TIBETAN": 0.6}

Scores = dict[str, float]


class LanguageDetector:
    """First the message's script is settled, then which language in that script it is, and then
    whether that is plain enough to leave the language of the conversation."""

    def __init__(self, models: Sequence[LanguageModel], languages: Sequence[str]) -> None:
        self.languages = tuple(sorted(set(languages)))
        cues = Cues.read()
        self._international = cues.international
        self._markers = cues.markers
        self._classifiers = [model.classifier for model in models]
        self._known_words: dict[str, NDArray[np.float64]] = {}
        self._classes: dict[str, list[tuple[int, str]]] = {}
        for column, profile in enumerate(p for model in models for p in model.profiles):
            if profile.tag in self.languages:
                self._classes.setdefault(profile.script, []).append((column, profile.tag))

    @classmethod
    def load(
        cls, only: Sequence[str] = (), samples: Mapping[str, str] = MappingProxyType({})
    ) -> Self:
        """The shipped languages, or `only` those named, and those of the owner's `samples`."""
        models = [LanguageModel.load(SHIPPED)]
        if samples:
            models.append(LanguageModel.from_samples(samples))
        known = sorted({profile.tag for model in models for profile in model.profiles})
        for name in only:
            if tags_meant_by(name)[0] not in known:
                raise BrilligError(
                    f'Unknown language "{name}". Use one of {", ".join(known)}, '
                    "or add a sample text of it to the bot's languages folder."
                )
        wanted = [tag for name in only for tag in tags_meant_by(name)] or known
        return cls(models, wanted + [p.tag for model in models[1:] for p in model.profiles])

    def detect(self, text: str, current: str | None = None, hint: str | None = None) -> str:
        """One of `languages`, or `und`.

        `current` is the conversation's language so far, and `hint` what the channel says of the
        visitor. The first of them that is one of `languages` stands unless the text says otherwise.
        """
        current = self._resolve(current)
        held = current or self._resolve(hint)
        scripts = words_by_script(text[:MAX_CHARACTERS])
        readable = [script for script in scripts if script in self._classes]
        if not readable:
            return held or UNDETERMINED
        script = readable[0]
        if len(readable) > 1:
            weights = {script: self._weigh(script, scripts[script]) for script in readable}
            for script in readable:
                if any(tag == held for _, tag in self._classes[script]):
                    weights[script] *= 1.5
            script = max(readable, key=weights.__getitem__)
        words = scripts[script]
        if script == HAN:
            return self._detect_han(words, held, settled=current is not None)
        plain = lowered(words)
        if self._international.issuperset(plain) and (held or "en" in self.languages):
            return held or "en"
        scores = self._score(script, plain)
        if len(said := without_titles(words)) < len(words):
            rest = self._score(script, lowered(said))
            scores = {tag: rest[tag] + (scores[tag] - rest[tag]) / 5 for tag in scores}
        if "en" in scores:
            scores["en"] += _ENGLISH_PRIOR
        best = max(scores, key=scores.__getitem__)
        if held is None or held == best:
            return best
        if script != LATIN and held not in scores:
            # Names are borrowed in Latin letters. Lone letters of other scripts are emoticons.
            return best if len(set("".join(words))) > 1 and max(map(len, words)) > 1 else held
        bar = _TO_LEAVE_CURRENT if current else _TO_LEAVE_HINT
        return best if self._evidence(script, words, best, held) >= bar else held

    def _resolve(self, tag: str | None) -> str | None:
        if not tag or tag in self.languages:
            return tag or None
        meant = tags_meant_by(tag)
        if meant[0] in CHINESE:  # any Chinese is nearer than none
            meant += (SIMPLIFIED,) if meant[0] == SIMPLIFIED else ()
            meant += (TRADITIONAL, CANTONESE, SIMPLIFIED)
        return next((tag for tag in meant if tag in self.languages), None)

    def _score(self, script: str, words: list[str]) -> Scores:
        columns = np.add.reduce(self._score_each(words)).tolist()
        scores: Scores = {}
        for column, tag in self._classes[script]:
            if tag not in scores or columns[column] > scores[tag]:
                scores[tag] = columns[column]
        return scores

    def _score_each(self, words: list[str]) -> list[NDArray[np.float64]]:
        """Most words of a message have been met before, and looking them up again is slow."""
        known = self._known_words
        if len(known) > _WORDS_KEPT:
            known = self._known_words = {}
        if new := [word for word in words if word not in known]:
            rows = np.hstack([each.score_each(new) for each in self._classifiers])
            known.update(zip(new, rows, strict=True))
        return [known[word] for word in words]

    def _weigh(self, script: str, words: list[str]) -> float:
        """How much of a mixed message's grammar is in this script. Rare words are mostly borrowed:
        "點樣 reset password" is Cantonese, and "What does 唔該 mean?" is English."""
        if script == HAN:
            text = " ".join(words)
            has_grammar = any(cue.search(text) for cue in self._markers.values())
            return 0.25 + sum(map(len, words)) / 4 + 1.25 * has_grammar
        weight = 0.0
        for word in lowered(without_titles(words)[:_WORDS_WEIGHED]):
            if word not in self._international:
                usualness = (max(self._score(script, [word]).values()) + 9) / 2.5
                least = 0.2 if script == LATIN else len(word) / 8
                weight += max(least, min(usualness, _WEIGHTIEST_WORD.get(script, 1)))
        return weight * max(1, len(words) / _WORDS_WEIGHED)

    def _evidence(self, script: str, words: list[str], best: str, held: str) -> float:
        """How strongly the words speak for `best` against `held`. An everyday word can decide
        alone. A rare one may be a product's name, and counts for little however foreign it is."""
        words = [word for word in words if word.lower() not in self._international]
        words = words[:_WORDS_WEIGHED]
        scores = [self._score(script, [word.lower()]) for word in words]
        is_name = (
            len(words) > 1
            and not any(word.islower() for word in words)
            and not all(word.isupper() for word in words)
            and any(score[best] < _COMMON for score in scores)
        )
        evidence = 0.0
        for word, score in zip(words, scores, strict=True):
            # Against a language in another script, the measure is the typical language of this one.
            lead = score[best] - score.get(held, min(score[best] - 6, np.median([*score.values()])))
            if lead < 0:
                evidence += max(lead, -3)
            elif is_name or len(word) == 1:
                evidence += min(lead / 6, 1)
            elif score[best] >= _COMMON:
                evidence += lead
            elif score[best] >= _SEEN:
                evidence += min(lead, 4)
            else:
                evidence += min(lead / 3, 3)
        return evidence

    def _detect_han(self, words: list[str], held: str | None, settled: bool) -> str:
        """Chinese and Japanese share so much that it takes a word of their own to part them."""
        text = " ".join(words)
        scores = self._score(HAN, words)
        written = chinese_script(text)
        marked = {tag: count for tag in scores if (count := self._count_markers(text, tag))}
        for tag, count in marked.items():
            # Written Cantonese borrows Mandarin's words, and never the reverse.
            scores[tag] += count * _MARKED * (3 if tag == CANTONESE else 1)
        if "ja" in scores and "ja" not in marked:
            scores["ja"] -= _MARKED
        if CANTONESE in scores and CANTONESE not in marked:  # it is seldom written in Simplified
            scores[CANTONESE] -= 2 * _MARKED if written == SIMPLIFIED else _MARKED / 4
        best = max(scores, key=scores.__getitem__)

        if held is None or (best in marked and len(text) > 1):
            pass
        elif held in scores:
            if held in CHINESE or scores[best] - scores[held] < 3 * _MARKED:
                best = held
        elif settled and len(text) <= _NAME_LENGTH and scores[best] < _COMMON:
            best = best if self._count_markers(text, "sentence") else held

        if best in (SIMPLIFIED, TRADITIONAL):
            usual = TRADITIONAL if held in (TRADITIONAL, CANTONESE) else SIMPLIFIED
            return (written or usual) if (written or usual) in scores else best
        return best

    def _count_markers(self, text: str, variety: str) -> int:
        """How many of the variety's words in cues.toml the text has."""
        markers = self._markers.get(variety.partition("-")[0])
        return len(markers.findall(text)) if markers else 1
