"""Decides whether a message is small talk, and of which kind."""

import math
from functools import cache, partial
from pathlib import Path
from typing import NamedTuple

import msgspec
import numpy as np

from brillig import Analysis
from brillig_models.bm25 import Floats
from brillig_models.seq2seq.model import Prompt, Seq2Seq
from brillig_skills.smalltalk.exchanges import NO_REPLY, QUESTION
from brillig_skills.smalltalk.likeness import Likeness, Meanings, Wordings
from brillig_skills.smalltalk.phrasebook import FILLER, Phrasebook
from brillig_skills.smalltalk.spelling import clauses, has_question_mark, plain, plain_words

SHIPPED_MODEL = Path(__file__).with_name("smalltalk.model")
WEIGHTS = Path(__file__).with_name("weights.json")  # fitted by tests/bench/small_talk_weights.py
MAX_CHARACTERS = 120
SHORTLIST = 5
POSSIBLE, LIKELY, ALL_BUT_SURE = 0.1, 0.5, 0.95
_LIKELY_WITHOUT_ENCODER = 0.75  # words alone take more questions for small talk

_PLAUSIBLY_KNOWN, _PLAUSIBLE_WORDING = 0.65, 0.3
_FAR = 0.5  # a cosine
_OWN_LANGUAGE = 0.35
_LIKE_A_QUESTION = 0.4
_WITHOUT_FILLERS = 0.85  # "robot" is mostly a way to address it, but not in "you must be a robot"
_LEAST_LOG_PROBABILITY = -12
_UNLEARNED = -2.0  # stands for the model's opinion of a kind that an owner has added

Signals = dict[str, float]


class _Words(NamedTuple):
    wording: Signals  # by kind
    likeness: Likeness


class Guess(NamedTuple):
    kind: str
    chance: float  # that the message is small talk at all
    asks: bool  # whether it reads as a question, or is too long to tell


@cache
def shipped_model() -> Seq2Seq:
    return Seq2Seq(SHIPPED_MODEL)


@cache
def _meanings() -> Meanings:
    return Meanings()


@cache
def _weights() -> dict[str, Signals]:
    return msgspec.json.decode(WEIGHTS.read_bytes(), type=dict[str, Signals])


def _plain(analysis: Analysis) -> list[str]:
    return analysis.query.remember(plain, lambda: plain(analysis.tokens))


def stage_of(signals: Signals) -> str:
    """Which weights judge these. Only meaning can tell of a message in another language."""
    if "meaning" not in signals:
        return "words"
    return "words and meaning" if signals["known"] >= _OWN_LANGUAGE else "meaning"


def _odds(signals: Signals) -> float:
    """Until the model has given its opinion, that is taken to be as favourable as can be."""
    weights = _weights()[stage_of(signals)]
    unheard = (name for name in ("model", "question_model") if name not in signals)
    at_best = sum(max(0, weights[name] * _LEAST_LOG_PROBABILITY / 10) for name in unheard)
    return math.exp(at_best + sum([weights[name] * value for name, value in signals.items()]))


class Recogniser:
    def __init__(self, book: Phrasebook, encoder: str | None, cache: Path | None) -> None:
        self._book, self._encoder = book, encoder
        self._wordings = Wordings(book, cache and cache / "wordings")
        self.likely = LIKELY if encoder else _LIKELY_WITHOUT_ENCODER

    def listed(self, analysis: Analysis, after: str) -> list[str]:
        """The kinds of a message that is a listed example, or several in a row: "ok, thanks!"."""
        book = self._book
        if len(analysis.text) > MAX_CHARACTERS:
            return []
        tokens = _plain(analysis) or plain_words(analysis.text)
        is_known = all(word in book.speakers for word in tokens)
        if kinds := (book.kinds_of if is_known else book.kinds_named)(tokens, after):
            return kinds
        if not is_known and not book.kinds_framed(tokens):
            return []
        # Clause by clause, so that no question slips into a gap: "thanks for that, how much?"
        said = [part for part in clauses(analysis.text) if book.without_fillers(part)]
        found = [book.kinds_of(part, after) or book.kinds_framed(part) for part in said]
        return list(dict.fromkeys(kind for kinds in found for kind in kinds)) if all(found) else []

    def choose(self, kinds: list[str], prompt: Prompt) -> str:
        """Of several kinds that fit, the one whose replies the model finds likeliest."""
        if len(kinds) == 1:
            return kinds[0]
        scores = self._ask_model(prompt, kinds)
        return max(kinds, key=scores.__getitem__)

    def is_plausible(self, analysis: Analysis) -> bool:
        """Whether a message is worth a guess before it is known that nothing else answers it."""
        if len(analysis.text) > MAX_CHARACTERS or self._known(_plain(analysis)) < _PLAUSIBLY_KNOWN:
            return False
        wording = self._compare_words(analysis).wording
        return max(wording.values()) > max(_PLAUSIBLE_WORDING, wording[QUESTION])

    def is_far(self, analysis: Analysis) -> bool:
        """Whether neither its words nor its meaning are like small talk, which is quick to see."""
        if len(analysis.text) > MAX_CHARACTERS:
            return True
        if self._known(_plain(analysis)) >= _PLAUSIBLY_KNOWN:
            return False
        meaning = self._shipped_meanings(analysis)
        # Of a kind without vectors, such as an owner's own, that shows nothing.
        kinds = (kind for kind in self._wordings.kinds if kind not in (QUESTION, FILLER))
        return all(meaning.get(kind, 1) < _FAR for kind in kinds)

    def guess(
        self, analysis: Analysis, previous: str, *, with_encoder: bool, needed: float
    ) -> Guess:
        """For a message that is no listed example. A chance under `needed` is an upper bound."""
        measured = self._resemblances(analysis, with_encoder=with_encoder)
        # The model is most of the cost, and most messages fail whatever it says.
        if sum(_odds(signals) for signals in measured.values()) >= needed / (1 - needed):
            self._add_opinions(measured, analysis, previous)
        odds = {kind: _odds(signals) for kind, signals in measured.items()}
        total = sum(odds.values())
        asks = not odds or has_question_mark(analysis.text) or self._is_like_a_question(analysis)
        return Guess(max(odds, key=odds.__getitem__, default=QUESTION), total / (1 + total), asks)

    def measure(
        self, analysis: Analysis, previous: str, *, with_encoder: bool
    ) -> dict[str, Signals]:
        """What speaks for and against each of the likeliest kinds."""
        if measured := self._resemblances(analysis, with_encoder=with_encoder):
            self._add_opinions(measured, analysis, previous)
        return measured

    def _add_opinions(
        self, measured: dict[str, Signals], analysis: Analysis, previous: str
    ) -> None:
        language = self._wordings.language(self._compare_words(analysis).likeness)
        prompt = Prompt(analysis.text, previous, language)
        kinds = [*measured, QUESTION]
        model = analysis.query.remember((prompt, *kinds), lambda: self._ask_model(prompt, kinds))
        for kind, signals in measured.items():
            signals.update(model=model[kind] / 10, question_model=model[QUESTION] / 10)

    def _resemblances(self, analysis: Analysis, *, with_encoder: bool) -> dict[str, Signals]:
        if len(analysis.text) > MAX_CHARACTERS or not analysis.tokens:
            return {}
        wording, likeness = self._compare_words(analysis)
        covered = self._by_kind(self._wordings.covered(likeness))
        negated = self._by_kind(self._wordings.negated(likeness))
        meaning = self._compare_meanings(analysis, wording) if with_encoder else {}
        kinds = sorted(
            (kind for kind in wording if kind != QUESTION),
            key=lambda kind: -wording[kind] - 1.5 * meaning.get(kind, 0),
        )[:SHORTLIST]
        known = self._known(_plain(analysis))
        is_asked = has_question_mark(analysis.text)
        in_part = {
            kind for part in clauses(analysis.text) for kind in self._book.kinds_of(part, "")
        }
        signals = {
            kind: {
                "bias": 1.0,
                "known": known,
                "wording": wording[kind],
                "covered": covered[kind],
                "negated": negated[kind],
                "asked_statement": float(is_asked and kind in self._book.statements),
                "listed_clause": float(kind in in_part),
                "question_wording": max(wording[QUESTION] - wording[kind], -0.2),
            }
            for kind in kinds
        }
        for kind in kinds if meaning else ():
            signals[kind]["meaning"] = meaning[kind]
            signals[kind]["question_meaning"] = max(meaning[QUESTION] - meaning[kind], -0.1)
        return signals

    def _is_like_a_question(self, analysis: Analysis) -> bool:
        return self._compare_words(analysis).wording[QUESTION] >= _LIKE_A_QUESTION

    def _known(self, tokens: list[str]) -> float:
        """The share of the letters that are in words of small talk."""
        known = sum(len(word) for word in tokens if word in self._book.speakers)
        return known / max(1, sum(map(len, tokens)))

    def _compare_words(self, analysis: Analysis) -> _Words:
        def compare() -> _Words:
            tokens = [self._book.mended(word) for word in _plain(analysis)]
            whole = self._wordings.compare(tokens)
            nearest = self._wordings.nearest(whole)
            if (bare := self._book.without_fillers(tokens)) and bare != tokens:
                core = self._wordings.nearest(self._wordings.compare(bare))
                nearest = np.maximum(nearest, _WITHOUT_FILLERS * core)
            wording = self._by_kind(nearest)
            del wording[FILLER]
            return _Words(wording, whole)

        return analysis.query.remember(self, compare)

    def _by_kind(self, measure: Floats) -> Signals:
        return dict(zip(self._wordings.kinds, measure.tolist(), strict=True))

    def _compare_meanings(self, analysis: Analysis, wording: Signals) -> Signals:
        shipped = self._shipped_meanings(analysis)
        # An owner's own kinds have no vectors. Alike words usually mean alike things.
        return shipped and {kind: 0.5 + cosine / 2 for kind, cosine in wording.items()} | shipped

    def _shipped_meanings(self, analysis: Analysis) -> Signals:
        """Empty without the encoder that the shipped vectors came from."""
        if not self._encoder or self._encoder != _meanings().encoder or analysis.vector is None:
            return {}
        return analysis.query.remember(Meanings, partial(_meanings().compare, analysis.vector))

    def _ask_model(self, prompt: Prompt, kinds: list[str]) -> Signals:
        """The log probability of each kind's shipped replies."""
        if prompt.language not in self._book.learned:
            prompt = prompt._replace(language="en")
        learned = self._book.learned[prompt.language] | {QUESTION: [NO_REPLY]}
        replies = [reply for kind in (*kinds, QUESTION) for reply in learned.get(kind, ())]
        scores = dict(zip(replies, shipped_model().score(prompt, replies), strict=True))
        totals = {
            kind: float(np.logaddexp.reduce([scores[reply] for reply in learned[kind]]))
            for kind in kinds
            if kind in learned
        }
        return {kind: max(totals.get(kind, _UNLEARNED), _LEAST_LOG_PROBABILITY) for kind in kinds}
