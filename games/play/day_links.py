"""The link in "Share the day": the home page, with its sender's seat at each game's table."""

from contextlib import suppress
from datetime import date

from django.http import HttpRequest
from django.urls import reverse

from games import days
from games.catalog import GAMES
from games.game import Puzzle
from games.play import friend_links
from games.values import Played


def link_to(request: HttpRequest, rounds: dict[Puzzle, Played]) -> str:
    query = {
        friend_links.key_of(puzzle): friend_links.own_seat(request, puzzle, played).token
        for puzzle, played in rounds.items()
    }
    return request.build_absolute_uri(reverse("home", query=query))


def tokens_in(request: HttpRequest) -> dict[Puzzle, str]:
    """The token that the URL has for each game's puzzle, not yet checked."""
    found = {}
    for key in request.GET:
        for game in GAMES.values():
            with suppress(ValueError):
                puzzle = game.daily(days.parse_day(date.fromisoformat(key[-8:]).isoformat()))
                # A link that has been through HTML may have `&amp;` for `&`.
                if key.lower().rpartition(";")[2] == friend_links.key_of(puzzle):
                    found[game] = puzzle, request.GET.get(key, "")
    return dict(found.values())
