"""Joins this device to a record, by its recovery code or from the site's old address.

The player always sees the record first. Otherwise a stranger's link could tie them to any record.
"""

from dataclasses import dataclass
from datetime import timedelta

from django.contrib import messages
from django.core import signing
from django.http import HttpResponse, HttpResponseRedirect
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.http import url_has_allowed_host_and_scheme
from django.views.decorators.debug import sensitive_post_parameters
from django.views.decorators.http import require_http_methods

from games.i18n import gettext, gettext_noop
from games.models import Player, RetiredCode
from games.record import codes, players, session
from games.record.rate_limits import Stored, spend
from games.record.standing import Holding
from games.views.settings import settings_page
from games.web.forms import CodeForm, first_error
from games.web.visit import Visit, personal

_TICKET_LASTS = timedelta(minutes=10)
_RETIRED_CODE_MESSAGES: dict[str, str] = {
    RetiredCode.Reason.ERASED: gettext_noop("The record of that code has been erased."),
    RetiredCode.Reason.REPLACED: gettext_noop("That code has been replaced. Use the new one."),
}


@dataclass(frozen=True, slots=True)
class LinkPage:
    own: list[Holding]
    theirs: list[Holding]
    code: str


@require_http_methods(["GET", "HEAD", "POST"])
@sensitive_post_parameters("code")
@personal
def link(visit: Visit) -> HttpResponse:
    request = visit.request
    if request.method != "POST":
        return redirect("settings")
    form, typed = CodeForm(request.POST), request.POST.get("code", "")
    confirmed = "confirm" in request.POST
    found = _player_with(form.cleaned_data["code"]) if form.is_valid() else first_error(form)
    if found == visit.player and not confirmed:  # If it is confirmed, this is a double click.
        messages.success(
            request, gettext("This device already has that record. There is nothing to do.")
        )
        return redirect("settings")
    if not isinstance(found, Player):
        return settings_page(visit, 400, code_error=found, typed_code=typed[:100])

    if not confirmed:
        own, theirs = (Holding.all_of(each, visit.now) for each in (visit.player, found))
        return visit.page("games/link.html", {"page": LinkPage(own, theirs, typed)})

    _join(visit, found)
    messages.success(request, gettext("Linked. Your devices now share one record."))
    return redirect("stats")


def address_with_ticket(digest: str, then: str) -> str:
    """Where to send a player who has come by the site's old name."""
    return reverse("moved", query={"ticket": _tickets().sign(digest), "next": then})


def _tickets() -> signing.TimestampSigner:
    return signing.TimestampSigner(salt="moved")


@require_http_methods(["GET", "HEAD", "POST"])
@personal
def moved(visit: Visit) -> HttpResponse:
    request = visit.request
    then = request.GET.get("next", "")
    if not (then.startswith("/") and url_has_allowed_host_and_scheme(then, None)):
        then = reverse("home")
    try:
        found = players.find(_tickets().unsign(request.GET.get("ticket", ""), _TICKET_LASTS))
    except signing.BadSignature:
        found = None
        if not visit.player:
            messages.info(request, gettext("That took too long. Open the old address again."))
    if isinstance(found, Player) and found != visit.player:
        if request.method != "POST":
            holdings = Holding.all_of(found, visit.now)
            return visit.page("games/moved.html", {"holdings": holdings, "then": then})
        _join(visit, found)
    return HttpResponseRedirect(then)


def _join(visit: Visit, found: Player) -> None:
    if visit.player and visit.player != found:
        spend(visit.request, Stored.CODES)
        players.merge_into(found, visit.player)
    session.set_session_player(visit.request, found)
    visit.player = found


def _player_with(code: str) -> Player | str:
    """The player whom the code leads to, or why there is none."""
    found = players.find(codes.digest_of(code))
    if found is None:
        return gettext("No record has that code. Check it against your other device.")
    if isinstance(found, RetiredCode):
        return gettext(_RETIRED_CODE_MESSAGES[found.reason])
    return found
