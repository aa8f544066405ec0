"""Finds the sentences of a document that answer a message."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from brillig_models import bm25
from brillig_models.bm25 import Floats, Hits, Numbers, Postings, ranges
from brillig_models.encoder import Reading, VectorCache
from brillig_models.ranking import alike
from brillig_models.ranking.evidence import Match
from brillig_models.ranking.meaning import Space, Tokens, best
from brillig_models.ranking.passage_arrays import Layout, Text, build
from brillig_models.ranking.query import Query
from brillig_models.ranking.shortlist import Shortlist
from brillig_models.ranking.stored import restore, stored

__all__ = ["PassageIndex", "Quote", "Text"]

OVERRULES = 0.5
"""A passage this much higher in priority replaces a copy of itself that gives other figures."""
_SHORTLIST = 6
_LANGUAGES_KEPT = 10_000


@dataclass(frozen=True, slots=True)
class Quote(Match):
    start: int
    stop: int


class _Words(NamedTuple):
    rows: Hits
    okapi: Floats  # of each block, as a share of what a block with every term would score
    shares: Floats  # of each term in what the query says
    known: float  # the share that occurs anywhere
    mass: float  # how much the query says, in rare words


class _Window(NamedTuple):
    """The best quote from one block."""

    score: float
    place: int  # in the shortlist, of its best sentence
    block: int
    passage: int
    start: int
    stop: int
    share: float  # of the block's chance that lies within the quote


class PassageIndex:
    def __init__(
        self,
        passages: Sequence[Text],
        vectors: VectorCache | None,
        cache: Path | None,
        language_of: Callable[[str], str] = lambda text: "und",
    ) -> None:
        """`cache` is a folder for this index alone."""
        self._passages = passages
        self._language_of = lru_cache(_LANGUAGES_KEPT)(language_of)
        content = (
            part for each in passages for part in (each.text, each.heading, str(each.lead_in))
        )
        arrays = stored(cache, vectors, content, lambda: build(passages, vectors))
        self._layout = restore(Layout, "layout", arrays)
        self._sentences, self._blocks = len(self._layout.spans), len(self._layout.block_passages)
        if not self._blocks:
            return
        self._row_postings = restore(Postings, "rows", arrays)
        self._block_postings = restore(Postings, "blocks", arrays)
        self._has_vectors = vectors is not None
        if vectors:
            self._row_space = restore(Space, "row_space", arrays)
            self._block_space = restore(Space, "block_space", arrays)
            self._tokens = restore(Tokens, "tokens", arrays)

    def search(self, query: Query, limit: int) -> list[Quote]:
        """The best quote of each of the best passages, best first."""
        shortlist = self.shortlist(query)
        if shortlist is None:
            return []
        answers = self._distinct(sorted(self._windows(shortlist), reverse=True), shortlist)
        quotes = []
        for versions in answers[:limit]:
            rival = next((other[0] for other in answers if other is not versions), None)
            evidence = shortlist.evidence(
                versions[0].place,
                versions[0].score,
                (rival.place, rival.score) if rival else None,
                quoted=versions[0].share,
            )
            chosen = max(versions, key=lambda window: self._preference(window, query.language))
            quotes.append(Quote(chosen.passage, evidence, chosen.start, chosen.stop))
        return quotes

    def _preference(self, window: _Window, language: str) -> tuple[int, float]:
        passage = self._passages[window.passage]
        return alike.kinship(self._language_of(passage.text), language), passage.priority

    def _distinct(self, windows: list[_Window], shortlist: Shortlist) -> list[list[_Window]]:
        """The windows in their order, those that give the same answer together."""
        answers: list[list[_Window]] = []
        for window in windows:
            for versions in answers:
                if self._says_the_same(versions[0], window, shortlist):
                    versions.append(window)
                    break
            else:
                answers.append([window])
        return answers

    def _says_the_same(self, one: _Window, other: _Window, shortlist: Shortlist) -> bool:
        first, second = self._passages[one.passage], self._passages[other.passage]
        texts = first.text[one.start : one.stop], second.text[other.start : other.stop]
        if self._language_of(first.text) != self._language_of(second.text):
            if not self._has_vectors:
                return False
            vectors = self._block_space.at(np.array([one.block, other.block]))
            return vectors[0] @ vectors[1] >= alike.TRANSLATION_COSINE and alike.may_translate(
                *texts
            )
        # Only what the query cannot tell apart is worth the time that comparing words takes.
        covered = shortlist.features["covered_alone"]
        if not covered[one.place] or covered[one.place] != covered[other.place]:
            return False
        if abs(first.priority - second.priority) >= OVERRULES:
            return alike.is_copy(*texts)
        return alike.figures(texts[0]) == alike.figures(texts[1]) and alike.is_copy(*texts)

    def _windows(self, shortlist: Shortlist) -> list[_Window]:
        """For each block, the run of sentences that is likeliest to hold the answer."""
        sentences, scores = shortlist.items, shortlist.scores()
        places = np.arange(len(sentences))
        blocks = self._layout.block_starts.searchsorted(sentences, "right") - 1
        firsts = np.flatnonzero(sentences == self._layout.block_starts[blocks])
        sizes = np.diff(firsts, append=len(sentences))
        highest = np.maximum.reduceat(scores, firsts)
        chances = np.exp(scores - highest.repeat(sizes))
        running = np.append(0, np.cumsum(chances))
        held = running[places + self._layout.reach[sentences] - sentences] - running[places]
        windows = []
        for first, stop, top in zip(
            firsts.tolist(), (firsts + sizes).tolist(), highest.tolist(), strict=True
        ):
            start = first + int(held[first:stop].argmax())
            end = start + self._layout.reach.item(sentences[start]) - sentences.item(start)
            block = blocks.item(first)
            passage = self._layout.block_passages.item(block)
            priority = self._passages[passage].priority
            windows.append(
                _Window(
                    top + math.log(held.item(start)) + priority,
                    start + int(scores[start:end].argmax()),
                    block,
                    passage,
                    self._layout.spans.item(sentences[start], 0),
                    self._layout.spans.item(sentences[end - 1], 1),
                    held.item(start) / (running.item(stop) - running.item(first)),
                )
            )
        return windows

    def shortlist(self, query: Query) -> Shortlist | None:
        """Every sentence of the best few blocks."""
        if not self._blocks:
            return None
        words = query.remember(self, lambda: self._match_words(query))
        reading = query.reading if self._has_vectors else None
        block_starts = self._layout.block_starts
        promise = words.okapi
        if reading:
            cosines = self._row_space.cosines(reading.vector)
            nearest = np.maximum.reduceat(cosines[: self._sentences], block_starts[:-1])
            nearest = np.maximum(nearest, cosines[self._sentences :])
            promise = promise + (nearest + self._block_space.cosines(reading.vector)) / 2
        elif not words.known:
            return None
        blocks = best(promise, _SHORTLIST)

        sizes = block_starts[blocks + 1] - block_starts[blocks]
        sentences = ranges(block_starts[blocks], block_starts[blocks + 1])
        rows = np.append(sentences, self._sentences + blocks)
        present = words.rows.presence(rows, self._sentences + self._blocks, len(words.shares))
        matches = _Matches(present, sizes)
        same = np.ones(len(sentences))
        shares = words.shares
        features = {
            "okapi": words.okapi[blocks].repeat(sizes),
            "lexical": matches.with_heading @ shares,
            "covered_alone": matches.alone @ shares,
            "covered_nearby": matches.nearby @ shares,
            "covered_block": matches.block @ shares,
            "covered_heading": matches.heading @ shares,
            "beyond_heading": (matches.alone & ~matches.heading)
            @ shares
            / (~matches.heading @ shares + 0.5 / max(words.mass, 0.01)),
            "ordered": matches.alone @ (shares * bm25.shows_order(query.counts.keys)),
            "opening": (sentences == block_starts[blocks].repeat(sizes)) * 1.0,
            "known": same * words.known,
            "mass": same * math.log1p(words.mass),
            "few": same / math.sqrt(self._blocks),
            "size": np.log(sizes).repeat(sizes),
        }
        features["found"] = np.log1p(features["covered_nearby"] * words.mass)
        features["missing"] = np.log1p((1.0001 - features["covered_block"]) * words.mass)
        features["opening_heading"] = features["opening"] * features["covered_heading"]
        features["size_heading"] = features["size"] * features["covered_heading"]
        if reading:
            features |= self._meaning(reading, blocks, rows, sizes)
        return Shortlist("passage", "full" if reading else "words", sentences, features)

    def _match_words(self, query: Query) -> _Words:
        keys = query.counts.keys
        starts, lengths = self._block_postings.locate(keys)
        affordable = bm25.affordable(lengths)
        total = self._blocks + 2
        weights = bm25.idf(lengths, total) * bm25.kind_weights(keys, piece=0.3, phrase=0.5)
        weights *= affordable
        mass = float(weights.sum()) + 1e-9
        shares = weights / mass
        hits = self._block_postings.read(starts, lengths * affordable)
        row_starts, row_lengths = self._row_postings.locate(keys)
        return _Words(
            self._row_postings.read(row_starts, row_lengths * affordable),
            hits.scores(shares, self._blocks),
            shares,
            float(shares @ (lengths > 0)),
            mass / math.log(2 * total),
        )

    def _meaning(
        self, reading: Reading, blocks: Numbers, rows: Numbers, sizes: Numbers
    ) -> dict[str, Floats]:
        cosines = self._row_space.at(rows) @ reading.vector
        matches = _Matches(self._tokens.align(reading, rows), sizes)
        count = len(rows) - len(blocks)
        return {
            "semantic": cosines[:count],
            "semantic_heading": cosines[count:].repeat(sizes),
            "semantic_block": (self._block_space.at(blocks) @ reading.vector).repeat(sizes),
            "aligned": matches.with_heading @ reading.rarity,
            "aligned_alone": matches.alone @ reading.rarity,
            "aligned_nearby": matches.nearby @ reading.rarity,
            "aligned_block": matches.block @ reading.rarity,
            "aligned_heading": matches.heading @ reading.rarity,
            "worst_aligned": matches.block.min(axis=1),
            "aligned_first": matches.alone[:, :2].mean(axis=1),
            "unaligned": np.log1p(
                np.maximum(0.7 - matches.nearby, 0) @ reading.rarity * len(reading.rarity)
            ),
        }


class _Matches:
    """How well each part of a query is matched in each sentence, and in ever more around it."""

    def __init__(self, by_row: Floats, sizes: Numbers) -> None:
        """`by_row` holds the sentences of blocks of these sizes, then the blocks' headings."""
        firsts = np.cumsum(sizes) - sizes
        self.alone = by_row[: -len(sizes)]
        self.heading = by_row[-len(sizes) :].repeat(sizes, axis=0)
        self.with_heading = np.maximum(self.alone, self.heading)
        places = np.arange(len(self.alone))
        before = np.maximum(places - 1, firsts.repeat(sizes))
        after = np.minimum(places + 1, (firsts + sizes - 1).repeat(sizes))
        self.nearby = np.maximum(
            self.with_heading, np.maximum(self.alone[before], self.alone[after])
        )
        self.block = np.maximum.reduceat(self.with_heading, firsts).repeat(sizes, axis=0)
