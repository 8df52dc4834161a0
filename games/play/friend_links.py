"""Writes and reads a friend's link, which carries their round. The server stores none of it."""

import re

from django.http import HttpRequest, HttpResponse

from games.engines import tokens
from games.engines.errors import RulesError
from games.game import Puzzle
from games.values import Played

_NAME = "with"
_REMEMBERED_FOR = 2 * 24 * 60 * 60
_MOST_REMEMBERED = 4
"""How many friends' tokens each game's cookie holds, the latest first."""


def link_to(request: HttpRequest, puzzle: Puzzle, played: Played) -> str:
    token = tokens.make(puzzle.url, puzzle.game.payload(played))
    return request.build_absolute_uri(f"{puzzle.url}?{_NAME}={token}" if token else puzzle.url)


def round_in(request: HttpRequest, puzzle: Puzzle, deal: str) -> Played | None:
    """The friend's finished round of this puzzle, from the URL or the cookie, or None.

    The round is replayed, so no score is taken on trust.
    """
    offered = [request.GET[_NAME]] if _NAME in request.GET else _remembered(request)
    if not (payload := next(filter(None, (tokens.read(puzzle.url, each) for each in offered)), "")):
        return None
    try:
        played = puzzle.game.from_payload(deal, payload)
        return played if puzzle.game.replay(deal, played.moves).finished else None
    except RulesError:
        return None


def remember(request: HttpRequest, response: HttpResponse, puzzle: Puzzle, friend: Played) -> None:
    """Puts a link's token in a cookie, so that the friend is still shown after a move."""
    if _NAME in request.GET:
        latest = tokens.make(puzzle.url, puzzle.game.payload(friend))
        others = [each for each in _remembered(request) if not tokens.read(puzzle.url, each)]
        held = ".".join([latest, *others][:_MOST_REMEMBERED])
        response.set_cookie(_NAME, held, _REMEMBERED_FOR, path=puzzle.game.url, samesite="Lax")


def _remembered(request: HttpRequest) -> list[str]:
    return re.findall(r"[0-9a-z]+", request.COOKIES.get(_NAME, ""))[:_MOST_REMEMBERED]
