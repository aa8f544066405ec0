"""Turns a ranking into a reply: an answer, a "did you mean", or "I don't know"."""

import copy
from collections.abc import Sequence

from brillig.candidates import Ranked
from brillig.messages import Button, Message, Reply
from brillig.payloads import write_payload
from brillig.routing.choosing import Choice, as_asked, choose
from brillig.routing.context import ROUTER, Context, as_reply
from brillig.routing.questions import refers_back, separate_questions, without_greeting
from brillig.senses import doubt
from brillig.skill import Decline
from brillig_models.ranking.confidence import ANSWER, SUGGEST

PICK, SENSE = "router.pick", "router.sense"
BUTTONS = 3
TITLE_CHARACTERS = 80
NEAR = 0.1  # worth naming as a topic, though not as what was meant
HISTORY, HISTORY_CHARACTERS = 3, 200


async def answer(context: Context) -> Reply:
    language = context.analysis.language
    parts = separate_questions(without_greeting(context.analysis.text, language), language)
    whole = await choose(context)
    if parts and (reply := await _answer_each(context, parts, whole)):
        return reply
    return await _conclude(whole)


async def answer_as_picked(context: Context, skill: object, key: object) -> Reply | None:
    choice = await choose(context)
    for each in choice.ranked:
        if (each.skill, each.candidate.key) == (skill, key):
            return await _deliver(choice, each)
    return None


async def answer_in_sense(context: Context, word: str, sense: str) -> Reply:
    context.dialogue.senses[word] = sense
    return await _conclude(await as_asked(context))


async def _answer_each(context: Context, parts: list[str], whole: Choice) -> Reply | None:
    """None if the parts turn out to be one question, asked in several sentences."""
    before = copy.deepcopy(context.dialogue)
    answered: dict[tuple[str, str], Choice] = {}
    unanswered = []
    for part in parts:
        choice = await choose(context.about(part))
        if winner := choice.winner:
            if not winner.candidate.generic:
                answered.setdefault((winner.skill, winner.candidate.key), choice)
                _remember(choice, winner)  # the next part may refer to it
        elif not refers_back(part, context.analysis.language):
            unanswered.append(part)
    context.session.dialogue = before
    winners = [choice.ranked[0] for choice in answered.values()]
    is_one = whole.winner and all(each.confidence < whole.winner.confidence for each in winners)
    if not answered or is_one or (whole.winner and len(answered) + len(unanswered) < 2):
        return None
    # A skill that may ask something back comes last, and only one can.
    choices = sorted(answered.values(), key=lambda choice: bool(choice.ranked[0].candidate.act))
    replies = []
    for choice in choices:
        if not context.trace.asked:
            replies.append(await _conclude(choice))
    _trace(choices[0], f"{len(parts)} questions in one message")
    notes = [Message(context.say("unknown_part", question=part)) for part in unanswered]
    first, *others = (message for reply in replies for message in reply.messages)
    messages = [*notes, first, *others] if context.trace.asked else [first, *others, *notes]
    return Reply(messages, replies[0].outcome, replies[0].skill)


def _trace(choice: Choice, reason: str) -> None:
    trace = choice.context.trace
    trace.analysis, trace.ranked, trace.reason = choice.context.analysis, choice.ranked, reason


async def _conclude(choice: Choice) -> Reply:
    context = choice.context
    if reply := await _ask_which_sense(choice):
        _trace(choice, "two senses of a word lead to different answers")
        return reply
    for each in choice.ranked:
        if each.confidence >= ANSWER and (reply := await _deliver(choice, each)):
            _trace(choice, f"confidence {each.confidence:.2f}; answers from {ANSWER}")
            return reply
    _trace(choice, f"no candidate of confidence {ANSWER} or more would answer")
    context.dialogue.topic = ""
    near = [each for each in choice.ranked if each.confidence < ANSWER]
    fallbacks = [
        (priority, name, fall_back)
        for name, loaded in context.bot.skills.items()
        for priority, fall_back in loaded.skill.fallbacks
    ]
    for _, name, fall_back in sorted(fallbacks, key=lambda each: -each[0]):
        if reply := await context.call(name, fall_back, near):
            return reply
    if context.trace.failed:
        return Reply([Message(context.say("error"))], "error", ROUTER)
    shown = [each for each in near if each.candidate.near_miss != "hide"]
    return await _suggest(context, shown) or _admit(context, shown)


async def _word(context: Context, each: Ranked) -> Reply | None:
    context.trace.skill = each.skill
    wording = each.word() if each.is_worded else await context.workers.models.call(each.word)
    return as_reply(wording, each.skill)


async def _deliver(choice: Choice, each: Ranked) -> Reply | None:
    context = choice.context
    context.trace.skill = each.skill
    try:
        act = each.candidate.act
        reply = as_reply(await act(), each.skill) if act else await _word(context, each)
    except Decline:
        return None
    if reply and not each.candidate.generic:
        _remember(choice, each)
    elif reply:
        _keep_state(context, each)
    return reply


def _keep_state(context: Context, each: Ranked) -> None:
    if each.candidate.remember:
        context.dialogue.skills.setdefault(each.skill, {}).update(each.candidate.remember)


def _remember(choice: Choice, each: Ranked) -> None:
    context, dialogue = choice.context, choice.context.dialogue
    _keep_state(context, each)
    dialogue.last_skill, dialogue.last_key = each.skill, each.candidate.key
    # An intent may have been given private values, and is not asked about again.
    dialogue.topic = "" if each.candidate.act else choice.topic[:HISTORY_CHARACTERS]
    if dialogue.topic:
        dialogue.history = [*dialogue.history, dialogue.topic][-HISTORY:]


async def _ask_which_sense(choice: Choice) -> Reply | None:
    context = choice.context
    if not context.analysis.analyser.senses.uses(context.analysis):
        return None
    unsure = await context.workers.models.call(lambda: doubt(choice.ranked, context.analysis))
    if unsure is None:
        return None
    buttons = [
        _button(context, title, SENSE, word=unsure.word, sense=sense)
        for sense, title in unsure.choices
    ]
    return Reply([Message(context.say("which_sense"), buttons)], "clarify", ROUTER)


async def _suggest(context: Context, near: Sequence[Ranked]) -> Reply | None:
    if not near or near[0].confidence < SUGGEST:
        return None
    best = near[0]
    if best.candidate.near_miss == "quote" and (quote := await _word(context, best)):
        _keep_state(context, best)
        context.dialogue.last_skill = best.skill
        return Reply([Message(context.say("related")), *quote.messages], "clarify", best.skill)
    return Reply(
        [Message(context.say("did_you_mean"), _picks(context, near))], "clarify", best.skill
    )


def _admit(context: Context, near: Sequence[Ranked]) -> Reply:
    sentences = [context.say("unknown")]
    if contact := context.bot.settings.contact:
        sentences.append(context.say("contact", contact=contact))
    if buttons := _picks(context, near):
        sentences.append(context.say("nearest"))
    return Reply([Message("\n".join(sentences), buttons)], "unknown", ROUTER)


def _picks(context: Context, near: Sequence[Ranked]) -> list[Button]:
    titled: dict[str, Ranked] = {}
    for each in near:
        if each.confidence >= NEAR and each.candidate.title and len(titled) < BUTTONS:
            titled.setdefault(each.candidate.title, each)
    return [
        _button(context, title, PICK, skill=each.skill, key=each.candidate.key)
        for title, each in titled.items()
    ]


def _button(context: Context, title: str, name: str, **arguments: str) -> Button:
    """One of the router's own, which answers the same question again."""
    payload = write_payload(name, arguments)
    context.trace.about[payload] = context.analysis.text
    if len(title) > TITLE_CHARACTERS:
        title = title[: TITLE_CHARACTERS - 1].rstrip() + "…"
    return Button(title, payload)
