"""The views that start a match, and play its rounds."""

from contextlib import suppress
from typing import Any

from django.http import Http404, HttpResponse, HttpResponseNotAllowed
from django.shortcuts import redirect
from django.urls import reverse
from django.views.decorators.http import require_http_methods, require_safe

from games.engines.draws import parse_practice_code
from games.engines.errors import RulesError
from games.game import Game
from games.i18n import gettext
from games.models import Round
from games.play import submit
from games.play.match import Match
from games.play.registry import pages_of
from games.play.scene import Scene
from games.play.views import new_code, render_page, render_reply
from games.web.errors import NoSuchPageError
from games.web.visit import Visit, personal


@require_safe
@personal
def new_match(visit: Visit, game: Game[Any]) -> HttpResponse:
    kind = _kind_of(game)
    asked = visit.request.GET.get("against", "") if kind.opponents else ""
    opponent = asked.lower() or kind.offered(kind.wins_of(visit.player))
    _check_opponent(kind, opponent)
    return redirect(kind(visit, opponent, new_code()).url)


@require_http_methods(["GET", "HEAD", "POST"])
@personal
def play(visit: Visit, game: Game[Any], path: str) -> HttpResponse:
    """Shows a match or one of its rounds. A move must be posted to its round's own address."""
    request, match = visit.request, _match_at(visit, _kind_of(game), path)
    if request.method == "POST" and request.path != match.address:
        return HttpResponseNotAllowed(["GET", "HEAD"])
    if request.path not in (match.url, match.address):
        return redirect(match.url)
    if refusal := submit.refuse_other_owner(visit):
        return refusal

    round_ = match.rounds.get(match.number) or Round.fresh(match.puzzle, visit.now)
    round_.match = match.key
    scene = Scene(visit, match.puzzle, round_, match.address, match=match)
    if request.method == "POST":
        scene = submit.submit_moves(scene)
        match.rounds[match.number] = scene.round
    elif match.number > len(match.finished) + (not match.is_over):
        return redirect(match.url)
    match.keep_win()
    return render_reply(scene) if request.method == "POST" else render_page(scene)


def _kind_of(game: Game[Any]) -> type[Match]:
    if not (kind := pages_of(game).match):
        raise Http404
    return kind


def _match_at(visit: Visit, kind: type[Match], path: str) -> Match:
    """Reads `OPPONENT/CODE/ROUND`. A game may have no opponents, and the round is optional."""
    opponent, _, rest = path.lower().partition("/") if kind.opponents else ("", "", path)
    _check_opponent(kind, opponent)
    code, _, number = rest.partition("/")
    numbers = {str(each + 1): each + 1 for each in range(len(kind.levels))}
    with suppress(RulesError, KeyError):
        return kind(visit, opponent, parse_practice_code(code), numbers[number] if number else None)
    raise _no_match(kind.game, gettext("There is no such match. The link may have been cut short."))


def _check_opponent(kind: type[Match], opponent: str) -> None:
    if kind.opponents and opponent not in kind.opponents:
        refusal = gettext("There is no opponent called {text}.").format(text=repr(opponent[:40]))
        raise _no_match(kind.game, refusal)


def _no_match(game: Game[Any], text: str) -> NoSuchPageError:
    return NoSuchPageError(text, offer=(gettext("Play a match"), reverse(f"{game.slug}:match")))
