"""Puts a round on the page, and reads the move that comes back. Every kind of round uses it."""

import re
from typing import Any

from django.http import HttpResponse, HttpResponseRedirect
from django.middleware.csrf import get_token
from django.template.loader import render_to_string
from django_htmx.http import HttpResponseClientRedirect

from games import days
from games.catalog import Game
from games.engines.errors import MalformedError
from games.record.moves import Turn
from games.views import afterwards, preferences, problems
from games.views.htmx import is_htmx
from games.views.screens import SCREENS
from games.views.screens.scene import Scene, read_cells
from games.views.visit import Visit, release


def read_turn(visit: Visit, game: Game[Any]) -> Turn:
    request = visit.request
    number = request.POST.get("number", "")
    if not re.fullmatch(r"[0-9]{1,2}", number):
        raise MalformedError("That move did not say which move it is. Please make it again.")
    total_seen = game.has_running_total and preferences.saw_total(request)
    move = read_cells(request.POST.get("move", ""))
    return Turn(int(number), move, visit.now, visit.zone, total_seen)


def show(scene: Scene, status: int = 200) -> HttpResponse:
    context = _context(scene)
    response = scene.visit.page("games/play.html", context, status)
    if context.get("shows_a_total"):
        preferences.note_total_seen(response, scene.address)
    return response


def answer(scene: Scene) -> HttpResponse:
    """The reply to a move: the true board, with the reason if the move was refused."""
    request = scene.visit.request
    if is_htmx(request):
        if request.POST.get("release", release()) != release():
            return HttpResponseClientRedirect(scene.address)  # That page's scripts are stale.
        context = _context(scene) | {"visit": scene.visit, "csrf_token": get_token(request)}
        return HttpResponse(render_to_string("games/_round.html", context))
    if scene.refusal:
        return show(scene, status=400 if isinstance(scene.refusal, MalformedError) else 409)
    return HttpResponseRedirect(scene.address, status=303)


def _context(scene: Scene) -> dict[str, Any]:
    visit, game, round_ = scene.visit, scene.puzzle.game, scene.round
    context: dict[str, Any] = {
        "game": game,
        "puzzle": scene.puzzle,
        "round": round_,
        "address": scene.address,
        "preview": scene.preview,
        "moves": str(len(round_.played)),
        "release": release(),
        "notice": str(scene.refusal or problems.unsent_notice(visit.request)),
        "screen": f"games/{game.slug}/_{'result' if round_.finished else 'playing'}.html",
    }
    if scene.puzzle.day and not scene.preview:
        zone = game.zone(visit.zone)
        context |= {
            "line": round_.line if round_.moves else "",
            "is_past": scene.puzzle.day < (today := days.day_at(visit.now, zone)),
            "is_today": scene.puzzle.day == today,
            "can_count": days.can_count(scene.puzzle.day, visit.now, zone),
            "next_change": days.next_change(visit.now, zone),
        }
        if context["is_past"]:
            around = (scene.puzzle.day + step for step in (-days.DAY, days.DAY))
            context["neighbours"] = [game.daily(day) for day in around if day >= days.FIRST_DAY]
        if round_.finished:
            context |= afterwards.context(scene)
    return context | SCREENS[game.slug](scene)
