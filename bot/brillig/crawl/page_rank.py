"""How much of a site's own linking leads to each page."""

import numpy as np

_DAMPING = 0.85
_ROUNDS = 50


def page_ranks(links: dict[str, set[str]], aliases: dict[str, str]) -> dict[str, float]:
    """For each page that links or is linked to; the best has 1."""

    def real(page: str) -> str:
        return aliases.get(target := aliases.get(page, page), target)  # a redirect to a copy

    edges = {(real(page), real(target)) for page, targets in links.items() for target in targets}
    edges = {(page, target) for page, target in edges if page != target}
    numbers = {page: at for at, page in enumerate(sorted({it for edge in edges for it in edge}))}
    if not numbers:
        return {}
    sources, targets = np.array([(numbers[page], numbers[target]) for page, target in edges]).T
    count = len(numbers)
    shares = _DAMPING / np.bincount(sources, minlength=count)[sources]
    ranks = np.full(count, 1 / count)
    for _ in range(_ROUNDS):
        passed = np.bincount(targets, weights=ranks[sources] * shares, minlength=count)
        ranks = passed + (1 - passed.sum()) / count
    return dict(zip(numbers, (ranks / ranks.max()).tolist(), strict=True))
