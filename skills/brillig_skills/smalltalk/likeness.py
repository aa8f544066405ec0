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
    """For each kind, in the order of `Wordings.kinds`."""

    cosines: Floats  # of its nearest example
    agreeing: Floats  # of its nearest example that, like the message, has a negation or has none
    covered: Floats  # the share of the message that its examples and the fillers have words for
    language: str  # of the nearest example of all


class Wordings:
    """Compares by TF-IDF, in which the words that no small talk has weigh the most."""

    def __init__(self, book: Phrasebook, cache: Path | None) -> None:
        arrays = stored(cache, None, [book.identity], lambda: _index(book))
        self.kinds: list[str] = arrays["kinds"].tolist()
        self._postings = restore(Postings, "postings", arrays)
        self._negations, self._negated = book.negations, arrays["negated"]
        self._starts, self._owners = arrays["starts"], arrays["owners"]
        self._languages, self._kinds_with = arrays["languages"], arrays["kinds_with"]

    def compare(self, tokens: list[str]) -> Likeness:
        keys = Counts.of([_terms(tokens)]).keys
        places, lengths = self._postings.locate(keys)
        weights = unit(_weigh(keys, self._kinds_with[places], len(self.kinds)).astype(np.float32))
        hits = self._postings.read(places, lengths)
        cosines = hits.scores(weights, len(self._owners))
        present = np.zeros((len(self.kinds), len(keys)), bool)
        present[self._owners[hits.rows], hits.terms] = True
        shares = weights * ~shows_order(keys)
        covered = (present | present[self.kinds.index(FILLER)]) @ shares / (shares.sum() + 1e-9)
        nearest = np.maximum.reduceat(cosines, self._starts)
        agrees = self._negated != self._negations.isdisjoint(tokens)
        agreeing = np.maximum.reduceat(cosines * agrees, self._starts)
        return Likeness(nearest, agreeing, covered, self._languages.item(cosines.argmax()))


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
