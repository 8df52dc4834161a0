"""The views on which a round is played: today's puzzle, a date's and a practice code's."""

import secrets
from datetime import datetime
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_http_methods, require_safe

from games import days
from games.engines import crockford
from games.engines.draws import PRACTICE_CODE_LENGTH
from games.game import Game, Puzzle
from games.i18n import gettext
from games.play import protocol, rendering
from games.play.scene import Scene
from games.play.submit import submit_moves
from games.record import moves
from games.web.errors import as_404
from games.web.visit import Visit, personal


@require_safe
@personal
def today(visit: Visit, game: Game[Any]) -> HttpResponse:
    """Resumes yesterday's round while it can still count, unless `?new` asks for today's."""
    standing = visit.standing(game)
    if "new" in visit.request.GET:
        return redirect(game.daily(standing.today).url)
    return _play(visit, standing.current.puzzle)


@require_http_methods(["GET", "HEAD", "POST"])
@personal
def day(visit: Visit, game: Game[Any], day: str) -> HttpResponse:
    with as_404():
        puzzle = game.daily(days.parse_day(day))
    return _play(visit, puzzle)


@require_safe
@personal
def new_practice(visit: Visit, game: Game[Any]) -> HttpResponse:
    with as_404():
        return redirect(practice_asked_for(visit.request, game, new_code()).url)


def new_code() -> str:
    return crockford.encode(secrets.token_bytes(PRACTICE_CODE_LENGTH))


def practice_asked_for(request: HttpRequest, game: Game[Any], code: str) -> Puzzle:
    """The puzzle for a code at the URL's `level`, or the first. Raises `MalformedError`."""
    level = request.GET.get("level", game.levels[0]) if game.levels else ""
    return game.practice(code, level.lower())


@require_http_methods(["GET", "HEAD", "POST"])
@personal
def practice(visit: Visit, game: Game[Any], code: str, level: str = "") -> HttpResponse:
    with as_404():
        puzzle = game.practice(code, level.lower())
    if (puzzle.code, puzzle.level) != (code, level):
        return redirect(f"{puzzle.url}?{visit.request.GET.urlencode()}".removesuffix("?"))
    return _play(visit, puzzle)


def _play(visit: Visit, puzzle: Puzzle) -> HttpResponse:
    if protocol.is_delivery(visit.request):
        protocol.use_delivery_zone(visit)
        if refusal := protocol.refuse_other_owner(visit):
            return refusal
    scene = Scene(visit, puzzle, moves.round_of(visit.player, puzzle, visit.now), puzzle.url)
    if opens := _opens_later(scene):
        return _not_open_yet(scene, opens)
    if visit.request.method == "POST":
        return rendering.render_reply(submit_moves(scene))
    return rendering.render_page(scene)


def _opens_later(scene: Scene) -> datetime | None:
    """When the puzzle opens, if this player may not play it yet."""
    visit, puzzle = scene.visit, scene.puzzle
    if not puzzle.day or scene.round.is_begun:
        return None
    opens = days.opens(puzzle.day, puzzle.game.zone(visit.zone))
    return opens if visit.now < opens else None


def _not_open_yet(scene: Scene, opens: datetime) -> HttpResponse:
    request, puzzle = scene.visit.request, scene.puzzle
    if protocol.is_delivery(request):
        return protocol.reply(
            protocol.DeliveryStatus.WAIT,
            gettext("{puzzle} has not opened.").format(puzzle=puzzle.title),
        )
    # A friend in an earlier time zone may already have played it and sent their link.
    context = {
        "puzzle": puzzle,
        "opens": opens,
        "to_beat": scene.to_beat,
        "is_link_damaged": rendering.is_link_damaged(scene),
    }
    status = 409 if request.method == "POST" else 200
    response = scene.visit.page("games/not_yet.html", context, status)
    rendering.remember_link(scene, response)
    return response
