"""The pages that the service worker keeps for play with no signal, and its list of them.

Each holds a week of puzzles, for no particular player, from the usual templates. offline.js picks
the day, and the game's script draws the player's moves on it.
"""

import json
from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import UTC, date, datetime, time
from typing import Any

from django.conf import settings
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
from games.i18n import gettext
from games.models import Round
from games.play import kits, views
from games.play.frame import frame_of
from games.play.registry import pages_of
from games.play.scene import Scene
from games.views import home
from games.web.visit import Visit, release

DAYS_AHEAD = 7

_public = cache_control(public=True, no_cache=True)


@dataclass(frozen=True, slots=True)
class Week:
    """One game's markup for each date."""

    game: Game[Any]
    pages: dict[str, SafeString]
    grace = int(days.GRACE.total_seconds())

    @property
    def midnights(self) -> str:
        """When each date starts in each time zone, as JSON.

        The first row is UTC's, and the default.
        """
        first, count = date.fromisoformat(min(self.pages)), len(self.pages) + 1
        zones = days.midnights_by_zone(first, count) if self.game.follows_player else []
        return json.dumps([((0,) * count, []), *zones], separators=(",", ":"))


def _dates() -> list[date]:
    """The dates to keep: from the earliest that can still count anywhere, to a week ahead."""
    now = timezone.now()
    first = max(days.day_at(now - days.GRACE, days.LAST_ZONE), days.FIRST_DAY)
    last = days.day_at(now, days.FIRST_ZONE) + DAYS_AHEAD * days.DAY
    return days.span(first, (last - first).days + 1)


def _week(request: HttpRequest, game: Game[Any], draw: Callable[[Visit], str]) -> Week:
    nobody = HttpRequest()  # A request with no cookies, so nothing personal is kept.
    nobody.META = request.META
    nobody.build_absolute_uri = request.build_absolute_uri  # type: ignore[method-assign]
    noons = {day: datetime.combine(day, time(12), UTC) for day in _dates()}
    pages = {str(day): draw(Visit(nobody, noon, UTC, None)) for day, noon in noons.items()}
    return Week(game, {day: mark_safe(kits.strip_indentation(html)) for day, html in pages.items()})


@require_safe
@_public
def home_page(request: HttpRequest) -> HttpResponse:
    def week(game: Game[Any]) -> Week:
        def card(visit: Visit) -> str:
            context = {
                "card": home.card_of(visit.standing(game)),
                "now": visit.now,
                "is_kept": True,
            }
            return render_to_string("games/_card.html", context)

        return _week(request, game, card)

    context = {"weeks": [*map(week, GAMES.values())], "done": gettext(home.DONE)}
    return render(request, "games/offline/home.html", context)


@require_safe
@_public
def game_page(request: HttpRequest, game: Game[Any]) -> HttpResponse:
    def round_(visit: Visit) -> str:
        puzzle = game.daily(visit.today)
        scene = Scene(visit, puzzle, Round.fresh(puzzle, visit.now), puzzle.url)
        frame = replace(frame_of(scene), is_kept=True)
        context = {"frame": frame, "screen": views.screen_of(scene), "now": visit.now}
        context["is_learning"] = True  # The page may be anybody's.
        # Scripts send the CSRF cookie's own value, so no form here needs one.
        context |= {"kit": kits.kit_of(scene, frame), "csrf_token": "unset"}
        return render_to_string("games/_play.html", context)

    return render(request, "games/offline/game.html", {"week": _week(request, game, round_)})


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
