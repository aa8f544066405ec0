"""Finds words that a body of text uses in two clearly different contexts."""

import random
from collections import Counter, defaultdict
from collections.abc import Container, Iterator, Sequence
from dataclasses import dataclass

import numpy as np
import regex
from tqdm import tqdm

from brillig_models.clustering.topics import cluster_vectors
from brillig_models.encoder import Encoder, Vectors, unit
from brillig_models.senses.glossary_file import Meaning, Word
from brillig_models.senses.lexicon import Occurrence, stemmer, units
from brillig_models.senses.usage import UsageEncoder, usage

MAX_SENTENCES = 5000
MAX_WORDS = 600
_MAX_USES = 16
_LEAST_USES_OF_A_SENSE = 2
_EXAMPLES = 3
_LEAST_WEIGHT = 0.33  # how far a word draws its contexts to itself; "the" and "which" do not
_LEAST_GAP = 0.1
_USUALLY_ALIKE = 0.25  # two senses' contexts, in the last layer; closer ones need a wider gap
_CHARACTER = regex.compile(r"\p{Han}")


@dataclass(frozen=True)
class Suggestion:
    word: Word
    gap: float  # how much more alike its uses are within a sense than across the senses


def suggest(
    sentences: Sequence[tuple[str, str]], encoder: Encoder, ignored: Container[str]
) -> list[Suggestion]:
    """From sentences with their languages. The clearest comes first.

    `ignored` has folded words that are never suggested.
    """
    distinct = list(dict.fromkeys(sentences))
    sample = random.Random(0).sample(distinct, min(len(distinct), MAX_SENTENCES))
    uses: dict[tuple[str, str], dict[str, Occurrence]] = defaultdict(dict)
    for text, language in sample:
        stem = stemmer(language)
        for found in _words(text):
            if found.word.key not in ignored:
                uses[language, stem(found.word.key)].setdefault(text, found)
    enough = [list(own.values()) for own in uses.values() if len(own) >= 2 * _LEAST_USES_OF_A_SENSE]
    commonest = sorted(enough, key=len, reverse=True)[:MAX_WORDS]
    progress = tqdm(commonest, "Comparing", unit=" words", delay=2, mininterval=1)
    drafts = [
        draft for own in progress if (draft := _draft(own[:_MAX_USES], UsageEncoder(encoder)))
    ]
    by_key = {draft.word.key: draft for draft in sorted(drafts, key=lambda draft: draft.gap)}
    return sorted(by_key.values(), key=lambda draft: -draft.gap)


def _words(text: str) -> Iterator[Occurrence]:
    """Words of three letters or more; in Chinese, pairs of characters."""
    parts = units(text)
    for first, part in enumerate(parts):
        length = 2 if _CHARACTER.match(part) else 1
        folded = "".join(parts[first : first + length])
        if (len(part) > 2 and part.isalpha()) or len(_CHARACTER.findall(folded)) == 2:
            yield Occurrence(Word(folded, (), {}), text, parts, first, first + length)


def _written(found: Occurrence) -> str:
    start, end = found.span
    return found.text[start:end].lower()


def _draft(uses: Sequence[Occurrence], encoder: UsageEncoder) -> Suggestion | None:
    spellings = Counter(map(_written, uses))
    name = min(spellings, key=lambda spelling: (len(spelling), -spellings[spelling]))
    first_few = encoder.encode([usage(found) for found in uses[: 2 * _LEAST_USES_OF_A_SENSE]])
    if not name.isalpha() or _weights([name], first_few, encoder)[0] < _LEAST_WEIGHT:
        return None
    others = encoder.encode([usage(found) for found in uses[len(first_few) :]])
    vectors = unit(np.concatenate([first_few, others]))
    labels = np.array(cluster_vectors(vectors, groups=2).labels)
    groups = [np.flatnonzero(labels == label) for label in (0, 1)]
    if min(map(len, groups)) < _LEAST_USES_OF_A_SENSE:
        return None
    alike = vectors @ vectors.T
    within = [
        (alike[np.ix_(own, own)].sum() - len(own)) / len(own) / (len(own) - 1) for own in groups
    ]
    gap = float(np.mean(within) - alike[np.ix_(*groups)].mean())
    topics = unit(vectors[:, : encoder.dimensions // 2])
    shared_topic = (topics[groups[0]] @ topics[groups[1]].T).mean() - _USUALLY_ALIKE
    if gap < _LEAST_GAP + max(0, shared_topic):
        return None
    senses: dict[str, Meaning] = {}
    for own, other in (groups, groups[::-1]):
        typical = own[np.argsort(-alike[np.ix_(own, own)].sum(axis=1))][:_EXAMPLES]
        taken = {found.word.key for row in other.tolist() for found in _words(uses[row].text)}
        taken |= {found.word.key for found in uses}
        label = _label([uses[row].text for row in typical], taken, vectors[own], encoder)
        examples = tuple(uses[row].text for row in typical)
        senses[label or f"sense_{len(senses) + 1}"] = Meaning(examples=examples)
    return Suggestion(Word(name, (), senses), gap)


def _label(texts: list[str], taken: set[str], vectors: Vectors, encoder: UsageEncoder) -> str:
    """The word that best sums up these texts."""
    found = (one for text in texts for one in _words(text) if one.word.key not in taken)
    # A pair of Chinese characters that was met only once is seldom a word.
    counts = Counter(map(_written, found))
    words = [word for word, count in counts.items() if count > 1 or not _CHARACTER.match(word)]
    return words[_weights(words, vectors, encoder).argmax()] if words else ""


def _weights(words: Sequence[str], contexts: Vectors, encoder: UsageEncoder) -> Vectors:
    """Each word's mean cosine with the contexts, in the last layer."""
    last = slice(encoder.dimensions // 2)
    weights: Vectors = encoder.encode(words)[:, last] @ unit(contexts[:, last]).mean(axis=0)
    return weights
