"""One ranking of everything that could answer. Its work runs on the model thread."""

from __future__ import annotations

import logging
from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING

from brillig.candidates import Candidate, Ranked
from brillig.forms.filling import start_form
from brillig.routing.generic import is_contested, settle
from brillig.routing.rivals import rival_of_best, settle_quotes
from brillig.senses import weigh
from brillig.turn import Turn
from brillig_models.ranking.confidence import ANSWER, SUGGEST, SURE, confidence
from brillig_models.ranking.query import encode_each

if TYPE_CHECKING:
    from brillig.routing.context import Context

log = logging.getLogger(__name__)

_STILL_OPEN = 0.3  # by its words alone; the encoder may find such a rival the better


async def rank(context: Context) -> list[Ranked]:
    """Best first. The encoder runs only if no candidate is sure without it."""
    workers, analysis = context.workers, context.analysis
    async with workers.rankings:
        workers.unranked.enter(analysis)
        try:
            ranked = await workers.models.call(partial(_without_encoder, context))
            if ranked is None:
                ranked = await workers.models.call(partial(_with_encoder, context))
            return ranked
        finally:
            # No work is done for a cancelled turn, and no handler sees other visitors' texts.
            workers.unranked.leave(analysis)
            workers.unencoded.leave(analysis)
            analysis.query.company = ()


def _without_encoder(context: Context) -> list[Ranked] | None:
    """None if the encoder is needed, for which the message then waits."""
    query, encoder = context.analysis.query, context.bot.analyser.encoder
    query.company = context.workers.unranked.leave_with_others(context.analysis)
    had_vector = query.vector is not None
    ranked = _rank_once(context)
    if had_vector or _is_sure(ranked) or not (encoder and encoder.can_read(query.text)):
        return _settled(context, ranked)
    context.workers.unencoded.enter(context.analysis)
    return None


def _with_encoder(context: Context) -> list[Ranked]:
    query, encoder = context.analysis.query, context.bot.analyser.encoder
    assert encoder is not None
    query.company = context.workers.unencoded.leave_with_others(context.analysis)
    encode_each([query, *query.company], encoder)
    return _settled(context, _rank_once(context))


def _settled(context: Context, ranked: list[Ranked]) -> list[Ranked]:
    ranked = settle(sorted(settle_quotes(ranked), key=_order))
    if ranked and ranked[0].confidence >= SUGGEST:
        context.trace.skill = ranked[0].skill
        ranked[0].word()
    return ranked


def _is_sure(ranked: list[Ranked]) -> bool:
    if not ranked or ranked[0].confidence < SURE or ranked[0].candidate.weighs_rivals:
        return False
    return not is_contested(ranked) and rival_of_best(ranked, _STILL_OPEN) is None


def _rank_once(context: Context) -> list[Ranked]:
    best: dict[tuple[str, str], Ranked] = {}
    for skill, candidate in _candidates(context):
        each = Ranked(skill, candidate, confidence(candidate.evidence))
        same = best.get((skill, candidate.key))
        if same is None or same.confidence < each.confidence:
            best[skill, candidate.key] = each
    ranked = weigh(sorted(best.values(), key=_order), context.analysis)
    return sorted(ranked, key=_order)


def _order(each: Ranked) -> tuple[bool, float]:
    return each.candidate.generic or each.confidence < ANSWER, -each.confidence


def _candidates(context: Context) -> Iterator[tuple[str, Candidate]]:
    catalogue = context.bot.catalogue
    for intent, evidence in catalogue.match(context.analysis):
        title = intent.title(context.analysis.language)
        yield (
            intent.skill,
            Candidate(
                f"/{intent.name}",
                title,
                evidence,
                word=partial(str, title),
                act=partial(start_form, context, intent),
                senses=catalogue.senses.get(intent, frozenset()),
                requires_sense=intent.sense,
            ),
        )
    for name, loaded in context.bot.skills.items():
        for propose in loaded.skill.proposers:
            context.trace.skill = name
            try:
                yield from [(name, candidate) for candidate in propose(Turn(context, name))]
            except Exception:
                log.exception('skill "%s" failed to propose', name)
                context.trace.failed = True
