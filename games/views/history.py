"""Export and import of the history file."""

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect
from django.utils.http import content_disposition_header
from django.views.decorators.http import require_http_methods, require_safe

from games.engines.english import counted
from games.record import history_file, session
from games.record.claims import HistoryError
from games.record.merge import merge
from games.views.forms import HistoryForm, first_error
from games.views.settings import no_record, settings_page
from games.views.visit import Visit, personal


@require_safe
@personal
def export(visit: Visit) -> HttpResponse:
    if not visit.player:
        return no_record(visit, "Nothing was exported")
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
    try:
        rounds = history_file.read(form.cleaned_data["history"], visit.now)
    except HistoryError as error:
        return settings_page(visit, 400, import_error=f"Nothing was imported. {error}")

    is_newcomer, gained = not visit.player, 0
    if rounds:
        visit.player = visit.player or session.welcome(request)
        gained = merge(visit.player, rounds)
    news = f"Imported {counted(len(rounds), 'round')}, {gained} of them new."
    if rounds and is_newcomer:
        news += " This record has a new recovery code: save it from Settings."
    messages.success(request, news)
    return redirect("stats")
