"""The dialogue of a form: ask, check, correct, confirm, and then run the handler."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import replace
from datetime import date
from typing import TYPE_CHECKING, Any

import msgspec
from msgspec import Struct

from brillig.forms import wording
from brillig.forms.detours import SENTENCE_TOKENS, is_detour
from brillig.forms.finders import NUMERIC
from brillig.forms.parameters import Parameter, takes_any_arguments
from brillig.forms.reading import (
    Value,
    means_change,
    read_agreement,
    read_answer,
    read_opening,
    read_reply,
    read_secrets,
)
from brillig.messages import Message, Reply
from brillig.session import Pending
from brillig.turn import Turn
from brillig.words import says_only
from brillig_models.errors import BrilligError

if TYPE_CHECKING:
    from brillig.intents import LoadedIntent
    from brillig.routing.context import Context

MAX_STRIKES = 3


class Form(Struct):
    """What is kept between the turns of a form, in Pending.form."""

    values: dict[str, Any] = {}  # as JSON, in the order that they were given
    asked: str | None = None  # None while waiting for the confirmation
    strikes: int = 0
    hidden: list[str] = []
    refused: list[str] = []  # slots whose value was not kept, so that no default may stand in


async def start_form(
    context: Context, intent: LoadedIntent, given: Mapping[str, Any] | None = None
) -> Reply:
    """`given` comes from a payload; the rest is looked for in the message."""
    filling = _Filling(context, intent, Form())
    values = {}
    if intent.parameters and context.analysis.text:
        values = await filling.read(lambda: read_opening(context, intent))
    for name, value in (given or {}).items():
        if name in intent.parameters:
            values |= await filling.read_given(intent.parameters[name], value)
        elif takes_any_arguments(intent.handler):
            filling.form.values[name] = value
    return await filling.advance(await filling.accept(values))


async def continue_form(context: Context, intent: LoadedIntent, pending: Pending) -> Reply | None:
    """None if the visitor is asking something else for now."""
    form = msgspec.convert(pending.form, Form)
    form.values = {
        name: value for name, value in form.values.items() if _still_fits(intent, name, value)
    }
    return await _Filling(context, intent, form).hear()


def _still_fits(intent: LoadedIntent, name: str, value: object) -> bool:
    """The skill may have been edited since the value was given."""
    if name not in intent.parameters:
        return takes_any_arguments(intent.handler)
    try:
        msgspec.convert(value, intent.parameters[name].kind)
    except msgspec.ValidationError:
        return False
    return True


def waits_for_secret(context: Context) -> bool:
    pending = context.dialogue.pending[-1] if context.dialogue.pending else None
    if pending is None or pending.form is None or pending.skill not in context.bot.skills:
        return False
    intent = context.bot.skills[pending.skill].intents.get(pending.name)
    asked = intent and intent.parameters.get(msgspec.convert(pending.form, Form).asked or "")
    return bool(asked and asked.slot.sensitive)


def secrets_in(pending: Pending) -> list[str]:
    return [] if pending.form is None else msgspec.convert(pending.form, Form).hidden


class _Filling:
    def __init__(self, context: Context, intent: LoadedIntent, form: Form) -> None:
        self.context, self.intent, self.form = context, intent, form
        context.trace.skill = intent.skill
        context.hidden.update(form.hidden)

    async def read(self, read: Callable[[], dict[str, Value]]) -> dict[str, Value]:
        """Runs `read` on the model thread, and hides the message's secrets, taken or not."""

        def read_and_hide() -> dict[str, Value]:
            values = read()
            self.context.hidden.update(read_secrets(self.context, self.intent, values))
            return values

        return await self.context.workers.models.call(read_and_hide)

    async def read_given(self, parameter: Parameter, value: Any) -> dict[str, Value]:
        if value is None:
            return {}
        if not parameter.pattern:
            try:
                typed = msgspec.convert(value, parameter.kind, strict=False)
                return {parameter.name: Value(typed, str(value))}
            except msgspec.ValidationError:
                pass  # a client may well send "tomorrow" for a date
        about = self.context.about(str(value))
        read = await about.workers.models.call(lambda: read_answer(about, self.intent, parameter))
        return {parameter.name: read} if read else {}

    async def hear(self) -> Reply | None:
        context, intent, form = self.context, self.intent, self.form
        asked = intent.parameters.get(form.asked or "")
        if asked and asked.slot.sensitive:
            context.hidden.add(context.analysis.text)  # a mistyped secret is nearly the secret
        if asked is None and (agrees := read_agreement(context)) is not None:
            return await self._confirmed() if agrees else self._end("cancelled")
        values = await self.read(lambda: read_reply(context, intent, asked, list(form.values)))
        cancels = form.asked not in values and says_only("cancel", context.analysis.tokens)
        if cancels or await is_detour(context, intent, asked, values):
            return None
        if values or len(context.analysis.tokens) < SENTENCE_TOKENS:
            self._keep_language(values)
        complaints = await self.accept(self._reopen_unclear(values) if asked else values)
        if not values:
            if any(each.slot.sensitive for each in intent.parameters.values()):
                context.hidden.add(context.analysis.text)  # it may have been meant for that slot
            complaints.append(wording.complaint(self.context, asked))
        form.strikes = form.strikes + 1 if complaints else 0
        gives_up = form.strikes >= MAX_STRIKES
        reply = self._end("gave_up") if gives_up else await self.advance(complaints)
        reply.language = reply.language or self.context.analysis.language
        return reply

    async def _confirmed(self) -> Reply:
        # After an edit of the skill, a slot may be missing again.
        return await (self.advance([]) if self._missing() else self._act())

    def _missing(self) -> Parameter | None:
        for name, parameter in self.intent.parameters.items():
            is_needed = parameter.is_required or name in self.form.refused
            if is_needed and name not in self.form.values:
                return parameter
        return None

    def _reopen_unclear(self, values: Mapping[str, Value]) -> dict[str, Value]:
        """Empties each slot that the message may or may not change, and gives the other values."""
        form, clear = self.form, dict(values)
        for name, (value, _) in values.items():
            differs = name in form.values and form.values[name] != msgspec.to_builtins(value)
            if differs and not means_change(self.context, self.intent, name, values):
                del form.values[name], clear[name]
                form.refused = sorted({*form.refused, name})
        return clear

    def _keep_language(self, values: Mapping[str, Value]) -> None:
        """A name, a choice or a word or two does not show that the visitor has changed language."""
        context = self.context
        # After a bare command, the question was in the bot's own.
        language = context.session.language or ("" if values else context.bot.phrases.home)
        is_worded = any(self.intent.parameters[name].kind in (date, *NUMERIC) for name in values)
        if language and not (is_worded or context.incoming.language):
            analysis = replace(context.analysis, language=language)
            self.context = replace(context, analysis=analysis)

    async def accept(self, values: Mapping[str, Value]) -> list[str]:
        """Keeps the values that pass their checks, and says what is wrong with the rest."""
        complaints = []
        for name, (value, written) in values.items():
            parameter = self.intent.parameters[name]
            if parameter.slot.sensitive:
                secrets = {written, wording.show(self.context, self.intent, parameter, value)}
                self.form.hidden = sorted({*self.form.hidden, *secrets})
                self.context.hidden.update(secrets)
            self.form.values.pop(name, None)
            if complaint := await self._check(parameter, value):
                complaints.append(complaint)
                self.form.refused = sorted({*self.form.refused, name})
            else:
                self.form.values[name] = msgspec.to_builtins(value)
        return complaints

    async def _check(self, parameter: Parameter, value: Any) -> str | None:
        context, check = self.context, parameter.slot.check
        if check is None:
            return None
        try:
            if await context.workers.run(
                self.intent.skill, check, Turn(context, self.intent.skill), value
            ):
                return None
        except ValueError as error:
            if str(error):
                return str(error)
        return context.say("not_accepted")

    async def advance(self, complaints: list[str]) -> Reply:
        context, intent, form = self.context, self.intent, self.form
        question: Message | None
        if parameter := self._missing():
            form.asked = parameter.name
            question = wording.question(context, intent, parameter, self._typed())
        else:
            form.asked = None
            question = wording.confirmation(context, intent, self._typed())
        if question is None:
            return await self._act()
        pending = Pending(intent.skill, intent.name, question, msgspec.to_builtins(form))
        pending.hears_cancel = bool(parameter and parameter.choices)  # "cancel" may be one of them
        context.wait_for(pending)
        text = " ".join([*complaints, question.text])
        return Reply([Message(text, question.buttons)], "asking", intent.skill)

    def _typed(self) -> dict[str, Any]:
        parameters = self.intent.parameters
        return {
            name: msgspec.convert(value, parameters[name].kind) if name in parameters else value
            for name, value in self.form.values.items()
        }

    async def _act(self) -> Reply:
        context, intent = self.context, self.intent
        reply = await context.call(intent.skill, intent.handler, **self._typed())
        if reply is None:
            raise BrilligError(
                f'intent "{intent.name}" gave no reply; to pass, raise brillig.Decline'
            )
        if not context.is_planned:  # an earlier start of this form need not be returned to
            context.dialogue.pending = [
                each
                for each in context.dialogue.pending
                if (each.skill, each.name) != (intent.skill, intent.name)
                or each is context.trace.asked
            ]
        return reply

    def _end(self, phrase: str) -> Reply:
        return Reply([Message(self.context.say(phrase))], "chat", self.intent.skill)
