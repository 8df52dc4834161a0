"""A year of one game, laid out in months."""

import calendar
from dataclasses import dataclass
from datetime import date
from typing import ClassVar

from games.record.standing import Day, Standing


@dataclass(frozen=True, slots=True)
class Month:
    first: date
    weeks: list[list[Day | None]]
    """From Monday to Sunday, with None where there is no day to show."""
    weekdays: ClassVar = tuple(calendar.day_name)

    @property
    def name(self) -> str:
        return f"{self.first:%B}"


def months_of(standing: Standing, year: int, *, since: int = 1) -> list[Month]:
    """The months of a year from `since` on that have any open day, the latest first."""
    last = standing.last
    months = []
    for month in range(12, since - 1, -1):
        weeks = [
            [standing.on(day) if day.month == month and day <= last else None for day in week]
            for week in calendar.Calendar().monthdatescalendar(year, month)
        ]
        if weeks := [week for week in weeks if any(week)]:
            months.append(Month(date(year, month, 1), weeks))
    return months
