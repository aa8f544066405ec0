"""The bot's FAQ entries, with the versions of one answer searched as one."""

from collections import Counter, defaultdict
from collections.abc import Container, Iterator, Sequence
from functools import cache
from itertools import chain
from pathlib import PurePosixPath

import msgspec
import numpy as np

from brillig import Authority, Entry, Evidence, Library
from brillig_models.ranking import alike
from brillig_models.ranking.examples import ExampleIndex
from brillig_models.ranking.query import Query
from brillig_models.ranking.stored import Arrays, stored
from brillig_models.text.tokens import words

_PROPOSED = 5
# Log odds for each step of authority. It settles near ties between differently worded questions.
_AUTHORITY_STEP = 0.7
_LANGUAGE_SAMPLE = 300


class FaqIndex:
    def __init__(self, library: Library) -> None:
        self._library = library
        entries = library.entries
        content = [library.fingerprint, msgspec.json.encode(entries).decode()]
        arrays = stored(
            library.cache / "versions",
            library.vectors,
            content,
            lambda: _sort_out(entries, library),
        )
        commonest = Counter(arrays["languages"].tolist()).most_common(1)
        self._home = [*library.bot.languages, *(language for language, _ in commonest), "en"][0]
        in_force = iter(arrays["in_force"].tolist())
        versions: dict[int, list[tuple[Entry, str]]] = defaultdict(list)
        for entry, label, language in zip(
            entries, arrays["labels"].tolist(), arrays["languages"].tolist(), strict=True
        ):
            if questions := tuple(each for each in entry.questions if next(in_force)):
                versions[label].append(
                    (msgspec.structs.replace(entry, questions=questions), language)
                )
        self._versions = list(versions.values())
        kept = [[entry for entry, _ in each] for each in self._versions]
        self._titles = Counter(entry.questions[0] for entry in chain.from_iterable(kept))
        ranks = [max(entry.origin.authority for entry in each) for each in kept]
        usual = max(Counter(ranks).items(), key=lambda item: item[1], default=(0, 0))[0]
        self._index = ExampleIndex(
            [_as_group(each) for each in kept],
            library.vectors,
            library.cache / "index",
            priorities=[_AUTHORITY_STEP * (rank - usual) for rank in ranks],
            counts=[max(len(entry.questions) for entry in each) for each in kept],
        )
        self.senses = cache(self._senses)

    def search(self, query: Query) -> Iterator[tuple[Entry, bool, Evidence]]:
        """The best entries, each in the version that suits the visitor's language, and whether
        the visitor can be expected to read it."""

        def suitability(version: tuple[Entry, str]) -> tuple[int, Authority, int]:
            entry, language = version
            at_home = alike.kinship(language, self._home)
            return alike.kinship(language, query.language), entry.origin.authority, at_home

        for match in self._index.search(query, _PROPOSED):
            versions = self._versions[match.index]
            entry, language = max(versions, key=suitability) if versions[1:] else versions[0]
            is_readable = any(alike.kinship(language, own) for own in (query.language, self._home))
            yield entry, is_readable, match.evidence

    def title(self, entry: Entry) -> str:
        question = entry.questions[0]
        if self._titles[question] == 1:
            return question
        return f"{question} ({PurePosixPath(entry.origin.file).stem})"

    def _senses(self, entry: Entry) -> Container[str]:
        return self._library.senses(entry.questions, entry.answer)


def _as_group(versions: Sequence[Entry]) -> tuple[list[str], str]:
    questions = dict.fromkeys(question for entry in versions for question in entry.questions)
    return list(questions), "\n".join(entry.answer for entry in versions)


def _sort_out(entries: Sequence[Entry], library: Library) -> Arrays:
    """Each entry's language, which of its questions it keeps, and which entries are one answer."""
    languages = [
        entry.language
        or library.language_of(" ".join([*entry.questions[:5], entry.answer])[:_LANGUAGE_SAMPLE])
        for entry in entries
    ]
    in_force = _settle_conflicts(entries, languages)
    labels = np.arange(len(entries))
    alive = [number for number, kept in enumerate(in_force) if any(kept)]
    if library.vectors:
        groups = [(entries[number].questions, entries[number].answer) for number in alive]
        joined = alike.join_translations(groups, [languages[n] for n in alive], library.vectors)
        labels[alive] = labels[alive][joined]
        for questions, answer in groups:
            library.senses(questions, answer).encode_ahead()
    return {
        "languages": np.array(languages, str),
        "labels": labels,
        "in_force": np.array([*chain.from_iterable(in_force)], bool),
    }


def _settle_conflicts(entries: Sequence[Entry], languages: Sequence[str]) -> list[list[bool]]:
    """A question that several entries claim goes to the highest authority, then the best-linked
    page. Equals that answer it differently all keep it, so that the visitor is asked."""
    holders: dict[tuple[str, ...], tuple[Entry, str]] = {}
    in_force: list[list[bool]] = [[] for _ in entries]
    for number in sorted(range(len(entries)), key=lambda n: _standing(entries[n]), reverse=True):
        entry, language = entries[number], languages[number]
        for question in entry.questions:
            holder, held_in = holders.setdefault(tuple(words(question)), (entry, language))
            # A word such as "Parking?" is asked alike in several languages; a sentence is not.
            translates = language != held_in and len(words(question)) < 3
            in_force[number].append(holder is entry or translates or not _gives_way(entry, holder))
    return in_force


def _standing(entry: Entry) -> tuple[Authority, float]:
    return entry.origin.authority, entry.origin.page_rank


def _gives_way(entry: Entry, holder: Entry) -> bool:
    if _standing(entry) < _standing(holder):
        return True
    same_figures = alike.figures(entry.answer) == alike.figures(holder.answer)
    return same_figures and alike.is_copy(entry.answer, holder.answer)
