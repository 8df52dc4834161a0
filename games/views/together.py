"""Practice for a group: the next player on one device, a QR code to scan, and a code to type."""

from typing import Any

from django.http import HttpResponse, HttpResponseRedirect
from django.shortcuts import redirect
from django.urls import reverse
from django.views.decorators.http import require_POST, require_safe

from games.drawing.qr import qr_code
from games.engines.errors import RulesError
from games.game import Game
from games.play import friend_links
from games.play.views import practice_asked_for
from games.record import moves
from games.web import preferences
from games.web.errors import as_404
from games.web.visit import Visit, personal


@require_POST
@personal
def next_player(visit: Visit, game: Game[Any], code: str, level: str = "") -> HttpResponse:
    """Clears a practice round. If it was finished, it stays at the table as a friend's."""
    with as_404():
        puzzle = game.practice(code, level.lower())
    round_ = moves.round_of(visit.player, puzzle, visit.now)
    response = HttpResponseRedirect(puzzle.url, status=303)
    if round_.finished:
        others = friend_links.friends(visit.request, puzzle, round_.as_played)
        seat = friend_links.seat_of(puzzle, round_.as_played)
        friend_links.save(visit.request, response, {puzzle: [seat, *others]})
    if round_.pk:
        round_.delete()
    response.delete_cookie(preferences.SAW_TOTAL, path=puzzle.url, samesite="Lax")
    return response


@require_safe
@personal
def invite(visit: Visit, game: Game[Any], code: str, level: str = "") -> HttpResponse:
    with as_404():
        puzzle = game.practice(code, level.lower())
    absolute = visit.request.build_absolute_uri
    context = {
        "puzzle": puzzle,
        "qr": qr_code(absolute(puzzle.url)),
        "join": absolute(reverse(f"{game.slug}:join")).partition("://")[2].rstrip("/"),
    }
    return visit.page("games/invite.html", context)


@require_safe
@personal
def join(visit: Visit, game: Game[Any]) -> HttpResponse:
    error = ""
    if "code" in visit.request.GET:
        try:
            return redirect(
                practice_asked_for(visit.request, game, visit.request.GET.get("code", "")).url
            )
        except RulesError as refusal:
            error = str(refusal)
    return visit.page("games/join.html", {"game": game, "error": error}, 400 if error else 200)
