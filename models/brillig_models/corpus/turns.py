"""Dialogues as single exchanges."""

from collections.abc import Iterable, Iterator

from brillig_models.corpus.files import Dialogue, Pair, Tally
from brillig_models.corpus.sources import group_name


def as_pairs(dialogues: Iterable[Dialogue], tally: Tally, *, split: bool) -> Iterator[Pair]:
    """With `split`, each turn of a longer dialogue answers the one before it."""
    for dialogue in dialogues:
        turns = dialogue.turns
        if len(turns) < 2:
            tally.dropped["no answer"] += 1
            continue
        if len(turns) > 2 and not split:
            tally.dropped["more than one exchange"] += 1
            continue
        group = dialogue.group
        if len(turns) > 2:
            tally.changed["dialogues split"] += 1
            group = group or group_name(*turns)
        for previous, question, answer in zip(
            [dialogue.previous, *turns], turns, turns[1:], strict=False
        ):
            if question.strip() and answer.strip():
                tags = dialogue.language, dialogue.source, dialogue.domain, group
                yield Pair(question, answer, previous, *tags)
            else:
                tally.dropped["empty turn"] += 1
