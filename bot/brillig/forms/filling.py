"""The dialogue of a form: ask, check, correct, confirm, and then run the handler."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

import msgspec
from msgspec import Struct

from brillig.forms import wording
from brillig.forms.parameters import Parameter, takes_any_arguments
from brillig.forms.reading import Value, read_agreement, read_answer, read_opening, read_values
from brillig.messages import Message, Reply
from brillig.session import Pending
from brillig.turn import Turn
from brillig.words import PAUSE, is_question, pattern
from brillig_models.errors import BrilligError
from brillig_models.ranking.confidence import ANSWER, SUGGEST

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


async def start_form(
    context: Context, intent: LoadedIntent, given: Mapping[str, Any] | None = None
) -> Reply:
    """`given` comes from a payload; the rest is looked for in the message."""
    filling = _Filling(context, intent, Form())
    values = {}
    if intent.parameters and context.analysis.text:
        values = await context.workers.models.call(lambda: read_opening(context, intent))
    for name, value in (given or {}).items():
        if name in intent.parameters:
            values |= await filling.read_given(intent.parameters[name], value)
        elif takes_any_arguments(intent.handler):
            filling.form.values[name] = value
    return await filling.advance(await filling.accept(values))


async def continue_form(context: Context, intent: LoadedIntent, pending: Pending) -> Reply | None:
    """None if the visitor is asking something else for now."""
    return await _Filling(context, intent, msgspec.convert(pending.form, Form)).hear()


class _Filling:
    def __init__(self, context: Context, intent: LoadedIntent, form: Form) -> None:
        self.context, self.intent, self.form = context, intent, form
        context.trace.skill = intent.skill
        context.hidden.update(form.hidden)

    async def read_given(self, parameter: Parameter, value: Any) -> dict[str, Value]:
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
        context, form = self.context, self.form
        asked = self.intent.parameters.get(form.asked or "")
        if asked and asked.slot.sensitive:
            context.hidden.add(context.analysis.text)  # a mistyped secret is nearly the secret
        if asked is None and (agrees := read_agreement(context)) is not None:
            return await self._act() if agrees else self._end("cancelled")
        values = await context.workers.models.call(lambda: self._read(asked))
        if await self._is_detour(asked, values):
            return None
        complaints = await self.accept(values)
        if not values:
            complaints.append(wording.complaint(context, asked))
        form.strikes = form.strikes + 1 if complaints else 0
        if form.strikes >= MAX_STRIKES:
            return self._end("gave_up")
        return await self.advance(complaints)

    def _read(self, asked: Parameter | None) -> dict[str, Value]:
        context, intent = self.context, self.intent
        filled = [name for name in self.form.values if name in intent.parameters]
        text, language = context.analysis.text, context.analysis.language
        if corrects := pattern(rf"^(?:<<correction>>{PAUSE}*)+", language).match(text):
            # In "no, five, not four" the old value is not meant.
            rest = pattern(r"[,，]\s*<<not>>.*", language).sub("", text[corrects.end() :])
            corrected = context.about(rest)
            for wanted in (intent.parameters, filled[-1:]):
                if values := read_values(corrected, intent, wanted):
                    return values
        if asked and asked.is_free_text:
            return {asked.name: Value(text, text)}
        values = read_values(context, intent, intent.parameters)
        if asked and asked.name not in values and (value := read_answer(context, intent, asked)):
            return _apart(values, value) | {asked.name: value}
        return values

    async def _is_detour(self, asked: Parameter | None, values: Mapping[str, Value]) -> bool:
        analysis = self.context.analysis
        asks = is_question(analysis.text, analysis.language)
        if values and not asks:
            return False
        written = sum(len(value.written) for value in values.values())
        is_free_text = asked is not None and asked.is_free_text
        if not is_free_text and written >= 0.6 * len(analysis.text):
            return False  # "tomorrow?"
        ranked = await self.context.rank()
        best = ranked[0] if ranked else None
        if best and best.confidence >= (SUGGEST if asks and not is_free_text else ANSWER):
            is_own = (best.skill, best.candidate.key) == (self.intent.skill, f"/{self.intent.name}")
            return not is_own and not (values and best.candidate.generic and not is_free_text)
        if is_free_text:
            return analysis.text.endswith(("?", "？", "؟"))
        return asks and not values and len(analysis.tokens) > 2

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
        missing = (
            p for p in intent.parameters.values() if p.is_required and p.name not in form.values
        )
        question: Message | None
        if parameter := next(missing, None):
            form.asked = parameter.name
            question = wording.question(context, intent, parameter, self._typed())
        else:
            form.asked = None
            question = wording.confirmation(context, intent, self._typed())
        if question is None:
            return await self._act()
        context.wait_for(Pending(intent.skill, intent.name, question, msgspec.to_builtins(form)))
        text = " ".join([*complaints, question.text])
        return Reply([Message(text, question.buttons)], "asking", intent.skill)

    def _typed(self) -> dict[str, Any]:
        parameters = self.intent.parameters
        return {
            name: msgspec.convert(value, parameters[name].kind) if name in parameters else value
            for name, value in self.form.values.items()
        }

    async def _act(self) -> Reply:
        reply = await self.context.call(self.intent.skill, self.intent.handler, **self._typed())
        if reply is None:
            raise BrilligError(
                f'intent "{self.intent.name}" gave no reply; to pass, raise brillig.Decline'
            )
        return reply

    def _end(self, phrase: str) -> Reply:
        return Reply([Message(self.context.say(phrase))], "chat", self.intent.skill)


def _apart(values: Mapping[str, Value], answer: Value) -> dict[str, Value]:
    """The other values, unless they were read from the answer's own words."""
    return {name: each for name, each in values.items() if each.written not in answer.written}
