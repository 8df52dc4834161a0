"""The player's statistics."""

from dataclasses import dataclass
from datetime import date
from typing import Any

from django.http import HttpResponse
from django.views.decorators.http import require_safe

from games.catalog import GAMES
from games.game import Game
from games.play.registry import pages_of
from games.record import calendars
from games.record.standing import Standing
from games.values import Summary, Tally
from games.views.archive import year_asked_for
from games.web.visit import Visit, personal


@dataclass(frozen=True, slots=True)
class Section:
    game: Game[Any]
    tally: Tally
    summary: Summary | None
    insights: object
    today: date
    months: list[calendars.Month]


@dataclass(frozen=True, slots=True)
class StatsPage:
    sections: list[Section]
    has_history: bool
    year: int
    years: range
    calendar: str
    """The slug of the game whose calendar is in view."""

    @property
    def has_figures(self) -> bool:
        return any(section.summary or section.insights for section in self.sections)

    @property
    def has_months(self) -> bool:
        return any(section.months for section in self.sections)


@require_safe
@personal
def stats(visit: Visit) -> HttpResponse:
    standings = [visit.standing(game) for game in GAMES.values()]
    latest = max(visit.today, *(each.last for each in standings))
    year, years = year_asked_for(visit.request, latest.year, default=visit.today.year)
    months = {day.month for each in standings for day in each.dates if day.year == year}
    asked = visit.request.GET.get("game", "")
    page = StatsPage(
        sections=[_section(visit, each, year, min(months, default=None)) for each in standings],
        has_history=any(each.dates for each in standings),
        year=year,
        years=years,
        calendar=asked if asked in GAMES else next(iter(GAMES)),
    )
    return visit.page("games/stats.html", {"page": page})


def _section(visit: Visit, standing: Standing, year: int, first_month: int | None) -> Section:
    months = calendars.months_of(standing, year, since=first_month) if first_month else []
    game = standing.game
    insights = make(visit) if (make := pages_of(game).insights) else None
    return Section(game, standing.tally, standing.summary(), insights, standing.today, months)
