"""Finds the sentences of a document that answer a message."""

import math
from collections.abc import Callable, Sequence
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from brillig_models import bm25
from brillig_models.bm25 import Floats, Hits, Numbers, Postings, ranges
from brillig_models.encoder import Reading, VectorCache
from brillig_models.ranking import alike, meaning
from brillig_models.ranking.evidence import Match
from brillig_models.ranking.meaning import Space, Tokens, best
from brillig_models.ranking.passage_arrays import Layout, Text, build
from brillig_models.ranking.query import Query
from brillig_models.ranking.shortlist import Scored, Shortlist
from brillig_models.ranking.stored import restore, stored

__all__ = ["PassageIndex", "Quote", "Text"]

OVERRULES = 0.5
"""A passage this much higher in priority replaces a copy of itself that gives other figures."""
_SHORTLIST = 6
_MOST_SCANNED = 100_000  # sentences
_NAMES_SUBJECT = 0.5  # of a query
_LANGUAGE_SAMPLE = 150
_LANGUAGES_KEPT = 10_000


class Quote(Match, frozen=True):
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
        self._language_of = lru_cache(_LANGUAGES_KEPT)(
            lambda text: language_of(text[:_LANGUAGE_SAMPLE])
        )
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
        return self.rank(shortlist, query)[:limit] if shortlist else []

    def rank(self, shortlist: Shortlist, query: Query) -> list[Quote]:
        answers = self._distinct(sorted(self._windows(shortlist), reverse=True), shortlist)
        leaders = [Scored(each[0].score, each[0].place, each[0].share) for each in answers]
        chosen = [self._preferred(versions, query.language) for versions in answers]
        return [
            Quote(window.passage, evidence, window.start, window.stop)
            for window, evidence in zip(chosen, shortlist.evidence(leaders), strict=True)
        ]

    def sentence(self, item: int) -> tuple[int, int, int]:
        """The passage, start and end of an item of a shortlist."""
        block = self._layout.block_starts.searchsorted(item, "right") - 1
        start, stop = self._layout.spans[item].tolist()
        return self._layout.block_passages.item(block), start, stop

    def _preferred(self, versions: list[_Window], language: str) -> _Window:
        """The one in the visitor's language, then of the highest priority, then the first."""
        first = versions[0].block
        translated = any(self._are_close(first, other.block) for other in versions[1:])

        def preference(window: _Window) -> tuple[int, float, int]:
            passage = self._passages[window.passage]
            kinship = alike.kinship(self._language_of(passage.text), language) if translated else 0
            return kinship, passage.priority, -window.block

        return max(versions, key=preference)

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
        is_close = self._are_close(one.block, other.block)
        if is_close and self._language_of(first.text) != self._language_of(second.text):
            texts = first.text[one.start : one.stop], second.text[other.start : other.stop]
            return alike.may_translate(*texts)
        # Only what the query cannot tell apart is worth the time that comparing words takes.
        covered = shortlist.features["lexical"].item(one.place)
        if not covered or covered != shortlist.features["lexical"].item(other.place):
            return False
        # A section that is asked for by its heading alone is one answer, which starts at its top.
        subject = shortlist.features["subject"].item(one.place)
        if first.heading == second.heading and covered == subject >= _NAMES_SUBJECT:
            return True
        sentence, rival = (
            self._passages[passage].text[start:stop]
            for passage, start, stop in map(
                self.sentence, shortlist.items[[one.place, other.place]]
            )
        )
        overruled = abs(first.priority - second.priority) >= OVERRULES
        agree = overruled or alike.figures(sentence) == alike.figures(rival)
        return sentence == rival or (agree and alike.is_copy(sentence, rival))

    def _are_close(self, *blocks: int) -> bool:
        if not self._has_vectors:
            return False
        first, second = self._block_space.at(np.array(blocks))
        return bool(first @ second >= alike.TRANSLATION_COSINE)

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
            promise = promise + self._nearness(reading)
        elif not words.known:
            return None
        blocks = best(promise, _SHORTLIST)

        sizes = block_starts[blocks + 1] - block_starts[blocks]
        sentences = ranges(block_starts[blocks], block_starts[blocks + 1])
        rows = np.append(sentences, self._sentences + blocks)
        present = words.rows.presence(rows, self._sentences + self._blocks, len(words.shares))
        matches = _Matches(present, sizes)
        covered, in_heading = matches.with_heading @ words.shares, matches.heading @ words.shares
        size = np.log(sizes).repeat(sizes)
        opening = sentences == block_starts[blocks].repeat(sizes)
        features = {
            "okapi": words.okapi[blocks].repeat(sizes),
            "lexical": covered,
            "found": np.log1p(matches.nearby @ words.shares * words.mass),
            "subject": in_heading,
            "size": size,
            "opening": opening * 1.0,
            # A query that only names the subject is best met by how the text begins; but the
            # longer the text, the less that says about where the answer is, or whether.
            "opening_on_subject": opening * in_heading,
            "size_on_subject": size * in_heading,
            "beyond_subject": (covered - in_heading) / (1 - in_heading + 0.5 / (words.mass + 0.01)),
        }
        shared = {
            # Few known words suggest another language, which only the encoder can make up for.
            "known": words.known if reading else max(words.known, 0.5),
            "mass": math.log1p(words.mass),
            "unspaced": float(words.shares @ bm25.are_pairs(query.bag.keys)),
        }
        if reading:
            features |= self._by_meaning(reading, blocks, rows, sizes)
        return Shortlist("passage", "full" if reading else "words", sentences, features, shared)

    def _nearness(self, reading: Reading) -> Floats:
        """Of each block: as a whole, and by its nearest sentence or its heading."""
        whole = self._block_space.cosines(reading.vector)
        if self._sentences > _MOST_SCANNED:
            return whole
        cosines = self._row_space.cosines(reading.vector)
        nearest = np.maximum.reduceat(cosines[: self._sentences], self._layout.block_starts[:-1])
        return (whole + np.maximum(nearest, cosines[self._sentences :])) / 2

    def _match_words(self, query: Query) -> _Words:
        keys = query.bag.keys
        places, lengths = self._block_postings.locate(keys)
        affordable = bm25.affordable(lengths)
        masses = query.bag.masses * bm25.telling(lengths, self._blocks) * affordable
        mass = float(masses.sum()) + 1e-9
        shares = masses / mass
        okapi = self._block_postings.scores(places[affordable], shares[affordable], self._blocks)
        row_places, row_lengths = self._row_postings.locate(keys)
        rows = self._row_postings.read(row_places, row_lengths * affordable)
        known = float(shares @ (lengths > 0))
        return _Words(rows, okapi, shares, known, mass)

    def _by_meaning(
        self, reading: Reading, blocks: Numbers, rows: Numbers, sizes: Numbers
    ) -> dict[str, Floats]:
        cosines = self._row_space.at(rows) @ reading.vector
        matches = _Matches(self._tokens.align(reading, rows), sizes)
        return {
            "semantic": cosines[: -len(blocks)],
            "heading_semantic": cosines[-len(blocks) :].repeat(sizes),
            "block_semantic": (self._block_space.at(blocks) @ reading.vector).repeat(sizes),
            "aligned": matches.with_heading @ reading.rarity,
            "unaligned": meaning.unaligned(matches.nearby, reading),
        }


class _Matches:
    """How well each part of a query is matched by each sentence, and by what surrounds it."""

    def __init__(self, by_row: NDArray[Any], sizes: Numbers) -> None:
        """`by_row` holds the sentences of blocks of these sizes, then the blocks' headings."""
        self.heading = by_row[-len(sizes) :].repeat(sizes, axis=0)
        self.with_heading = np.maximum(by_row[: -len(sizes)], self.heading)
        ends = sizes.cumsum()
        places = np.arange(ends[-1])
        before = self.with_heading[np.maximum(places - 1, (ends - sizes).repeat(sizes))]
        after = self.with_heading[np.minimum(places + 1, (ends - 1).repeat(sizes))]
        self.nearby = np.maximum(self.with_heading, np.maximum(before, after))
