"""Rules and stories as plain paths of steps, with every `or` and checkpoint written out."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from itertools import islice, product
from pathlib import Path
from typing import Any

from brillig.rasa.domain import LISTEN, REQUESTED_SLOT, Domain
from brillig.rasa.files import Json, Sections, as_list, convert
from brillig.rasa.nlu import base_intent

MAX_VARIANTS = 200  # of one rule or story
MAX_CHECKPOINTS = 4  # in a row, looking back from one story
ANY = "*"  # stands for any form or none, and for any value of a slot that is set


@dataclass
class Step:
    """What the visitor or the bot does, and what must hold afterwards."""

    name: str  # "/intent", or an action
    loop: str | None = ANY
    slots: dict[str, object] = field(default_factory=dict)  # their features
    entities: dict[str, object] = field(default_factory=dict)

    @property
    def is_user(self) -> bool:
        return self.name.startswith("/")


@dataclass
class Story:
    name: str
    steps: list[Step]
    is_rule: bool
    opens_conversation: bool = False
    waits_at_end: bool = True


class Stories:
    def __init__(self, sections: Sections, domain: Domain) -> None:
        self.paths: list[Story] = []
        self.problems: dict[str, str] = {}  # by the name of a rule or story
        self._domain = domain
        for kind, section in (("rule", "rules"), ("story", "stories")):
            items = list(self._usable(kind, sections.items[section]))
            leading_to = defaultdict(list)
            for _, _, steps in items:
                for end, step in enumerate(steps):
                    if end and "checkpoint" in step:
                        leading_to[str(step["checkpoint"])].append(steps[:end])
            for name, item, steps in items:
                variants = list(islice(_variants(steps, leading_to), MAX_VARIANTS + 1))
                if len(variants) > MAX_VARIANTS:
                    self.problems[name] = f"only {MAX_VARIANTS} of its variants are followed"
                opens = bool(item.get("conversation_start"))
                waits = item.get("wait_for_user_input") is not False
                for variant, is_whole in variants[:MAX_VARIANTS]:
                    ends = waits and "checkpoint" not in steps[-1]
                    path = self._steps(variant if is_whole else [{"action": ANY}, *variant])
                    self.paths.append(Story(name, path, kind == "rule", opens, ends))

    def _usable(
        self, kind: str, items: Iterable[tuple[Path, Json]]
    ) -> Iterator[tuple[str, Json, list[Json]]]:
        for path, item in items:
            name = f'{kind} "{item.get(kind)}"'
            written = [*as_list(item.get("condition")), *as_list(item.get("steps"))]
            steps = convert(written, list[Json], f"{path}: {name}")
            for step in steps:
                convert(step.get("or", []), list[Json], f"{path}: {name}: or")
            if any("bot" in step or ("user" in step and "intent" not in step) for step in steps):
                self.problems[name] = "it is end-to-end, with texts for intents or actions"
            elif steps:
                yield name, item, steps

    def _steps(self, written: list[Json]) -> list[Step]:
        steps: list[Step] = []
        conditions = current = Step("")
        for each in written:
            if "intent" in each or each.get("action", LISTEN) != LISTEN:
                current = _step(each, current.loop or ANY)
                if not steps:
                    current.loop, current.slots = conditions.loop, conditions.slots
                _append(steps, current, self._domain)
                current = steps[-1]
            elif "active_loop" in each:
                current.loop = each["active_loop"] and str(each["active_loop"])
            elif "slot_was_set" in each:
                current.slots.update(self._features(each["slot_was_set"]))
        return steps

    def _features(self, written: object) -> Iterator[tuple[str, object]]:
        for name, value in _pairs(written):
            spec = self._domain.slots.get(name)
            if spec and spec.steers and name != REQUESTED_SLOT:
                yield name, ANY if value == ANY else spec.feature(value)


def _step(written: Json, loop: str) -> Step:
    if "intent" not in written:
        return Step(str(written["action"]), loop)
    entities = dict(_pairs(written.get("entities")))
    return Step(f"/{base_intent(str(written['intent']))}", loop, entities=entities)


def _append(steps: list[Step], step: Step, domain: Domain) -> None:
    """A form and the answers that it takes are one step, as they are in a conversation."""
    if step.name in domain.forms:
        answered = bool(steps) and steps[-1].is_user
        before = steps[-1 - answered] if len(steps) > answered else None
        if before and before.name == before.loop == step.name:
            del steps[-1 - answered :]
            step = replace(step, slots=before.slots)
        elif step.loop != step.name:
            step.loop = ANY
    steps.append(step)


def _pairs(written: object) -> Iterator[tuple[str, Any]]:
    """Of a list such as `[name, {city: Paris}, {entity: city, value: Paris}]`."""
    for each in as_list(written):
        if not isinstance(each, dict):
            yield str(each), ANY
        elif "entity" in each:
            yield str(each["entity"]), each.get("value", ANY)
        else:
            yield from (pair for pair in each.items() if pair[0] not in ("role", "group"))


def _variants(
    steps: list[Json], leading_to: dict[str, list[list[Json]]], depth: int = 0
) -> Iterator[tuple[list[Json], bool]]:
    """Each with whether it reaches back to the start of a story."""
    starts = 0
    while starts < len(steps) and "checkpoint" in steps[starts]:
        starts += 1
    ways = [(it, way) for it in steps[:starts] for way in leading_to.get(str(it["checkpoint"]), [])]
    for own in product(*(step.get("or") or [step] for step in steps[starts:])):
        if not ways or depth == MAX_CHECKPOINTS:
            yield list(own), not starts
            continue
        for checkpoint, earlier in ways:
            for before, is_whole in _variants(earlier, leading_to, depth + 1):
                yield [*before, checkpoint, *own], is_whole
