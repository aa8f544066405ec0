"""Lets messages that wait for the same step of ranking take it together, which is faster."""

import threading
from itertools import islice

from brillig.analysis import Analysis
from brillig_models.ranking.query import Query

TOGETHER = 16  # more gain little, and keep the first of them waiting


class WaitingRoom:
    def __init__(self) -> None:
        self._waiting: dict[int, Analysis] = {}
        self._lock = threading.Lock()

    def enter(self, analysis: Analysis) -> None:
        with self._lock:
            self._waiting[id(analysis)] = analysis

    def leave(self, analysis: Analysis) -> bool:
        """Whether it was still there."""
        with self._lock:
            return self._waiting.pop(id(analysis), None) is not None

    def leave_with_others(self, analysis: Analysis) -> list[Query]:
        """The queries of those that have waited longest; none, if another has taken this along."""
        if not self.leave(analysis):
            return []
        with self._lock:
            others = [self._waiting.pop(key) for key in list(islice(self._waiting, TOGETHER - 1))]
        # After a change of settings, some may need another encoder. They go alone.
        return [each.query for each in others if each.analyser is analysis.analyser]
