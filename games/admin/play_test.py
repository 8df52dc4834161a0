"""Any date's puzzle on the real board. Its moves go in the admin's session, not a record."""

from django.http import HttpResponse, HttpResponseRedirect
from django.views.decorators.http import require_http_methods

from games import days
from games.catalog import GAMES, Puzzle
from games.engines.errors import RulesError
from games.models import Round
from games.record import deliveries
from games.views import sender, table
from games.views.problems import NoSuchPageError, or_404
from games.views.scene import Scene
from games.views.visit import Visit, personal


@require_http_methods(["GET", "HEAD", "POST"])
@personal
def play_test(visit: Visit, game: str, day: str) -> HttpResponse:
    request = visit.request
    if game not in GAMES:
        raise NoSuchPageError("There is no such game.")
    with or_404():
        puzzle = GAMES[game].daily(days.parse_day(day))

    slot = f"play-test-{game}"  # One at a time for each game.
    if "restart" in request.POST:
        request.session.pop(slot, None)
        return HttpResponseRedirect(request.path, status=303)

    round_ = Round.fresh(puzzle, visit.now)
    if (kept := request.session.get(slot)) and kept["day"] == day:
        round_.total_seen = kept["total_seen"]
        round_.set_moves(puzzle.game.unpack(kept["moves"]), visit.now, counts=False)
        round_.add_extras(kept.get("extras", ""))
    if request.method != "POST":
        return table.show(Scene(visit, puzzle, round_, request.path, preview=True))

    refusal = _move(visit, puzzle, round_)
    request.session[slot] = {"day": day} | {
        name: getattr(round_, name) for name in ("moves", "extras", "total_seen")
    }
    return table.answer(Scene(visit, puzzle, round_, request.path, refusal, preview=True))


def _move(visit: Visit, puzzle: Puzzle, round_: Round) -> RulesError | None:
    """Changes the round in memory, or says why not."""
    try:
        if sender.is_delivery(visit.request):
            delivery = sender.read_delivery(visit, puzzle.game)
        elif extras := sender.read_extras(visit, round_):
            delivery = extras
        else:
            table.read_turn(visit, puzzle.game).play_on(round_)
            return None
        own = delivery.round_on(round_, puzzle)
    except RulesError as refusal:
        return refusal
    if deliveries.adds_to(own, round_):
        deliveries.extend(round_, own)
    return deliveries.why_not_kept(own, round_)
