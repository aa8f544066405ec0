"""Tells whether a message in the middle of a form is about something else."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING

from brillig.forms.reading import Value, attempts_value
from brillig.words import is_question
from brillig_models.ranking.confidence import ANSWER, SUGGEST

if TYPE_CHECKING:
    from brillig.candidates import Ranked
    from brillig.forms.parameters import Parameter
    from brillig.intents import LoadedIntent
    from brillig.routing.context import Context

BARE_SHARE = 0.6  # values that are this much of a message are an answer, even as "tomorrow?"
SHARED_WORDS = 0.5  # a likeness in meaning alone is too little to pass over an answer
SENTENCE_TOKENS = 3


async def is_detour(
    context: Context, intent: LoadedIntent, asked: Parameter | None, values: Mapping[str, Value]
) -> bool:
    """`asked` is None at the confirmation; `values` are those that the message seems to give."""
    text = context.analysis.text
    asks = is_question(text, context.analysis.language)
    is_free_text = asked is not None and asked.is_free_text
    is_bare = sum(len(value.written) for value in values.values()) >= BARE_SHARE * len(text)
    if is_bare and not is_free_text:
        return False
    if not asks and (values or await _attempts_value(context, intent, asked)):
        answers = asked.name in values if asked else bool(values)
        shared_words = SHARED_WORDS if answers else 0
        return not is_free_text and await _starts_another_intent(context, intent, shared_words)
    best = next(iter(await context.rank()), None)
    has_mark = text.endswith(("?", "？", "؟"))
    # "could be Friday" only starts like a question.
    surely_asks = asks and not is_free_text and (has_mark or not values)
    if best and best.confidence >= (SUGGEST if surely_asks else ANSWER):
        # "A couple" is a poor answer to "How many?", not small talk about families.
        is_answer = (values or not asks) and best.candidate.generic and not is_free_text
        return not _is_own(best, intent) and not is_answer
    if is_free_text:
        return has_mark
    return asks and not values and len(context.analysis.tokens) >= SENTENCE_TOKENS


async def _attempts_value(context: Context, intent: LoadedIntent, asked: Parameter | None) -> bool:
    slots = [asked] if asked else intent.parameters.values()
    return await context.workers.models.call(lambda: attempts_value(context, intent, slots))


async def _starts_another_intent(
    context: Context, intent: LoadedIntent, shared_words: float
) -> bool:
    """The 12 of "track order 12" does not answer "For how many?"."""
    if len(context.analysis.tokens) < SENTENCE_TOKENS:
        return False
    best = next(iter(await context.rank()), None)
    return (
        best is not None
        and best.confidence >= ANSWER
        and best.candidate.key.startswith("/")
        and best.candidate.evidence.lexical >= shared_words
        and not _is_own(best, intent)
    )


def _is_own(ranked: Ranked, intent: LoadedIntent) -> bool:
    return (ranked.skill, ranked.candidate.key) == (intent.skill, f"/{intent.name}")
