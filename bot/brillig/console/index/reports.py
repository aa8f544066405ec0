"""Reads the overview and the list of conversations."""

import sqlite3
from collections import Counter, defaultdict
from collections.abc import Mapping
from typing import Any

from brillig.console.index.database import OWNER, SPEED_STEP, searchable, time_of
from brillig.session import channel_of

TOP = 10
CONVERSATIONS_PER_PAGE = 40
SCANNED_TURNS = 10_000  # for one page
SEARCHED_WORDS = 12
SHORTEST_PREFIX = 4
PREVIEW_CHARACTERS = 200
LAST_ID = 2**63 - 1

_QUESTION_OUTCOMES = ("answered", "clarify", "unknown", "error")
_OPENING = """
    SELECT text, language
    FROM (SELECT * FROM turns WHERE conversation=? ORDER BY number LIMIT 3)
    ORDER BY outcome='chat', number LIMIT 1
"""


def overview(db: sqlite3.Connection, hour_now: int, days: int) -> dict[str, Any]:
    """Today by the hour, or several days by the day."""
    step = 1 if days == 1 else 24
    start = (hour_now // 24 - days + 1) * 24
    whole: dict[str, Counter[Any]] = defaultdict(Counter)
    parts: list[dict[str, Counter[Any]]] = [defaultdict(Counter) for _ in range(days * 24 // step)]
    for kind, part, key, count in db.execute(
        "SELECT kind, (hour - ?1) / ?2, key, sum(count) FROM counts"
        " WHERE kind IN ('outcome', 'speed', 'conversations', 'rating') AND hour BETWEEN ?1 AND ?3"
        " GROUP BY 1, 2, 3",
        (start, step, start + days * 24 - 1),
    ):
        whole[kind][key] += count
        parts[part][kind][key] = count
    return {
        "total": _figures(whole),
        # The bot's own clock, written as if it were UTC.
        "series": [_figures(p) | {"clock": (start + n * step) * 3600} for n, p in enumerate(parts)],
        "languages": _commonest(db, "language", start),
        "questions": _commonest(db, "title", start),
    }


def _figures(counts: Mapping[str, Counter[Any]]) -> dict[str, Any]:
    outcomes = counts["outcome"]
    return {
        "conversations": counts["conversations"].total(),
        "messages": outcomes.total(),
        "questions": sum(outcomes[outcome] for outcome in _QUESTION_OUTCOMES),
        "answered": outcomes["answered"],
        "up": counts["rating"]["up"],
        "down": counts["rating"]["down"],
        "median_ms": _percentile(counts["speed"], 0.5),
        "slow_ms": _percentile(counts["speed"], 0.95),
    }


def _percentile(steps: Counter[int], share: float) -> float | None:
    left = share * steps.total()
    for step in sorted(steps):
        if (left := left - steps[step]) <= 0:
            return float(f"{SPEED_STEP**step:.2g}")
    return None


def _commonest(db: sqlite3.Connection, kind: str, start: int) -> list[tuple[str, int]]:
    return db.execute(
        "SELECT key, sum(count) FROM counts WHERE kind=? AND hour>=? GROUP BY key"
        " ORDER BY 2 DESC, key LIMIT ?",
        (kind, start, TOP),
    ).fetchall()


def conversations(db: sqlite3.Connection, text: str, tag: str, before: int) -> dict[str, Any]:
    """Those with a matching turn older than `before`, by the newest such turn."""
    if is_search := bool(text.strip() or tag):
        search = "SELECT rowid FROM search WHERE rowid<? AND search MATCH ? ORDER BY rowid DESC"
        ids = db.execute(search, (before, _match(text, tag)))
    else:
        ids = db.execute("SELECT id FROM turns WHERE id<? ORDER BY id DESC", (before,))
    found: dict[int, dict[str, Any]] = {}
    for scanned, (id,) in enumerate(ids):
        if len(found) == CONVERSATIONS_PER_PAGE or scanned == SCANNED_TURNS:
            return {"conversations": list(found.values()), "next": str(id + 1)}
        select = "SELECT conversation, text, language FROM turns WHERE id=?"
        conversation, said, language = db.execute(select, (id,)).fetchone()
        if conversation not in found:
            if not is_search:  # its opening says most about it
                [(said, language)] = db.execute(_OPENING, (conversation,))
            turn = {"at": time_of(id), "text": said[:PREVIEW_CHARACTERS], "language": language}
            found[conversation] = turn | _summary(db, conversation)
    return {"conversations": list(found.values()), "next": None}


def _summary(db: sqlite3.Connection, conversation: int) -> dict[str, Any]:
    [(name,)] = db.execute("SELECT name FROM conversations WHERE id=?", (conversation,))
    [(turns, missed, down, handoff)] = db.execute(
        "SELECT count(*), sum(missed), sum(rating<0), max(outcome IN ('handoff', ?))"
        " FROM (SELECT * FROM turns WHERE conversation=? ORDER BY number DESC LIMIT 1000)",
        (OWNER, conversation),
    )
    counts = {"turns": turns, "missed": missed, "down": down, "handoff": bool(handoff)}
    return {"name": name, "channel": channel_of(name)} | counts


def _match(text: str, tag: str) -> str:
    """Every word, as a quoted phrase: what stands between spaces may be several Chinese words."""
    phrases = [phrase for word in text.split()[:SEARCHED_WORDS] if (phrase := searchable(word))]
    terms = [f'words : "{phrase}"' for phrase in phrases]
    if phrases and len(phrases[-1].split()[-1]) >= SHORTEST_PREFIX:
        terms[-1] += " *"
    if text.strip() and not phrases:
        return '""'  # matches nothing
    return " AND ".join([*terms, f'tags : "{tag}"'] if tag else terms)
