"""Other ways to practise: the warm-up, and a group on one puzzle."""

from dataclasses import replace
from typing import Any

from django.conf import settings
from django.contrib import messages
from django.http import Http404, HttpResponse, HttpResponseRedirect
from django.shortcuts import redirect
from django.urls import reverse
from django.views.decorators.http import require_POST, require_safe

from games.drawing import qr_code
from games.engines.errors import RulesError
from games.game import Game
from games.play.registry import pages_of
from games.play.seats import Seat
from games.play.table import Table
from games.play.turns import Turn
from games.play.views import practice_asked_for, practice_at
from games.web import preferences
from games.web.forms import PreferencesForm, first_error
from games.web.visit import Visit, personal


@require_safe
@personal
def warm_up(visit: Visit, game: Game[Any]) -> HttpResponse:
    """The page holds all the steps, so that with JavaScript no tap needs a signal."""
    if not (steps := pages_of(game).warm_up):
        raise Http404
    # Without JavaScript, each tap comes here with the number of its step.
    asked = visit.request.GET
    first = next((index for index in range(len(steps)) if asked.get("step") == str(index)), 0)
    if steps[first].cell is not None and asked.get(steps[first].field) == str(steps[first].cell):
        first += 1
    context = {"game": game, "steps": [*enumerate(steps)][first:], "zone_affects": "nothing"}
    response = visit.page("games/warm_up.html", context)
    response.set_cookie(
        "warmed_up", "1", settings.SESSION_COOKIE_AGE, path=game.url, samesite="Lax"
    )
    return response


@require_POST
@personal
def next_player(visit: Visit, game: Game[Any], code: str, level: str = "") -> HttpResponse:
    """Clears a practice round. If it was finished, it keeps its seat and the next turn begins."""
    puzzle = practice_at(game, code, level)
    table, response = Table.at(visit, puzzle), HttpResponseRedirect(puzzle.url, status=303)
    if table.round.finished:
        number = table.turn.number if table.turn else 1
        table.add([replace(table.own, number=number, is_turn=True)])
        table.save(response)
        Turn(number + 1).save(visit.request, response, puzzle)
    if table.round.pk:
        table.round.delete()
    response.delete_cookie(preferences.SAW_TOTAL, path=puzzle.url, samesite="Lax")
    return response


@require_POST
@personal
def name_turns(visit: Visit, game: Game[Any], code: str, level: str = "") -> HttpResponse:
    """Names the turns on a shared tablet. The field `2` holds the second turn's name."""
    puzzle = practice_at(game, code, level)
    table, response = Table.at(visit, puzzle), HttpResponseRedirect(puzzle.url, status=303)

    def named(seat: Seat) -> Seat:
        if not seat.is_turn:
            return seat
        form = PreferencesForm({"nickname": visit.request.POST.get(str(seat.number), seat.name)})
        if form.is_valid():
            return replace(seat, name=form.cleaned_data["nickname"])
        messages.error(visit.request, first_error(form))
        return seat

    if table.turn:
        table.seats = [*map(named, table.seats)]
        table.save(response)
        Turn(table.turn.number, named(table.own).name).save(visit.request, response, puzzle)
    return response


@require_safe
@personal
def invite(visit: Visit, game: Game[Any], code: str, level: str = "") -> HttpResponse:
    puzzle = practice_at(game, code, level)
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
