"""The figures on the admin's home page: how many play, and how many come back."""

from dataclasses import dataclass
from datetime import datetime
from itertools import dropwhile
from operator import not_

from django.http import HttpRequest
from django.template.defaultfilters import pluralize

from games import days
from games.admin.calendar import Cell, cells, owners_date
from games.catalog import GAMES
from games.drawing.charts import Bar, Bars, Stat
from games.models import DayTotal
from games.record import daily_totals

SPANS = (30, daily_totals.LONGEST_SPAN)


@dataclass(frozen=True, slots=True)
class Overview:
    span: int
    totals: list[DayTotal]
    """One total for each date up to the owner's own, the earliest first."""
    ahead: list[DayTotal]
    """The totals of later dates, which players further east have reached."""
    week: list[Cell]
    spans = SPANS

    @property
    def yesterday(self) -> DayTotal | None:
        return self.totals[-2] if self.totals[1:] else None

    @property
    def rows(self) -> list[DayTotal]:
        return [*self.totals, *self.ahead][::-1]

    @property
    def peak(self) -> int:
        return max(each.players for each in self.rows)

    @property
    def stats(self) -> list[Stat]:
        since_the_first = dropwhile(not_, (each.players for each in self.totals[:-1]))
        stats = [Stat("Today so far", f"{self.totals[-1].players:,}")]
        if week := list(since_the_first)[-7:]:
            span = f"{len(week)} whole day{pluralize(len(week))}"
            stats.append(Stat(f"Average of the last {span}", f"{sum(week) / len(week):,.1f}"))
        new = sum(each.new for each in self.totals)
        return [*stats, Stat(f"New in {self.span} days", f"{new:,}")]

    @property
    def returns(self) -> Bars:
        windows = {"The next day": daily_totals.NEXT_DAY, "The next week": daily_totals.NEXT_WEEK}
        otherwise = "too soon to say" if any(each.new for each in self.totals) else "nobody new"
        bars = [
            _share(label, *daily_totals.came_back(self.totals, window), otherwise)
            for label, window in windows.items()
        ]
        note = (
            f"Of those who were new in these {self.span} days, and have had the time. "
            "The next week is any of the 7th to 13th days after their first."
        )
        return Bars("New players who came back", bars, full=1, note=note)

    @property
    def finishes(self) -> Bars:
        bars = []
        for slug, game in GAMES.items():
            counts = [each.games.get(slug, (0, 0)) for each in self.rows]
            begun, finished = map(sum, zip(*counts, strict=True))
            bars.append(_share(game.name, finished, begun, "none begun"))
        note = (
            f"Of the dailies begun in these {self.span} days, those won or lost and sent in time."
        )
        return Bars("Rounds that were finished", bars, full=1, note=note)


def _share(label: str, part: int, whole: int, otherwise: str) -> Bar:
    if not whole:
        return Bar(label, 0, otherwise)
    return Bar(label, part / whole, f"{part / whole:.0%} · {part:,} of {whole:,}")


def overview(request: HttpRequest, now: datetime) -> Overview:
    span = next((each for each in SPANS if str(each) == request.GET.get("days")), SPANS[0])
    today = owners_date(request, now)
    lead = max(0, (days.day_at(now, days.FIRST_ZONE) - today).days)
    totals = daily_totals.totals(span + lead, now, today + lead * days.DAY)
    return Overview(
        span,
        totals=[each for each in totals if each.day <= today],
        ahead=[each for each in totals if each.day > today and each.players],
        week=cells(days.span(today, 7), today, totals),
    )
