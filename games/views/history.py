"""Export and import of the history file."""

from django.conf import settings
from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect
from django.utils.http import content_disposition_header
from django.views.decorators.http import require_http_methods, require_safe

from games.i18n import gettext, ngettext
from games.record import browser_copy, history_file, session
from games.record.claims import HistoryError
from games.record.merge import merge_gradually
from games.record.rate_limits import Stored, check, spend
from games.views.settings import no_record, settings_page
from games.web.errors import too_large
from games.web.forms import HistoryForm, first_error
from games.web.visit import Visit, personal


@require_safe
@personal
def export(visit: Visit) -> HttpResponse:
    if not visit.player:
        return no_record(visit, gettext("Nothing was exported"))
    text = history_file.write(visit.player.dated_rounds())
    disposition = content_disposition_header(True, f"snugtable-{visit.today}.json")
    return HttpResponse(text, "application/json", headers={"Content-Disposition": disposition})


@require_http_methods(["GET", "HEAD", "POST"])
@personal
def import_(visit: Visit) -> HttpResponse:
    request = visit.request
    if request.method != "POST":
        return redirect("settings")
    form = HistoryForm(files=request.FILES)
    if not form.is_valid():
        return settings_page(visit, 400, import_error=first_error(form))
    if len(form.cleaned_data["history"]) > settings.MAX_HISTORY_BYTES:
        return too_large(settings.MAX_HISTORY_BYTES)
    try:
        claims = history_file.claims_in(form.cleaned_data["history"])
        known = set(browser_copy.lines_of(visit.player)) if visit.player else set()
        rounds = history_file.replayed(claims, visit.now, known)
    except HistoryError as error:
        return settings_page(
            visit, 400, import_error=gettext("Nothing was imported. {cause}").format(cause=error)
        )

    is_newcomer, gained = not visit.player, 0
    if rounds:
        check(request, Stored.RESTORED_ROUNDS, len(rounds))
        visit.player = visit.player or session.get_or_create_player(request)
        spend(request, Stored.RESTORED_ROUNDS, len(rounds))
        gained = merge_gradually(visit.player, rounds)
    news = ngettext(
        "Imported {count} round, {new} of them new.",
        "Imported {count} rounds, {new} of them new.",
        len(claims),
    ).format(count=len(claims), new=gained)
    if rounds and is_newcomer:
        news += " " + gettext("This record has a new recovery code: save it from Settings.")
    messages.success(request, news)
    return redirect("stats")
