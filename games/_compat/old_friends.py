"""The second release's functions for a link that held one friend with no name."""

from django.http import HttpRequest, HttpResponse

from games.game import Puzzle
from games.play import friend_links
from games.play.scene import Scene
from games.values import Played


def round_in(request: HttpRequest, puzzle: Puzzle, deal: str) -> Played | None:
    seats = friend_links.friends(request, puzzle, Played(deal, []))
    return seats[0].played if seats else None


def remember(request: HttpRequest, response: HttpResponse, puzzle: Puzzle, friend: Played) -> None:
    if friend_links.PARAMETER in request.GET:
        friend_links.save(request, response, {puzzle: [friend_links.seat_of(puzzle, friend)]})


def _friend(scene: Scene) -> Played | None:
    return round_in(scene.visit.request, scene.puzzle, scene.round.deal)


def _rival(scene: Scene) -> Played | None:
    return next((each.seat.played for each in scene.friends if not each.played_the_same), None)


friend, rival = property(_friend), property(_rival)
