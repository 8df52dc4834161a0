"""The player's statistics, and each game's archive."""

from functools import partial
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from games import days
from games.catalog import GAMES
from games.game import Game
from games.i18n import gettext
from games.play.registry import pages_of
from games.record.standing import Standing
from games.web.errors import NoSuchPageError
from games.web.visit import Visit, personal


@require_safe
@personal
def stats(visit: Visit) -> HttpResponse:
    standings = [visit.standing(game) for game in GAMES.values()]
    latest = max(visit.today, *(each.last for each in standings))
    year, years = _year_asked_for(visit.request, latest.year, default=visit.today.year)
    months = {day.month for each in standings for day in each.dates if day.year == year}
    sections = [_section(visit, each, year, min(months, default=None)) for each in standings]
    asked = visit.request.GET.get("game", "")
    context = {
        "sections": sections,
        "has_figures": any(each["summary"] or each["insights"] for each in sections),
        "has_history": any(each.dates for each in standings),
        "year": year,
        "years": years,
        "calendar_in_view": asked if asked in GAMES else next(iter(GAMES)),
    }
    return visit.page("games/stats.html", context)


def _section(
    visit: Visit, standing: Standing, year: int, first_month: int | None
) -> dict[str, object]:
    insights, kind = pages_of(standing.game).insights, pages_of(standing.game).match
    return {
        "game": standing.game,
        "tally": standing.tally,
        "summary": standing.summary(),
        "insights": insights and insights(visit),
        "matches": kind and (wins := kind.wins_of(visit.player)) and kind.record(wins),
        "today": standing.today,
        "months": standing.months(year, since=first_month) if first_month else [],
    }


@require_safe
@personal
def archive(visit: Visit, game: Game[Any]) -> HttpResponse:
    standing = visit.standing(game)
    year, years = _year_asked_for(visit.request, standing.last.year, default=standing.today.year)
    yesterday, closes_at = standing.today - days.DAY, ""
    if days.can_count(yesterday, visit.now, standing.zone) and not standing.on(yesterday).finished:
        closes_at = days.format_closing_time(yesterday, standing.zone, visit.zone)
    context = {
        "game": game,
        "year": year,
        "years": years,
        "today": standing.today,
        "months": partial(standing.months, year),
        "has_played": bool(standing.dates),
        "yesterday_closes_at": closes_at,
    }
    return visit.page("games/archive.html", context)


def _year_asked_for(request: HttpRequest, latest: int, *, default: int) -> tuple[int, range]:
    """The year to show (from the URL, or else `default` or the latest), and all possible years."""
    years = range(max(latest, days.FIRST_DAY.year), days.FIRST_DAY.year - 1, -1)
    text = request.GET.get("year", str(default if default in years else years[0]))
    if text not in map(str, years):
        raise NoSuchPageError(
            gettext("There are no puzzles for the year {text}.").format(text=repr(text[:20]))
        )
    return int(text), years
