"""The views on which a round is played: today's puzzle, a date's and a practice code's.

A GET ends in `render_page`. A POST goes through `submit_moves`, and ends in `render_reply`.
"""

import secrets
from dataclasses import replace
from datetime import datetime
from typing import Any
from urllib.parse import urlencode

from django.contrib import messages
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.middleware.csrf import get_token
from django.shortcuts import redirect
from django.template.loader import render_to_string
from django.views.decorators.http import require_http_methods, require_safe

from games import days
from games.engines import crockford
from games.engines.draws import PRACTICE_CODE_LENGTH
from games.game import Game, Puzzle
from games.i18n import gettext
from games.play import kits, seats, submit
from games.play.frame import Frame, bare_frame_of, frame_of
from games.play.registry import pages_of
from games.play.scene import Scene, Screen
from games.play.submit import submit_moves
from games.record import moves
from games.record.moves import RepeatError
from games.web.errors import as_404
from games.web.visit import Visit, personal

_REFUSAL = "refusal"
"""Tags a message for the line under the board. As a banner, it would shift the board."""
_ROUNDS_TO_LEARN = 3


@require_safe
@personal
def today(visit: Visit, game: Game[Any]) -> HttpResponse:
    """Resumes yesterday's round while it can still count, unless `?new` asks for today's."""
    standing = visit.standing(game)
    if "new" in visit.request.GET:
        return redirect(game.daily(standing.today).url)
    return _play(visit, game.daily(standing.current_date))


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


def practice_at(game: Game[Any], code: str, level: str) -> Puzzle:
    """The puzzle that a practice URL's path names, or else a 404 that says what is wrong."""
    with as_404():
        return game.practice(code, level.lower())


@require_http_methods(["GET", "HEAD", "POST"])
@personal
def practice(visit: Visit, game: Game[Any], code: str, level: str = "") -> HttpResponse:
    puzzle = practice_at(game, code, level)
    if (puzzle.code, puzzle.level) != (code, level):
        return redirect(f"{puzzle.url}?{visit.request.GET.urlencode()}".removesuffix("?"))
    return _play(visit, puzzle)


def _play(visit: Visit, puzzle: Puzzle) -> HttpResponse:
    submit.use_delivery_zone(visit)
    if refusal := submit.refuse_other_owner(visit):
        return refusal
    scene = Scene(visit, puzzle, moves.round_of(visit.player, puzzle, visit.now), puzzle.url)
    if not scene.round.is_begun and (opens := visit.opens_later(puzzle)):
        return _not_open_yet(scene, opens)
    if visit.request.method == "POST":
        return render_reply(submit_moves(scene))
    return render_page(scene)


def _not_open_yet(scene: Scene, opens: datetime) -> HttpResponse:
    request, puzzle = scene.visit.request, scene.puzzle
    if submit.is_delivery(request):
        return submit.reply(
            submit.DeliveryStatus.WAIT,
            gettext("{puzzle} has not opened.").format(puzzle=puzzle.title),
        )
    # A friend in an earlier time zone may already have played it and sent their link.
    context = {
        "puzzle": puzzle,
        "opens": opens,
        "table": scene.table,
        "to_beat": scene.to_beat,
        "is_link_damaged": scene.table.is_link_damaged,
    }
    status = 409 if request.method == "POST" else 200
    response = scene.visit.page("games/not_yet.html", context, status)
    _remember_link(scene, response)
    return response


def screen_of(scene: Scene) -> Screen:
    return pages_of(scene.puzzle.game).screen(scene)


def render_page(scene: Scene) -> HttpResponse:
    visit, game = scene.visit, scene.puzzle.game
    frame, screen = frame_of(scene), screen_of(scene)
    for message in messages.get_messages(visit.request):
        if message.extra_tags == _REFUSAL:
            frame = replace(frame, notice=str(message))
    context = {
        "scene": scene,
        "frame": frame,
        "screen": screen,
        "is_link_damaged": scene.table.is_link_damaged,
        "kit": kits.kit_of(scene, frame),
        "is_learning": not (frame.finished or visit.has_finished(game, _ROUNDS_TO_LEARN)),
        "zone_affects": _zone_affects(frame),
    }
    response = visit.page("games/play.html", context)
    screen.note_shown(response, scene.address)
    _remember_link(scene, response)
    return response


def _remember_link(scene: Scene, response: HttpResponse) -> None:
    """Adds the seats in a friend's link to the cookie, so that later pages have them too."""
    if seats.PARAMETER in scene.visit.request.GET:
        scene.table.save(response)


def _zone_affects(frame: Frame) -> str:
    if frame.when and not frame.when.is_today:
        return ""  # The zone decides whether, and until when, an earlier day can count.
    return "date" if frame.when and frame.puzzle.game.follows_player else "nothing"


def render_reply(scene: Scene) -> HttpResponse:
    """Replies to a move: with the round's markup for the script, and a redirect for a form."""
    request = scene.visit.request
    if not submit.is_delivery(request):
        return _redirect(scene)
    if request.POST.get("receipt") and not (scene.refusal or scene.round.finished):
        # The script has drawn the moves already, so the round's element goes back empty.
        html = f'<div id="round" {bare_frame_of(scene).hooks}></div>'
    else:
        frame = frame_of(scene)
        context = {"scene": scene, "frame": frame, "screen": screen_of(scene)}
        shared = {"now": scene.visit.now, "csrf_token": get_token(request)}
        html = render_to_string(frame.template, context | shared)
    return HttpResponse(html, headers={submit.HEADER: submit.DeliveryStatus.JUDGED.value})


def _redirect(scene: Scene) -> HttpResponse:
    """Redirects a form to the round, even after a refusal, so that Back never posts again."""
    query = scene.visit.request.GET.dict()  # Keeps the query of the form's action.
    # A repeat is only a double tap.
    if scene.refusal and not isinstance(scene.refusal, RepeatError):
        messages.error(scene.visit.request, str(scene.refusal), extra_tags=_REFUSAL)
    if scene.refused_move:
        query.update(scene.puzzle.game.draft_query(scene.refused_move[:64]))
    return HttpResponseRedirect(f"{scene.address}?{urlencode(query)}".removesuffix("?"), status=303)
