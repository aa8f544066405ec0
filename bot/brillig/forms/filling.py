"""The dialogue of a form: ask, check, correct, confirm, and then run the handler."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from datetime import date
from typing import TYPE_CHECKING, Any

import msgspec
from msgspec import Struct

from brillig.forms import wording
from brillig.forms.finders import NUMERIC
from brillig.forms.parameters import Parameter, takes_any_arguments
from brillig.forms.reading import (
    Value,
    attempts_value,
    read_agreement,
    read_answer,
    read_opening,
    read_values,
)
from brillig.messages import Message, Reply
from brillig.session import Pending
from brillig.turn import Turn
from brillig.words import PAUSE, is_question, pattern
from brillig_models.errors import BrilligError
from brillig_models.ranking.confidence import ANSWER, SUGGEST

if TYPE_CHECKING:
    from brillig.candidates import Ranked
    from brillig.intents import LoadedIntent
    from brillig.routing.context import Context

MAX_STRIKES = 3
SHARED_WORDS = 0.5  # a likeness in meaning alone is too little to pass over an answer
# Where one word is both "no" and "not", as 不是 is, only a pause after it makes it "no".
_CORRECTION = rf"^(?:(?!<<not>>\s*\w)<<correction>>{PAUSE}*)+"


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


def secrets_in(pending: Pending) -> list[str]:
    return [] if pending.form is None else msgspec.convert(pending.form, Form).hidden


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
            return await self._confirmed() if agrees else self._end("cancelled")
        values = await context.workers.models.call(lambda: self._read(asked))
        if await self._is_detour(asked, values):
            return None
        if values:
            self._keep_language(values)
        complaints = await self.accept(values)
        if not values:
            complaints.append(wording.complaint(context, asked))
        form.strikes = form.strikes + 1 if complaints else 0
        gives_up = form.strikes >= MAX_STRIKES
        reply = self._end("gave_up") if gives_up else await self.advance(complaints)
        reply.language = reply.language or self.context.analysis.language
        return reply

    async def _confirmed(self) -> Reply:
        # After an edit of the skill, a slot may be missing again.
        return await (self.advance([]) if self._missing() else self._act())

    def _missing(self) -> Parameter | None:
        slots = self.intent.parameters.values()
        return next((p for p in slots if p.is_required and p.name not in self.form.values), None)

    def _keep_language(self, values: Mapping[str, Value]) -> None:
        """A name, an address or a choice does not show that the visitor has changed language."""
        context = self.context
        is_worded = any(self.intent.parameters[name].kind in (date, *NUMERIC) for name in values)
        if context.session.language and not (is_worded or context.incoming.language):
            analysis = replace(context.analysis, language=context.session.language)
            self.context = replace(context, analysis=analysis)

    def _read(self, asked: Parameter | None) -> dict[str, Value]:
        context, intent = self.context, self.intent
        filled = [name for name in self.form.values if name in intent.parameters]
        text, language = context.analysis.text, context.analysis.language
        if corrects := pattern(_CORRECTION, language).match(text):
            corrected = context.about(text[corrects.end() :])
            for wanted in (intent.parameters, filled[-1:]):
                if values := read_values(corrected, intent, wanted):
                    return values
        if asked and asked.is_free_text:
            return {asked.name: Value(text, text)}
        values = read_values(context, intent, intent.parameters)
        if asked and asked.name not in values and (value := read_answer(context, intent, asked)):
            return _apart(values, value) | {asked.name: value}
        if asked and asked.kind in NUMERIC and not any(map(str.isalpha, text)):
            # To "For how many?", "2-3" is not the second of March.
            return {name: each for name, each in values.items() if name == asked.name}
        return values

    async def _is_detour(self, asked: Parameter | None, values: Mapping[str, Value]) -> bool:
        context, analysis = self.context, self.context.analysis
        asks = is_question(analysis.text, analysis.language)
        written = sum(len(value.written) for value in values.values())
        is_free_text = asked is not None and asked.is_free_text
        if not is_free_text and written >= 0.6 * len(analysis.text):
            return False  # "tomorrow?"
        if not asks and (values or await self._attempts_value(asked)):
            answers = asked.name in values if asked else bool(values)
            return not is_free_text and await self._starts_another_intent(SHARED_WORDS * answers)
        ranked = await context.rank()
        best = ranked[0] if ranked else None
        has_mark = analysis.text.endswith(("?", "？", "؟"))
        # "could be Friday" only starts like a question.
        surely_asks = asks and not is_free_text and (has_mark or not values)
        if best and best.confidence >= (SUGGEST if surely_asks else ANSWER):
            is_answer = values and best.candidate.generic and not is_free_text
            return not self._is_own(best) and not is_answer
        if is_free_text:
            return has_mark
        return asks and not values and len(analysis.tokens) > 2

    async def _attempts_value(self, asked: Parameter | None) -> bool:
        context, intent = self.context, self.intent
        slots = [asked] if asked else intent.parameters.values()
        return await context.workers.models.call(lambda: attempts_value(context, intent, slots))

    async def _starts_another_intent(self, shared_words: float) -> bool:
        """The 12 of "track order 12" does not answer "For how many?"."""
        if len(self.context.analysis.tokens) < 3:
            return False
        return any(
            best.confidence >= ANSWER
            and best.candidate.key.startswith("/")
            and best.candidate.evidence.lexical >= shared_words
            and not self._is_own(best)
            for best in (await self.context.rank())[:1]
        )

    def _is_own(self, ranked: Ranked) -> bool:
        return (ranked.skill, ranked.candidate.key) == (self.intent.skill, f"/{self.intent.name}")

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
        question: Message | None
        if parameter := self._missing():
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
