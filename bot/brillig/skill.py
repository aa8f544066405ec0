"""The Skill object, on which a plugin registers its intents and hooks."""

from __future__ import annotations

import re
from collections.abc import Awaitable, Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeAlias, TypeVar

from brillig_models.errors import BrilligError

if TYPE_CHECKING:
    from brillig.candidates import Candidate, Ranked
    from brillig.library import Library
    from brillig.messages import Reply, Response
    from brillig.turn import Turn
    from brillig_models.entities.found import Found

Result: TypeAlias = "Response | Awaitable[Response | None] | None"
Handler = TypeVar("Handler", bound="Callable[..., Result]")
Builder = TypeVar("Builder", bound="Callable[[Library], object]")
Proposer = TypeVar("Proposer", bound="Callable[[Turn], Iterable[Candidate]]")
Finder = TypeVar("Finder", bound="Callable[[Turn], Sequence[Found[Any]]]")
Listener = TypeVar("Listener", bound="Callable[[Turn], Result]")
Fallback = TypeVar("Fallback", bound="Callable[[Turn, Sequence[Ranked]], Result]")
Reviewer = TypeVar("Reviewer", bound="Callable[[Turn, Reply], Result]")
Lifecycle = TypeVar("Lifecycle", bound=Callable[[Any], object])


class Decline(Exception):
    """Raised by an intent's handler to let the next candidate answer."""


@dataclass(frozen=True)
class Intent:
    name: str
    handler: Callable[..., Result]
    examples: Sequence[str] = ()
    patterns: Sequence[str] = ()
    command: str | None = None
    title: str | None = None
    ask: Mapping[str, str] | None = None
    confirm: str | None = None
    sense: str | None = None


class Skill:
    """A plugin. Handlers may be async or not; those that are not run in a thread."""

    def __init__(
        self, name: str, *, settings: type | None = None, locales: Path | None = None
    ) -> None:
        """`settings` is a dataclass or Struct for the [skills.NAME] table of bot.toml.

        `locales` is a folder of LANGUAGE.yml files: by default, `locales` in the skill's package.
        """
        if not re.fullmatch(r"\w[\w-]*", name):
            raise BrilligError(f'a skill\'s name has only letters, digits, _ and -, not "{name}"')
        self.name = name
        self.settings_shape = settings
        self.locales = locales
        self.intents: dict[str, Intent] = {}
        self.builders: list[Callable[[Library], object]] = []
        self.proposers: list[Callable[[Turn], Iterable[Candidate]]] = []
        self.finders: dict[object, Callable[[Turn], Sequence[Found[Any]]]] = {}
        self.listeners: dict[str, Callable[[Turn], Result]] = {}
        self.interceptors: list[Callable[[Turn], Result]] = []
        self.fallbacks: list[tuple[int, Callable[[Turn, Sequence[Ranked]], Result]]] = []
        self.reviewers: list[Callable[[Turn, Reply], Result]] = []
        self.startups: list[Callable[[Any], object]] = []
        self.shutdowns: list[Callable[[Any], object]] = []

    def intent(
        self,
        *,
        examples: Sequence[str] = (),
        patterns: Sequence[str] = (),
        command: str | None = None,
        ask: Mapping[str, str] | None = None,
        confirm: str | None = None,
        sense: str | None = None,
        title: str | None = None,
        name: str | None = None,
    ) -> Callable[[Handler], Handler]:
        """Registers `handler(turn, **slots)`. With no examples, patterns or command, only the
        buttons from `turn.button` reach it."""
        if isinstance(examples, str) or isinstance(patterns, str):
            raise BrilligError("examples and patterns are lists of strings, not one string")

        def register(handler: Handler) -> Handler:
            own_name = name or handler.__name__
            if own_name in self.intents:
                raise BrilligError(f'skill "{self.name}" has two intents named "{own_name}"')
            self.intents[own_name] = Intent(
                own_name, handler, examples, patterns, command, title, ask, confirm, sense
            )
            return handler

        return register

    def index(self, build: Builder) -> Builder:
        """Runs in a thread at start and on change. `turn.index(build)` gives its result."""
        self.builders.append(build)
        return build

    def propose(self, propose: Proposer) -> Proposer:
        """Runs on the model thread for every message: first with `turn.analysis.query.vector`
        None, and again with the vector unless a candidate was sure without it."""
        self.proposers.append(propose)
        return propose

    def entity(self, kind: object) -> Callable[[Finder], Finder]:
        """Makes `kind` a slot type for every skill. Runs on the model thread."""

        def register(find: Finder) -> Finder:
            self.finders[kind] = find
            return find

        return register

    def listener(self, listen: Listener) -> Listener:
        """After `turn.listen(listen)`, it gets the next message first. If it gives None, that
        message is routed as usual, the question is repeated, and it goes on listening."""
        self.listeners[listen.__name__] = listen
        return listen

    def intercept(self, intercept: Listener) -> Listener:
        """Sees every message before routing. Anything but None is the reply."""
        self.interceptors.append(intercept)
        return intercept

    def fallback(self, *, priority: int = 0) -> Callable[[Fallback], Fallback]:
        """Gets a turn that no candidate won, and the near misses. The highest priority is tried
        first; None passes."""

        def register(fall_back: Fallback) -> Fallback:
            self.fallbacks.append((priority, fall_back))
            return fall_back

        return register

    def review(self, review: Reviewer) -> Reviewer:
        """Sees every reply before it is committed. Anything but None replaces it."""
        self.reviewers.append(review)
        return review

    def startup(self, start: Lifecycle) -> Lifecycle:
        """Gets the skill's settings, in each worker, before the skill's first turn."""
        self.startups.append(start)
        return start

    def shutdown(self, stop: Lifecycle) -> Lifecycle:
        """Gets the skill's settings when the worker stops or the skill's code is replaced."""
        self.shutdowns.append(stop)
        return stop
