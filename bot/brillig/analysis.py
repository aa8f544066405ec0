"""What is known about a message. Each part is worked out once, on first use."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING

from brillig.paths import cache_dir
from brillig_models.language.tags import CHINESE, SIMPLIFIED, UNDETERMINED, normalise_tag
from brillig_models.ranking.query import Query
from brillig_models.text.tokens import words

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

    from brillig.senses import Sense, Senses
    from brillig.settings import Settings
    from brillig_models.encoder import Encoder, VectorCache
    from brillig_models.entities.found import Found
    from brillig_models.language import LanguageDetector
    from brillig_models.money.amount import Price
    from brillig_models.sentiment import Mood, Sentiment


@dataclass(frozen=True)
class Analyser:
    """The models that analyse one bot's messages."""

    settings: Settings
    detector: LanguageDetector
    encoder: Encoder | None
    vectors: VectorCache | None
    senses: Senses
    fingerprint: str

    @cached_property
    def shared_vectors(self) -> VectorCache | None:
        """For built-in examples, which need encoding only once for all bots."""
        from brillig_models.encoder import VectorCache

        return VectorCache(self.encoder, cache_dir() / "vectors") if self.encoder else None

    @cached_property
    def sentiment(self) -> Sentiment:
        from brillig_models.sentiment import Sentiment

        return Sentiment(self.shared_vectors)

    def language_of(
        self,
        text: str,
        *,
        given: str | None = None,
        current: str | None = None,
        hint: str | None = None,
    ) -> str:
        tag = normalise_tag(given or "")
        if tag == UNDETERMINED:
            return self.detector.detect(text, current, hint)
        if tag == "zh":  # it names no script
            found = self.detector.detect(text, current, tag)
            return found if found in CHINESE else SIMPLIFIED
        return tag


@dataclass
class Analysis:
    text: str
    language: str
    analyser: Analyser
    history: Sequence[str] = ()  # the visitor's last few questions, oldest first
    chosen_senses: Mapping[str, str] = field(default_factory=dict)  # word → the visitor's choice

    @cached_property
    def tokens(self) -> list[str]:
        return words(self.text)

    @cached_property
    def query(self) -> Query:
        """For searching. Its vector is None until something has needed the encoder."""
        return Query(self.text, self.language)

    @cached_property
    def vector(self) -> NDArray[np.float32] | None:
        """Runs the encoder if need be, so an async handler reads it through `turn.compute`."""
        encoder = self.analyser.encoder
        if self.query.vector is None and encoder is not None:
            self.query.encode(encoder)
        return self.query.vector

    @cached_property
    def senses(self) -> list[Sense]:
        return self.analyser.senses.read(self)

    @cached_property
    def prices(self) -> list[Found[Price]]:
        from brillig_models.money import find_prices

        return find_prices(self.text, self.language, self.analyser.settings.currency)

    @cached_property
    def sentiment(self) -> Mood:
        """Needs the vector, so an async handler reads it through `turn.compute`."""
        return self.analyser.sentiment.read(self.text, self.vector)
