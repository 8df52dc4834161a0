"""A calendar of one game's past puzzles."""

from dataclasses import dataclass
from datetime import date
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from games import days
from games.game import Game
from games.i18n import gettext
from games.record import calendars
from games.web.errors import NoSuchPageError
from games.web.visit import Visit, personal


@dataclass(frozen=True, slots=True)
class ArchivePage:
    game: Game[Any]
    year: int
    years: range
    today: date
    months: list[calendars.Month]
    yesterday_closes_at: str
    """The time until which yesterday's puzzle can count, while it still can."""


def year_asked_for(request: HttpRequest, latest: int, *, default: int = 0) -> tuple[int, range]:
    """The year to show (from the URL, or else `default` or the latest), and all possible years."""
    years = range(max(latest, days.FIRST_DAY.year), days.FIRST_DAY.year - 1, -1)
    text = request.GET.get("year", str(default if default in years else years[0]))
    if text not in map(str, years):
        raise NoSuchPageError(
            gettext("There are no puzzles for the year {text}.").format(text=repr(text[:20]))
        )
    return int(text), years


@require_safe
@personal
def archive(visit: Visit, game: Game[Any]) -> HttpResponse:
    standing = visit.standing(game)
    year, years = year_asked_for(visit.request, standing.last.year, default=standing.today.year)
    yesterday, closes_at = standing.today - days.DAY, ""
    if days.can_count(yesterday, visit.now, standing.zone) and not standing.on(yesterday).finished:
        closes_at = days.format_closing_time(yesterday, standing.zone, visit.zone)
    months = calendars.months_of(standing, year)
    page = ArchivePage(game, year, years, standing.today, months, closes_at)
    return visit.page("games/archive.html", {"page": page})
