"""Finds a project's own entities without training: by their known values, by their regexes, and
by the words that stand around them in the examples."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from decimal import Decimal
from functools import lru_cache
from itertools import groupby

import regex
from msgspec.structs import replace

from brillig.forms.parameters import PATTERN_SECONDS
from brillig.forms.reading import is_part
from brillig.rasa.domain import Domain, Label
from brillig.rasa.duckling import find_dimensions
from brillig.rasa.files import Json
from brillig.rasa.nlu import Example, Nlu
from brillig.slots import Email, Phone
from brillig.turn import Turn
from brillig.words import pattern
from brillig_models.entities.found import Found
from brillig_models.text.folding import fold

_TOKEN = regex.compile(
    r"[\p{Han}\p{Hiragana}\p{Katakana}]"
    r"|(?P<word>[\w--\p{Han}\p{Hiragana}\p{Katakana}]++)(?:['’.&@+/-](?&word))*+",
    regex.VERSION1,
)
_FUNCTION_WORD = "<<minor>>|<<pronoun>>|<<filler>>|<<and>>|<<correction>>|<<greeting>>|<<not>>"
MAX_GUESSED_WORDS = 4  # in a run of words that no example has
MAX_BARE_WORDS = 8  # in a message that may be nothing but the value

_fold = lru_cache(maxsize=4096)(fold)


_Token = Found[str]  # a word, folded


class _Span(Found[str | None], frozen=True):
    """A stretch that may be an entity. Its value is None unless that differs from its text."""

    entities: Collection[str] = ()  # which it may be


def _tokens(text: str) -> list[_Token]:
    return [Found(_fold(each[0]), *each.span()) for each in _TOKEN.finditer(text)]


def _key(text: str) -> tuple[str, ...]:
    return tuple(_fold(each[0]) for each in _TOKEN.finditer(text))


def _around(tokens: Sequence[_Token], start: int, end: int) -> tuple[str | None, str | None]:
    before = (token.value for token in reversed(tokens) if token.end <= start)
    after = (token.value for token in tokens if token.start >= end)
    return next(before, None), next(after, None)


def _shape(text: str) -> str:
    if "@" in text:
        return "email" if len(text.split()) == 1 else "sentence"
    has_digit, has_letter = any(map(str.isdigit, text)), any(map(str.isalpha, text))
    return "code" if has_digit and has_letter else "number" if has_digit else "words"


def _claim(spans: list[_Span], candidates: Iterable[_Span]) -> None:
    for span in candidates:
        if not any(map(span.overlaps, spans)):
            spans.append(span)


class EntityFinder:
    def __init__(self, domain: Domain, nlu: Nlu, dimensions: Collection[str]) -> None:
        self._dimensions = dimensions
        self._synonyms = {_key(text): value for text, value in nlu.synonyms.items()}
        self._values: dict[tuple[str, ...], set[str]] = defaultdict(set)
        self._plain: set[str] = set()  # the words that some example has outside any entity
        self._shown: set[tuple[str, ...]] = set()  # the values that some example has
        self._usual: dict[str, str] = {}  # one of those for each entity
        self._shapes: dict[str, set[str]] = defaultdict(set)
        self._labels: dict[str, Counter[Label]] = defaultdict(Counter)
        self._in_intent: dict[str, set[Label]] = defaultdict(set)
        self._before: dict[Label, set[str]] = defaultdict(set)
        self._after: dict[Label, set[str]] = defaultdict(set)
        for intent, examples in nlu.examples.items():
            for example in examples:
                self._learn(intent, example)
        self._entities = {*domain.entities, *self._labels}
        self._regexes = {name: each for name, each in nlu.regexes.items() if name in self._entities}
        # Only an entity that no list, regex or finder defines may take a value never seen.
        self._closed = {*self._regexes, *dimensions, *(nlu.lookups.keys() - self._labels.keys())}
        for name, values in self._listed(domain, nlu):
            for value in values if name in self._entities else ():
                self._values[_key(value)].add(name)
        for key, value in self._synonyms.items():
            self._values[key] |= self._values.get(_key(str(value)), set())
        for names in self._values.values():
            names.difference_update(dimensions)
        self._sizes = sorted({len(key) for key in self._values if key}, reverse=True)

    def _learn(self, intent: str, example: Example) -> None:
        tokens = _tokens(example.text)
        for annotation in example.annotations:
            label, start, end = annotation.value, annotation.start, annotation.end
            written = example.text[start:end]
            if not written.isdigit():  # one number is as good as another
                self._values[_key(written)].add(label[0])
            self._shown.add(_key(written))
            self._usual.setdefault(label[0], written)
            self._shapes[label[0]].add(_shape(written))
            self._labels[label[0]][label] += 1
            self._in_intent[intent].add(label)
            before, after = _around(tokens, start, end)
            self._before[label].update([before] if before else [])
            self._after[label].update([after] if after else [])
        plain = (token for token in tokens if not any(map(token.overlaps, example.annotations)))
        self._plain.update(token.value for token in plain)

    def _listed(self, domain: Domain, nlu: Nlu) -> Iterator[tuple[str, list[str]]]:
        yield from nlu.lookups.items()
        for slot in domain.slots.values():
            for mapping in slot.mappings if slot.type == "categorical" else ():
                self._closed.add(mapping.entity)
                yield mapping.entity, [str(value) for value in slot.values]

    def find(
        self, turn: Turn, intent: str, asked: Sequence[Label] = (), *, may_guess: bool = False
    ) -> list[Json]:
        """`asked` are the entities that would answer the bot's question. With `may_guess`, the
        message is taken to be such an answer, however new its words."""
        text, tokens = turn.text, _tokens(turn.text)
        likely = {label[0] for label in (*asked, *self._in_intent.get(intent, ()))}
        standard = find_dimensions(turn, self._dimensions)
        spans = self._known(text, tokens, likely)
        taken: list[Found[object]] = [
            *spans,
            *(each for each in standard if each.value["entity"] != "number"),
        ]
        new = list(self._new_values(turn, tokens, taken)) if likely - self._closed else []
        _claim(spans, self._by_context(text, tokens, new, intent, asked))
        answers = {label[0] for label in asked}
        given = {name for each in spans for name in each.entities}
        given.update(each.value["entity"] for each in standard)
        if may_guess and answers.isdisjoint(given):
            _claim(spans, self._guess(text, new, answers))
        found = [self._entity(text, tokens, span, intent, asked) for span in spans]
        found += (each.value for each in standard if not is_part(each, spans))
        return sorted(found, key=lambda each: each["start"])

    def with_usual_values(self, text: str) -> str:
        """With each known value that no example has replaced by one that some example has."""
        for span in sorted(self._known(text, _tokens(text), set()), key=lambda span: -span.start):
            usual = [self._usual[name] for name in sorted(span.entities) if name in self._usual]
            if usual and _key(text[span.start : span.end]) not in self._shown:
                text = text[: span.start] + usual[0] + text[span.end :]
        return text

    def _known(self, text: str, tokens: Sequence[_Token], likely: set[str]) -> list[_Span]:
        spans: list[_Span] = []
        _claim(spans, self._by_regex(text))
        _claim(spans, self._by_value(tokens, likely))
        return spans

    def _by_regex(self, text: str) -> Iterator[_Span]:
        found = defaultdict(set)
        for name, patterns in self._regexes.items():
            for each in patterns:
                for match in each.finditer(text, timeout=PATTERN_SECONDS):
                    found[match.span()].add(name)
        return (_Span(None, *span, names) for span, names in found.items() if span[1] > span[0])

    def _by_value(self, tokens: Sequence[_Token], likely: set[str]) -> Iterator[_Span]:
        keys = tuple(token.value for token in tokens)
        for size in self._sizes:
            for at in range(len(tokens) - size + 1):
                key = keys[at : at + size]
                names = self._values.get(key, set())
                # A number, or a word that is also an ordinary one, needs a reason to be a value.
                if size == 1 and (key[0] in self._plain or key[0].isdigit()):
                    names = names & likely
                if names:
                    yield _Span(None, tokens[at].start, tokens[at + size - 1].end, names)

    def _new_values(
        self, turn: Turn, tokens: Sequence[_Token], taken: list[Found[object]]
    ) -> Iterator[_Span]:
        """Contact details, numbers, and runs of words that no example has. It adds to `taken`."""
        text, function_word = turn.text, pattern(_FUNCTION_WORD, turn.language)

        def is_free(found: Found[object]) -> bool:
            return not any(map(found.overlaps, taken))

        starts, ends = {token.start for token in tokens}, {token.end for token in tokens}
        for contact in (*turn.find(Email), *turn.find(Phone)):
            if is_free(contact):
                taken.append(contact)
                yield _Span(None, contact.start, contact.end)
        for number in turn.find(Decimal):
            start, end = number.start, number.end
            if is_free(number) and start in starts and end in ends:
                taken.append(number)
                is_written_out = _shape(text[start:end]) == "words"
                yield _Span(str(number.value) if is_written_out else None, start, end)

        def is_new(token: _Token) -> bool:
            word = token.value
            is_known = word in self._plain or function_word.fullmatch(word.split("'")[0])
            return not is_known and is_free(token)

        for new, group in groupby(tokens, is_new):
            run = list(group) if new else []
            # Among other words, those with a capital or a digit are the name or the code.
            marked = [t for t in run if not text[t.start : t.end].islower() and t.start]
            if marked and text[run[0].start].islower():
                run = [t for t in run if marked[0].start <= t.start <= marked[-1].start]
            if 0 < len(run) <= MAX_GUESSED_WORDS:
                yield _Span(None, run[0].start, run[-1].end)

    def _fitting(self, text: str, span: _Span, entities: Collection[str]) -> _Span | None:
        """With those of the entities whose values look like it."""
        written = text[span.start : span.end]
        shapes = {_shape(written), _shape(span.value or written)}
        names = [
            name
            for name in entities
            if name not in self._closed and shapes & self._shapes.get(name, shapes)
        ]
        return replace(span, entities=names) if names else None

    def _guess(self, text: str, new: list[_Span], entities: Collection[str]) -> list[_Span]:
        """All that is new as one value, like an address; or else the one piece that fits."""
        if len(_tokens(text)) > MAX_BARE_WORDS:  # any long message has some new words
            new = [each for each in new if _shape(text[each.start : each.end]) != "words"]
        elif len(new) > 1:
            whole = _Span(None, min(each.start for each in new), max(each.end for each in new))
            if fitting := self._fitting(text, whole, entities):
                return [fitting]
        pieces = [span for each in new if (span := self._fitting(text, each, entities))]
        return pieces if len(pieces) == 1 else []

    def _by_context(
        self, text: str, tokens: list[_Token], new: list[_Span], intent: str, asked: Sequence[Label]
    ) -> Iterator[_Span]:
        labels = {*asked, *self._in_intent.get(intent, ())}
        for span in new:
            around = _around(tokens, span.start, span.end)
            names = {label[0] for label in labels if self._familiarity(label, *around)}
            if not names and not asked and _shape(text[span.start : span.end]) != "words":
                # A number or a code needs no context where the intent has one place for it.
                only = self._fitting(text, span, {label[0] for label in labels})
                names = set(only.entities) if only and len(only.entities) == 1 else names
            if fitting := self._fitting(text, span, names):
                yield fitting

    def _familiarity(self, label: Label, before: str | None, after: str | None) -> int:
        """How well the words on either side fit its examples. The one before tells more."""
        return 2 * (before in self._before.get(label, ())) + (after in self._after.get(label, ()))

    def _entity(
        self, text: str, tokens: Sequence[_Token], span: _Span, intent: str, asked: Sequence[Label]
    ) -> Json:
        around = _around(tokens, span.start, span.end)

        def likelihood(label: Label) -> tuple[float, int]:
            name, role, group = label
            score = (
                self._familiarity(label, *around)
                + 1.5 * (label in asked)
                + 0.5 * (role is None and group is None)
                + 0.25 * (label in self._in_intent.get(intent, ()))
            )
            return score, self._labels.get(name, Counter())[label]

        labels = [label for label in asked if label[0] in span.entities]
        for name in sorted(span.entities):
            labels += self._labels.get(name) or [(name, None, None)]
        entity, role, group = max(labels, key=likelihood)
        written = text[span.start : span.end]
        is_number = span.value and self._shapes.get(entity) == {"number"}
        value = self._synonyms.get(_key(written), span.value if is_number else written)
        found = {"entity": entity, "value": value, "start": span.start, "end": span.end}
        return found | {key: it for key, it in (("role", role), ("group", group)) if it}
