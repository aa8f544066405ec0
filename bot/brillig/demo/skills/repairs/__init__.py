"""Books a repair, and reminds the visitor on the evening before."""

from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from typing import Annotated, Literal

from brillig import Email, Skill, Slot, Turn

CLOSED_WEEKDAYS = (0, 6)  # Monday and Sunday


@dataclass
class Settings:
    days_ahead: int = 60


skill = Skill("repairs", settings=Settings)


def is_open(turn: Turn, day: date) -> bool:
    if not 0 <= (day - turn.now.date()).days <= turn.settings.days_ahead:
        raise ValueError(turn.phrase("out_of_range", days=turn.settings.days_ahead))
    if day.weekday() in CLOSED_WEEKDAYS:
        raise ValueError(turn.phrase("closed"))
    return True


@skill.intent(command="repair")
async def book(
    turn: Turn,
    job: Literal["puncture", "brakes", "gears", "service"],
    day: Annotated[date, Slot(check=is_open)],
    email: Annotated[Email, Slot(sensitive=True)],
) -> str:
    # Keyed by the turn, so that a turn which runs again after a crash books once.
    booking = {"job": job, "day": day, "email": email}
    await turn.records.put(turn.id, booking, seconds=(turn.settings.days_ahead + 1) * 86_400)
    evening_before = datetime.combine(day - timedelta(1), time(18), turn.now.tzinfo)
    if evening_before > turn.now:
        turn.send_later(evening_before, turn.phrase("reminder"))
    return turn.phrase("booked", day=turn.format(day), reference=turn.id[:6].upper())
