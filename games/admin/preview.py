"""The preview of upcoming puzzles, as a page or as CSV."""

from dataclasses import dataclass
from datetime import date, datetime

from django import forms
from django.contrib import admin
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.views.decorators.http import require_safe

from games import almanac, days
from games.catalog import GRID, NINE
from games.drawing.grid import sum_of
from games.engines.errors import MalformedError
from games.engines.grid.chains import SIDE, Tile
from games.record import crowd
from games.typed_dates import parse_typed_day

MOST_DAYS = 366


class SpanForm(forms.Form):
    days = forms.IntegerField(min_value=1, max_value=MOST_DAYS)

    def __init__(self, data: dict[str, str]) -> None:
        super().__init__(data)
        # `from` is a keyword, so it cannot be declared above.
        self.fields["from"] = forms.CharField(widget=forms.TextInput({"type": "date"}))
        self.order_fields(["from", "days"])

    def clean_from(self) -> date:
        try:
            first = parse_typed_day(self.cleaned_data["from"])
        except MalformedError as error:
            raise forms.ValidationError(str(error)) from error
        self.data = {**self.data, "from": first.isoformat()}  # All that a date picker can show.
        return first


@dataclass(frozen=True, slots=True)
class Row:
    entry: almanac.Entry
    now: datetime
    nine_turnout: crowd.Turnout | None
    grid_turnout: crowd.Turnout | None

    @property
    def status(self) -> str:
        if self.now < days.opens(self.entry.day, days.FIRST_ZONE):
            return "upcoming"
        over = self.now >= days.opens(self.entry.day + days.DAY, days.LAST_ZONE)
        return "past" if over else "live"

    @property
    def tiles(self) -> list[tuple[int, int, int]]:
        return [(*_centre(tile), digit) for tile, digit in enumerate(self.entry.grid.digits)]

    @property
    def solutions(self) -> list[tuple[list[tuple[int, int]], str]]:
        """Each as the points of a line over the board, and as a sum."""
        deal = self.entry.grid
        return [([*map(_centre, chain)], sum_of(deal.digits, chain)) for chain in deal.solutions]


def _centre(tile: Tile) -> tuple[int, int]:
    """In a drawing 80 units square."""
    return 10 + tile % SIDE * 20, 10 + tile // SIDE * 20


@require_safe
def preview(request: HttpRequest) -> HttpResponse:
    now = timezone.now()
    defaults = {"from": max(now.date(), days.FIRST_DAY).isoformat(), "days": "30"}
    form = SpanForm({name: request.GET.get(name) or value for name, value in defaults.items()})
    context = admin.site.each_context(request) | {"title": "Upcoming puzzles", "form": form}
    if not form.is_valid():
        return render(request, "admin/puzzles.html", context, status=400)

    entries = almanac.entries(form.cleaned_data["from"], form.cleaned_data["days"])
    first, last = entries[0].day, entries[-1].day
    if request.GET.get("format") == "csv":
        disposition = f'attachment; filename="puzzles-{first}-to-{last}.csv"'
        headers = {"Content-Disposition": disposition}
        return HttpResponse(almanac.as_csv(entries), "text/csv; charset=utf-8", headers=headers)

    turnout = crowd.turnout(first, last)
    context["rows"] = [
        Row(each, now, turnout.get((each.day, NINE.slug)), turnout.get((each.day, GRID.slug)))
        for each in entries
    ]
    return render(request, "admin/puzzles.html", context)
