"""A play-test of any date's puzzle, on the real board."""

from django.contrib import admin
from django.http import HttpResponse, HttpResponseRedirect
from django.views.decorators.http import require_http_methods

from games import days
from games.catalog import GAMES
from games.models import Round
from games.play import views
from games.play.scene import Scene
from games.play.submit import submit_moves
from games.web.errors import NoSuchPageError, as_404
from games.web.visit import Visit, personal


@admin.site.admin_view
@require_http_methods(["GET", "HEAD", "POST"])
@personal
def play_test(visit: Visit, game: str, day: str) -> HttpResponse:
    """Lets staff play any date. The moves are kept in their session, not in a record."""
    request = visit.request
    if game not in GAMES:
        raise NoSuchPageError("There is no such game.")
    with as_404():
        puzzle = GAMES[game].daily(days.parse_day(day))

    slot = f"play-test-{game}"  # The session holds one play-test for each game.
    if "restart" in request.POST:
        request.session.pop(slot, None)
        return HttpResponseRedirect(request.path, status=303)

    round_ = Round.fresh(puzzle, visit.now)
    if (kept := request.session.get(slot)) and kept["day"] == day:
        round_.total_seen = kept["total_seen"]
        round_.set_moves(puzzle.game.unpack(kept["moves"]), visit.now, counts=False)
        round_.add_extras(kept.get("extras", ""))
    scene = Scene(visit, puzzle, round_, request.path, preview=True)
    if request.method != "POST":
        return views.render_page(scene)

    scene = submit_moves(scene)
    request.session[slot] = {"day": day} | {
        name: getattr(scene.round, name) for name in ("moves", "extras", "total_seen")
    }
    return views.render_reply(scene)
