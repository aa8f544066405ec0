"""Learned subwords, and how a turn is laid out as numbers."""

import io
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple, Self

import sentencepiece

from brillig_models.text.folding import fold

if TYPE_CHECKING:
    from brillig_models.corpus.files import Pair

PADDING, UNKNOWN, START, END = range(4)
MAX_TOKENS = 64  # of a message, and of a reply
MAX_PREVIOUS = 24
POSITIONS = 1 + MAX_TOKENS + MAX_PREVIOUS
_MAX_CHARACTERS = 1000
_LEARNED_FROM = 200_000


class Source(NamedTuple):
    tokens: list[int]
    positions: list[int]


class Vocabulary:
    """Messages are folded and cut into short pieces, which carry over to unseen wordings.
    Replies keep their spelling, and their pieces may span words, so that they take few steps."""

    def __init__(self, messages: bytes, replies: bytes, languages: Sequence[str]) -> None:
        self.messages, self.replies, self.languages = messages, replies, list(languages)
        self._messages = sentencepiece.SentencePieceProcessor(model_proto=messages)
        self._replies = sentencepiece.SentencePieceProcessor(model_proto=replies)

    @classmethod
    def learn(cls, pairs: Sequence["Pair"], size: int) -> Self:
        sample = pairs[:: 1 + len(pairs) // _LEARNED_FROM]
        asked = {fold(text) for pair in sample for text in (pair.question, pair.previous)}
        messages = _learn(sorted(asked), size, max_sentencepiece_length=12)
        replies = _learn(
            [pair.answer for pair in sample],
            size,
            byte_fallback=True,  # so that any reply can be scored
            split_by_whitespace=False,
            split_by_unicode_script=False,
            max_sentencepiece_length=32,
        )
        return cls(messages, replies, sorted({pair.language for pair in pairs} - {""}))

    @property
    def source_size(self) -> int:
        return len(self._messages) + len(self.languages)

    @property
    def target_size(self) -> int:
        return len(self._replies)

    def source(self, message: str, previous: str, language: str) -> Source:
        """The language to reply in, the message, and the end of the turn before it."""
        tag = START
        if language in self.languages:
            tag = len(self._messages) + self.languages.index(language)
        asked = [tag, *self._messages.encode(fold(_clip(message)))[:MAX_TOKENS]]
        before = self._messages.encode(fold(_clip(previous[-_MAX_CHARACTERS:])))[-MAX_PREVIOUS:]
        # Positions of their own tell the two turns apart.
        positions = [*range(len(asked)), *range(POSITIONS - len(before), POSITIONS)]
        return Source(asked + before, positions)

    def target(self, reply: str) -> list[int]:
        """A reply that is too long is cut, and so has no end."""
        return [*self._replies.encode(_clip(reply)), END][:MAX_TOKENS]

    def text(self, tokens: Sequence[int]) -> str:
        return str(self._replies.decode(list(tokens)))


def _clip(text: str) -> str:
    return text[:_MAX_CHARACTERS].encode(errors="replace").decode()


def _learn(texts: Iterable[str], size: int, **options: Any) -> bytes:
    clipped = [_clip(text) for text in texts]
    model = io.BytesIO()
    sentencepiece.SentencePieceTrainer.train(
        sentence_iterator=iter(clipped),
        model_writer=model,
        model_type="bpe",
        # Every character needs a place, and Chinese alone has thousands.
        vocab_size=size + len(set().union(*clipped)) + 260,
        hard_vocab_limit=False,
        character_coverage=0.9999,
        normalization_rule_name="identity",
        pad_id=PADDING,
        unk_id=UNKNOWN,
        bos_id=START,
        eos_id=END,
        num_threads=1,
        minloglevel=2,
        **options,
    )
    return model.getvalue()
