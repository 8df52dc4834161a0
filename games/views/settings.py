"""The settings page, and the two things on it that need a second thought."""

from typing import Any

import segno
from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.safestring import mark_safe
from django.views.decorators.http import require_http_methods, require_safe

from games import days
from games.catalog import GAMES
from games.record import codes, players, session
from games.views import preferences
from games.views.visit import Visit, personal


@require_safe
@personal
def settings(visit: Visit) -> HttpResponse:
    return settings_page(visit)


def settings_page(visit: Visit, status: int = 200, **problems: str) -> HttpResponse:
    request = visit.request
    context: dict[str, Any] = {
        "zones": sorted(days.zone_names()),
        "chosen_zone": preferences.chosen_zone(request),
        "detected_zone": days.zone_named(preferences.device_zone(request)),
        "hides_total": preferences.hides_total(request),
        "wants_coach": preferences.wants_coach(request),
    }
    if visit.player:
        code = codes.grouped(visit.player.code)
        # In the fragment, which browsers send to no server, and so no log holds.
        link = f"{request.build_absolute_uri(reverse('settings'))}#code={code}"
        qr = segno.make(link, error="m").svg_inline(omitsize=True, light="#fff", dark="#191612")
        context |= {"code": code, "link": link, "qr": mark_safe(qr)}
    return visit.page("games/settings.html", context | problems, status)


@require_http_methods(["GET", "HEAD", "POST"])
@personal
def new_code(visit: Visit) -> HttpResponse:
    if not visit.player:
        return redirect("settings")
    if visit.request.method != "POST":
        return visit.page("games/new_code.html", {})
    if _confirms_own_record(visit):  # A second click does not.
        session.replace_code(visit.request, visit.player)
    messages.success(visit.request, "You have a new recovery code. The old one no longer works.")
    return redirect("settings")


@require_http_methods(["GET", "HEAD", "POST"])
@personal
def erase(visit: Visit) -> HttpResponse:
    if not visit.player:
        return redirect("settings")
    # A page that showed another record, before a link in another tab, has confirmed nothing.
    if visit.request.method != "POST" or not _confirms_own_record(visit):
        return visit.page("games/erase.html", {"standings": [*map(visit.standing, GAMES.values())]})
    players.erase(visit.player)
    session.leave(visit.request)
    return render(visit.request, "games/erased.html")


def _confirms_own_record(visit: Visit) -> bool:
    return visit.request.POST.get("owner", visit.owner) == visit.owner
