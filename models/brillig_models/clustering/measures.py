"""How well groups agree with gold classes."""

from collections import Counter
from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass
from math import comb, log2
from statistics import fmean


@dataclass(frozen=True)
class Agreement:
    adjusted_pairwise_precision: float
    mutual_information: float  # in bits
    adjusted_rand: float


def agreement(labels: Sequence[int | None], gold: Sequence[Hashable]) -> Agreement:
    """An outlier counts as a group of its own."""
    groups = [~item if label is None else label for item, label in enumerate(labels)]
    cells = Counter(zip(groups, gold, strict=True))
    group_sizes, class_sizes, total = Counter(groups), Counter(gold), len(gold)

    right_pairs: Counter[int] = Counter()
    for (group, _), count in cells.items():
        right_pairs[group] += comb(count, 2)
    # The share of right pairs times (n - 1) / (n + 1), so that tiny groups do not win.
    precision = fmean(right_pairs[group] / comb(n + 1, 2) for group, n in group_sizes.items())

    information = sum(
        count / total * log2(count * total / (group_sizes[group] * class_sizes[name]))
        for (group, name), count in cells.items()
    )

    grouped, classed = _pairs(group_sizes.values()), _pairs(class_sizes.values())
    by_chance = grouped * classed / max(comb(total, 2), 1)
    room = (grouped + classed) / 2 - by_chance
    rand = (right_pairs.total() - by_chance) / room if room else 1.0
    return Agreement(precision, information, rand)


def _pairs(sizes: Iterable[int]) -> int:
    return sum(comb(size, 2) for size in sizes)
