"""A game's sheet to print: six practice puzzles, and a second page with their answers."""

from collections.abc import Callable
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_safe

from games.engines.draws import sheet_codes
from games.game import Game, Puzzle
from games.play.views import new_code, practice_asked_for
from games.web.errors import as_404

_PUZZLES = 6


@require_safe
def sheet(
    request: HttpRequest, game: Game[Any], make: Callable[[list[Puzzle]], object]
) -> HttpResponse:
    with as_404():
        first = practice_asked_for(request, game, request.GET.get("code") or new_code())
    if not request.GET.get("code"):  # The address must make the same sheet again.
        level = f"level={first.level}&" if first.level else ""
        return redirect(f"{request.path}?{level}code={first.code}")
    puzzles = [game.practice(code, first.level) for code in sheet_codes(first.code, _PUZZLES)]
    return render(request, "games/sheet.html", {"first": first, "sheet": make(puzzles)})
