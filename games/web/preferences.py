"""Reads a device's preferences. Each is a cookie, so setting one creates no player."""

from collections.abc import Mapping
from datetime import tzinfo
from urllib.parse import unquote

from django.conf import settings
from django.http import HttpRequest, HttpResponse

from games import days
from games.catalog import GAMES
from games.engines import nicknames, tokens

SAW_TOTAL = "saw_total"
"""A cookie that only one round's URL gets, once that round's running total has been in view."""


def device_zone(request: HttpRequest) -> str:
    """The time zone that the browser's script has reported. It is not validated."""
    return unquote(request.COOKIES.get("zone", ""))


def chosen_zone(request: HttpRequest) -> str:
    return request.COOKIES.get("chosen_zone", "")


def zone(request: HttpRequest) -> tzinfo:
    """The visitor's time zone: the chosen one, or the device's, or the one in a move's form."""
    name = chosen_zone(request) or device_zone(request) or request.POST.get("board_zone", "")
    return days.zone_named(name)


def nickname(request: HttpRequest) -> str:
    return nicknames.clean(unquote(request.COOKIES.get("nickname", "")))


def renames(request: HttpRequest) -> int:
    """How often this device has changed its nickname. Links carry it, so that the newest holds."""
    counts = {str(each): each for each in range(tokens.MOST_RENAMES + 1)}
    return counts.get(request.COOKIES.get("renames", ""), 0)


def asks_nickname(request: HttpRequest, *, has_friends: bool) -> bool:
    """Whether to ask for a nickname. An empty cookie says that the question was passed over."""
    return not nickname(request) and (has_friends or "nickname" not in request.COOKIES)


def as_sent(request: HttpRequest) -> dict[str, str]:
    """The preference cookies of this request.

    boot.js keeps a copy, and restores any that is lost.
    """
    switches = (name for game in GAMES.values() for name in game.switches)
    names = ["chosen_zone", "nickname", "language", *switches]
    return {name: request.COOKIES[name] for name in names if name in request.COOKIES}


def set_cookies(response: HttpResponse, cookies: Mapping[str, str]) -> None:
    age, secure = settings.SESSION_COOKIE_AGE, settings.SESSION_COOKIE_SECURE
    for name, value in cookies.items():
        response.set_cookie(name, value, max_age=age, secure=secure, samesite="Lax")


def is_on(request: HttpRequest, switch: str) -> bool:
    return request.COOKIES.get(switch) == "1"
