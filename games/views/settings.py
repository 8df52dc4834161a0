"""The settings page: this device's preferences, a new recovery code, and erasing a record."""

from urllib.parse import quote

from django.contrib import messages
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import translation
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from games import days, time_zones
from games.catalog import GAMES
from games.drawing import qr_code
from games.engines.tokens import MOST_RENAMES
from games.i18n import gettext
from games.models import Player
from games.play import seats
from games.record import codes, players, session
from games.record.standing import Holding
from games.web import preferences
from games.web.forms import PreferencesForm, first_error, is_htmx
from games.web.visit import Visit, personal


@require_safe
@personal
def settings(visit: Visit) -> HttpResponse:
    return settings_page(visit)


def settings_page(visit: Visit, status: int = 200, **problems: str) -> HttpResponse:
    request, chosen_zone = visit.request, preferences.chosen_zone(visit.request)
    context = {
        "recovery": visit.player and _recovery(visit, visit.player),
        "regions": time_zones.by_region(including=chosen_zone),
        "chosen_zone": chosen_zone,
        "detected_zone": days.zone_named(preferences.device_zone(request)),
        "switches": [
            {"name": name, "label": gettext(label), "is_on": preferences.is_on(request, name)}
            for game in GAMES.values()
            for name, label in game.switches.items()
        ],
        "nickname": preferences.nickname(request),
    }
    return visit.page("games/settings.html", context | problems, status)


def _recovery(visit: Visit, player: Player) -> dict[str, str]:
    code = codes.grouped(player.code)
    # The code is in the fragment, which browsers never send, so no log holds it.
    link = f"{visit.request.build_absolute_uri(reverse('settings'))}#code={code}"
    return {"code": code, "link": link, "qr": qr_code(link)}


def no_record(visit: Visit, title: str) -> HttpResponse:
    """A 409 page for an action that needs a record.

    It reloads if the browser's copy restores one.
    """
    context = {"title": title, "was_erased": session.was_erased(visit.request)}
    return visit.page("games/no_record.html", context, 409)


@require_POST
@personal
def told_of_code(visit: Visit) -> HttpResponse:
    """Notes that the player has followed the advice to save their recovery code."""
    if visit.player:
        Player.objects.filter(pk=visit.player.pk).update(told_of_code=True)
    return redirect(_code_address())


def _code_address() -> str:
    """The URL of Settings with the recovery code unfolded."""
    return reverse("settings") + "?show-code#recovery"


@require_http_methods(["GET", "HEAD", "POST"])
@personal
def new_code(visit: Visit) -> HttpResponse:
    if not visit.player:
        return no_record(visit, gettext("There is no code to replace"))
    if visit.request.method != "POST":
        return visit.page("games/new_code.html", {})
    if _confirmed_owner(visit) == visit.owner:  # A double click must not replace it twice.
        session.replace_code(visit.request, visit.player)
    messages.success(
        visit.request, gettext("You have a new recovery code. The old one no longer works.")
    )
    return redirect(_code_address())


@require_http_methods(["GET", "HEAD", "POST"])
@personal
def erase(visit: Visit) -> HttpResponse:
    request = visit.request
    if not visit.player:
        # The record may just have been erased, before a double click, a reload or Back.
        if session.was_erased(request) or players.is_erased(
            players.find_by_tag(_confirmed_owner(visit))
        ):
            return _erased(request)
        return no_record(visit, gettext("Nothing was erased"))
    # The confirmation must be for this record: another tab may have linked the device since.
    if request.method != "POST" or _confirmed_owner(visit) != visit.owner:
        return visit.page("games/erase.html", {"holdings": Holding.all_of(visit.player, visit.now)})
    players.erase(visit.player)
    return _erased(request)


def _erased(request: HttpRequest) -> HttpResponse:
    response = render(request, "games/erased.html")
    if request.method == "POST":
        seats.forget_all(request, response)
    return response


def _confirmed_owner(visit: Visit) -> str:
    return visit.request.POST.get("owner", visit.owner)


@require_POST
def save_preferences(request: HttpRequest) -> HttpResponse:
    """Set those preferences that the form names, and go back to where it was."""
    form = PreferencesForm(request.POST)
    if not form.is_valid():
        if is_htmx(request):
            return HttpResponse(first_error(form), "text/plain; charset=utf-8", status=400)
        messages.error(request, first_error(form))
        return redirect(form.cleaned_data["next"] or "settings")

    if is_htmx(request):
        response = HttpResponse(status=204)
    elif back := form.cleaned_data["next"]:
        if form.cleaned_data["nickname"]:
            messages.success(request, gettext("Your nickname is saved."))
        response = HttpResponseRedirect(back)
    else:
        with translation.override(form.cleaned_data["language"] or translation.get_language()):
            messages.success(request, gettext("Your preferences are saved on this device."))
        response = redirect("settings")
    cookies, before = form.cookies(), quote(preferences.nickname(request))
    if before and cookies.get("nickname", before) != before:
        cookies["renames"] = str(min(preferences.renames(request) + 1, MOST_RENAMES))
    # One that is turned off keeps its cookie, so that a missing cookie always means a lost one.
    preferences.set_cookies(response, cookies)
    return response
