"""Gives visitors a way to a person: live while someone can be reached, or else by a message.

While `turn.state` has "until", the conversation is a person's and the bot is silent.
"""

from collections.abc import Sequence
from datetime import timedelta

from brillig import Decline, Email, Entry, Library, Message, Phone, Ranked, Reply, Skill, Turn
from brillig.console.handoff import wishes
from brillig.console.handoff.requests import (
    PRESENT,
    SKILL,
    TIMER,
    HandoffSettings,
    Request,
    load_request,
    webhook,
)
from brillig.console.settings import CHANNEL
from brillig.settings import is_enabled
from brillig.words import is_question, says_only
from brillig_models.ranking.confidence import ANSWER

skill = Skill(SKILL, settings=HandoffSettings)

_BACK = f"/{SKILL}.back"
_CONTACT_CHARACTERS = 200


@skill.index
def entries(library: Library) -> list[Entry]:
    return library.entries


@skill.intercept
async def listen_in(turn: Turn) -> Reply | None:
    state = turn.state
    if "until" in state and (silence := await _keep_silent(turn)):
        return silence
    if state.pop("offered", False) and says_only("agree", turn.analysis.tokens):
        return await _connect(turn, "")
    if not wishes.plain_request(turn.text) or turn.listening or not _has_inbox(turn):
        return None
    ranked = await turn.rank()
    if any(wishes.is_owners_to_answer(turn.text, each, turn.index(entries)) for each in ranked):
        state["asked"] = True
        return None
    return await _connect(turn, turn.text)


@skill.fallback(priority=1000)
async def note_miss(turn: Turn, near: Sequence[Ranked]) -> None:
    """Tells "did you mean" from a skill that has the answer, and asks which one is wanted."""
    turn.state["unsure"] = True


@skill.review
async def offer(turn: Turn, reply: Reply) -> Reply | None:
    """Costs an answered turn nothing, and takes no question away from the owner's answers."""
    state, outcome = turn.state, reply.outcome
    is_miss = (state.pop("unsure", False) and outcome == "clarify") or outcome == "unknown"
    if is_miss:
        state["misses"] = state.get("misses", 0) + 1
    elif outcome != "chat":
        state.pop("misses", None)
    if state.pop("asked", False) and outcome != "asking":
        return await _with_offer(turn, reply)
    is_chat = outcome == "chat" and reply.skill != SKILL
    if not (is_miss or is_chat) or turn.text.startswith("/") or not _has_inbox(turn):
        return None
    wants_person, is_angry = await wishes.read(turn, is_chat)
    if wants_person:
        return await _connect(turn, turn.text)
    if is_angry or state.get("misses", 0) >= turn.settings.misses:
        return await _with_offer(turn, reply)
    return None


@skill.intent()
async def person(turn: Turn) -> Reply:
    if not _has_inbox(turn):
        raise Decline
    return await _connect(turn, "")


@skill.intent()
async def back(turn: Turn) -> Reply:
    """The visitor would rather go on with the bot."""
    turn.stop_listening()
    turn.state.pop("opening", None)
    if request := await load_request(turn.records, turn.conversation):
        await _release(turn, request)
        if not (request.messages or request.contact):
            await turn.records.take(turn.conversation)
    return Reply.of(turn.phrase("back"), outcome="chat")


@skill.intent(name=TIMER)
async def lapse(turn: Turn) -> Reply:
    """Nobody came, or the person who did has fallen silent."""
    request = await load_request(turn.records, turn.conversation)
    if request is None or request.status == "open":
        turn.state.pop("until", None)
        return Reply([], "handoff")
    was_live = request.status == "live"
    await _release(turn, request)
    if was_live and not request.is_unanswered:
        return Reply.of(turn.phrase("handed_back"), outcome="chat")
    excuse = turn.phrase("person_left" if was_live else "nobody_came")
    if request.is_unanswered:
        return _ask_contact(turn, request, excuse)
    return _ask_message(turn, excuse)


@skill.intent()
async def skip(turn: Turn) -> Reply:
    turn.stop_listening()
    return Reply.of(turn.phrase("passed_on"), outcome="handoff")


@skill.listener
async def hear_message(turn: Turn) -> Reply:
    if says_only("refuse", turn.analysis.tokens):
        return await back(turn)
    if says_only("agree", turn.analysis.tokens):
        return _ask_message(turn)
    request = await _request(turn)
    request.at = turn.now.timestamp()
    request.opening = turn.state.pop("opening", "") or request.opening
    request.note(turn.text)
    request.contact = await _find_contact(turn) or request.contact
    await turn.records.put(turn.conversation, request)
    return _ask_contact(turn, request)


@skill.listener
async def hear_contact(turn: Turn) -> Reply:
    if says_only("refuse", turn.analysis.tokens):
        return await skip(turn)
    contact = await _find_contact(turn)
    if not contact and await _has_moved_on(turn):
        raise Decline  # their message is safe
    request = await _request(turn)
    request.contact = turn.text[:_CONTACT_CHARACTERS]
    if len(turn.text) > _CONTACT_CHARACTERS:
        request.note(turn.text)
        request.contact = contact
    await turn.records.put(turn.conversation, request)
    return _ask_contact(turn, request)


async def _with_offer(turn: Turn, reply: Reply) -> Reply:
    turn.state.update(offered=True, misses=0)
    kind = "person" if await _is_reachable(turn) else "message"
    button = turn.button(turn.phrase(f"{kind}_button"), person)
    reply.messages.append(Message(turn.phrase(f"offer_{kind}"), [button]))
    return reply


async def _keep_silent(turn: Turn) -> Reply | None:
    request = await _request(turn)
    if turn.state["until"] < turn.now.timestamp():  # the timer is late, or was lost
        await _release(turn, request)
        return None
    is_waiting = request.status == "waiting"
    if turn.text == _BACK or (is_waiting and says_only("cancel", turn.analysis.tokens)):
        return await back(turn)
    if not turn.text.startswith("/"):
        request.note(turn.text)
        await turn.records.put(turn.conversation, request)
    return Reply([], "handoff")


async def _connect(turn: Turn, opening: str) -> Reply:
    if not await _is_reachable(turn):
        turn.state["opening"] = opening
        return _ask_message(turn, turn.phrase("nobody_here"))
    request = await _request(turn)
    request.at, request.status = turn.now.timestamp(), "waiting"
    request.opening = opening or request.opening
    await turn.records.put(turn.conversation, request)
    patience = timedelta(minutes=turn.settings.wait_minutes)
    turn.stop_listening()
    turn.state["until"] = request.at + patience.total_seconds()
    turn.run_later(patience, TIMER, name=TIMER)
    leave = turn.button(turn.phrase("back_button"), back)
    return Reply.of(Message(turn.phrase("waiting"), [leave]), outcome="handoff")


async def _release(turn: Turn, request: Request) -> None:
    turn.state.pop("until", None)
    turn.cancel_later(TIMER)
    request.status = "open"
    await turn.records.put(turn.conversation, request)


def _ask_message(turn: Turn, *excuse: str) -> Reply:
    turn.listen(hear_message)
    question = Message(turn.phrase("ask_message"), [turn.button(turn.phrase("no_button"), back)])
    return Reply.of(*excuse, question, outcome="handoff")


def _ask_contact(turn: Turn, request: Request, *excuse: str) -> Reply:
    if request.contact:
        return Reply.of(*excuse, turn.phrase("will_contact"), outcome="handoff")
    turn.listen(hear_contact)
    question = Message(turn.phrase("ask_contact"), [turn.button(turn.phrase("skip_button"), skip)])
    return Reply.of(*excuse, question, outcome="handoff")


async def _request(turn: Turn) -> Request:
    request = await load_request(turn.records, turn.conversation) or Request(turn.now.timestamp())
    request.language, request.name = turn.language, turn.user.name if turn.user else ""
    return request


async def _find_contact(turn: Turn) -> str:
    found = await turn.compute(lambda: [*turn.find(Email), *turn.find(Phone)])
    return ", ".join(turn.text[each.start : each.end] for each in found)


async def _has_moved_on(turn: Turn) -> bool:
    """Anything else may be a way to reach them, such as a name on some messenger."""
    if is_question(turn.text, turn.language):
        return True
    has_handle = any(letter.isdigit() or letter in "@_" for letter in turn.text)
    return not has_handle and any(each.confidence >= ANSWER for each in await turn.rank())


def _has_inbox(turn: Turn) -> bool:
    return is_enabled(turn.bot, "channels", CHANNEL)


async def _is_reachable(turn: Turn) -> bool:
    if turn.channel not in turn.settings.live_channels:
        return False
    return bool(webhook() or await turn.records.get(PRESENT))
