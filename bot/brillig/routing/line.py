"""Lets messages that wait for the same step of ranking take it together, which is faster."""

import threading
from itertools import islice

from brillig.analysis import Analysis
from brillig_models.ranking.query import Query

TOGETHER = 16


class Line:
    def __init__(self) -> None:
        self._waiting: dict[int, Analysis] = {}
        self._lock = threading.Lock()

    def join(self, analysis: Analysis) -> None:
        with self._lock:
            self._waiting[id(analysis)] = analysis

    def take(self, analysis: Analysis) -> list[Query]:
        """The queries that go along with this message: those of its bot that have waited longest.

        Empty for a message that went along with another.
        """
        with self._lock:
            if self._waiting.pop(id(analysis), None) is None:
                return []
            others = [self._waiting.pop(key) for key in list(islice(self._waiting, TOGETHER - 1))]
        return [each.query for each in others if each.analyser is analysis.analyser]
