"""A year of one game, laid out in months."""

import calendar
from dataclasses import dataclass
from datetime import date

from django.utils.formats import date_format, get_format

from games.record.standing import Day, Standing


@dataclass(frozen=True, slots=True)
class Month:
    first: date
    weeks: list[list[Day | None]]
    """From the language's first day of the week, with None where there is no day to show."""

    @property
    def name(self) -> str:
        return date_format(self.first, "F")

    @property
    def headings(self) -> list[date]:
        """One date for each column, from which the template takes the weekday's name."""
        return _calendar().monthdatescalendar(self.first.year, self.first.month)[0]


def _calendar() -> calendar.Calendar:
    # Django counts the days from Sunday, and Python from Monday.
    return calendar.Calendar((int(get_format("FIRST_DAY_OF_WEEK")) - 1) % 7)


def months_of(standing: Standing, year: int, *, since: int = 1) -> list[Month]:
    """The months of a year from `since` on that have any open day, the latest first."""
    last = standing.last
    months = []
    for month in range(12, since - 1, -1):
        weeks = [
            [standing.on(day) if day.month == month and day <= last else None for day in week]
            for week in _calendar().monthdatescalendar(year, month)
        ]
        if weeks := [week for week in weeks if any(week)]:
            months.append(Month(date(year, month, 1), weeks))
    return months
