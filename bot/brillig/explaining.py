"""Shows an owner how a reply came about."""

from brillig.candidates import Ranked
from brillig.messages import Reply
from brillig.routing.context import Trace, as_reply

SHOWN = 5


def worded_candidates(trace: Trace) -> list[tuple[Ranked, str]]:
    """The best few answers as they would be worded, best first."""
    return [
        (each, reply.text)
        for each in trace.ranked[:SHOWN]
        if (reply := as_reply(each.word(), each.skill))
    ]


def explanation(reply: Reply, trace: Trace) -> str:
    lines = [f"{reply.outcome} by {reply.skill} in {reply.language}: {trace.reason}"]
    if trace.analysis:
        lines.append(f"understood as: {trace.analysis.text}")
        for sense in trace.analysis.senses:
            distances = ", ".join(f"{name} {far:.2f}" for name, far in sense.distances.items())
            lines.append(f'"{sense.word}" means {sense.sense}; distances: {distances}')
    for each in trace.ranked[:SHOWN]:
        evidence = each.candidate.evidence
        semantic = "none" if evidence.semantic is None else f"{evidence.semantic:.2f}"
        lines.append(
            f"{each.confidence:.2f} {each.skill}: {each.candidate.title[:60]} "
            f"(lexical {evidence.lexical:.2f}, semantic {semantic}, margin {evidence.margin:.2f})"
        )
    return "\n".join(f"  | {line}" for line in lines)
