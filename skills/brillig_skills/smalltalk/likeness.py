"""How near a message is to each kind of exchange, in its words and in its meaning."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np

from brillig_models.bm25 import (
    Counts,
    Floats,
    Keys,
    Numbers,
    Postings,
    idf,
    kind_weights,
    shows_order,
)
from brillig_models.encoder import Encoder, Vectors, unit
from brillig_models.ranking.stored import Arrays, flatten, restore, stored
from brillig_models.text.tokens import terms
from brillig_skills.smalltalk.phrasebook import FILLER, Example, Phrasebook
from brillig_skills.smalltalk.spelling import plain_words

MEANINGS = Path(__file__).with_name("meanings.npz")
_EXAMPLES_PER_MEANING = 6
_BETWEEN_SYLLABLES = re.compile(r"(?<=[\u0f40-\u0fbc]) ")


def _terms(tokens: list[str]) -> list[str]:
    # Tibetan syllables count in pairs only where they are joined as written.
    return terms(_BETWEEN_SYLLABLES.sub("་", " ".join(tokens)))


def _weigh(keys: Keys, kinds_with: Numbers, kinds: int) -> Floats:
    return idf(kinds_with, kinds) * kind_weights(keys, piece=0.5, phrase=0.5)


def _index(book: Phrasebook) -> Arrays:
    examples = sorted(book.examples(), key=lambda example: example.kind)
    kinds, starts, owners = np.unique(
        [example.kind for example in examples], return_index=True, return_inverse=True
    )
    tokens = [plain_words(example.text) for example in examples]
    counts = Counts.of(map(_terms, tokens))
    keys, kinds_with = np.unique(counts.merged(owners).keys, return_counts=True)
    values = _weigh(counts.keys, kinds_with[keys.searchsorted(counts.keys)], len(kinds))
    values /= np.sqrt(np.bincount(counts.rows, values**2))[counts.rows]
    return flatten(postings=Postings.of(counts, values)) | {
        "kinds": kinds,
        "starts": starts,
        "negated": np.array([not book.negations.isdisjoint(each) for each in tokens]),
        "owners": owners,
        "languages": np.array([example.language for example in examples]),
        "kinds_with": np.append(kinds_with, 0),
    }


class Likeness(NamedTuple):
    """Of a message to every example, with what `Wordings` needs to say more about it."""

    cosines: Floats
    is_negated: bool
    keys: Keys
    weights: Floats


class Wordings:
    """Compares by TF-IDF, in which the words that no small talk has weigh the most.

    Its measures give a number for each of `kinds`.
    """

    def __init__(self, book: Phrasebook, cache: Path | None) -> None:
        arrays = stored(cache, None, [book.identity], lambda: _index(book))
        self.kinds: list[str] = arrays["kinds"].tolist()
        self._postings = restore(Postings, "postings", arrays)
        self._negations, self._negated = book.negations, arrays["negated"]
        self._starts, self._owners = arrays["starts"], arrays["owners"]
        self._languages, self._kinds_with = arrays["languages"], arrays["kinds_with"]

    def compare(self, tokens: list[str]) -> Likeness:
        keys = Counts.of([_terms(tokens)]).keys
        places, _ = self._postings.locate(keys)
        weights = unit(_weigh(keys, self._kinds_with[places], len(self.kinds)).astype(np.float32))
        cosines = self._postings.scores(places, weights, len(self._owners))
        return Likeness(cosines, not self._negations.isdisjoint(tokens), keys, weights)

    def nearest(self, likeness: Likeness) -> Floats:
        """The cosine of each kind's nearest example."""
        return np.maximum.reduceat(likeness.cosines, self._starts)

    def negated(self, likeness: Likeness) -> Floats:
        """How much of `nearest` is lost if message and example must agree in having a negation."""
        agreeing = likeness.cosines * (self._negated == likeness.is_negated)
        return self.nearest(likeness) - np.maximum.reduceat(agreeing, self._starts)

    def covered(self, likeness: Likeness) -> Floats:
        """The share of the message that each kind's examples and the fillers have words for."""
        single = ~shows_order(likeness.keys)
        shares = likeness.weights[single]
        hits = self._postings.read(*self._postings.locate(likeness.keys[single]))
        present = np.zeros((len(self.kinds), len(shares)), bool)
        present[self._owners[hits.rows], hits.terms] = True
        present |= present[self.kinds.index(FILLER)]
        covered: Floats = present @ shares / (shares.sum() + 1e-9)
        return covered

    def language(self, likeness: Likeness) -> str:
        """That of the nearest example of all."""
        return str(self._languages.item(likeness.cosines.argmax()))


class Meanings:
    """Typical vectors of each kind. They ship ready-made, so that no bot has to encode examples."""

    def __init__(self) -> None:
        with np.load(MEANINGS) as arrays:
            self.encoder = str(arrays["encoder"])
            self._vectors = unit(arrays["vectors"].astype(np.float32))
            names, self._starts = np.unique(arrays["kinds"], return_index=True)
        self._kinds: list[str] = names.tolist()

    def compare(self, vector: Vectors) -> dict[str, float]:
        nearest = np.maximum.reduceat(self._vectors @ vector, self._starts).tolist()
        return dict(zip(self._kinds, nearest, strict=True))


def write_meanings(examples: Sequence[Example], encoder: Encoder) -> None:
    from scipy.cluster.hierarchy import fcluster, linkage

    whole = (each for each in examples if not each.after and "*" not in each.text)
    readable = {(each.kind, each.text) for each in whole if encoder.can_read(each.text)}
    kinds, centres = [], []
    for kind in sorted({kind for kind, _ in readable}):
        vectors = encoder.encode(sorted(text for own, text in readable if own == kind))
        groups = fcluster(
            linkage(vectors, "ward"), len(vectors) // _EXAMPLES_PER_MEANING, "maxclust"
        )
        for group in np.unique(groups):
            centre = vectors[groups == group].mean(axis=0)
            centres.append(np.rint(centre / np.abs(centre).max() * 127).astype(np.int8))
            kinds.append(kind)
    np.savez_compressed(MEANINGS, encoder=encoder.name, kinds=kinds, vectors=centres)
