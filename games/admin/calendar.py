"""The admin's calendar of puzzles, which gives none away, and one day's page, which can."""

from calendar import monthrange
from collections.abc import Mapping
from datetime import date, datetime
from itertools import groupby
from operator import attrgetter
from typing import Any, NamedTuple
from urllib.parse import urlencode

from django import forms
from django.contrib import admin
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.template.defaultfilters import pluralize
from django.utils import timezone
from django.views.decorators.http import require_safe
from django_htmx.http import HttpResponseClientRedirect

from games import days
from games.catalog import GAMES
from games.game import Game
from games.listings import csv_of, listings
from games.models import DayTotal
from games.record import crowd, daily_totals
from games.web import preferences
from games.web.errors import as_404
from games.web.forms import as_validation_error, is_htmx

_MOST_DAYS, _USUAL_DAYS = 366, 30


class SpanForm(forms.Form):
    days = forms.IntegerField(
        min_value=1,
        max_value=_MOST_DAYS,
        error_messages=dict.fromkeys(
            ("invalid", "min_value", "max_value"),
            f"The number of days must be a whole number from 1 to {_MOST_DAYS}.",
        ),
    )

    def __init__(self, data: dict[str, str]) -> None:
        super().__init__(data)
        # `from` is a keyword, so it cannot be declared above.
        self.fields["from"] = forms.CharField(widget=forms.TextInput({"type": "date"}))
        self.order_fields(["from", "days"])

    def clean_from(self) -> date:
        with as_validation_error():
            first = days.parse_typed_day(self.cleaned_data["from"])
        self.data = {**self.data, "from": first.isoformat()}  # A date picker shows only this form.
        return first


class Cell(NamedTuple):
    """One day at a glance. Its parts are text already, since a year has hundreds of them."""

    key: str
    month: str
    weekday: str
    day_of_month: str
    number: str
    when: str
    """Whether it is `past`, `today` or `ahead`, by the owner's clock."""
    levels: list[tuple[str, str]]
    """Each game's level, as dots and as a word."""
    traits: list[tuple[str, str]]
    players: str


def owners_date(request: HttpRequest, now: datetime) -> date:
    return max(days.day_at(now, preferences.zone(request)), days.FIRST_DAY)


def cells(dates: list[date], today: date, totals: list[DayTotal]) -> list[Cell]:
    players = {each.day: each.players for each in totals if each.players or each.day <= today}
    return [_cell(each, today, players.get(each)) for each in dates]


def _cell(day: date, today: date, players: int | None) -> Cell:
    levels = ((game, game.level_on(day)) for game in GAMES.values())
    return Cell(
        key=day.isoformat(),
        month=f"{day:%B %Y}",
        weekday=f"{day:%a}",
        day_of_month=str(day.day),
        number=f"#{days.number_of(day)}",
        when="past" if day < today else "today" if day == today else "ahead",
        levels=[("●" * (game.levels.index(level) + 1), level) for game, level in levels if level],
        traits=[trait for game in GAMES.values() for trait in game.traits_on(day).items()],
        players="" if players is None else _in_words(players),
    )


def _in_words(players: int) -> str:
    return f"{players:,} player{pluralize(players)}"


def _month_of(day: date) -> dict[str, str]:
    """The query for the whole month around a date."""
    return {"from": str(day.replace(day=1)), "days": str(monthrange(day.year, day.month)[1])}


@admin.site.admin_view
@require_safe
def calendar(request: HttpRequest) -> HttpResponse:
    now, wants_csv = timezone.now(), request.GET.get("format") == "csv"
    today = owners_date(request, now)
    asked = {name: text for name in ("from", "days") if (text := request.GET.get(name))}
    from_today = {"from": str(today), "days": str(_USUAL_DAYS)}
    form = SpanForm(from_today | asked if asked or wants_csv else _month_of(today))
    context = admin.site.each_context(request) | {"title": "Puzzles", "form": form}
    if not form.is_valid():
        return render(request, "admin/puzzles.html", context, status=400)

    dates = days.span(form.cleaned_data["from"], form.cleaned_data["days"])
    first, last = dates[0], dates[-1]
    if wants_csv:
        headers = {"Content-Disposition": f'attachment; filename="puzzles-{first}-to-{last}.csv"'}
        text = csv_of([each.as_row() for each in listings(first, len(dates))])
        return HttpResponse(text, "text/csv; charset=utf-8", headers=headers)

    begun = [each for each in dates if each <= days.day_at(now, days.FIRST_ZONE)]
    totals = daily_totals.totals(len(begun), now, begun[-1]) if begun else []
    by_month = groupby(cells(dates, today, totals), key=attrgetter("month"))
    context |= {
        "months": [(month, list(each)) for month, each in by_month],
        "earlier": first > days.FIRST_DAY and urlencode(_month_of(first - days.DAY)),
        "later": last < days.LAST_DAY and urlencode(_month_of(last + days.DAY)),
    }
    return render(request, "admin/puzzles.html", context)


def one_day(request: HttpRequest, day: str) -> HttpResponse:
    if is_htmx(request) and not admin.site.has_permission(request):
        return HttpResponseClientRedirect(request.path)  # The login page needs the whole window.
    return _one_day(request, day)


@admin.site.admin_view
@require_safe
def _one_day(request: HttpRequest, text: str) -> HttpResponse:
    with as_404():
        day = days.parse_day(text)
    turnouts = crowd.turnout(day, day)
    context = admin.site.each_context(request) | {
        "title": f"{day:%A} {day.day} {day:%B %Y}, #{days.number_of(day)}",
        "key": day.isoformat(),
        "month": urlencode(_month_of(day)),
        "games": [_about(game, day, turnouts.get((day, slug))) for slug, game in GAMES.items()],
    }
    return render(request, "admin/_day.html" if is_htmx(request) else "admin/day.html", context)


def _about(game: Game[Any], day: date, turnout: crowd.Turnout | None) -> Mapping[str, object]:
    puzzle, figures = game.daily(day), []
    if turnout:
        figures = [_in_words(turnout.players), f"{turnout.completion:.0f}% completed"]
        if turnout.mean_score is not None and turnout.solve_rate is not None:
            figures.append(game.describe_turnout(turnout.mean_score, turnout.solve_rate))
    return {
        "puzzle": puzzle,
        "traits": game.traits_on(day).items(),
        "preview": game.preview(puzzle.deal()),
        "turnout": ", ".join(figures),
    }
