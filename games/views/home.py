"""The home page: a card for each game."""

from django.http import HttpResponse
from django.views.decorators.http import require_safe

from games.catalog import GAMES
from games.views.visit import Visit, personal


@require_safe
@personal
def home(visit: Visit) -> HttpResponse:
    return visit.page("games/home.html", {"standings": [*map(visit.standing, GAMES.values())]})
