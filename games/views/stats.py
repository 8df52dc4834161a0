"""The player's statistics."""

from operator import attrgetter
from typing import Any

from django.http import HttpResponse
from django.views.decorators.http import require_safe

from games.catalog import GRID, NINE
from games.record import calendars, statistics
from games.views import charts
from games.views.archive import year_asked_for
from games.views.visit import Visit, personal


@require_safe
@personal
def stats(visit: Visit) -> HttpResponse:
    standings = nine_standing, grid_standing = visit.standing(NINE), visit.standing(GRID)
    year, years = year_asked_for(visit.request, max(each.last for each in standings).year)
    months = {day.month for each in standings for day in each.dates if day.year == year}
    context: dict[str, Any] = {
        "days_played": nine_standing.days_played,
        "streak": grid_standing.streak,
        "year": year,
        "years": years,
        "has_history": any(each.dates for each in standings),
        "calendars": [
            (each, calendars.months_of(each, year, since=min(months)))
            for each in standings
            if months
        ],
    }
    if visit.player and (nine := statistics.nine_figures(visit.player)):
        curves = {"% of the day’s best": "share_of_best", "Skill": "skill"}
        context |= {
            "nine": nine,
            "nine_charts": [
                *(
                    charts.over_time(caption, nine.days, attrgetter(figure))
                    for caption, figure in curves.items()
                    if len(nine.days) > 1
                ),
                charts.patterns(nine),
            ],
        }
    if visit.player and (grid := statistics.grid_figures(visit.player)):
        grid_charts = [charts.attempts("Attempts", grid.outcomes), charts.levels(grid)]
        context |= {"grid": grid, "grid_charts": grid_charts}
    return visit.page("games/stats.html", context)
