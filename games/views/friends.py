"""A friend's round, carried by the link that they shared. The server keeps nothing of it."""

from django.http import HttpRequest, HttpResponse

from games.catalog import Puzzle
from games.engines import tokens
from games.engines.errors import RulesError
from games.values import Played

_NAME = "with"
_REMEMBERED_FOR = 2 * 24 * 60 * 60


def link_to(request: HttpRequest, puzzle: Puzzle, played: Played) -> str:
    token = tokens.make(puzzle.url, puzzle.game.payload(played))
    return request.build_absolute_uri(f"{puzzle.url}?{_NAME}={token}" if token else puzzle.url)


def round_in(request: HttpRequest, puzzle: Puzzle, deal: str) -> Played | None:
    """Replayed, so no score is taken on trust. None unless it is a whole round of this puzzle."""
    token = request.GET.get(_NAME, request.COOKIES.get(_NAME, ""))
    if not (payload := token and tokens.read(puzzle.url, token)):
        return None
    try:
        played = puzzle.game.from_payload(deal, payload)
        return played if puzzle.game.replay(deal, played.moves).finished else None
    except RulesError:
        return None


def remember(request: HttpRequest, response: HttpResponse, puzzle: Puzzle, friend: Played) -> None:
    """So that the friend is still there after a move, or a visit to another page."""
    if _NAME in request.GET:
        token = tokens.make(puzzle.url, puzzle.game.payload(friend))
        response.set_cookie(_NAME, token, _REMEMBERED_FOR, path=puzzle.game.url, samesite="Lax")
