"""The warm-up's page. It holds all the steps, so that with JavaScript no tap needs a signal."""

from typing import Any

from django.conf import settings
from django.http import Http404, HttpResponse
from django.views.decorators.http import require_safe

from games.game import Game
from games.play.registry import pages_of
from games.web.visit import Visit, personal


@require_safe
@personal
def warm_up(visit: Visit, game: Game[Any]) -> HttpResponse:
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
