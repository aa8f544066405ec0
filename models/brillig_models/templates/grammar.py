"""Tells what a stretch of a sentence is about, from word lists rather than a parser."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple

import regex

from brillig_models.datafiles import load_yaml
from brillig_models.templates.patterns import Span
from brillig_models.templates.sentence import FILL, MARKS, Sentence, fold_in_place
from brillig_models.templates.syntax import any_of

MAX_NAME_WORDS = 8
MAX_NAME_CHARACTERS = 60
_LONGEST_CONDITION = 200  # characters
PRICES = frozenset({"price"})

AMOUNT = regex.compile(f"{MARKS['price']}{FILL}*+")
_CLAUSE = regex.compile(r"(?:[^,;:。、(]|,(?=\d)|\((?=[^\ue000-\ue0ff)]*\)))+")
_TRIMMED = " \t.,;:!?。、-*_•·|=~\"'“”«»「」《》་།"
_PROPER_NAME = regex.compile(r"\p{Lu}[\w'-]*(?: [\p{Lu}\d][\w'-]*)*")
_LIST_NUMBER = regex.compile(r"\s*\d{1,3}[.)]\s")


class Subject(NamedTuple):
    """With no name, it is whatever the text was about before."""

    name: str = ""
    refers_back: bool = False  # "this helmet": the earlier thing, if there is one
    definite: bool = False  # "the helmet": perhaps the earlier thing, by a shorter name
    owned: bool = False  # "its battery": a part of the earlier thing


SAME = Subject()
SECTION = Subject(owned=True)
"""Whatever the heading names."""


@cache
def word_lists() -> dict[str, list[str]]:
    lists: dict[str, list[str]] = load_yaml(Path(__file__).with_name("grammar.yml"))
    return lists


@cache
def phrases(*classes: str, form: str = "{}") -> regex.Pattern[str]:
    """Finds any phrase of these classes of grammar.yml in folded text."""
    listed = (phrase for name in classes for phrase in word_lists()[name])
    return regex.compile(form.format(any_of(listed)), regex.V1)


def named_by(sentence: Sentence, span: Span) -> Subject | None:
    """What a noun phrase refers to; None if it is no name."""
    text = sentence.marked(PRICES)
    start, end = _trim(text, span)
    if number := _LIST_NUMBER.match(text, start, end):
        start = number.end()
    start, end = _strip(text, (start, end), "connectors", "adverbs")
    if relative := phrases("relatives", form=r"(?<=\w)\s{}$").search(text, start, end):
        end = relative.start()
    if start == end or phrases("pronouns", "possessives", "determiners").fullmatch(text[start:end]):
        return SAME
    owner = phrases("possessives").match(text, start, end)
    pointer = phrases("demonstratives").match(text, start, end)
    opener = owner or pointer or phrases("determiners").match(text, start, end)
    # "A餐" and "A-frame" begin with no article.
    if opener and not (
        opener[0].isascii() and opener[0][-1].isalpha() and text[opener.end()] != " "
    ):
        start, end = _trim(text, (opener.end(), end))
    elif phrases("speakers", "prepositions").match(text, start, end):
        return None
    name = text[start:end]
    if not name or phrases("stand_ins").fullmatch(name):
        return SAME
    too_long = len(name) > MAX_NAME_CHARACTERS or len(name.split()) > MAX_NAME_WORDS
    if too_long or AMOUNT.search(name) or not any(map(str.isalpha, name)):
        return None
    if phrases("prepositions", form="{}$").search(name):
        return None
    definite = bool(opener and phrases("definite").fullmatch(opener[0])) and not pointer
    return Subject(sentence.text[start:end], bool(pointer), definite, bool(owner))


def is_sum(name: str, *, is_loose: bool) -> bool:
    """A "total" is no thing, nor a "minimum order" unless a word such as "costs" says so."""
    return bool(phrases("sums", form="{}" if is_loose else "{}$").search(fold_in_place(name)))


def subject_before(sentence: Sentence, end: int, *, adjacent: bool) -> Subject | None:
    """What the words from `end` on are said about. If `adjacent`, they begin with their verb."""
    text = sentence.marked(PRICES)
    *earlier, last = [*_clauses(text, end)]
    if phrases("negations").search(text, *last):
        return None
    verb = _first_verb(text, last, weak=not adjacent)
    if verb is None:
        subject = named_by(sentence, last)
        if subject is not None and not adjacent and subject.name:
            return subject if _is_label(text, end) else _leading_name(sentence, last)
        if subject != SAME:
            return subject if adjacent else subject or SAME
    elif adjacent and phrases("relatives", form=r"{}\s*$").search(text, *last):
        # "The Aero is a helmet that costs…", but not "The Aero has a visor that costs…".
        if not phrases("copulas").match(text, verb):
            return None
        return named_by(sentence, (last[0], verb))
    else:
        earlier.append(last)
    for clause in reversed(earlier):
        if introduced := phrases("introducers").match(text, _trim(text, clause)[0], clause[1]):
            return _introduced(sentence, (introduced.end(), clause[1]))
        if (verb := _first_verb(text, clause, weak=True)) is not None:
            subject = named_by(sentence, (clause[0], verb))
            if subject != SAME:
                return subject if adjacent else subject or SAME
    verbless = [clause for clause in earlier if _first_verb(text, clause, weak=True) is None]
    named = (named_by(sentence, clause) for clause in verbless if adjacent)
    return next((subject for subject in named if subject and subject.name), SAME)


def subject_of(sentence: Sentence) -> Subject | None:
    """What a whole sentence is about. None where it turns to something that has no clear name."""
    text = sentence.marked(PRICES)
    clauses = [*_clauses(text, len(text))]
    for clause in clauses:
        if introduced := phrases("introducers").match(text, _trim(text, clause)[0], clause[1]):
            return _introduced(sentence, (introduced.end(), clause[1]))
        if (verb := _first_verb(text, clause, weak=True)) is not None:
            subject = named_by(sentence, (clause[0], verb))
            if subject == SAME and clause != clauses[0]:
                subject = named_by(sentence, clauses[0])
            return subject or (None if _PROPER_NAME.search(sentence.text, 1) else SAME)
    if len(clauses) == 1 and text[-1] not in ".!?。":
        return named_by(sentence, clauses[0]) or SAME  # a title in plain text
    return _leading_name(sentence, clauses[0])


def refers_back(sentence: Sentence) -> bool:
    start, _ = _trim(sentence.folded, (0, len(sentence.folded)))
    return bool(phrases("pronouns", "possessives").match(sentence.folded, start))


def names_audience(heading: str) -> bool:
    """Whether it only says for whom or when the prices under it hold, as "Kids' bikes" does not."""
    rest, count = phrases("audiences").subn("", fold_in_place(heading))
    rest = phrases("beside_audiences", "prepositions", "connectors").sub("", rest)
    return count > 0 and not any(map(str.isalnum, rest))


def restricts(text: str) -> bool:
    """As "only on Mondays" does, and "only 300 g" does not."""
    folded, only = fold_in_place(text), phrases("only", form=r"{}(?!\s*[\d\p{{Sc}}])")
    return bool(phrases("conditions").search(folded) or only.search(folded))


def speaks_of_all_prices(text: str) -> bool:
    return bool(phrases("all_prices").search(fold_in_place(text)))


def hedges(text: str) -> bool:
    """Whether it says that prices may be other than listed."""
    return bool(phrases("hedges", "varying").search(fold_in_place(text)))


def is_condition(sentence: Sentence) -> bool:
    """Whether it limits the sentence before it, rather than a subject of its own."""
    if len(sentence.text) > _LONGEST_CONDITION or not restricts(sentence.text):
        return False
    subject = subject_of(sentence)
    return (
        not (subject and subject.name)
        or subject.refers_back
        or not has_verb(sentence, (0, len(sentence.text)))
    )


def has_verb(sentence: Sentence, span: Span) -> bool:
    return _first_verb(sentence.folded, span, weak=False) is not None


def end_of_text(sentence: Sentence, span: Span) -> int:
    """Where a text value stops: "by Joel and Ethan Coen" goes on, "by Mann and stars…" does not."""
    start, end = span
    for joint in phrases("connectors", form=r"\s{}\s+(?=(\S))").finditer(sentence.folded, *span):
        leaves_name = sentence.text[start].isupper() and sentence.text[joint.end()].islower()
        opener = phrases("copulas", "verbs", "weak_verbs", "pronouns", "possessives")
        if leaves_name or opener.match(sentence.folded, joint.end()):
            return joint.start()
    return end


def says_more(sentence: Sentence, spans: list[Span], names: list[str]) -> bool:
    """Whether anything but these spans, these names and function words is in the sentence."""
    if phrases("hedges").search(sentence.folded):
        return True
    characters = list(sentence.folded)
    for start, end in spans:
        characters[start:end] = " " * (end - start)
    rest = "".join(characters)
    for name in filter(None, names):
        rest = rest.replace(fold_in_place(name), " ")
    harmless = ("determiners", "pronouns", "possessives", "demonstratives", "stand_ins")
    rest = phrases(*harmless, "connectors", "adverbs", "copulas").sub("", rest)
    return any(map(str.isalnum, _LIST_NUMBER.sub("", rest)))


def _clauses(text: str, end: int) -> Iterator[Span]:
    """Up to `end`. The last one is empty where `end` follows a comma or an "and"."""
    reached = -1
    for clause in _CLAUSE.finditer(text, 0, end):
        start, reached = clause.span()
        for joint in phrases("connectors").finditer(text, start, reached):
            left = (start, joint.start())
            if _first_verb(text, left, weak=True) is not None or AMOUNT.search(text, *left):
                yield left
                start = joint.end()
        yield start, reached
    if reached < end:
        yield end, end


def _first_verb(text: str, span: Span, *, weak: bool) -> int | None:
    start, end = _trim(text, span)
    verb = phrases("copulas", "verbs").search(text, start, end)
    if weak:
        # The first two characters are a pronoun or part of a name: "有机茶" has no verb.
        pronoun = phrases("pronouns").match(text, start, end)
        after = pronoun.end() if pronoun else start + 2
        limit = verb.start() if verb and not verb[0].isascii() else end
        if not (verb and verb[0].isascii()):
            verb = phrases("weak_verbs").search(text, min(after, limit), limit) or verb
    return verb.start() if verb else None


def _leading_name(sentence: Sentence, span: Span) -> Subject | None:
    """The subject of a clause whose verb is unknown: "The Aero Pro turns heads"."""
    start, end = _trim(sentence.folded, span)
    if phrases("pronouns", "possessives").match(sentence.folded, start, end):
        return SAME
    article = phrases("determiners", form=r"{}\s*").match(sentence.folded, start, end)
    if not article:
        return None if _PROPER_NAME.search(sentence.text, start + 1, end) else SAME
    proper = _PROPER_NAME.match(sentence.text, article.end(), end)
    return Subject(proper[0]) if proper else None


def _introduced(sentence: Sentence, span: Span) -> Subject | None:
    stop = phrases("prepositions", "relatives", form=r"(?<=\w\w\s){}").search(
        sentence.folded, *span
    )
    return named_by(sentence, (span[0], stop.start() if stop else span[1]))


def _is_label(text: str, end: int) -> bool:
    return text[:end].rstrip().endswith("-")


def _trim(text: str, span: Span) -> Span:
    piece = text[span[0] : span[1]]
    start = span[0] + len(piece) - len(piece.lstrip(_TRIMMED + ")"))
    return start, max(start, span[0] + len(piece.rstrip(_TRIMMED + "(")))


def _strip(text: str, span: Span, *classes: str) -> Span:
    start, end = span
    while opening := phrases(*classes).match(text, start, end):
        start, end = _trim(text, (opening.end(), end))
    while closing := phrases(*classes, form="{}$").search(text, start, end):
        start, end = _trim(text, (start, closing.start()))
    return start, end
