"""Tells when two texts are the same answer: copies, or translations of each other.

Such texts are no rivals. Counted as rivals, they would make every answer look doubtful.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import combinations

import numpy as np

from brillig_models.bm25 import Bag, Floats, Numbers
from brillig_models.encoder import VectorCache, unit
from brillig_models.text.folding import fold
from brillig_models.text.tokens import terms, words

TRANSLATION_COSINE = 0.68
_HINT_COSINE = 0.58
_ANSWER_SHARE = 0.75
_TELLING_WORDS = 4
_COPY_OVERLAP = 0.8
_SUBJECT_OVERLAP = 0.2
_ROWS_AT_ONCE = 1000
_CHINESE = ("zh", "yue")


def kinship(language: str, other: str) -> int:
    """From 3 for the same language and script, to 0 for one that its readers cannot read."""
    first, second = language.partition("-")[0], other.partition("-")[0]
    if first == second:
        return 3 if language == other else 2
    return int(first in _CHINESE and second in _CHINESE)


def figures(text: str) -> set[str]:
    return {digits.lstrip("0") for digits in re.findall(r"\d+", fold(text))} - {""}


def is_copy(text: str, other: str) -> bool:
    """Whether nearly all their words are the same. Their figures may differ."""
    first, second = (
        {word for word in words(each) if not word[0].isdigit()} for each in (text, other)
    )
    return len(first & second) >= _COPY_OVERLAP * len(first | second)


def share_subject(text: str, other: str) -> bool:
    """Whether they may be two statements of one fact: by their rarer words, or their figures."""
    first, second = (Bag.of(terms(each)) for each in (text, other))
    shared = first.rarities[np.isin(first.keys, second.keys)] ** 2
    least = min((first.rarities**2).sum(), (second.rarities**2).sum())
    return bool(shared.sum() >= _SUBJECT_OVERLAP * least or figures(text) & figures(other))


def may_translate(text: str, other: str) -> bool:
    """False if both give figures and they share none."""
    first, second = figures(text), figures(other)
    return not first or not second or bool(first & second)


def join_translations(
    entries: Sequence[tuple[Sequence[str], str]], languages: Sequence[str], vectors: VectorCache
) -> Numbers:
    """For each entry (questions, answer), a label that it shares with its translations."""
    labels = np.arange(len(entries))
    if len(set(languages)) < 2:
        return labels
    starts = np.cumsum([0, *(len(questions) for questions, _ in entries[:-1])])
    asked = vectors.encode([question for questions, _ in entries for question in questions])
    asked = unit(np.add.reduceat(asked, starts))
    answers = vectors.encode([answer for _, answer in entries])
    # Answers are translated more closely than questions are, but "Yes." says too little.
    is_bare = np.array([len(words(answer)) < _TELLING_WORDS for _, answer in entries])
    answers[is_bare] = asked[is_bare]
    meanings = np.hstack([asked * (1 - _ANSWER_SHARE) ** 0.5, answers * _ANSWER_SHARE**0.5])

    members = {number: [number] for number in range(len(entries))}
    hinted: set[frozenset[int]] = set()
    pairs = sorted(_mutual_nearest(meanings, np.array(languages)), reverse=True)
    for cosine, first, second in pairs:
        one, other = members[labels[first]], members[labels[second]]
        apart = {languages[each] for each in one}.isdisjoint(languages[each] for each in other)
        if not apart or not may_translate(entries[first][1], entries[second][1]):
            continue
        # A weak likeness counts once a second language shows it too.
        link = frozenset((labels[first], labels[second]))
        if cosine >= TRANSLATION_COSINE or link in hinted:
            one += other
            labels[other] = labels[first]
        hinted.add(link)
    return labels


def _mutual_nearest(meanings: Floats, languages: Numbers) -> Iterator[tuple[float, int, int]]:
    by_language = [np.flatnonzero(languages == each) for each in np.unique(languages)]
    for left, right in combinations(by_language, 2):
        forth, back = (
            _nearest(meanings[left], meanings[right]),
            _nearest(meanings[right], meanings[left]),
        )
        for place in np.flatnonzero(back[forth] == np.arange(len(left))):
            first, second = int(left[place]), int(right[forth[place]])
            if (cosine := float(meanings[first] @ meanings[second])) >= _HINT_COSINE:
                yield cosine, first, second


def _nearest(these: Floats, those: Floats) -> Numbers:
    return np.concatenate(
        [
            (these[start : start + _ROWS_AT_ONCE] @ those.T).argmax(axis=1)
            for start in range(0, len(these), _ROWS_AT_ONCE)
        ]
    )
