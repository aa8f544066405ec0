"""What small talk costs the answers sets, in points: python tests/bench/small_talk_cost.py DATA [SET...]

Small talk can change a query's score only by proposing a candidate, since its fallback gets turns
that no candidate won. So only those queries are asked, with the skill and without it.
"""

import asyncio
import json
import sys
from pathlib import Path
from unittest.mock import patch

from brillig.analysis import Analysis
from brillig.explaining import worded_candidates
from brillig.testing import open_bot
from brillig_skills.smalltalk import skill, talker


async def measures(bot, query):
    """Whether the first candidate is right, and whether the answer is."""
    chat = bot.chat()
    reply = await chat.say(query["text"])
    first = next((text for _, text in worded_candidates(chat.trace)), "")
    return (
        query["expect"] in first[:500],
        reply.outcome == "answered" and query["expect"] in reply.messages[0].text[:500],
    )


async def cost(folder):
    lines = (folder / "queries.jsonl").read_text("utf-8").splitlines()
    queries = [query for query in map(json.loads, lines) if query["expect"]]
    async with open_bot(folder) as bot:
        loaded = bot.service.bot
        recogniser = loaded.indexes[talker].value.recogniser
        analyses = (Analysis(query["text"], "und", loaded.analyser) for query in queries)
        at_stake = [
            query
            for query, analysis in zip(queries, analyses, strict=True)
            if recogniser.listed(analysis, "") or recogniser.is_plausible(analysis)
        ]
        with_it = [await measures(bot, query) for query in at_stake]
        with patch.object(skill, "proposers", []):
            without = [await measures(bot, query) for query in at_stake]
    top1, right = (
        100 * sum(a[n] - b[n] for a, b in zip(with_it, without, strict=True)) / len(queries)
        for n in (0, 1)
    )
    lost = [q["text"] for q, a, b in zip(at_stake, with_it, without, strict=True) if a < b]
    print(
        f"{folder.name:20} top1 {top1:+.2f}  right {right:+.2f}  ({len(at_stake)} at stake)",
        lost[:5],
    )


if __name__ == "__main__":
    sets = Path(sys.argv[1]) / "answers"
    for each in [sets / name for name in sys.argv[2:]] or sorted(sets.iterdir()):
        asyncio.run(cost(each))
