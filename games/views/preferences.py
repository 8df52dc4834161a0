"""Preferences belong to the device, so each is a cookie, and setting one makes no player."""

from datetime import tzinfo
from urllib.parse import unquote

from django.conf import settings
from django.contrib import messages
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import redirect
from django.views.decorators.http import require_POST

from games import days
from games.views.addresses import local_address

_SWITCHES = ("hide_total", "coach")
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


def hides_total(request: HttpRequest) -> bool:
    return request.COOKIES.get("hide_total") == "1"


def wants_coach(request: HttpRequest) -> bool:
    return request.COOKIES.get("coach") == "1"


def saw_total(request: HttpRequest) -> bool:
    """Whether Grid's running total is in view, or was earlier in this round."""
    return not hides_total(request) or _SAW_TOTAL in request.COOKIES


def note_total_seen(response: HttpResponse, address: str) -> None:
    """Tracing stores nothing, so a cookie for the round's own address remembers. grid.js too."""
    response.set_cookie(_SAW_TOTAL, "1", max_age=2 * 24 * 60 * 60, path=address, samesite="Lax")


@require_POST
def save(request: HttpRequest) -> HttpResponse:
    """Set those preferences that the form names, and go back to where it was."""
    values = {name: "1" * (request.POST[name] == "1") for name in _SWITCHES if name in request.POST}
    if (name := request.POST.get("zone")) is not None:
        if name and name not in days.zone_names():
            messages.error(request, f"{name[:40]!r} is not a time zone. Nothing has changed.")
            return redirect("settings")
        values["chosen_zone"] = name

    if back := local_address(request.POST.get("next", "")):
        response = HttpResponseRedirect(back)
    else:
        messages.success(request, "Your preferences are saved on this device.")
        response = redirect("settings")
    for name, value in values.items():
        age, secure = settings.SESSION_COOKIE_AGE if value else 0, settings.SESSION_COOKIE_SECURE
        response.set_cookie(name, value, max_age=age, secure=secure, httponly=True, samesite="Lax")
    return response
