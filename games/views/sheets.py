"""Puzzles to print, with their answers on a second page."""

from typing import Any

from django.contrib import admin
from django.http import Http404, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_safe

from games import days
from games.engines.draws import sheet_codes
from games.game import Game, Puzzle
from games.i18n import gettext
from games.play.registry import pages_of
from games.play.views import new_code, practice_asked_for
from games.web.errors import NoSuchPageError, as_404
from games.web.visit import Visit, personal

_PUZZLES = 6


@require_safe
@personal
def sheet(visit: Visit, game: Game[Any]) -> HttpResponse:
    """One daily, or six practice puzzles."""
    request = visit.request
    if not (make := pages_of(game).sheet):
        raise Http404
    with as_404():
        if "date" in request.GET:
            puzzles = [_daily(visit, game)]
        else:
            first = practice_asked_for(request, game, request.GET.get("code") or new_code())
            if not request.GET.get("code"):  # The address must make the same sheet again.
                level = f"level={first.level}&" if first.level else ""
                return redirect(f"{request.path}?{level}code={first.code}")
            codes = sheet_codes(first.code, _PUZZLES)
            puzzles = [game.practice(code, first.level) for code in codes]
    return render(request, "games/sheet.html", {"first": puzzles[0], "sheet": make(puzzles)})


def _daily(visit: Visit, game: Game[Any]) -> Puzzle:
    """The URL's daily. One that has not begun is for staff alone."""
    puzzle = game.daily(days.parse_typed_day(visit.request.GET.get("date", "")))
    if visit.opens_later(puzzle) and not admin.site.has_permission(visit.request):
        raise NoSuchPageError(gettext("{puzzle} has not opened.").format(puzzle=puzzle.title))
    return puzzle
