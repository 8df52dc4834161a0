"""Joins this device to the record of a recovery code, once the player has seen both records."""

from dataclasses import dataclass

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect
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

    if visit.player and visit.player != found:
        spend(request, Stored.CODES)
        players.merge_into(found, visit.player)
    session.set_session_player(request, found)
    visit.player = found
    messages.success(request, gettext("Linked. Your devices now share one record."))
    return redirect("stats")


def _player_with(code: str) -> Player | str:
    """The player whom the code leads to, or why there is none."""
    found = players.find(codes.digest_of(code))
    if found is None:
        return gettext("No record has that code. Check it against your other device.")
    if isinstance(found, RetiredCode):
        return gettext(_RETIRED_CODE_MESSAGES[found.reason])
    return found
