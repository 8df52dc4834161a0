"""The admin's puzzle pages: the preview of any dates, as a page or as CSV, and a play-test."""

from datetime import date, datetime
from typing import Any, TypeAlias

from django import forms
from django.contrib import admin
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import render
from django.template.defaultfilters import pluralize
from django.urls import path
from django.utils import timezone
from django.views.decorators.http import require_http_methods, require_safe

from games import days
from games.catalog import GAMES
from games.days import parse_typed_day
from games.game import Game
from games.listings import Listing, csv_of, listings, status_of
from games.models import Round
from games.play import views
from games.play.scene import Scene
from games.play.submit import submit_moves
from games.record import crowd
from games.web.errors import NoSuchPageError, as_404
from games.web.forms import as_validation_error
from games.web.visit import Visit, personal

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


def listed_days(
    entries: list[Listing], now: datetime, turnouts: _Turnouts | None
) -> list[dict[str, object]]:
    """The preview's rows. If `turnouts` is None, the rows do not say who played."""
    listed = []
    for listing in entries:
        status, columns = status_of(listing.day, now), []
        for each in listing.previews:
            game, turnout = GAMES[each.slug], (turnouts or {}).get((listing.day, each.slug))
            is_told = turnout or (turnouts is not None and status != "upcoming")
            words = _in_words(game, turnout) if is_told else ""
            columns.append({"name": game.name, "preview": each, "turnout": words})
        listed.append({"listing": listing, "status": status, "columns": columns})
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


@require_http_methods(["GET", "HEAD", "POST"])
@personal
def play_test(visit: Visit, game: str, day: str) -> HttpResponse:
    """Lets staff play any date. The moves are kept in their session, not in a record."""
    request = visit.request
    if game not in GAMES:
        raise NoSuchPageError("There is no such game.")
    with as_404():
        puzzle = GAMES[game].daily(days.parse_day(day))

    slot = f"play-test-{game}"  # The session holds one play-test for each game.
    if "restart" in request.POST:
        request.session.pop(slot, None)
        return HttpResponseRedirect(request.path, status=303)

    round_ = Round.fresh(puzzle, visit.now)
    if (kept := request.session.get(slot)) and kept["day"] == day:
        round_.total_seen = kept["total_seen"]
        round_.set_moves(puzzle.game.unpack(kept["moves"]), visit.now, counts=False)
        round_.add_extras(kept.get("extras", ""))
    scene = Scene(visit, puzzle, round_, request.path, preview=True)
    if request.method != "POST":
        return views.render_page(scene)

    scene = submit_moves(scene)
    request.session[slot] = {"day": day} | {
        name: getattr(scene.round, name) for name in ("moves", "extras", "total_seen")
    }
    return views.render_reply(scene)


# `admin_view` limits a page to staff, and forbids caching.
urlpatterns = [
    path("", admin.site.admin_view(preview), name="preview"),
    path("<game>/<day>/", admin.site.admin_view(play_test), name="play-test"),
]
