"""Scores replies against the true ones, beside baselines that show what a score is worth."""

from collections import Counter
from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
import regex
from sacrebleu.metrics.bleu import BLEU
from scipy.sparse import csr_array
from scipy.sparse.linalg import svds
from tqdm import tqdm

from brillig_models.bm25 import Counts, Postings, idf
from brillig_models.corpus.files import Pair
from brillig_models.encoder import Vectors, unit
from brillig_models.seq2seq.model import Prompt, Seq2Seq
from brillig_models.text.tokens import terms, words

# The first whose script makes up a third of the true replies' letters.
_TOKENISERS = {
    "intl": r"\p{Tibetan}",
    "char": r"[\p{Hiragana}\p{Katakana}\p{Thai}\p{Lao}\p{Khmer}\p{Myanmar}]",
    "zh": r"\p{Han}",
}
_DIMENSIONS = 64
_LEARNED_FROM = 100_000


class Scores(NamedTuple):
    """Each from 0 to 100."""

    bleu: float
    embedding_average: float
    distinct_1: float
    distinct_2: float


class NearestNeighbour:
    """Replies as the training pair does whose question is nearest by BM25."""

    def __init__(self, pairs: Sequence[Pair]) -> None:
        self._pairs = pairs
        counts = Counts.of(terms(pair.question) for pair in pairs)
        self._postings = Postings.of(counts, counts.okapi(len(pairs)))

    def reply(self, question: str) -> str:
        places, lengths = self._postings.locate(Counts.of([terms(question)]).keys)
        scores = self._postings.scores(places, idf(lengths, len(self._pairs)), len(self._pairs))
        return self._pairs[int(scores.argmax())].answer


class _WordVectors:
    """Learned from the training pairs (latent semantic analysis), so every script has some."""

    def __init__(self, pairs: Sequence[Pair]) -> None:
        pairs = pairs[:: 1 + len(pairs) // _LEARNED_FROM]
        self._numbers: dict[str, int] = {}
        cells = [
            (self._numbers.setdefault(word, len(self._numbers)), column)
            for column, pair in enumerate(pairs)
            for word in dict.fromkeys(words(f"{pair.question}. {pair.answer}") or [""])
        ]
        rows, columns = np.array(cells).T
        matrix = csr_array((idf(np.bincount(rows), len(pairs))[rows], (rows, columns)))
        if min(matrix.shape) > _DIMENSIONS:
            vectors, sizes, _ = svds(matrix, _DIMENSIONS, random_state=0)
            self._vectors = unit(vectors * sizes)
        else:
            self._vectors = unit(matrix.toarray())

    def average(self, text: str) -> Vectors:
        known = [self._numbers[word] for word in words(text) if word in self._numbers]
        return unit(self._vectors[known].sum(axis=0))


class Scorer:
    def __init__(self, train: Sequence[Pair], truths: Sequence[str]) -> None:
        letters = "".join(regex.findall(r"\p{L}", "".join(truths)))
        counts = {name: len(regex.findall(script, letters)) for name, script in _TOKENISERS.items()}
        self._tokeniser = next((name for name in counts if 3 * counts[name] > len(letters)), "13a")
        self._bleu: Any = BLEU(
            tokenize=self._tokeniser, force=True, references=[_syllables(truths)]
        )
        self._words = _WordVectors(train)
        self._truths = np.array([self._words.average(truth) for truth in truths])

    @property
    def signature(self) -> str:
        return f"{self._bleu.get_signature()}{'|tsheg:space' * (self._tokeniser == 'intl')}"

    def score(self, replies: Sequence[str]) -> Scores:
        vectors = np.array([self._words.average(reply) for reply in replies])
        return Scores(
            self._bleu.corpus_score(_syllables(replies), None).score,
            100 * float((vectors * self._truths).sum(axis=1).mean()),
            distinct(replies, 1),
            distinct(replies, 2),
        )


def _syllables(texts: Sequence[str]) -> list[str]:
    """Tibetan's syllable mark is a space. Counted as a token, it would match half of any text."""
    return [text.replace("་", " ") for text in texts]


def distinct(replies: Sequence[str], size: int) -> float:
    """The percentage of the replies' runs of `size` words that differ from each other."""
    runs = [
        tuple(tokens[start : start + size])
        for tokens in map(words, replies)
        for start in range(len(tokens) - size + 1)
    ]
    return 100 * len(set(runs)) / max(len(runs), 1)


def evaluate(
    model: Seq2Seq, train: Sequence[Pair], test: Sequence[Pair]
) -> tuple[dict[str, Scores], str]:
    """The scores of the model and of each baseline, and BLEU's signature."""
    prompts = [Prompt(pair.question, pair.previous, pair.language) for pair in test]
    commonest, _ = Counter(pair.answer for pair in train).most_common(1)[0]
    neighbour = NearestNeighbour(train)
    systems = {
        "model": [model.generate(each)[0] for each in tqdm(prompts, "replying", disable=None)],
        "constant": [commonest] * len(test),
        "echo": [pair.question for pair in test],
        "nearest neighbour": [neighbour.reply(pair.question) for pair in test],
    }
    scorer = Scorer(train, [pair.answer for pair in test])
    return {name: scorer.score(replies) for name, replies in systems.items()}, scorer.signature
