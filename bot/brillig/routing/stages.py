"""The fixed order of a turn: button or command, cancel, a pending question, the ranking."""

from contextlib import suppress

from brillig.forms.filling import continue_form, secrets_in, start_form, waits_for_secret
from brillig.intents import LoadedIntent
from brillig.messages import Message, Reply
from brillig.payloads import Payload, read_payload
from brillig.routing.answering import PICK, SENSE, answer, answer_as_picked, answer_in_sense
from brillig.routing.context import ROUTER, Context
from brillig.session import Offer
from brillig.skill import Decline
from brillig.words import says_only

MAX_OFFERS = 24
MAX_DETOURS = 10


async def respond(context: Context) -> Reply:
    reply = await _intercept(context) or await _route(context)
    for name, loaded in context.bot.skills.items():
        for review in loaded.skill.reviewers:
            reply = await context.call(name, review, reply) or reply
    dialogue = context.dialogue
    if reply.outcome != "chat":
        dialogue.misses = dialogue.misses + 1 if reply.outcome in ("unknown", "clarify") else 0
    if context.trace.asked and reply.messages:
        context.trace.asked.prompt = context.trace.asked.prompt or reply.messages[-1]
    return reply


def note_offers(offers: dict[str, Offer], reply: Reply, about: dict[str, str]) -> None:
    """Remembers the reply's buttons, and as many earlier ones as there is room for."""
    buttons = [button for button in reply.buttons if button.payload.startswith("/")]
    for button in buttons:
        offers.pop(button.payload, None)
        offers[button.payload] = Offer(button.title, reply.skill, about.get(button.payload, ""))
    for payload in list(offers)[: -max(MAX_OFFERS, len(buttons))]:
        del offers[payload]


async def _intercept(context: Context) -> Reply | None:
    if context.is_planned:
        return None
    for name, loaded in context.bot.skills.items():
        for intercept in loaded.skill.interceptors:
            if reply := await context.call(name, intercept):
                context.trace.reason = "intercepted"
                return reply
    return None


async def _route(context: Context) -> Reply:
    reply = await _press(context) or await _hear(context) or await answer(context)
    if not context.trace.asked and reply.outcome != "handoff":
        _repeat_open_question(context, reply)
    return reply


async def _press(context: Context) -> Reply | None:
    if not (payload := read_payload(context.analysis.text)):
        return None
    context.trace.reason = "a button or command"
    offer = context.dialogue.offers.get(context.analysis.text)
    reply = None
    with suppress(Decline):
        if offer and payload.name in (PICK, SENSE):
            reply = await _ask_again(context.about(offer.question), payload)
        elif intent := _intent_of(context, payload, offer):
            arguments = payload.arguments or intent.as_only_argument(payload.words)
            reply = await start_form(context.about(payload.words), intent, arguments)
            context.dialogue.topic, context.dialogue.last_skill = "", intent.skill
        elif payload.name.lower() == "cancel":
            context.dialogue.pending.clear()
            reply = Reply([Message(context.say("cancelled"))], "chat", ROUTER)
        elif not payload.arguments and waits_for_secret(context):
            return None  # a password may start with a slash
    return reply or Reply([Message(context.say("no_such_button"))], "unknown", ROUTER)


def _intent_of(context: Context, payload: Payload, offer: Offer | None) -> LoadedIntent | None:
    """A visitor can type a command, but no other payload unless the bot has offered it."""
    catalogue = context.bot.catalogue
    command = catalogue.commands.get(payload.name.lower())
    if offer or context.incoming.trusted:
        skill = offer.skill if offer else context.dialogue.last_skill
        return catalogue.named(payload.name, skill) or command
    return None if payload.arguments else command


async def _ask_again(context: Context, payload: Payload) -> Reply | None:
    if payload.name == PICK:
        return await answer_as_picked(context, **payload.arguments)
    return await answer_in_sense(context, **payload.arguments)


async def _hear(context: Context) -> Reply | None:
    if context.dialogue.pending and context.dialogue.pending[-1].hears_cancel:
        return await _resume(context) or _cancel(context)
    return _cancel(context) or await _resume(context)


def _cancel(context: Context) -> Reply | None:
    if not context.dialogue.pending or not says_only("cancel", context.analysis.tokens):
        return None
    context.trace.reason = "cancelled"
    return Reply([Message(context.say("cancelled"))], "chat", context.dialogue.pending.pop().skill)


async def _resume(context: Context) -> Reply | None:
    if not context.dialogue.pending:
        return None
    pending = context.dialogue.pending.pop()
    loaded = context.bot.skills.get(pending.skill)
    context.trace.reason = f"the answer to a question of {pending.skill}"
    try:
        if loaded and pending.form is not None and pending.name in loaded.intents:
            reply = await continue_form(context, loaded.intents[pending.name], pending)
        elif loaded and pending.name in loaded.skill.listeners:
            reply = await context.call(pending.skill, loaded.skill.listeners[pending.name])
        else:  # an edit removed it
            return None
    except Decline:
        return None
    if reply is None and pending.detours < MAX_DETOURS:
        pending.detours += 1
        context.dialogue.pending.append(pending)
    return reply


def _repeat_open_question(context: Context, reply: Reply) -> None:
    if context.dialogue.pending and (prompt := context.dialogue.pending[-1].prompt):
        context.hidden.update(secrets_in(context.dialogue.pending[-1]))
        reply.messages.append(Message(context.say("resume", question=prompt.text), prompt.buttons))
