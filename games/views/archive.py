"""A calendar of one game's past puzzles."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from games import days
from games.catalog import Game
from games.record import calendars
from games.views.problems import NoSuchPageError
from games.views.visit import Visit, personal


def year_asked_for(request: HttpRequest, latest: int) -> tuple[int, range]:
    """The year in the address, or else the latest, and all the years that there are."""
    years = range(max(latest, days.FIRST_DAY.year), days.FIRST_DAY.year - 1, -1)
    text = request.GET.get("year", str(years[0]))
    if text not in map(str, years):
        raise NoSuchPageError(f"There are no puzzles for the year {text[:20]!r}.")
    return int(text), years


@require_safe
@personal
def archive(visit: Visit, game: Game[Any]) -> HttpResponse:
    standing = visit.standing(game)
    year, years = year_asked_for(visit.request, standing.last.year)
    context = {
        "game": game,
        "year": year,
        "years": years,
        "today": standing.today,
        "months": calendars.months_of(standing, year),
    }
    return visit.page("games/archive.html", context)
