"""Words the reply to small talk."""

from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from brillig import Button, Library, Message, Reply, Turn
from brillig_models.language.tags import (
    CANTONESE,
    CHINESE,
    SIMPLIFIED,
    TRADITIONAL,
    UNDETERMINED,
    tags_meant_by,
)
from brillig_models.language.writing import chinese_script
from brillig_models.seq2seq.model import Prompt, Seq2Seq, read_card
from brillig_models.text.tokens import words
from brillig_skills.smalltalk.exchanges import NO_REPLY, OTHER
from brillig_skills.smalltalk.phrasebook import Phrasebook
from brillig_skills.smalltalk.recognising import Recogniser, shipped_model
from brillig_skills.smalltalk.rivals import Rivals
from brillig_skills.smalltalk.spelling import plain

_OFFERS_TOPICS = "abilities"
_TOPICS = 3
_TOPIC_CHARACTERS = 60
_ENTRIES_SAMPLED = 300
_REMEMBERED_REPLIES = 3


class Said(NamedTuple):
    reply: Reply
    state: dict[str, object]  # for the turn after


class Talker:
    def __init__(self, library: Library) -> None:
        settings, vectors = library.settings, library.vectors
        self._library = library
        cache = library.cache if settings.exchanges else library.shared_cache
        self._book = Phrasebook.load(settings.exchanges, cache)
        self.recogniser = Recogniser(self._book, vectors.encoder.name if vectors else None, cache)
        self._spoken = [tag for name in library.bot.languages for tag in tags_meant_by(name)]
        self.rivals = Rivals(library, self.recogniser)
        self._own_model = None
        if settings.model:
            self._own_model = library.folder / Path(settings.model).expanduser()
            read_card(self._own_model)  # a wrong file shows at the start, not in a conversation

    @cached_property
    def _model(self) -> Seq2Seq:
        return Seq2Seq(self._own_model) if self._own_model else shipped_model()

    def previous(self, turn: Turn) -> str:
        """The last reply if it was small talk, as the shipped model knows it."""
        language, kind = turn.state.get("language", ""), turn.state.get("kind", "")
        return next(iter(self._book.learned.get(language, {}).get(kind, ())), "")

    def _language_of(self, turn: Turn) -> str:
        """A word or two can mislead the detector, and small talk's own words know better."""
        if not turn.language_is_guess or turn.language in (SIMPLIFIED, TRADITIONAL):
            return turn.language
        tokens = plain(words(turn.message))
        speakers = self._book.languages_with(tokens)
        if turn.language == CANTONESE:
            # It is seldom written in Simplified, so there a tie goes to Mandarin.
            script = chinese_script(turn.message) or SIMPLIFIED
            is_mandarin = script in speakers and (script == SIMPLIFIED or CANTONESE not in speakers)
            is_mandarin &= not any(self._book.speakers.get(word) == CANTONESE for word in tokens)
            return script if is_mandarin and script in (self._spoken or CHINESE) else CANTONESE
        if not speakers or turn.language in speakers or (OTHER in speakers and not self._spoken):
            return turn.language
        return next((tag for tag in self._spoken if tag in speakers), (self._spoken or speakers)[0])

    def _replies(self, kind: str, spoken: str) -> tuple[str, list[str]]:
        """In the first language that has this kind, of those that suit the visitor."""
        everything = self._book.replies
        relatives = CHINESE[::-1] if spoken in CHINESE else ()
        for tag in (spoken, *relatives, *self._spoken[:1], "en", *everything):
            if kind in everything.get(tag, ()):
                return tag, everything[tag][kind]
        return spoken, []

    def has_reply(self, turn: Turn, kinds: list[str]) -> bool:
        return any(self._replies(kind, turn.language)[1] for kind in kinds)

    def approved(self, turn: Turn, kinds: list[str]) -> Said | None:
        """None if the owner has switched the kind off."""
        spoken = self._language_of(turn)
        kind = self.recogniser.choose(kinds, Prompt(turn.message, self.previous(turn), spoken))
        language, replies = self._replies(kind, spoken)
        if not replies:
            return None
        recent: list[str] = turn.state.get("recent", [])
        fresh = [reply for reply in replies if reply not in recent] or [
            min(replies, key=recent.index)
        ]
        reply = fresh[0]
        if len(fresh) > 1:
            scores = self._model.score(self._prompt(turn, language), fresh)
            reply = fresh[scores.index(max(scores))]
        buttons = self._topics(language) if kind == _OFFERS_TOPICS else []
        message = Message(reply.replace("{name}", turn.bot.name), buttons)
        return Said(
            Reply([message], "chat", language=spoken), _state(recent, reply, language, kind)
        )

    def generated(self, turn: Turn) -> Said | None:
        """None if the model has nothing to say that is free of figures."""
        language = self._language_of(turn)
        for reply in self._model.generate(self._prompt(turn, language)):
            if reply == NO_REPLY:
                return None
            if reply.strip() and not _has_figure(reply, language):
                message = Message(reply.replace("{name}", turn.bot.name), generated=True)
                state = _state(turn.state.get("recent", []), reply, language, "")
                return Said(Reply([message], "chat", language=language), state)
        return None

    def _prompt(self, turn: Turn, language: str) -> Prompt:
        known = self._model.card.languages
        if language not in known:
            language = next(
                (tag for tag in (*self._spoken, "en", *known) if tag in known), UNDETERMINED
            )
        return Prompt(turn.message, (turn.state.get("recent") or [""])[-1], language)

    def _topics(self, language: str) -> list[Button]:
        """The first few questions of the FAQ that the visitor can read."""
        return [Button(question) for question in self._questions.get(language, ())[:_TOPICS]]

    @cached_property
    def _questions(self) -> dict[str, list[str]]:
        entries = self._library.entries
        questions: dict[str, list[str]] = {}
        for entry in entries[:: 1 + len(entries) // _ENTRIES_SAMPLED]:
            if len(question := entry.questions[0]) <= _TOPIC_CHARACTERS and question[0] != "/":
                questions.setdefault(self._library.language_of(question), []).append(question)
        return questions


def _state(recent: list[str], reply: str, language: str, kind: str) -> dict[str, object]:
    others = [each for each in recent if each != reply]
    return {"recent": [*others, reply][-_REMEMBERED_REPLIES:], "language": language, "kind": kind}


def _has_figure(reply: str, language: str) -> bool:
    """A number, a price, a date or a length of time, which the model could only have made up."""
    from brillig_models.entities import find_dates, find_durations
    from brillig_models.money import find_prices
    from brillig_models.numbers import find_numbers

    return bool(
        any(character.isdigit() for character in reply)
        or any(found.value > 1 for found in find_numbers(reply, language))
        or find_prices(reply, language)
        or find_durations(reply, language)
        or find_dates(reply, language)
    )
