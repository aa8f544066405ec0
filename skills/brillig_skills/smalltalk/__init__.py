"""Greets, thanks, apologises and says what the bot is, in replies that its owner can read."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from brillig import Analysis, Candidate, Evidence, Library, Ranked, Reply, Skill, Turn
from brillig_skills.smalltalk.recognising import ALL_BUT_SURE, Guess
from brillig_skills.smalltalk.replying import Said, Talker
from brillig_skills.smalltalk.settings import Settings
from brillig_skills.smalltalk.spelling import has_question_mark

skill = Skill("smalltalk", settings=Settings)

_PLAIN_WORDS = 2
_SURE = Evidence("example", lexical=1.0, margin=1.0)
# An owner's entry that comes this near is offered, rather than small talk that is only likely.
_RIVAL, _RIVAL_WORDS, _RIVAL_MEANING = 0.25, 0.35, 0.75


@skill.index
def talker(library: Library) -> Talker:
    return Talker(library)


@skill.propose
def sure(turn: Turn) -> Iterator[Candidate]:
    """A listed example answers at once, and a plain one such as "hi" without the encoder.

    A message that is all but sure to be small talk only keeps unrelated entries from answering.
    Then it declines, so that `likely` can weigh it against the near misses, with the encoder.
    """
    own, query = turn.index(talker), turn.analysis.query
    after = turn.state.get("kind", "")
    kinds = query.remember((skill, "listed"), lambda: own.recogniser.listed(turn.analysis, after))
    said = query.remember((skill, "said"), lambda: _say(turn, kinds)) if kinds else None
    if not kinds and own.recogniser.is_plausible(turn.analysis):
        guess = _guess(turn, ALL_BUT_SURE, with_encoder=query.vector is not None)
        kinds = [guess.kind] if guess.chance >= ALL_BUT_SURE else []
    if kinds and own.has_reply(turn, kinds):
        yield Candidate(
            "chat",
            "",
            _SURE,
            lambda: said.reply if said else None,
            remember=said.state if said else {},
            near_miss="hide",
            generic=True,
            # The owner may have an entry for this in other words, which only the encoder finds.
            weighs_rivals=said is None or len(turn.analysis.tokens) > _PLAIN_WORDS,
            stands_for=lambda rival: own.rivals.is_own_version(rival, kinds, turn.analysis),
        )


@skill.fallback(priority=10)
async def likely(turn: Turn, near: Sequence[Ranked]) -> Reply | None:
    if any(each.confidence >= _RIVAL and _resembles(each.candidate.evidence) for each in near):
        return None
    said = await turn.compute(lambda: _say_if_likely(turn))
    if said is None:
        return None
    turn.state.update(said.state)
    return said.reply


@skill.review
async def forget(turn: Turn, reply: Reply) -> None:
    """Only the turn just before is context."""
    if reply.skill != skill.name:
        turn.state.clear()


def _resembles(evidence: Evidence) -> bool:
    alike = evidence.lexical >= _RIVAL_WORDS or (evidence.semantic or 0) >= _RIVAL_MEANING
    return evidence.kind == "example" and alike


def _with_greeting(turn: Turn) -> Analysis:
    """The router takes a greeting off, which in "thanks ever so much" is the whole point."""
    is_rest = turn.message != turn.text and turn.message.endswith(turn.text)
    if not is_rest or has_question_mark(turn.text):
        return turn.analysis
    return turn.analysis.query.remember(skill, lambda: replace(turn.analysis, text=turn.message))


def _guess(turn: Turn, needed: float, *, with_encoder: bool) -> Guess:
    own = turn.index(talker)
    analysis, previous = _with_greeting(turn), own.previous(turn)
    return own.recogniser.guess(analysis, previous, with_encoder=with_encoder, needed=needed)


def _say(turn: Turn, kinds: list[str]) -> Said | None:
    own = turn.index(talker)
    return (turn.settings.generate and own.generated(turn)) or own.approved(turn, kinds)


def _say_if_likely(turn: Turn) -> Said | None:
    own = turn.index(talker)
    if not turn.settings.generate and own.recogniser.is_far(_with_greeting(turn)):
        return None
    guess = _guess(turn, own.recogniser.likely, with_encoder=True)
    if guess.chance > own.recogniser.likely:
        return _say(turn, [guess.kind])
    return own.generated(turn) if turn.settings.generate and not guess.asks else None
