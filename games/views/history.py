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
from games.views.settings import settings_page
from games.views.visit import Visit, personal


@require_safe
@personal
def export(visit: Visit) -> HttpResponse:
    text = history_file.write(visit.player.dated_rounds() if visit.player else [])
    disposition = content_disposition_header(True, f"snugtable-{visit.now.date()}.json")
    return HttpResponse(text, "application/json", headers={"Content-Disposition": disposition})


@require_http_methods(["GET", "HEAD", "POST"])
@personal
def import_(visit: Visit) -> HttpResponse:
    request = visit.request
    if request.method != "POST":
        return redirect("settings")
    if "history" not in request.FILES:
        return settings_page(visit, 400, import_error="Choose a history file first.")
    try:
        rounds = history_file.read(request.FILES.getlist("history")[0].read(), visit.now)
    except HistoryError as error:
        return settings_page(visit, 400, import_error=f"Nothing was imported. {error}")

    gained = merge(visit.player or session.welcome(request), rounds) if rounds else 0
    messages.success(request, f"Imported {counted(len(rounds), 'round')}, {gained} of them new.")
    return redirect("stats")
