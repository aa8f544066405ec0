"""Decides which question is really being asked, and so whose ranking counts."""

from dataclasses import replace
from typing import NamedTuple

from brillig.candidates import Ranked
from brillig.routing.context import Context, as_reply
from brillig.routing.questions import as_follow_up, without_greeting
from brillig.words import is_question, pattern
from brillig_models.ranking.confidence import ANSWER, SUGGEST, SURE
from brillig_models.text.tokens import PHRASE, PIECE, terms

CONSIDERED = 4
# A follow-up's answer must hold this share of the words that it adds.
MENTIONED = 0.5


class Choice(NamedTuple):
    context: Context  # about the question as it was understood
    ranked: list[Ranked]
    topic: str  # what the next follow-up refers to

    @property
    def winner(self) -> Ranked | None:
        return self.ranked[0] if self.ranked and self.ranked[0].confidence >= ANSWER else None


async def as_asked(context: Context) -> Choice:
    return Choice(context, await context.rank(), context.analysis.text)


async def choose(context: Context) -> Choice:
    language = context.analysis.language
    asked = context.about(without_greeting(context.analysis.text, language))
    choice = await as_asked(asked)
    if follow_up := await _following_up(choice):
        return follow_up
    is_address = len(asked.analysis.tokens) <= 3 and not is_question(asked.analysis.text, language)
    if asked is not context and not choice.winner and is_address:
        # In "hello my friend" the greeting is the whole point.
        whole = await as_asked(context)
        return whole if whole.winner else choice
    return choice


async def _following_up(own: Choice) -> Choice | None:
    context, dialogue = own.context, own.context.dialogue
    if not dialogue.topic:
        return None
    rest = as_follow_up(context.analysis.text, context.analysis.language)
    if rest is None:
        return None
    if winner := own.winner:
        # A skill that recognises things follows them through the conversation itself.
        is_whole = len(context.analysis.tokens) > 5 or winner.candidate.evidence.kind == "entity"
        if is_whole or winner.candidate.generic or winner.confidence >= SURE:
            return None
    joined = context.about(f"{dialogue.topic.rstrip('?？.。 ')} {rest}")
    ranked = await joined.rank()
    found = await context.workers.models.call(
        lambda: _continuation(context, ranked[:CONSIDERED], rest, own.ranked)
    )
    return Choice(joined, found, dialogue.topic) if found else None


def _continuation(
    context: Context, joined: list[Ranked], rest: str, own: list[Ranked]
) -> list[Ranked]:
    """The answer to both questions together that also speaks of what the second one adds."""
    last = (context.dialogue.last_skill, context.dialogue.last_key)
    likely = {(each.skill, each.candidate.key) for each in own if each.confidence >= SUGGEST}
    language = context.analysis.language
    added, topic = _stems(rest, language), _stems(context.dialogue.topic, language)
    # The last answer draws confidence away merely by matching its own question again.
    drawn = sum(each.confidence for each in joined if (each.skill, each.candidate.key) == last)
    for each in sorted(joined, key=lambda each: (each.skill, each.candidate.key) == last):
        identity = (each.skill, each.candidate.key)
        if each.candidate.generic or not (reply := as_reply(each.word(), each.skill)):
            continue
        said = _stems(f"{each.candidate.title} {reply.text}", language)
        is_mentioned = bool(added) and len(added & said) > MENTIONED * len(added)
        total = each.confidence + (drawn if identity != last and topic & said else 0)
        if total >= ANSWER and (is_mentioned or (identity in likely and identity != last)):
            return [replace(each, confidence=min(total, max(SURE, each.confidence)))]
    return []


def _stems(text: str, language: str) -> set[str]:
    """Those of the words that carry meaning."""
    text = pattern("<<pronoun>>|<<minor>>|<<question_start>>", language).sub(" ", text)
    return {term for term in terms(text) if not {PIECE, PHRASE, " "} & set(term)}
