"""The preview of upcoming puzzles, as a page or as CSV."""

from dataclasses import dataclass
from datetime import date, datetime
from typing import Any, TypeAlias

from django import forms
from django.contrib import admin
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.template.defaultfilters import pluralize
from django.utils import timezone
from django.views.decorators.http import require_safe

from games import days
from games.catalog import GAMES
from games.game import Game
from games.listings import Listing, csv_of, listings, status_of
from games.record import crowd
from games.typed_dates import parse_typed_day
from games.values import Preview
from games.web.forms import as_validation_error

_Turnouts: TypeAlias = dict[tuple[date | None, str], crowd.Turnout]

MOST_DAYS = 366


class SpanForm(forms.Form):
    days = forms.IntegerField(min_value=1, max_value=MOST_DAYS)

    def __init__(self, data: dict[str, str]) -> None:
        super().__init__(data)
        # `from` is a keyword, so it cannot be declared above.
        self.fields["from"] = forms.CharField(widget=forms.TextInput({"type": "date"}))
        self.order_fields(["from", "days"])

    def clean_from(self) -> date:
        with as_validation_error():
            first = parse_typed_day(self.cleaned_data["from"])
        self.data = {**self.data, "from": first.isoformat()}  # A date picker shows only this form.
        return first


@dataclass(frozen=True, slots=True)
class Column:
    """One game's puzzle and turnout on one day of the preview."""

    name: str
    preview: Preview
    turnout: str


@dataclass(frozen=True, slots=True)
class ListedDay:
    listing: Listing
    status: str
    columns: list[Column]


def listed_days(
    entries: list[Listing], now: datetime, turnouts: _Turnouts | None
) -> list[ListedDay]:
    """The preview's rows. If `turnouts` is None, the rows do not say who played."""
    listed = []
    for listing in entries:
        status, columns = status_of(listing.day, now), []
        for each in listing.previews:
            game, turnout = GAMES[each.slug], (turnouts or {}).get((listing.day, each.slug))
            is_told = turnout or (turnouts is not None and status != "upcoming")
            columns.append(Column(game.name, each, _in_words(game, turnout) if is_told else ""))
        listed.append(ListedDay(listing, status, columns))
    return listed


def _in_words(game: Game[Any], turnout: crowd.Turnout | None) -> str:
    if not turnout:
        return "0 players"
    parts = [
        f"{turnout.players} player{pluralize(turnout.players)}",
        f"{turnout.completion:.0f}% completed",
    ]
    if turnout.mean_score is not None and turnout.solve_rate is not None:
        parts.append(game.describe_turnout(turnout.mean_score, turnout.solve_rate))
    return ", ".join(parts)


@require_safe
def preview(request: HttpRequest) -> HttpResponse:
    now = timezone.now()
    defaults = {"from": max(now.date(), days.FIRST_DAY).isoformat(), "days": "30"}
    form = SpanForm({name: request.GET.get(name) or value for name, value in defaults.items()})
    context = admin.site.each_context(request) | {"title": "Upcoming puzzles", "form": form}
    if not form.is_valid():
        return render(request, "admin/puzzles.html", context, status=400)

    entries = listings(form.cleaned_data["from"], form.cleaned_data["days"])
    first, last = entries[0].day, entries[-1].day
    if request.GET.get("format") == "csv":
        disposition = f'attachment; filename="puzzles-{first}-to-{last}.csv"'
        headers = {"Content-Disposition": disposition}
        text = csv_of([each.as_row() for each in entries])
        return HttpResponse(text, "text/csv; charset=utf-8", headers=headers)

    context["days"] = listed_days(entries, now, crowd.turnout(first, last))
    return render(request, "admin/puzzles.html", context)
