"""Lets messages that wait for the same step of ranking take it together, which is faster."""

import threading
from itertools import islice

from brillig.analysis import Analysis

TOGETHER = 16


class Line:
    def __init__(self) -> None:
        self._waiting: dict[int, Analysis] = {}
        self._lock = threading.Lock()

    def join(self, analysis: Analysis) -> None:
        with self._lock:
            self._waiting[id(analysis)] = analysis

    def take(self, analysis: Analysis) -> list[Analysis]:
        """This message, and those of the same bot that have waited longest. Nothing, if it was
        taken along with another."""
        with self._lock:
            if self._waiting.pop(id(analysis), None) is None:
                return []
            first = list(islice(self._waiting, TOGETHER - 1))
            others = [self._waiting.pop(key) for key in first]
        return [analysis, *(each for each in others if each.analyser is analysis.analyser)]
