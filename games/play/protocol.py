"""The server's side of the protocol by which sender.js delivers moves. See docs/offline.md."""

from enum import StrEnum

from django.http import HttpRequest, HttpResponse

from games import days
from games.i18n import gettext
from games.models import RetiredCode
from games.record import players
from games.web.visit import Visit

HEADER = "Snugtable-Moves"
"""The reply header that holds a `DeliveryStatus`.

The script keeps its moves until it sees this, so a Wi-Fi login page cannot make it drop them.
"""


class DeliveryStatus(StrEnum):
    """What the server has done with the moves that a script delivered."""

    JUDGED = "judged"
    """The moves were dealt with, and the body is the round as it is now stored."""
    DROPPED = "dropped"
    """The moves' record was erased, so the script must discard them."""
    WAIT = "wait"
    """The moves cannot be saved yet, so the script must keep them."""
    RESTORE = "restore"
    """The moves are for another record: the script must send the browser's copy, and try again."""


def is_delivery(request: HttpRequest) -> bool:
    """Whether the request is the script's POST of a whole round, and not a plain form's."""
    return request.method == "POST" and "moves" in request.POST


def use_delivery_zone(visit: Visit) -> None:
    """Sets the visit's time zone to the one in which the delivered moves were made."""
    if zone := visit.request.POST.get("zone"):
        visit.zone = days.zone_named(zone)


def refuse_other_owner(visit: Visit) -> HttpResponse | None:
    """A refusal if the delivered moves belong to another record than the session's, or None."""
    owner = visit.request.POST.get("owner", "")
    if owner in ("", visit.owner):
        return None
    found = players.find_by_tag(owner)
    if not isinstance(found, RetiredCode):
        return None if found and found == visit.player else reply(DeliveryStatus.RESTORE)
    if found.reason == RetiredCode.Reason.ERASED:
        notice = gettext("Your record was erased.")
        if visit.request.POST["moves"]:
            notice = gettext("Your record was erased, and its unsent moves with it.")
        return reply(DeliveryStatus.DROPPED, notice)
    if visit.player and players.inherited_code(visit.player, found):
        return None
    return reply(
        DeliveryStatus.WAIT,
        gettext("Your recovery code was replaced: enter the new one in Settings."),
    )


def reply(fate: DeliveryStatus, text: str = "") -> HttpResponse:
    return HttpResponse(text, "text/plain; charset=utf-8", status=409, headers={HEADER: fate})
