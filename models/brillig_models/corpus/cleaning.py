"""Drops duplicates and other languages, masks personal details, and checks translations."""

from collections.abc import Iterable, Iterator
from contextlib import closing
from decimal import Decimal

import regex

from brillig_models.corpus.files import Pair, Tally
from brillig_models.corpus.seen import Seen
from brillig_models.entities import find_emails, find_phones
from brillig_models.language import LanguageDetector
from brillig_models.language.tags import UNDETERMINED, tags_meant_by
from brillig_models.money import find_prices
from brillig_models.numbers import find_numbers

_MAY_BE_PERSONAL = regex.compile(r"[@＠]|\d\D{0,2}\d\D{0,2}\d")
_PERSONAL = regex.compile(
    r"(?<![\p{Latin}\d\p{Sc}]|\d[.,])(?:"
    r"(?P<account>[A-Z]{2}\d\d(?: ?[A-Z\d]{4}){2,7}(?: ?[A-Z\d]{1,3})?"
    r"|[a-z]{2}\d\d[a-z]{0,4}(?: ?\d{4}){2,6}(?: ?\d{1,3})?)"
    r"|(?P<number>\d{4}(?:[ -]\d{4,6}){2,3}(?:[ -]\d{1,3})?(?<=\d[ -]\d+[ -]\d+)|\d{13,19}[Xx]?"
    r"|\d{3}-\d\d-\d{4}|[A-Z]{1,2}\d{6} ?\([\dA]\))"  # cards and identity numbers
    r"|(?P<ip>(?:\d{1,3}\.){3}\d{1,3}(?<!\.000))"
    r"|(?P<user>[@＠](?:[A-Za-z_][A-Za-z\d_]++|[\p{Han}\w-]{2,15}+(?=[\s:：]|$)))"
    r")(?![\p{Latin}\d]|[.,]\d| ?\p{Sc})"
)


def mask(text: str) -> str:
    """Names and street addresses are not recognised."""
    if not _MAY_BE_PERSONAL.search(text):
        return text
    for found in reversed(find_emails(text)):
        text = f"{text[: found.start]}[email]{text[found.end :]}"
    text = _PERSONAL.sub(lambda match: f"[{match.lastgroup}]", text)
    for found in reversed(find_phones(text)):
        text = f"{text[: found.start]}[phone]{text[found.end :]}"
    return text


def translation_flags(pair: Pair) -> tuple[str, ...]:
    if (original := pair.original) is None:
        return ()
    flags = set()
    for before, after in ((original.question, pair.question), (original.answer, pair.answer)):
        if _numbers(before, original.language) != _numbers(after, pair.language):
            flags.add("number changed")
        if _currencies(before, original.language) != _currencies(after, pair.language):
            flags.add("currency changed")
    return tuple(sorted(flags))


def _numbers(text: str, language: str) -> list[Decimal]:
    # The word for one is also an article or a pronoun, which translations add and leave out.
    found = find_numbers(text, language)
    return sorted(each.value for each in found if each.value != 1)


def _currencies(text: str, language: str) -> set[str | None]:
    return {found.value.currency for found in find_prices(text, language)}


def cleaned(pairs: Iterable[Pair], tally: Tally, language: str = "") -> Iterator[Pair]:
    """Each pair is held to `language`, or to its own. One that has neither is given one."""
    detector = LanguageDetector.load()
    with closing(Seen()) as seen:
        for number, pair in enumerate(pairs):
            if not _settle_language(pair, language or pair.language, detector, tally):
                tally.dropped["wrong language"] += 1
                continue
            pair.flags = translation_flags(pair)
            texts = pair.question, pair.answer, pair.previous
            pair.question, pair.answer, pair.previous = masked = tuple(map(mask, texts))
            if original := pair.original:
                original.question, original.answer = mask(original.question), mask(original.answer)
            if seen.claim(number, pair.question, pair.answer) != number:
                tally.dropped["duplicate"] += 1
                continue
            tally.changed.update(pair.flags + ("masked",) * (masked != texts))
            yield pair


def _settle_language(pair: Pair, wanted: str, detector: LanguageDetector, tally: Tally) -> bool:
    if not wanted:
        found = detector.detect(f"{pair.question} {pair.answer}")
        pair.language = "" if found == UNDETERMINED else found
        return True
    allowed = tags_meant_by(wanted)
    if allowed[0] not in detector.languages:
        tally.changed[f"kept unchecked, since {wanted} cannot be detected"] += 1
        pair.language = allowed[0]
        return True
    # As in a conversation, a text is in another language only if it plainly is.
    asked, pair.language = (
        detector.detect(text, allowed[0]) for text in (pair.question, pair.answer)
    )
    return asked in allowed and pair.language in allowed
