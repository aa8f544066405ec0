"""Tells whether a message asks for a person, by the wordings in the locale files."""

import re
from collections.abc import Iterable
from functools import cache, lru_cache
from typing import TYPE_CHECKING

from brillig import Entry, Ranked, Turn
from brillig.console.handoff.requests import SKILL
from brillig.plugins import load_installed
from brillig_models.ranking.confidence import ANSWER
from brillig_models.sentiment import Sentiment
from brillig_models.text.folding import fold

if TYPE_CHECKING:
    from brillig.analysis import Analysis
    from brillig_models.encoder import VectorCache, Vectors

_LIKENESS, _LIKENESS_IN_CHAT = 0.69, 0.8  # the cosine above which a message asks for a person
_FEW_WORDS = 3  # small talk with fewer is not encoded
_HOSTILE = -0.7  # the polarity below which angry small talk counts
_WITHOUT_ENCODER = Sentiment(None)
_SAME_WORDS = 0.5  # the lexical evidence from which an answer is for this very wording
_ASIDE = 0.25  # a request that is less of the message than this is not its subject


def plain_request(text: str) -> str:
    """The words that ask for a person, if any. A cheap search comes first: it runs every turn."""
    lowered = text.lower()
    if not any(word in lowered for word in _words("person")):
        return ""
    return found[0] if (found := _request_pattern().search(fold(text))) else ""


def is_owners_to_answer(text: str, ranked: Ranked, entries: Iterable[Entry]) -> bool:
    """Whether the owner wrote this for just such a request, or for the rest of the message."""
    candidate = ranked.candidate
    if candidate.generic or ranked.confidence < ANSWER:
        return False
    if candidate.evidence.lexical >= _SAME_WORDS or len(plain_request(text)) < _ASIDE * len(text):
        return True
    questions = next((each.questions for each in entries if each.id == candidate.key), ())
    return any(map(plain_request, (candidate.title, *questions)))


async def read(turn: Turn, is_chat: bool) -> tuple[bool, bool]:
    """Whether a message that got no answer means asking for a person, and whether it is angry.

    Small talk is mostly harmless, so its bars are higher, and "hi" costs no encoder run.
    """
    if is_chat and len(turn.analysis.tokens) < _FEW_WORDS:
        return False, _WITHOUT_ENCODER.read(turn.text).angry
    likeness, mood = await turn.compute(lambda: (_likeness(turn.analysis), turn.analysis.sentiment))
    if is_chat:
        return likeness > _LIKENESS_IN_CHAT, mood.angry and mood.polarity < _HOSTILE
    return likeness > _LIKENESS, mood.angry


def _likeness(analysis: "Analysis") -> float:
    """The cosine to the nearest example, unless a lookalike is nearer."""
    vectors = analysis.analyser.shared_vectors
    if vectors is None or analysis.vector is None:
        return 0
    asking, other = (float((each @ analysis.vector).max()) for each in _example_vectors(vectors))
    return asking if asking > other else 0


@cache
def _words(kind: str) -> tuple[str, ...]:
    locales = load_installed(SKILL).locales.values()
    return tuple(dict.fromkeys(word for locale in locales for word in locale.words.get(kind, ())))


@cache
def _request_pattern() -> re.Pattern[str]:
    return re.compile("|".join(_words("patterns")))


@lru_cache(maxsize=1)
def _example_vectors(vectors: "VectorCache") -> tuple["Vectors", "Vectors"]:
    return vectors.encode(_words("examples")), vectors.encode(_words("lookalikes"))
