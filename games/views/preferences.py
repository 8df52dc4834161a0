"""Preferences belong to the device, so each is a cookie, and setting one makes no player."""

from datetime import tzinfo
from urllib.parse import unquote

from django.conf import settings
from django.contrib import messages
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import redirect
from django.views.decorators.http import require_POST

from games import days
from games.catalog import GAMES
from games.views.forms import PreferencesForm, first_error
from games.views.htmx import is_htmx

_SAW_TOTAL = "saw_total"


def device_zone(request: HttpRequest) -> str:
    """What the browser's script has reported. It may be any junk."""
    return unquote(request.COOKIES.get("zone", ""))


def chosen_zone(request: HttpRequest) -> str:
    return request.COOKIES.get("chosen_zone", "")


def zone(request: HttpRequest) -> tzinfo:
    """A move names its board's zone too, in case the cookies have been cleared since it came."""
    name = chosen_zone(request) or device_zone(request) or request.POST.get("board_zone", "")
    return days.zone_named(name)


def as_sent(request: HttpRequest) -> dict[str, str]:
    """Those that came with this request. boot.js keeps a copy, and puts back any that is lost."""
    names = ["chosen_zone", *(name for game in GAMES.values() for name in game.switches)]
    return {name: request.COOKIES[name] for name in names if name in request.COOKIES}


def is_on(request: HttpRequest, switch: str) -> bool:
    return request.COOKIES.get(switch) == "1"


def hides_total(request: HttpRequest) -> bool:
    return is_on(request, "hide_total")


def wants_coach(request: HttpRequest) -> bool:
    return is_on(request, "coach")


def saw_total(request: HttpRequest) -> bool:
    """Whether Grid's running total is in view, or was earlier in this round."""
    return not hides_total(request) or peeked(request)


def peeked(request: HttpRequest) -> bool:
    return _SAW_TOTAL in request.COOKIES


def note_total_seen(response: HttpResponse, address: str) -> None:
    """Tracing stores nothing, so a cookie for the round's own address remembers."""
    response.set_cookie(_SAW_TOTAL, "1", max_age=2 * 24 * 60 * 60, path=address, samesite="Lax")


@require_POST
def save(request: HttpRequest) -> HttpResponse:
    """Set those preferences that the form names, and go back to where it was."""
    form = PreferencesForm(request.POST)
    if not form.is_valid():
        messages.error(request, first_error(form))
        return redirect("settings")

    if is_htmx(request):
        response = HttpResponse(status=204)
    elif back := form.cleaned_data["next"]:
        response = HttpResponseRedirect(back)
    else:
        messages.success(request, "Your preferences are saved on this device.")
        response = redirect("settings")
    # One that is turned off keeps its cookie, so that a missing cookie always means a lost one.
    for name, value in form.cookies().items():
        age, secure = settings.SESSION_COOKIE_AGE, settings.SESSION_COOKIE_SECURE
        response.set_cookie(name, value, max_age=age, secure=secure, samesite="Lax")
    return response
