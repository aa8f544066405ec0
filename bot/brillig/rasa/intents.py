"""Matches a message with a project's intents, and words the result as Rasa does."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import accumulate, takewhile

from brillig.analysis import Analysis
from brillig.candidates import Candidate, Ranked
from brillig.library import Library
from brillig.payloads import write_payload
from brillig.rasa.domain import FALLBACK_INTENT
from brillig.rasa.entities import EntityFinder
from brillig.rasa.files import Json
from brillig.rasa.nlu import base_intent
from brillig.rasa.project import Project
from brillig.words import says_only
from brillig_models.ranking.confidence import SURE, confidence
from brillig_models.ranking.evidence import Evidence
from brillig_models.ranking.examples import ExampleIndex
from brillig_models.text.tokens import words

PROPOSED = 5
MAX_RIVAL_QUESTIONS = 1000

_SAMPLES, _SAME_SHARE = 8, 0.25
_EXACT = Evidence("entity", lexical=1, entities=1)


class IntentIndex:
    """FAQ entries are indexed too, so that an intent is not sure of a message that is theirs."""

    def __init__(self, project: Project, finder: EntityFinder, library: Library) -> None:
        self._finder = finder
        self._answers = project.answers
        texts = {name: [each.text for each in it] for name, it in project.nlu.examples.items()}
        self._texts, self._names = texts, list(texts)
        self._exact: dict[str, set[str]] = {}
        for name, examples in texts.items():
            for example in examples:
                self._exact.setdefault(" ".join(words(example)) or example, set()).add(name)
        sizes = accumulate(len(entry.questions) for entry in library.entries)
        fitting = takewhile(lambda size: size <= MAX_RIVAL_QUESTIONS, sizes)
        rivals = library.entries[: len(list(fitting))]
        groups = [(examples, "") for examples in texts.values()]
        groups += ((list(entry.questions), entry.answer) for entry in rivals)
        self._index = ExampleIndex(groups, library.vectors, library.cache / "intents")

    def search(self, analysis: Analysis) -> Iterator[tuple[str, Evidence]]:
        usual = analysis.query.remember(self, lambda: self._with_usual_values(analysis))
        exact = self._exact.get(" ".join(usual.tokens) or usual.text) or {
            intent for kind, intent in self._answers.items() if says_only(kind, usual.tokens)
        }
        if len(exact) == 1:
            return iter([(next(iter(exact)), _EXACT)])
        return self._matches(usual, is_encoded=analysis.query.vector is not None)

    def _with_usual_values(self, analysis: Analysis) -> Analysis:
        """A value that only a lookup or regex knows would look like a word of no intent."""
        text = self._finder.with_usual_values(analysis.text)
        return analysis if text == analysis.text else replace(analysis, text=text)

    def _matches(self, analysis: Analysis, *, is_encoded: bool) -> Iterator[tuple[str, Evidence]]:
        if is_encoded:
            _ = analysis.vector
        for match in self._index.search(analysis.query, PROPOSED):
            if match.index < len(self._names):
                yield self._names[match.index], match.evidence

    def beside_small_talk(self, analysis: Analysis, generic: Candidate) -> dict[str, float]:
        """Sure of small talk, the router spares the encoder. But a project has small talk of its
        own, and this finds it: by meaning, and by examples that are the same kind of remark."""
        stands_for = generic.stands_for or (lambda _: False)
        ranking = {}
        for intent, evidence in self._matches(analysis, is_encoded=True):
            texts = self._texts[intent][:_SAMPLES]
            samples = [Ranked("", Candidate(f"/{intent}", it, evidence, str), 0) for it in texts]
            is_same_kind = sum(map(stands_for, samples)) >= _SAME_SHARE * len(samples)
            ranking[intent] = max(confidence(evidence), SURE * is_same_kind)
        return dict(sorted(ranking.items(), key=lambda pair: -pair[1]))


def intent_of(ranked: Ranked) -> str:
    return ranked.candidate.key.removeprefix("/")


def parse_result(
    text: str, intent: str | None, ranking: Mapping[str, float], entities: list[Json]
) -> Json:
    """`ranking` has the confidence of each intent. Without an intent, none was sure enough."""
    name = intent or FALLBACK_INTENT
    ordered = {base_intent(name): ranking.get(name, 1 - max(ranking.values(), default=0))}
    for other, each in ranking.items():
        ordered.setdefault(base_intent(other), each)
    listed = [{"name": key, "confidence": round(value, 4)} for key, value in ordered.items()]
    parsed = {"text": text, "intent": listed[0], "entities": entities, "intent_ranking": listed}
    if "/" in name:
        response = {"intent_response_key": name, "utter_action": f"utter_{name}"}
        selected = {"response": response | {"confidence": listed[0]["confidence"]}}
        parsed["intent"] = listed[0] | {"full_retrieval_intent_name": name}
        parsed["response_selector"] = dict.fromkeys(("default", base_intent(name)), selected)
    return parsed


def parse_payload(intent: str, arguments: Mapping[str, object], known: Sequence[str]) -> Json:
    """As in Rasa, a list is several values, and only the `known` entities count."""
    text = write_payload(intent, arguments)
    span = {"start": len(intent) + 1, "end": len(text)}
    entities = [
        {"entity": name, "value": value} | span
        for name, given in arguments.items()
        if name in known
        for value in (given if isinstance(given, list) else [given])
    ]
    return parse_result(text, intent, {intent: 1.0}, entities)


def parse_reminder(reminder: Json) -> Json:
    intent, given = str(reminder.get("intent")), reminder.get("entities") or []
    if isinstance(given, dict):
        given = [{"entity": name, "value": value} for name, value in given.items()]
    entities = [{"entity": each.get("name")} | each for each in given]
    return parse_result(f"EXTERNAL: {intent}", intent, {intent: 1.0}, entities)
