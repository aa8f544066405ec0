"""Chooses the bot's next action: by the rules, or else by the story that fits longest."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from itertools import groupby, islice, pairwise
from typing import NamedTuple

from brillig.rasa.domain import LISTEN
from brillig.rasa.stories import ANY, Step, Story
from brillig.rasa.tracker import MAX_MOVES, Move

_CHECKED_VARIANTS = 5


class Prediction(NamedTuple):
    action: str
    story: Story
    within_form: bool  # it was written for an open form, so it decides when that form goes on


class _Fit(NamedTuple):
    """Compared field by field: the greater fits better."""

    is_rule: bool
    length: int
    is_whole: bool
    detail: int


class Policy:
    def __init__(self, stories: Sequence[Story], answers: Collection[str]) -> None:
        """`answers` are the intents, such as affirm, that mean nothing without their question."""
        self._stories = stories
        self._places: dict[str, list[tuple[Story, int]]] = defaultdict(list)
        follows = defaultdict(set)
        for story in stories:
            for at, step in enumerate(story.steps):
                if action := _action_after(story, at):
                    self._places[step.name].append((story, at))
                    follows[step.name].add(action)
        in_stories = {step.name for each in stories if not each.is_rule for step in each.steps}
        self._only_in_rules = {name for name in follows if name.startswith("/")} - in_stories
        self._forms = {step.loop for story in stories for step in story.steps}
        # The stories reduce to a rule for an intent that they all answer alike.
        self._unanimous = {name for name, actions in follows.items() if len(actions) == 1}
        self._anywhere = self._unanimous - {f"/{intent}" for intent in answers}

    def predict(self, moves: Sequence[Move]) -> Prediction | None:
        places = self._places.get(moves[-1].name, []) if moves else []
        told = self._without_asides(moves)
        fits = (
            (fit, story, at)
            for story, at in places
            if (fit := self._fit(story, at, moves if story.is_rule else told))
        )
        if best := max(fits, key=lambda each: each[0], default=None):
            _, story, at = best
            within_form = story.steps[at].loop not in (ANY, None)
            return Prediction(_action_after(story, at) or LISTEN, story, within_form)
        return None

    def awaited(self, moves: Sequence[Move]) -> set[str]:
        """The intents with which some story would go on from here."""
        moves = self._without_asides([*moves, Move("/", None, {})])[:-1]
        return {
            story.steps[at + 1].name[1:]
            for story, at in (self._places.get(moves[-1].name, []) if moves else [])
            if at + 1 < len(story.steps) and story.steps[at + 1].is_user
        }

    def stands_alone(self, intent: str) -> bool:
        """Whether it can be answered out of the blue."""
        places = self._places.get(f"/{intent}", [])
        return any(at == 0 or f"/{intent}" in self._anywhere for _, at in places)

    def _without_asides(self, moves: Sequence[Move]) -> list[Move]:
        """A story goes on after a turn that only rules know, unless a form has asked since."""
        starts = [at for at, move in enumerate(moves) if move.name.startswith("/")]
        kept = list(moves)
        for start, end in reversed(list(pairwise(starts))):
            names = [move.name for move in moves[start:end]]
            if names[0] in self._only_in_rules and self._forms.isdisjoint(names):
                del kept[start:end]
        return kept

    def _fit(self, story: Story, at: int, moves: Sequence[Move]) -> _Fit | None:
        length = detail = 0
        for step, move in zip(story.steps[at::-1], reversed(moves), strict=False):
            if not _matches(step, move, story.is_rule):
                break
            length += 1
            detail += _detail(step, move)
        is_whole = length == at + 1
        if story.is_rule:
            is_usable = is_whole and (length == len(moves) or not story.opens_conversation)
        else:
            is_alone = length == 1 and story.steps[at].is_user and not is_whole
            is_usable = length > 0 and (not is_alone or story.steps[at].name in self._anywhere)
        return _Fit(story.is_rule, length, is_whole, detail) if is_usable else None

    def contradictions(self) -> Iterator[tuple[str, str]]:
        """Each rule or story that would not be followed to its end, with the reason."""
        variants = groupby(self._stories, lambda story: story.name)
        for story in (each for _, alike in variants for each in islice(alike, _CHECKED_VARIANTS)):
            moves: list[Move] = []
            for at, step in enumerate(story.steps):
                slots = (moves[-1].slots if moves else {}) | step.slots
                entities = {name: str(value) for name, value in step.entities.items()}
                move = Move(step.name, None if step.loop == ANY else step.loop, slots, entities)
                moves = [*moves[1 - MAX_MOVES :], move]
                if step.name in self._unanimous:
                    continue
                wanted, found = _action_after(story, at), self.predict(moves)
                if not (wanted and found) or found.action == wanted or step.name == move.loop:
                    continue
                returns = found.action == LISTEN and wanted == move.loop and not found.within_form
                if not returns and at + 1 < len(story.steps):
                    instead = f"{found.story.name} has {found.action}"
                    yield story.name, f"after {step.name} it has {wanted}, but {instead}"
                    break


def _action_after(story: Story, at: int) -> str | None:
    if at + 1 == len(story.steps):
        return LISTEN if story.waits_at_end else None
    following = story.steps[at + 1]
    return LISTEN if following.is_user else following.name


def _matches(step: Step, move: Move, is_rule: bool) -> bool:
    return (
        step.name == move.name
        and step.loop in (ANY, move.loop)
        and all(
            move.slots.get(name) is not None if wanted == ANY else move.slots.get(name) == wanted
            for name, wanted in step.slots.items()
        )
        and (not is_rule or step.entities.keys() <= move.entities.keys())
    )


def _detail(step: Step, move: Move) -> int:
    """Of two steps that match, the one that says more about the move is meant."""
    entities = sum(
        1 + (move.entities[name] == str(value)) if name in move.entities else -1
        for name, value in step.entities.items()
    )
    return (step.loop != ANY) + len(step.slots) + entities
