"""The pages that the service worker keeps for play with no signal, and its list of them.

Each holds a week of puzzles, for no particular player, from the usual templates. offline.js picks
the day, and the game's script draws the player's moves on it.
"""

import json
from collections.abc import Callable
from dataclasses import replace
from datetime import UTC, date, datetime, time
from functools import partial
from typing import Any

from django.conf import settings
from django.core.cache import cache
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.template.loader import render_to_string
from django.templatetags.static import static
from django.urls import reverse
from django.utils import timezone
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import get_language
from django.views.decorators.cache import cache_control, never_cache
from django.views.decorators.http import require_safe

from games import days
from games.catalog import GAMES
from games.game import Game
from games.models import Round
from games.play import kits, views
from games.play.frame import frame_of
from games.play.registry import pages_of
from games.play.scene import Scene
from games.views import home
from games.web.visit import Visit, release

DAYS_AHEAD = 7

_public = cache_control(public=True, no_cache=True)


def _dates() -> list[date]:
    """The dates to keep: from the earliest that can still count anywhere, to a week ahead."""
    now = timezone.now()
    first = max(days.day_at(now - days.GRACE, days.LAST_ZONE), days.FIRST_DAY)
    last = days.day_at(now, days.FIRST_ZONE) + DAYS_AHEAD * days.DAY
    return days.span(first, (last - first).days + 1)


def _week(game: Game[Any], draw: Callable[[Game[Any], Visit], str]) -> SafeString:
    """One game's markup for each date. It is the same for everyone, so it is made only once."""
    dates = _dates()
    key = f"week:{draw.__name__}:{game.slug}:{dates[0]}:{dates[-1]}:{get_language()}"
    if (html := cache.get(key)) is None:
        # The visitor has no cookies, so nothing personal is kept.
        visits = (
            Visit(HttpRequest(), datetime.combine(day, time(12), UTC), UTC, None) for day in dates
        )
        zones = days.midnights_by_zone(dates[0], len(dates) + 1) if game.follows_player else []
        context = {
            "game": game,
            "grace": int(days.GRACE.total_seconds()),
            # When each date starts in each time zone. The first row is UTC's, and the default.
            "midnights": json.dumps([([0] * (len(dates) + 1), []), *zones], separators=(",", ":")),
            "pages": {str(visit.today): mark_safe(draw(game, visit)) for visit in visits},
        }
        html = kits.markup("games/offline/_week.html", context)
        cache.set(key, html, timeout=days.DAY.total_seconds())
    return SafeString(html)


def _card(game: Game[Any], visit: Visit) -> str:
    context = {"card": home.card_of(visit.standing(game)), "now": visit.now, "is_kept": True}
    return render_to_string("games/_card.html", context)


def _round(game: Game[Any], visit: Visit) -> str:
    puzzle = game.daily(visit.today)
    scene = Scene(visit, puzzle, Round.fresh(puzzle, visit.now), puzzle.url)
    frame = replace(frame_of(scene), is_kept=True)
    context = {
        "frame": frame,
        "screen": views.screen_of(scene),
        "kit": kits.kit_of(scene, frame),
        "now": visit.now,
        "is_learning": True,  # The page may be anybody's.
        "csrf_token": "unset",  # Scripts send the cookie's own value.
    }
    return render_to_string("games/_play.html", context)


@require_safe
@_public
def home_page(request: HttpRequest) -> HttpResponse:
    context = {"weeks": [_week(game, _card) for game in GAMES.values()]}
    return render(request, "games/offline/home.html", context)


@require_safe
@_public
def game_page(request: HttpRequest, game: Game[Any]) -> HttpResponse:
    # Called by the template, since a context lingers until the garbage is collected.
    context = {"game": game, "week": partial(_week, game, _round)}
    return render(request, "games/offline/game.html", context)


@require_safe
@_public
def no_signal(request: HttpRequest) -> HttpResponse:
    return render(request, "games/offline/no_signal.html")


@require_safe
@never_cache
def plan(request: HttpRequest) -> HttpResponse:
    """Lists what the worker should keep. Its name changes with the release, language and date."""
    if not settings.OFFLINE:
        raise Http404
    stand_ins = {reverse("home"): reverse("offline-home")}
    for game in GAMES.values():
        rules = reverse("guides:page", args=[f"{game.slug}/rules"])
        if pages_of(game).kit:
            addresses = [game.url, *(game.daily(day).url for day in _dates())]
            stand_ins |= dict.fromkeys(addresses, reverse(f"{game.slug}:offline"))
            stand_ins[rules] = rules
    name = f"snugtable {release()} {get_language()} {_dates()[-1]}"
    return JsonResponse({"name": name, "standIns": stand_ins, "otherwise": reverse("no-signal")})


@require_safe
@never_cache
def worker(request: HttpRequest) -> HttpResponse:
    left_alone = [reverse("admin:index"), reverse("health"), reverse("export")]
    site = {"plan": reverse("offline-plan"), "leftAlone": left_alone}
    site["lastResort"] = render_to_string("games/offline/last_resort.html")
    script = static(f"games/worker/{'keep' if settings.OFFLINE else 'retire'}.js")
    text = f"const site = {json.dumps(site)};\nimportScripts({json.dumps(script)});\n"
    return HttpResponse(text, "text/javascript")


@require_safe
@never_cache
def now(request: HttpRequest) -> HttpResponse:
    """The server's time, for scripts that cannot trust the device's clock."""
    return JsonResponse({"now": days.format_instant(timezone.now())})
