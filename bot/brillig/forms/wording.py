"""Words a form's questions and values in the visitor's language."""

from __future__ import annotations

from collections.abc import Mapping
from datetime import date
from typing import TYPE_CHECKING, Any

from brillig.forms.finders import NUMERIC
from brillig.messages import Button, Message
from brillig.phrases import fill
from brillig.slots import Email, Phone, Product
from brillig_models import money
from brillig_models.money.amount import Money

if TYPE_CHECKING:
    from brillig.forms.parameters import Parameter
    from brillig.intents import LoadedIntent
    from brillig.routing.context import Context

MAX_BUTTONS = 10
_COMPLAINTS: dict[object, str] = {
    **dict.fromkeys((*NUMERIC, Money), "not_a_number"),
    date: "not_a_date",
    Email: "not_an_email",
    Phone: "not_a_phone",
}


def question(
    context: Context, intent: LoadedIntent, parameter: Parameter, values: Mapping[str, Any]
) -> Message:
    asks = (texts.ask.get(parameter.name) for texts in intent.texts(context.analysis.language))
    default = context.say("ask", slot=parameter.name.replace("_", " "))
    text = _filled(context, intent, next(filter(None, asks), default), values)
    if parameter.kind is bool:
        return Message(text, _yes_and_no(context))
    choices = parameter.choices.values() if len(parameter.choices) <= MAX_BUTTONS else ()
    return Message(text, [Button(show(context, intent, parameter, each)) for each in choices])


def confirmation(
    context: Context, intent: LoadedIntent, values: Mapping[str, Any]
) -> Message | None:
    for texts in intent.texts(context.analysis.language):
        if texts.confirm:
            return Message(_filled(context, intent, texts.confirm, values), _yes_and_no(context))
    return None


def complaint(context: Context, parameter: Parameter | None) -> str:
    kind = parameter.kind if parameter and not parameter.pattern else None
    return context.say(_COMPLAINTS.get(kind, "not_understood"))


def show(context: Context, intent: LoadedIntent, parameter: Parameter, value: Any) -> str:
    language = context.analysis.language
    for key, choice in parameter.choices.items():
        if choice == value:
            names = (
                name for texts in intent.texts(language) for name in texts.choices.get(key, ())
            )
            return next(names, key.replace("_", " "))
    if isinstance(value, bool):
        return context.say("agree" if value else "refuse")
    return format_value(value, language)


def format_value(value: object, language: str) -> str:
    """A date, an amount or a product as the visitor would write it."""
    if isinstance(value, Money):
        return money.format_money(value, language)
    if isinstance(value, date):
        from babel import UnknownLocaleError
        from babel.dates import format_date

        try:
            return format_date(value, "full", language.replace("-", "_"))
        except (UnknownLocaleError, ValueError):
            return value.isoformat()
    return value.name if isinstance(value, Product) else str(value)


def _filled(context: Context, intent: LoadedIntent, text: str, values: Mapping[str, Any]) -> str:
    shown = {}
    for name, parameter in intent.parameters.items():
        if name in values or not parameter.is_required:
            value = values.get(name, parameter.default)
            shown[name] = "" if value is None else show(context, intent, parameter, value)
    return fill(text, shown)


def _yes_and_no(context: Context) -> list[Button]:
    return [Button(context.say("agree")), Button(context.say("refuse"))]
