"""The server's half of the exchange with sender.js. docs/offline.md has the protocol."""

from enum import StrEnum

from django.http import HttpRequest, HttpResponse

from games import days
from games.models import RetiredCode
from games.record import players
from games.web.visit import Visit

HEADER = "Snugtable-Moves"
"""No Wi-Fi login page or middlebox sends this, so only this site's word lets a move go."""


class DeliveryStatus(StrEnum):
    JUDGED = "judged"
    """The body is the round that stands."""
    DROPPED = "dropped"
    WAIT = "wait"
    RESTORE = "restore"
    """Their record is not this session's: send the browser's copy, then try again."""


def is_delivery(request: HttpRequest) -> bool:
    return request.method == "POST" and "moves" in request.POST


def use_delivery_zone(visit: Visit) -> None:
    """A waiting move was made in its own time zone, wherever the device is now."""
    if zone := visit.request.POST.get("zone"):
        visit.zone = days.zone_named(zone)


def refuse_other_owner(visit: Visit) -> HttpResponse | None:
    """The reply to moves that were made for a record other than this session's."""
    owner = visit.request.POST.get("owner", "")
    if owner in ("", visit.owner):
        return None
    found = players.find_by_tag(owner)
    if not isinstance(found, RetiredCode):
        return None if found and found == visit.player else reply(DeliveryStatus.RESTORE)
    if found.reason == RetiredCode.Reason.ERASED:
        lost = ", and its unsent moves with it" if visit.request.POST["moves"] else ""
        return reply(DeliveryStatus.DROPPED, f"Your record was erased{lost}.")
    if visit.player and players.inherited_code(visit.player, found):
        return None
    return reply(
        DeliveryStatus.WAIT, "Your recovery code was replaced: enter the new one in Settings."
    )


def reply(fate: DeliveryStatus, text: str = "") -> HttpResponse:
    return HttpResponse(text, "text/plain; charset=utf-8", status=409, headers={HEADER: fate})
