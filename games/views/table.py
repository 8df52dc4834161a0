"""Puts a round on the page, and reads the move that comes back. Every kind of round uses it."""

import re
from datetime import date
from typing import Any
from urllib.parse import urlencode

from django.contrib import messages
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

_REFUSAL = "refusal"
"""Tags a message that goes in the line under the board, where a banner would shift it."""


def read_turn(visit: Visit, game: Game[Any]) -> Turn:
    request = visit.request
    number = request.POST.get("number", "")
    if not re.fullmatch(r"[0-9]{1,2}", number):
        raise MalformedError("That move did not say which move it is. Please make it again.")
    total_seen = game.has_running_total and preferences.saw_total(request)
    move = read_cells(request.POST.get("move", ""))
    return Turn(int(number), move, visit.now, visit.zone, total_seen)


def show(scene: Scene) -> HttpResponse:
    context = _context(scene)
    for message in messages.get_messages(scene.visit.request):
        if message.extra_tags == _REFUSAL:
            context["notice"] = str(message)
    response = scene.visit.page("games/play.html", context)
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

    # Even a refusal redirects: Back cannot fetch the reply to a POST again.
    address = scene.address
    if scene.refusal:
        messages.error(request, str(scene.refusal), extra_tags=_REFUSAL)
    if scene.refused_move and scene.puzzle.game.cells_per_move > 1:
        address += f"?{urlencode({'chain': scene.refused_move[:64]})}"
    return HttpResponseRedirect(address, status=303)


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
        context |= _dated(scene, scene.puzzle.day)
    return context | SCREENS[game.slug](scene)


def _dated(scene: Scene, day: date) -> dict[str, Any]:
    """Where a daily stands in the calendar, and what the browser's copy should hold of it."""
    game, round_, now = scene.puzzle.game, scene.round, scene.visit.now
    zone = game.zone(scene.visit.zone)
    today, can_count = days.day_at(now, zone), days.can_count(day, now, zone)
    around = (day - days.DAY, day + days.DAY) if day < today else ()
    context = {
        "line": round_.line if round_.moves else "",
        "is_today": day == today,
        # Its day ended while it was on the table, rather than before it was picked up.
        "is_overtaken": day < today
        and days.can_count(day, round_.began_at, zone)
        and (can_count or not round_.finished),
        "can_count": can_count,
        "next_change": days.next_change(now, zone),
        "neighbours": [game.daily(each) for each in around if each >= days.FIRST_DAY],
    }
    return context | (afterwards.context(scene) if round_.finished else {})
