"""Joins this device to the record of a recovery code, once the player has seen both records."""

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect
from django.views.decorators.debug import sensitive_post_parameters
from django.views.decorators.http import require_http_methods

from games.catalog import GAMES
from games.engines.errors import MalformedError
from games.models import Player, RetiredCode
from games.record import codes, players, session
from games.record.standing import Standing
from games.views.settings import settings_page
from games.views.visit import Visit, personal

_DEAD_ENDS: dict[str, str] = {
    RetiredCode.Reason.ERASED: "The record of that code has been erased.",
    RetiredCode.Reason.REPLACED: "That code has been replaced. Use the new one.",
}


@require_http_methods(["GET", "HEAD", "POST"])
@sensitive_post_parameters("code")
@personal
def link(visit: Visit) -> HttpResponse:
    request = visit.request
    if request.method != "POST":
        return redirect("settings")
    typed = request.POST.get("code", "")
    found = _holder(typed, visit.player)
    if not isinstance(found, Player):
        return settings_page(visit, 400, code_error=found, typed_code=typed[:100])

    if "confirm" not in request.POST:
        records = {
            title: [Standing(player, game, visit.now, visit.zone) for game in GAMES.values()]
            for title, player in (("This device", visit.player), ("The code’s record", found))
        }
        return visit.page("games/link.html", {"records": records, "code": typed})

    if visit.player:
        players.absorb(found, visit.player)
    session.sit_down(request, found)
    messages.success(request, "Linked. Your devices now share one record.")
    return redirect("stats")


def _holder(typed: str, own: Player | None) -> Player | str:
    """The other player whom the code leads to, or why there is none."""
    try:
        # The whole link, pasted, is as good as the code at its end.
        found = players.find(codes.digest_of(codes.parse(typed.rpartition("#code=")[2])))
    except MalformedError as error:
        return str(error)
    if found is None:
        return "No record has that code. Check it against your other device."
    if isinstance(found, RetiredCode):
        return _DEAD_ENDS[found.reason]
    return "This device already has that record." if found == own else found
