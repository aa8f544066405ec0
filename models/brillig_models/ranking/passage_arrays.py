"""Turns passages into the arrays that a passage index searches."""

from bisect import bisect_right
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from brillig_models.bm25 import Counts, Numbers, Postings
from brillig_models.encoder import VectorCache, unit
from brillig_models.ranking import meaning
from brillig_models.ranking.meaning import Space
from brillig_models.ranking.quotes import quotable_spans, room_after
from brillig_models.ranking.stored import Arrays, flatten
from brillig_models.text.tokens import terms

# A passage of many pages is searched in blocks, so that no query has to read all of it.
_BLOCK_CHARACTERS = 2500
_BLOCK_SENTENCES = 30


class Text(NamedTuple):
    """A passage to index."""

    text: str
    heading: str = ""
    lead_in: int = 0  # this much of its start, such as a list's introduction, is in every quote
    priority: float = 0.0  # log odds in its favour


class Layout(NamedTuple):
    """Where sentences and blocks lie. Rows are the sentences, then each block's heading."""

    spans: Numbers  # of each sentence in its passage
    reach: Numbers  # one past the last sentence of the longest quote that starts with each
    block_starts: Numbers  # each block's first sentence, then the number of sentences
    block_passages: Numbers


def _lay_out(passages: Sequence[Text]) -> Layout:
    spans: list[tuple[int, int]] = []
    reach: list[int] = []
    block_starts: list[int] = []
    block_passages: list[int] = []
    for number, passage in enumerate(passages):
        room = room_after(passage.lead_in)
        blocks: list[list[tuple[int, int]]] = []
        for span in quotable_spans(passage.text, passage.lead_in):
            if (
                not blocks
                or len(blocks[-1]) == _BLOCK_SENTENCES
                or span[1] - blocks[-1][0][0] > _BLOCK_CHARACTERS
            ):
                blocks.append([])
            blocks[-1].append(span)
        for block in blocks:
            ends = [stop for _, stop in block]
            reach += [len(spans) + bisect_right(ends, start + room) for start, _ in block]
            block_starts.append(len(spans))
            block_passages.append(number)
            spans += block
    return Layout(
        np.array(spans, np.int32).reshape(-1, 2),
        np.array(reach, np.int32),
        np.array([*block_starts, len(spans)]),
        np.array(block_passages, np.int32),
    )


def build(passages: Sequence[Text], vectors: VectorCache | None) -> Arrays:
    layout = _lay_out(passages)
    blocks = len(layout.block_passages)
    if not blocks:
        return flatten(layout=layout)
    sentence_blocks = np.arange(blocks).repeat(np.diff(layout.block_starts))
    texts = [
        passages[number].text[start:stop]
        for number, (start, stop) in zip(
            layout.block_passages[sentence_blocks].tolist(), layout.spans.tolist(), strict=True
        )
    ]
    for number in layout.block_passages.tolist():
        passage = passages[number]
        texts.append(f"{passage.heading} {passage.text[: passage.lead_in]}".strip())

    arrays = flatten(layout=layout) | _postings(texts, sentence_blocks, blocks)
    if vectors:
        whole, tokens = meaning.read(vectors, texts)
        sentences = whole[: len(sentence_blocks)]
        lengths = np.sqrt(np.diff(layout.spans), dtype=np.float16)
        sums = np.add.reduceat(sentences * lengths, layout.block_starts[:-1], dtype=np.float32)
        arrays |= flatten(
            tokens=tokens, row_space=Space.of(whole), block_space=Space.of(unit(sums))
        )
    return arrays


def _postings(texts: list[str], sentence_blocks: Numbers, blocks: int) -> Arrays:
    by_row = Counts.of(map(terms, texts))
    by_block = by_row.merged(np.append(sentence_blocks, np.arange(blocks)))
    of_blocks = Postings.of(by_block, by_block.okapi(blocks))
    del by_block
    return flatten(rows=Postings.of(by_row, by_row.okapi(len(texts))), blocks=of_blocks)
