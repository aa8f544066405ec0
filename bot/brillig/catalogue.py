"""Every skill's intents, to be found by name, by command, by pattern and by example."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path

from brillig.analysis import Analyser, Analysis
from brillig.forms.parameters import search
from brillig.intents import LoadedIntent
from brillig.knowledge import Entry, Passage
from brillig.phrases import PLACEHOLDER
from brillig_models.errors import BrilligError
from brillig_models.ranking.evidence import Evidence
from brillig_models.ranking.examples import ExampleIndex
from brillig_models.text.sentences import sentence_spans

PROPOSED = 4
BACKGROUND_ENTRIES, BACKGROUND_PASSAGES = 300, 100
# A template with less wording than this, such as "{day}", would match everything.
TEMPLATE_BYTES = 8


class Catalogue:
    def __init__(
        self,
        intents: Sequence[LoadedIntent],
        analyser: Analyser,
        cache: Path,
        entries: Sequence[Entry],
        passages: Sequence[Passage],
    ) -> None:
        self.commands: dict[str, LoadedIntent] = {}
        self._by_name: dict[str, list[LoadedIntent]] = defaultdict(list)
        for intent in intents:
            self._by_name[intent.name].append(intent)
            self._by_name[f"{intent.skill}.{intent.name}"].append(intent)
            if intent.sense:
                analyser.senses.refuse_unknown(intent.sense, f"intent {intent.skill}.{intent.name}")
            for command in intent.commands:
                if (other := self.commands.setdefault(command, intent)) is not intent:
                    raise BrilligError(
                        f"the command /{command} belongs to both {other.skill}.{other.name} "
                        f"and {intent.skill}.{intent.name}"
                    )
        self._patterned = [intent for intent in intents if intent.patterns or intent.templates]
        self._ranked = [intent for intent in intents if intent.examples]
        groups = [([_wording(each) for each in intent.examples], "") for intent in self._ranked]
        background = _background(entries, passages) if groups else []
        self._index = ExampleIndex(groups, analyser.vectors, cache, background=background)
        self.senses = {
            intent: analyser.senses.of(examples, analyser.detector.detect)
            for intent, (examples, _) in zip(self._ranked, groups, strict=True)
        }

    def named(self, name: str, skill: str = "") -> LoadedIntent | None:
        """By "skill.intent", or by a bare name: that of `skill`, or else the only likely one."""
        found = self._by_name.get(f"{skill}.{name}") or self._by_name.get(name, [])
        found = [intent for intent in found if intent.is_public] or found
        return found[0] if len(found) == 1 else None

    def match(self, analysis: Analysis) -> Iterator[tuple[LoadedIntent, Evidence]]:
        yield from analysis.query.remember(self, lambda: list(self._by_pattern(analysis.text)))
        for found in self._index.search(analysis.query, PROPOSED):
            yield self._ranked[found.index], found.evidence

    def _by_pattern(self, text: str) -> Iterator[tuple[LoadedIntent, Evidence]]:
        for intent in self._patterned:
            if any(search(each, text) for each in intent.patterns):
                yield intent, Evidence("entity", lexical=1, entities=1)
            # A value can drown an example's own words, so that ranking would miss it.
            elif any(
                len(text.encode()) - len("".join(match.groups()).encode()) >= TEMPLATE_BYTES
                and all(
                    intent.parameters[name].plainly_takes(match[name]) for name in each.groupindex
                )
                for each in intent.templates
                if (match := search(each, text))
            ):
                yield intent, Evidence("entity", lexical=0.8, entities=1)


def _background(entries: Sequence[Entry], passages: Sequence[Passage]) -> list[str]:
    """A sample of what the bot's files speak of, which is therefore not what an intent is for."""
    questions = [entry.questions[0] for entry in entries[:: 1 + len(entries) // BACKGROUND_ENTRIES]]
    return questions + [
        passage.text[start:stop]
        for passage in passages[:: 1 + len(passages) // BACKGROUND_PASSAGES]
        for start, stop in sentence_spans(passage.text)[:1]
    ]


def _wording(example: str) -> str:
    return " ".join(PLACEHOLDER.sub(" ", example).split()) or example
